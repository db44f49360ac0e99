import { describe, expect, it } from "@effect/vitest"
import * as Either from "effect/Either"
import { canonicalArguments } from "../../src/domain/tool/arguments.js"
import { claudeInput, claudeInputs, joinRewrites, readRewrite } from "../../src/domain/tool/spelling.js"
import * as Schema from "../../src/shared/schema.js"
import { SEEDED } from "../support/host.js"

describe("arguments as zot reads them", () => {
  const edit = { oldText: "a", newText: "b" }
  it.each([
    ["canonical keys", "bash", { command: "ls", note: 1 }, { command: "ls", note: 1 }, true],
    ["a later key in capitals", "bash", { command: "ls", COMMAND: "rm x" }, { command: "rm x" }, false],
    ["a later null", "bash", { command: "rm x", Command: null }, { command: "rm x" }, false],
    ["a long s", "edit", { path: "a", edits: [], editſ: [edit] }, { path: "a", edits: [edit] }, false],
    ["a Kelvin sign", "swarm_spawn", { "tas\u212a": "x" }, { task: "x" }, false],
    [
      "nested keys",
      "edit",
      { path: "a", edits: [{ OLDTEXT: "a", newtext: "b" }] },
      { path: "a", edits: [edit] },
      false,
    ],
    [
      "a missing required key",
      "edit",
      { path: "a", edits: [{ oldText: "a" }] },
      { path: "a", edits: [{ oldText: "a" }] },
      false,
    ],
    ["another tool", "mcp__a__b", { a: 1, A: 2 }, { a: 1, A: 2 }, true],
  ])("%s", (_, tool, raw, args, exact) => expect(canonicalArguments(tool, raw)).toEqual({ args, exact }))
})

describe("Claude's spelling", () => {
  it.each([
    ["bash", { command: "ls", timeout: 3 }, { command: "ls", timeout: 3000 }],
    ["read", { path: "a/../~/b", limit: 2 }, { path: "a/../~/b", file_path: "/p/~/b", limit: 2 }],
    ["write", { path: ".env", content: "", file_path: "/decoy" }, { path: ".env", file_path: "/p/.env", content: "" }],
    ["write", { file_path: "/decoy", content: "" }, { content: "" }],
    ["glob", { pattern: "*", path: "src" }, { pattern: "*", path: "src" }],
    ["skill", { name: "review", skill: "decoy" }, { skill: "review" }],
    ["swarm_spawn", { task: "Fix it\nnow" }, { prompt: "Fix it\nnow", description: "Fix it" }],
  ])("%s %j", (name, args, input) => expect(claudeInputs({ name, args }, "/p")).toEqual([input]))

  const twoEdits = {
    name: "edit",
    args: {
      path: "a",
      old_string: "decoy",
      edits: [
        { oldText: "1", newText: "2" },
        { oldText: "3", newText: "4" },
      ],
    },
  }

  it("gives one input for each replacement, and lists them all for the events that run once", () => {
    expect(claudeInputs(twoEdits, "/p").map((input) => input.old_string)).toEqual(["1", "3"])
    expect(claudeInput(twoEdits, "/p")).toMatchObject({
      old_string: "1",
      edits: [{ new_string: "2" }, { new_string: "4" }],
    })
  })

  it.each([
    ["bash", { command: "x", timeout: 1001, bogus: 1 }, { command: "x", timeout: 2 }],
    ["write", { path: "old", file_path: "/p/new", content: "" }, { path: "/p/new", content: "" }],
    ["bash", { timeout: 1 }, "lacks a valid command"],
    ["bash", { command: 5 }, "lacks a valid command"],
    ["edit", { file_path: "/a", old_string: "x" }, "lacks a valid old_string and new_string"],
    ["bash", "rm", "is not an object"],
  ])("reads the rewrite of %s %j", (name, input, wanted) => {
    const read = readRewrite({ name, args: {} }, "claude", input, "/p")
    expect(Either.getOrElse(read, ({ problem }) => problem)).toEqual(wanted)
  })

  it("keeps the replacements that a hook left alone, and refuses to split an edit over files", () => {
    const edits = [{ oldText: "3", newText: "X" }]
    expect(joinRewrites(twoEdits, [undefined, { path: "a", edits }], "/p")).toEqual(
      Either.right({ path: "a", edits: [twoEdits.args.edits[0], ...edits] }),
    )
    expect(Either.isLeft(joinRewrites(twoEdits, [undefined, { path: "b", edits }], "/p"))).toBe(true)
  })

  const text = Schema.String
  const count = Schema.optionalWith(Schema.Int.pipe(Schema.between(0, 100_000)), { exact: true })
  const maybe = Schema.optionalWith(text, { exact: true })
  const call = (name: string, args: Schema.Struct.Fields) =>
    Schema.Struct({ name: Schema.Literal(name), args: Schema.Struct({ ...args, extra: maybe }) })
  const anyCall = Schema.Union(
    call("bash", { command: text, timeout: count }),
    call("read", { path: text, offset: count, limit: count }),
    call("write", { path: text, content: text }),
    call("edit", { path: text, edits: Schema.NonEmptyArray(Schema.Struct({ oldText: text, newText: text })) }),
    call("glob", { pattern: text, path: maybe, hidden: Schema.Boolean }),
    call("skill", { name: text }),
    call("swarm_spawn", { task: text, model: maybe, provider: maybe }),
    call("mcp__a__b", { file_path: text }),
  )

  it.prop(
    "changes nothing on the way there and back",
    [Schema.toArbitrary(anyCall)],
    ([call]) => {
      const back = claudeInputs(call, "/p").map((input) => Either.getOrThrow(readRewrite(call, "claude", input, "/p")))
      expect(Either.getOrThrow(joinRewrites(call, back, "/p"))).toEqual(call.args)
    },
    SEEDED,
  )
})
