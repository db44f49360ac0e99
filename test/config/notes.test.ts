import { rmSync } from "node:fs"
import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as TestClock from "effect/TestClock"
import { hostIn, start } from "../support/host.js"
import { CLAUDE_FILE, type Files, hooksOn, OPTIONS_FILE, sandbox, ZOT_FILE } from "../support/sandbox.js"
import { deny, firstPrompt, guard, prompt, withPlugin } from "./setups.js"

const ONE_HOOK = "info: 1 hook loaded, 1 from this project."
const matching = (...notes: ReadonlyArray<string | RegExp>) =>
  notes.map((note) => (typeof note === "string" ? note : expect.stringMatching(note)))

describe("the start note", () => {
  const kit = {
    [CLAUDE_FILE]: { env: { KIT: "kit", UNUSED: "1" }, ...hooksOn("PreToolUse", "$KIT/a.sh", "$KIT/b.sh") },
  }
  const cases: ReadonlyArray<readonly [string, Files, ...Array<string | RegExp>]> = [
    [
      "is one line for a healthy setup",
      { [CLAUDE_FILE]: { ...guard(), permissions: { allow: ["Bash"], deny: ["Read(a)", "WebFetch"] } } },
      "info: 1 hook and 2 rules loaded, 3 from this project.",
    ],
    ["counts rules alone", { [OPTIONS_FILE]: deny("Read(a)") }, "info: 1 rule loaded, 0 from this project."],
    [
      "is silent about settings that protect nothing",
      { [CLAUDE_FILE]: { permissions: { allow: ["Bash"] }, env: { A: "1" } } },
    ],
    ["names a faulty rule", { [ZOT_FILE]: deny("Bash(rm") }, /^warn: 1 rule .* 1 with errors.*\n.*never matches/],
    [
      "names env once, with the mode",
      kit,
      /^info: 2 hooks/,
      /^warn: [^\n]*uses KIT from the settings "env".*1 other hook.*mode claude`.$/,
    ],
    [
      "does not warn of env once the mode is set",
      { ...kit, [OPTIONS_FILE]: { options: { mode: "zot" } } },
      /^info: 2/,
      /^info: .*KIT/,
    ],
    [
      "does not take a word in a script for a variable",
      { [CLAUDE_FILE]: { env: { DEBUG: "1" }, ...guard({ command: 'echo "[DEBUG] hi"' }) } },
      ONE_HOOK,
    ],
    [
      "names a guard that reads the transcript",
      { [CLAUDE_FILE]: guard({ command: "sh g.sh" }), "project/g.sh": 'grep x "$(cut -f transcript_path)"' },
      ONE_HOOK,
      /^warn: .*reads the transcript.*mode claude/,
    ],
    [
      "names a timeout in milliseconds",
      { [CLAUDE_FILE]: guard({ timeout: 180_000 }) },
      ONE_HOOK,
      /^warn: .*milliseconds/,
    ],
    [
      "names an option outside options",
      { [OPTIONS_FILE]: { trust: "approved" } },
      /^warn: .*trust is outside "options"/,
    ],
    [
      "lists what zot lacks in one line",
      { [CLAUDE_FILE]: { sandbox: { enabled: true }, ...hooksOn("FileChanged", "a") } },
      "info: Not in force here: FileChanged hooks, sandbox. See /hooks check.",
    ],
    ["warns of a guard of a type that zot lacks", { [CLAUDE_FILE]: guard({ type: "agent" }) }, /^warn: .*type agent/],
  ]
  for (const [name, files, ...notes] of cases)
    it.scopedLive(name, () =>
      Effect.gen(function* () {
        const { zot } = yield* start(files)
        expect([yield* firstPrompt(zot), yield* prompt(zot)]).toEqual([matching(...notes), []])
      }),
    )

  it.scopedLive("warns of a plugin's guard, in every session", () =>
    Effect.gen(function* () {
      const zot = yield* hostIn(withPlugin(sandbox(), guard()))
      const said = matching(
        /^warn: .*1 guard is off: mode zot does not run the plugin p@m. Switch with `\/hooks mode claude`/,
      )
      expect(yield* firstPrompt(zot)).toEqual(said)
      yield* zot.emit("session_start", { session_id: "s2" })
      yield* zot.idle
      expect(zot.notes()).toHaveLength(2)
    }),
  )

  it.scoped("comes without a session_start, and again when a slow extension only delayed that", () =>
    Effect.gen(function* () {
      const { zot } = yield* start({ [CLAUDE_FILE]: "{" })
      const notesAfter = (ms: number) =>
        zot.idle.pipe(
          Effect.andThen(TestClock.adjust(ms)),
          Effect.andThen(zot.idle),
          Effect.map(() => zot.notes().length),
        )
      expect(yield* notesAfter(1500)).toBe(1)
      yield* zot.emit("session_start")
      expect([yield* notesAfter(200), yield* notesAfter(300), yield* notesAfter(9000)]).toEqual([1, 2, 2])
    }),
  )
})

describe("a reload", () => {
  const before = { ...guard(), ...deny("Read(a)") }
  const cases: ReadonlyArray<readonly [string, unknown, ...Array<string | RegExp>]> = [
    ["says nothing when lines only moved", { model: "x", ...deny("Read(a)"), ...guard() }],
    [
      "names what was added",
      { ...hooksOn("PreToolUse", { command: "exit 2", matcher: "Bash" }, "true"), ...deny("Read(a)", "Read(b)") },
      "info: Added: PreToolUse hook `true`, deny rule Read(b).",
    ],
    [
      "warns of what a missing file took",
      undefined,
      /^warn: Removed: PreToolUse hook `exit 2`, deny rule Read\(a\).\n.*\/hooks reload/,
    ],
    [
      "warns of a newly faulty if",
      { ...before, ...guard({ if: "Bash(echo *" }) },
      /^warn: Removed/,
      /^warn: .*never runs/,
    ],
    [
      "warns of a guard that can no longer block",
      { ...before, ...guard({ async: true }) },
      /^warn: No longer a guard: PreToolUse hook/,
    ],
    [
      "tells two hooks with one command apart",
      { ...before, ...guard({ matcher: "Read" }) },
      /^warn: Removed: .*`exit 2` on Bash.\nAdded: .*`exit 2` on Read./,
    ],
    ["names a changed field", { ...before, ...guard({ timeout: 3 }) }, "info: Changed: PreToolUse hook `exit 2`."],
    ["keeps what a broken file had", "{", /^warn: .*last good hooks and rules stay/],
  ]
  for (const [name, after, ...notes] of cases)
    it.scopedLive(name, () =>
      Effect.gen(function* () {
        const { box, zot } = yield* start({ [CLAUDE_FILE]: before })
        yield* firstPrompt(zot)
        if (after === undefined) rmSync(box.path(CLAUDE_FILE))
        else box.write(CLAUDE_FILE, after)
        expect([yield* prompt(zot), yield* prompt(zot)]).toEqual([matching(...notes), []])
      }),
    )

  it.scopedLive("warns of a guard whose script went bad, though no settings changed", () =>
    Effect.gen(function* () {
      const { box, zot } = yield* start({ [CLAUDE_FILE]: guard({ command: "sh g.sh" }), "project/g.sh": "exit 2" })
      yield* firstPrompt(zot)
      box.write("project/g.sh", "")
      expect([yield* prompt(zot), yield* prompt(zot)]).toEqual([matching(/^warn: .*g.sh is empty/), []])
    }),
  )

  it.scopedLive("warns again of a fault that comes back, on request too, and of an option that must wait", () =>
    Effect.gen(function* () {
      const { box, zot } = yield* start({})
      yield* firstPrompt(zot)
      for (const text of ["{", "{}", "{"]) {
        box.write(ZOT_FILE, text)
        yield* zot.command("reload")
      }
      expect(zot.notes().filter((note) => note.includes("malformed"))).toHaveLength(2)
      box.write(OPTIONS_FILE, { options: { trust: "approved" } })
      expect(yield* prompt(zot)).toEqual(matching(/^warn: .*trust is not in force yet. Run \/reload-ext/))
    }),
  )
})
