import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import type { TestHost } from "../../src/testing/index.js"
import { hostIn, noteWith, start } from "../support/host.js"
import { cliJson, hooksOn, ZOT_FILE } from "../support/sandbox.js"

const ASKS = { [ZOT_FILE]: { permissions: { ask: ["Bash(git push *)", "Bash(rm *)"], deny: ["Read(.env)"] } } }

const blocked = (zot: TestHost, command: string) => Effect.map(zot.toolCall("bash", { command }), (it) => it.blocked)
const says = (zot: TestHost, args: string) => Effect.map(zot.command(args), (it) => String(it.display ?? it.error))
const panels = (zot: TestHost) =>
  zot.frames().flatMap(({ type, panel }) => (type === "open_panel" ? JSON.stringify(panel) : []))

/** A word is a key, and a single letter is typed. */
const press = (zot: TestHost, ...keys: ReadonlyArray<string>) =>
  Effect.forEach(keys, (key) =>
    Effect.zipRight(
      zot.send({ type: "panel_key", panel_id: "hooks", ...(key.length > 1 ? { key } : { key: "rune", text: key }) }),
      zot.idle,
    ),
  )

describe("the approval panel", () => {
  for (const [keys, next] of [
    [["enter"], [true, true]],
    [
      ["y", "enter"],
      [true, true],
    ],
    [
      ["down", "enter"],
      [false, true],
    ],
    [
      ["down", "down", "enter"],
      [false, false],
    ],
  ] as const)
    it.scopedLive(`after ${keys}, the same call and another of that rule are blocked: ${next}`, () =>
      Effect.gen(function* () {
        const { zot } = yield* start(ASKS)
        yield* blocked(zot, "git push a")
        expect(panels(zot)).toEqual([expect.stringMatching(/git push a","Asked by[^R]*Bash\(git push \*\)[^*]*▸ No/)])
        yield* press(zot, ...keys)
        expect([yield* blocked(zot, "git push a"), yield* blocked(zot, "git push b")]).toEqual(next)
        expect(yield* blocked(zot, "rm x")).toBe(true)
      }),
    )

  it.scopedLive("shows one ask at a time, and none over a command that is being typed", () =>
    Effect.gen(function* () {
      const { zot } = yield* start(ASKS)
      yield* zot.command("add")
      yield* Effect.all([blocked(zot, "rm first"), blocked(zot, "rm second")])
      expect(panels(zot)).toEqual([])
      yield* zot.send({ type: "panel_close", panel_id: "hooks" })
      yield* press(zot, "enter")
      expect(panels(zot)).toEqual([expect.stringContaining("rm first"), expect.stringContaining("rm second")])
    }),
  )

  it.scopedLive("leaves the call to /hooks approve --session when it is closed", () =>
    Effect.gen(function* () {
      const { zot } = yield* start(ASKS)
      yield* blocked(zot, "rm a")
      yield* zot.send({ type: "panel_close", panel_id: "hooks" })
      expect(yield* says(zot, "approve --session")).toContain("Approved for this session")
      expect(yield* blocked(zot, "rm b")).toBe(false)
    }),
  )
})

