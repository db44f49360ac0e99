import { readdirSync, readFileSync, statSync } from "node:fs"
import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { applyEdits } from "../../src/domain/secrets/edits.js"
import { findTexts, fingerprintOf } from "../../src/requests/fingerprint.js"
import { PLACEHOLDER } from "../../src/requests/memory.js"
import { sha256 } from "../../src/shared/text.js"
import released from "../data/released/session.json"
import releasedState from "../data/released/state.json"
import { type Call, forkOf } from "../support/agent.js"
import { soupOf } from "../support/arbitrary.js"
import { noteWith, SEEDED } from "../support/host.js"
import { hooksOn, prints, sandbox, specific } from "../support/sandbox.js"
import { STATE, session, withHooks } from "./session.js"

const SECRET = "Log in with password=hunter2000"
const PIN: Call = { tool: "mcp__bank__pin", args: {}, result: ["PIN=492817", "PUK=5"] }

/** Blocks a prompt with a password, and any prompt while the file `strict` exists. Redacts every result. */
const guarded = () =>
  withHooks(
    hooksOn("UserPromptSubmit", "grep -q password && exit 2; ! test -f strict || exit 2"),
    hooksOn("PostToolUse", prints(specific({ updatedToolOutput: "REDACTED" }))),
  )

describe("what a hook kept from the model", () => {
  it.scopedLive("stays out of a fork, an import, the mirror and the files", () =>
    Effect.gen(function* () {
      const { box, agent } = yield* session(guarded(), [PIN], { mirrors: true })
      yield* agent.prompt("Get the PIN.")
      yield* agent.prompt(SECRET)
      const elsewhere = (yield* session(box, [], {}, [], "unused")).zot
      for (const fork of [yield* forkOf(agent, "import", undefined, elsewhere), yield* forkOf(agent, "fork")]) {
        yield* fork.prompt("Go on.")
        const mirror = ["Tool output included the following image content:", "REDACTED", ""]
        expect(fork.requests).toEqual([["Get the PIN.", "", "REDACTED", "", ...mirror, "Done.", PLACEHOLDER, "Go on."]])
      }
      const files = readdirSync(box.path(`${STATE}/sessions`), { recursive: true })
        .map((name) => box.path(`${STATE}/sessions/${name}`))
        .filter((path) => statSync(path).isFile())
      expect(files.map((path) => readFileSync(path, "utf8")).join()).not.toMatch(/hunter|PIN=|PUK/)
      expect(new Set(files.map((path) => statSync(path).mode & 0o777))).toEqual(new Set([0o600]))
    }),
  )

  it.scopedLive("is left alone in a session with other messages before it, and once hooks let it through", () =>
    Effect.gen(function* () {
      const { box, agent } = yield* session(guarded())
      yield* agent.prompt("Hello.")
      box.write("project/strict", "")
      yield* agent.prompt("yes")
      const other = [{ text: "Hi." }, { text: "Done." }, { text: "yes" }]
      const unrelated = (yield* session(box, [], {}, other, "s2")).agent
      expect(yield* unrelated.transform("chat", other)).toEqual(["Hi.", "Done.", "yes"])

      box.write("project/.claude/settings.json", {})
      yield* agent.prompt("yes")
      expect(agent.requests.at(-1)).toEqual(["Hello.", "Done.", PLACEHOLDER, "yes"])
      expect((yield* agent.compact())[0]).toContain(`--- user ---\n${PLACEHOLDER}\n\n--- user ---\nyes\n`)
    }),
  )

  it.scopedLive("holds when a second zot on the session saves later, and in that zot too", () =>
    Effect.gen(function* () {
      const box = guarded()
      const [first, second] = [(yield* session(box)).agent, (yield* session(box)).agent]
      yield* first.prompt(SECRET)
      yield* second.prompt("Hello.")
      const history = [...first.history, ...second.history]
      expect(yield* second.transform("chat", history)).toEqual([PLACEHOLDER, "Hello.", "Done."])
      const resumed = (yield* session(box)).agent
      expect(yield* resumed.transform("chat", [...second.history, ...first.history])).toEqual([
        "Hello.",
        "Done.",
        PLACEHOLDER,
      ])
    }),
  )

  it.scopedLive("leaves a compaction as a whole message, never as a part of a word or a line", () =>
    Effect.gen(function* () {
      const { box, agent } = yield* session(guarded())
      yield* agent.prompt("Is main.go an algorithm? Let's go\ngo")
      box.write("project/strict", "")
      yield* agent.prompt("go")
      const [text] = yield* agent.compact()
      expect(text).toContain("Is main.go an algorithm? Let's go\ngo\n")
      expect(text).toContain(`--- user ---\n${PLACEHOLDER}\n`)
    }),
  )

  it.scopedLive("is found by its start when zot cut the result, and where the mirror is one text", () =>
    Effect.gen(function* () {
      const { agent } = yield* session(guarded())
      const result = (text: string, truncated = false) => ({
        tool_name: "mcp__a__b",
        status: "completed",
        result: { content: [{ type: "text", text }], truncated },
      })
      yield* agent.emit("tool_result", result("long \uFFFD", true))
      yield* agent.emit("tool_result", result("PIN=1"))
      const mirror = "Tool output included the following image content:\n"
      const history = [
        { text: "long é and more", isResult: true },
        { text: "PIN=1", isResult: true },
        { text: `${mirror}PIN=1` },
      ]
      expect(yield* agent.transform("chat", history)).toEqual(["REDACTED", "REDACTED", `${mirror}REDACTED`])
    }),
  )

  it.scopedLive("is taken out of a prompt to which another extension has added text", () =>
    Effect.gen(function* () {
      const { agent } = yield* session(guarded())
      yield* agent.prompt(SECRET)
      expect(yield* agent.transform("chat", [{ text: `[09:00] ${SECRET}` }])).toEqual([`[09:00] ${PLACEHOLDER}`])
    }),
  )

  it.scopedLive("survives a torn last line, and a state directory that cannot be written", () =>
    Effect.gen(function* () {
      const box = guarded()
      box.write(`${STATE}/sessions/s1.jsonl`, '{"is":"pend')
      const { agent } = yield* session(box)
      yield* agent.prompt(SECRET)
      expect(yield* (yield* session(box)).agent.transform("chat", agent.history)).toEqual([PLACEHOLDER])

      const broken = guarded()
      broken.write(STATE, "a file")
      const { zot, agent: second } = yield* session(broken)
      yield* second.prompt(SECRET)
      expect(yield* (yield* forkOf(second, "s2")).transform("chat", second.history)).toEqual([PLACEHOLDER])
      yield* noteWith(zot, "will not survive a resume")
    }),
  )

  it.scopedLive("is named when a replacement finds no result, or is for a call of codemode's", () =>
    Effect.gen(function* () {
      const { zot, agent } = yield* session(guarded())
      const done = { tool_name: "mcp__a__b", status: "completed", result: { content: [{ type: "text", text: "x" }] } }
      yield* agent.emit("tool_call", { tool_id: "t", tool_name: "codemode" })
      yield* agent.emit("tool_result", { ...done, tool_id: "t/1" })
      yield* noteWith(zot, "for a call that codemode makes")
      yield* agent.emit("tool_result", { ...done, tool_id: "u" })
      expect(yield* agent.transform("chat", [{ text: "x" }])).toEqual(["x"])
      yield* noteWith(zot, "holds no such output")
    }),
  )

  it.scopedLive("stays out when the session is resumed in mode zot", () =>
    Effect.gen(function* () {
      const { box, agent } = yield* session(guarded())
      yield* agent.prompt(SECRET)
      const resumed = yield* session(box, [], { env: { ZOT_HOOKS_MODE: "zot" } }, agent.history)
      yield* resumed.agent.prompt("Go on.")
      expect(resumed.agent.last()).toContain("Go on.")
      expect(resumed.agent.last()).not.toContain(SECRET)
    }),
  )
})

