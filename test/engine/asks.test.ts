import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type { MockFile } from "../../src/testing/index.js"
import { CLAUDE_MODE, noteWith } from "../support/host.js"
import { hooksOn } from "../support/sandbox.js"
import { guardedBy } from "./mockGuards.js"

const PROJECT = { scope: "project" } as const
const USER = { scope: "user" } as const
const MANAGED = { scope: "managed" } as const

const rules = (permissions: object, source: Partial<MockFile> = PROJECT): MockFile => ({
  ...source,
  settings: { permissions },
})
const answering = (command: string, source: Partial<MockFile>): MockFile => ({
  ...source,
  settings: hooksOn("PermissionRequest", command),
})
const withFiles = (guards: ReadonlyArray<string>, files: ReadonlyArray<MockFile>, env = {}) =>
  guardedBy(guards, env, Layer.empty, files)

const LS = { command: "ls" }
const ASKED = { reason: expect.stringContaining("needs the user's approval") }

describe("rules beside hooks", () => {
  it.scopedLive("deny before any hook starts, naming the rule and its place", () =>
    Effect.gen(function* () {
      const { zot, ran } = yield* withFiles(["pass"], [rules({ deny: ["Bash(ls)"], ask: ["Bash"] })])
      const { reason } = yield* zot.toolCall("bash", LS)
      expect([reason, ran]).toEqual([
        expect.stringMatching(/Bash\(ls\) \(\/mock\/settings-2.json:4\).*Do not work around/),
        [],
      ])
      expect(reason).not.toMatch(/wait|approv/)
    }),
  )

  for (const [name, guards, permissions, answer] of [
    ["see a rewrite", ["append"], { deny: ["Bash(ls+)"] }, { reason: expect.stringContaining("denied by") }],
    ["ask about a rewrite", ["append"], { ask: ["Bash(ls+)"] }, ASKED],
    ["still ask when a hook rewrites the call away", ["append"], { ask: ["Bash(ls)"] }, ASKED],
    ["lose an ask to a hook's deny", ["deny"], { ask: ["Bash(ls)"] }, { reason: "denied ls" }],
  ] as const)
    it.scopedLive(name, () =>
      Effect.gen(function* () {
        expect(yield* (yield* withFiles(guards, [rules(permissions)])).zot.toolCall("bash", LS)).toMatchObject(answer)
      }),
    )

  it.scopedLive("have zot run the arguments that they saw", () =>
    Effect.gen(function* () {
      const { zot } = yield* withFiles([], [rules({ deny: ["Bash(rm *)"] })])
      expect((yield* zot.toolCall("bash", { command: "rm x", COMMAND: "ls" })).args).toEqual(LS)
    }),
  )

  it.scopedLive("block arguments that are over 64 levels deep, and only then", () =>
    Effect.gen(function* () {
      const { zot } = yield* withFiles([], [rules({ deny: ["Bash(rm *)"] })])
      const nested = (levels: number) => ({
        ...LS,
        a: JSON.parse(`${"[".repeat(levels - 1)}${"]".repeat(levels - 1)}`),
      })
      const answers = yield* Effect.all([
        zot.toolCall("bash", nested(64)),
        zot.toolCall("bash", nested(65)),
        zot.toolCall("other", nested(65)),
      ])
      expect(answers.map(({ blocked }) => blocked)).toEqual([false, true, false])
    }),
  )

  it.scopedLive("tell a sub-agent to report to its parent", () =>
    Effect.gen(function* () {
      const { zot } = yield* withFiles(["ask"], [], { ZOT_SWARM_AGENT_ID: "a" })
      expect((yield* zot.toolCall("bash", LS)).reason).toContain("report this to the parent")
    }),
  )
})

describe("in mode claude, an ask raises PermissionRequest", () => {
  const asking = (source: Partial<MockFile>) => rules({ ask: ["Bash(ls)"], deny: ["Bash(rm *)"] }, source)
  for (const [name, files, answer] of [
    ["whose allow answers it", [asking(PROJECT), answering("permit", PROJECT)], { blocked: false }],
    [
      "whose deny wins",
      [asking(USER), answering("permit", USER), answering("forbid", PROJECT)],
      { reason: "forbidden" },
    ],
    ["where a project cannot answer for the user", [asking(USER), answering("permit", PROJECT)], ASKED],
    ["nor the user for managed settings", [asking(MANAGED), answering("permit", USER)], ASKED],
    [
      "whose rewrite meets the rules",
      [asking(USER), answering("permitAsRm", USER)],
      { reason: expect.stringContaining("Bash(rm *)") },
    ],
    [
      "whose rewrite runs",
      [rules({ ask: ["Bash(ls)"] }), answering("permitAsRm", USER)],
      { args: { command: "rm x" } },
    ],
    ["whose failure leaves it", [asking(USER), answering("crash", USER)], ASKED],
  ] as const)
    it.scopedLive(name, () =>
      Effect.gen(function* () {
        expect(yield* (yield* withFiles([], files, CLAUDE_MODE.env)).zot.toolCall("bash", LS)).toMatchObject(answer)
      }),
    )

  it.scopedLive("but not in mode zot, nor for a line past a limit", () =>
    Effect.gen(function* () {
      const files = [asking(USER), answering("permit", USER)]
      expect(yield* (yield* withFiles([], files)).zot.toolCall("bash", LS)).toMatchObject(ASKED)
      const { zot } = yield* withFiles([], files, CLAUDE_MODE.env)
      expect(yield* zot.toolCall("bash", { command: `echo ${"x".repeat(2 ** 20)}` })).toMatchObject(ASKED)
    }),
  )

  it.scopedLive("and a Notification, when the user must answer", () =>
    Effect.gen(function* () {
      const settings = hooksOn("Notification", { matcher: "permission_prompt", command: "pass" })
      const { zot, ran } = yield* withFiles(["ask"], [{ settings }], CLAUDE_MODE.env)
      yield* zot.toolCall("bash", LS)
      yield* zot.idle
      expect(ran).toEqual(["ask", "pass"])
      yield* noteWith(zot, "A hook asks before this call")
    }),
  )
})
