import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { session } from "../claude/session.js"
import { hostIn, RECORD, SEEN } from "../support/host.js"
import { bash, install, runZot, withZot } from "../support/realZot.js"
import { cli, cliJson, hooksOn, jsonLines, USER_FILE } from "../support/sandbox.js"
import { expectSameButSecrets, expectUnchanged, prepare, projectWith, SECRET } from "./support.js"

describe("a search's exclusions", () => {
  it.scopedLive("are not seen by hooks or rules, and leave the other arguments alone", () =>
    Effect.gen(function* () {
      const box = projectWith(["Read(.env)", "Bash(*exclude*)"], [".env"], [], {
        [USER_FILE]: hooksOn("PreToolUse", RECORD),
      })
      const { args } = yield* (yield* hostIn(box)).toolCall("bash", { command: "grep -r KEY .", timeout: 9 })
      expect(args).toEqual({ command: "grep -r KEY . --exclude=.env", timeout: 9 })
      expect(jsonLines(box, SEEN).map(({ tool_input }) => tool_input.command)).toEqual(["grep -r KEY ."])
    }),
  )

  it.scopedLive("are not in what a hook gets after the call", () =>
    Effect.gen(function* () {
      const hooks = hooksOn("PostToolUse", { matcher: "Bash", command: RECORD })
      const box = projectWith(["Read(.env)"], [".env"], ["a.txt"], { [USER_FILE]: hooks })
      const { agent } = yield* session(box, [{ tool: "bash", args: { command: "grep -r KEY= ." } }])
      yield* agent.prompt("Search.")
      expect(jsonLines(box, SEEN)).toMatchObject([
        { tool_input: { command: "grep -r KEY= ." }, tool_response: { stdout: "./a.txt:KEY=plain0" } },
      ])
    }),
  )
})

describe("a .claudeignore", () => {
  const ignoring = (text: string, secrets: ReadonlyArray<string>, others: ReadonlyArray<string>) =>
    projectWith([], secrets, others, { "project/.claudeignore": text })

  it.scopedLive("stops reading and printing a file, and nothing else", () =>
    Effect.gen(function* () {
      const box = ignoring(
        "\uFEFF.env.local\r\n\r\n# Bulky\r\nnode_modules/  \r\n.venv\r\n",
        [".env.local", "node_modules/a/b.js", ".venv/bin/activate"],
        ["a.ts"],
      )
      const zot = yield* hostIn(box)
      expect((yield* zot.toolCall("read", { path: ".env.local" })).reason).toContain(".claudeignore:1")
      expect((yield* zot.toolCall("bash", { command: "head node_modules/a/b.js" })).reason).toContain(".claudeignore:4")
      expect((yield* zot.toolCall("write", { path: "node_modules/a/b.js", content: "" })).blocked).toBe(false)
      for (const command of ["source .venv/bin/activate", "rm -rf node_modules", "ls node_modules", "cat a.ts"])
        yield* expectUnchanged(zot, command)
      yield* expectSameButSecrets(box, zot, "grep -r KEY .")
    }),
  )

  it.scopedLive("takes back with ! as git does", () =>
    Effect.gen(function* () {
      const box = ignoring("/*\n!/src/\n*.key\n", ["a.txt", "lib/b.ts", "src/c.key"], ["src/a.txt", "src/lib/b.ts"])
      const zot = yield* hostIn(box)
      const paths = ["a.txt", "lib/b.ts", "src/c.key", "src/a.txt", "src/lib/b.ts", box.write("home/notes.txt", "")]
      const answers = yield* Effect.forEach(paths, (path) => zot.toolCall("read", { path }))
      expect(answers.map(({ blocked }) => blocked)).toEqual([true, true, true, false, false, false])
      for (const command of ["grep -r KEY= .", "rg KEY", "grep -r KEY src"])
        yield* expectSameButSecrets(box, zot, command)
    }),
  )

  it("is listed and tried like a rule, and named when it cannot be read", async () => {
    const box = ignoring("# Keys\n*.key\n", [], [])
    expect(await cliJson(box, ["list", "--rules"])).toMatchObject([
      { rule: "Read(*.key)", source: box.path("project/.claudeignore"), line: 2 },
    ])
    expect((await cli(box, ["run", "PreToolUse", "--input", '{"command":"cat a.key"}'])).stdout).toContain(
      ".claudeignore:2",
    )
    box.write("project/.claudeignore", Buffer.from("\uFEFF*.key\n", "utf16le"))
    expect((await cli(box, ["check"])).stdout).toContain("not UTF-8")
  })
})

withZot("searches in a real zot", () => {
  it("give the provider the other files' lines, and no secret", () => {
    const box = install(projectWith(["Read(.env)"], [".env"], ["a.txt"]))
    prepare(box, `git init -q; git add -A; git commit -qm first; echo ${SECRET}2 >> .env; echo KEY=changed >> a.txt`)
    const { requests } = runZot(box, [
      bash("grep -r KEY ."),
      bash("rg --hidden --no-ignore KEY"),
      bash("git diff"),
      "Done.",
    ])
    const results = requests.at(-1).messages.filter(({ role }: { role: string }) => role === "tool")
    expect(results.map((result: unknown) => JSON.stringify(result).includes("KEY=changed"))).toEqual([true, true, true])
    expect(JSON.stringify(requests)).not.toContain("SECRET")
  })
})