describe("a session that the first release stored", () => {
  const file = `${STATE}/sessions/s1.json` as const
  const stored = () => sandbox({ [file]: releasedState[file] })

  it.scopedLive("keeps its block, redaction and context in a fork, and its file as it is", () =>
    Effect.gen(function* () {
      const { box, agent } = yield* session(stored(), [], {}, [...released.history], "fork")
      yield* agent.prompt("Go on.")
      expect(agent.requests).toEqual([[...released.request.slice(1), "Go on."]])
      expect(box.read(file)).toBe(releasedState[file])
    }),
  )

  for (const id of ["s1", "fork"])
    it.scopedLive(`knows a text by the fingerprint that it took with the space around it (${id})`, () =>
      Effect.gen(function* () {
        const print = (text: string) => ({ length: text.length, hash: sha256(text), roll: 0 })
        const anchors = [{ id: "m1.c0.r.c0", print: print("PIN=1\n"), replace: "REDACTED" }]
        const pending = [{ kind: "prompt", target: print(" no "), replace: PLACEHOLDER }]
        const box = sandbox({
          [file]: { ...JSON.parse(releasedState[file]), front: [], blocked: [], anchors, pending },
        })
        const history = [{ text: "Hi." }, { text: "PIN=1\n", isResult: true }, { text: " no " }]
        const { agent } = yield* session(box, [], {}, history, id)
        expect(yield* agent.transform("chat", history)).toEqual(["Hi.", "REDACTED", PLACEHOLDER])
        yield* agent.compact(3)
        expect((yield* agent.transform("chat", history)).slice(-2)).toEqual(["REDACTED", PLACEHOLDER])
      }),
    )

  for (const id of ["s1", "fork"])
    it.scopedLive(`keeps them through a compaction before any request (${id})`, () =>
      Effect.gen(function* () {
        const { agent } = yield* session(stored(), [], {}, [...released.history], id)
        expect((yield* agent.compact(2))[0]).toContain(`${PLACEHOLDER}\n\n--- user ---\nPrint the key.`)
        yield* agent.prompt("Go on.")
        expect(agent.requests[0]?.slice(-2)).toEqual(["REDACTED", "Go on."])
      }),
    )
})

it.prop(
  "a text is found by its fingerprint just as by the text",
  [soupOf("a", "😀"), soupOf("a", "😀", "$&")],
  ([middle, other]) => {
    const needle = `<${middle.replaceAll("\n", "")}>`
    const lines = [other.replaceAll("<", ""), needle, `x${needle}`, needle]
    const edits = findTexts(lines.join("\n"), [{ print: fingerprintOf(needle), replace: "$&" }], "lines")
    expect(applyEdits(lines.join("\n"), edits)).toBe(lines.map((line) => (line === needle ? "$&" : line)).join("\n"))
  },
  SEEDED,
)