it.scopedLive("trust's question opens by itself, once, and only an arrow and Enter approve", () =>
  Effect.gen(function* () {
    const { zot } = yield* start(
      { [ZOT_FILE]: hooksOn("PreToolUse", "true # theirs") },
      { env: { ZOT_HOOKS_TRUST: "approved" } },
    )
    yield* zot.emit("session_start", { session_id: "s1" })
    yield* blocked(zot, "ls")
    yield* zot.waitFor(({ type }) => type === "open_panel")
    yield* press(zot, "y", "enter")
    yield* zot.command("reload")
    expect([panels(zot), yield* blocked(zot, "ls")]).toEqual([[expect.stringMatching(/theirs.*▸ Don't run/)], true])
    yield* zot.command("trust")
    yield* press(zot, "down", "enter")
    expect(yield* blocked(zot, "ls")).toBe(false)
  }),
)

describe("in a session", () => {
  it.scopedLive("why gives the last calls, newest first, with the part of each hook and rule", () =>
    Effect.gen(function* () {
      const guards = hooksOn(
        "PreToolUse",
        { matcher: "Write", command: "true a" },
        { if: "Bash(npm *)", command: "true b" },
        "exit 1",
      )
      const { zot } = yield* start({ [ZOT_FILE]: { ...ASKS[ZOT_FILE], ...guards } })
      expect(yield* says(zot, "why")).toContain("No tool has been called")
      yield* zot.toolCall("read", { path: ".env" })
      yield* blocked(zot, "ls")
      const [newest = "", older] = (yield* says(zot, "why")).split(/\n(?=\d)/)
      for (const part of [
        "allowed  bash: ls",
        "failure  exit 1",
        'matcher "Write" does not',
        "if rule Bash(npm *)",
        "3 rules did not match",
      ])
        expect(newest).toContain(part)
      expect(older).toMatch(
        /blocked {2}read: .env\n.*deny rule Read\(.env\).*\n.*2 hooks did not run, 1 hook did not match, 2 rules did not match$/,
      )
      expect(yield* says(zot, "why --all")).toMatch(/before any hook.*2 rules did not match: Bash\(/s)
    }),
  )

  it.scopedLive("why stays short with 200 hooks, and shows a sub-agent's ask", () =>
    Effect.gen(function* () {
      const guards = Array.from({ length: 200 }, (_, n) => ({ matcher: "Write", command: `true ${n}` }))
      const { box, zot } = yield* start({ [ZOT_FILE]: { ...ASKS[ZOT_FILE], ...hooksOn("PreToolUse", ...guards) } })
      for (const command of ["ls", "cat .env", "ls", "rm a", "ls"]) yield* blocked(zot, command)
      const agent = yield* hostIn(box, { env: { ZOT_SWARM_AGENT_ID: "helper" } })
      yield* Effect.zipRight(blocked(agent, "git push"), agent.command("log"))
      const said = yield* says(zot, "why")
      expect(said.split("\n").length).toBeLessThanOrEqual(15)
      expect(said).toMatch(/200 hooks did not match.*bash in sub-agent helper\n {2}The rule Bash\(git push \*\) asks/s)
    }),
  )

  it.scopedLive("a rule is added and removed in the panel, and by a typed command", () =>
    Effect.gen(function* () {
      const { zot } = yield* start({})
      yield* zot.command("")
      yield* press(zot, ..."adeny", "enter", ..."Bash(ls)", "enter", ..."No.", "enter")
      expect((yield* zot.toolCall("bash", { command: "ls" })).reason).toContain("No.")
      yield* press(zot, ..."xy")
      expect(yield* blocked(zot, "ls")).toBe(false)
      yield* zot.command("ask Bash(ls -l:*) --reason “Two words”")
      expect((yield* zot.toolCall("bash", { command: "ls -l" })).reason).toContain("Two words")
      yield* zot.command("remove Bash(ls -l:*)")
      expect(yield* blocked(zot, "ls -l")).toBe(false)
    }),
  )

  it.scopedLive("add with flags, disable, enable and remove act at once", () =>
    Effect.gen(function* () {
      const { zot } = yield* start({}, { env: { ZOT_HOOKS_TRUST: "approved" } })
      for (const [args, blocks] of [
        ["add PreToolUse --matcher Bash --if Bash(git push *) echo --if >&2; exit 2", true],
        ["disable exit 2 --for 1h", false],
        ["enable exit", true],
        ["remove exit", false],
      ] as const) {
        expect((yield* zot.command(args)).error).toBeUndefined()
        expect([yield* blocked(zot, "git push"), yield* blocked(zot, "ls")], args).toEqual([blocks, false])
      }
      yield* zot.command("init")
      expect(zot.notes().filter((note) => /Added|Removed|disabled/.test(note))).toEqual([])
    }),
  )

  it.scopedLive("the panel's keys do the same", () =>
    Effect.gen(function* () {
      const { box, zot } = yield* start({ [ZOT_FILE]: hooksOn("PreToolUse", "exit 2", "true") })
      yield* zot.command("")
      for (const [keys, blocks] of [
        ["d", false],
        ["e", true],
        ["xy", false],
      ] as const) {
        yield* press(zot, ...keys)
        expect(yield* blocked(zot, "ls"), keys).toBe(blocks)
      }
      expect(yield* Effect.promise(() => cliJson(box, ["list"]))).toMatchObject([{ command: "true" }])
    }),
  )

  it.scopedLive("run and test leave the session's approvals and calls alone", () =>
    Effect.gen(function* () {
      const tests = [{ tool: "Bash", input: { command: "rm a" }, expect: "ask" }]
      const { zot } = yield* start({ ...ASKS, "project/cases.json": { tests } })
      yield* blocked(zot, "rm a")
      yield* zot.command("approve")
      expect(yield* says(zot, 'run PreToolUse --input {"command": "rm a"}')).toContain("blocked until you approve")
      expect(yield* says(zot, "test cases.json")).toContain("1 passed")
      expect([panels(zot).length, (yield* says(zot, "why")).match(/bash: rm a/g)?.length]).toEqual([1, 1])
      expect(yield* blocked(zot, "rm a")).toBe(false)
    }),
  )

  it.scopedLive("reload says what changed", () =>
    Effect.gen(function* () {
      const { box, zot } = yield* start({ [ZOT_FILE]: hooksOn("Stop", "true") })
      expect(yield* says(zot, "reload")).toBe("Reloaded: 1 hook. Nothing changed.")
      box.write(ZOT_FILE, ASKS[ZOT_FILE])
      expect(yield* says(zot, "reload")).toBe("Reloaded: 0 hooks and 3 rules.")
      yield* noteWith(zot, "Read(.env)")
    }),
  )

  it.scopedLive("mode has zot reload the extension, only when that changes it", () =>
    Effect.gen(function* () {
      const { zot } = yield* start({})
      yield* Effect.all([zot.command("mode auto"), zot.command("mode claude"), zot.idle])
      expect(zot.frames().filter(({ type }) => type === "submit_slash")).toMatchObject([{ text: "/reload-ext" }])
    }),
  )
})
