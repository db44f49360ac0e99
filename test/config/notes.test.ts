import { rmSync } from "node:fs"
import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as TestClock from "effect/TestClock"
import { hostIn, start } from "../support/host.js"
import { CLAUDE_FILE, type Files, hooksOn, OPTIONS_FILE, sandbox, ZOT_FILE } from "../support/sandbox.js"
import { deny, firstPrompt, guard, prompt, withPlugin } from "./setups.js"

const ONE_HOOK = "info: 1 hook loaded, 1 from this project."
const ONE_WARNING = "warn: 1 hook loaded: 1 warning."
const matching = (...notes: ReadonlyArray<string | RegExp>) =>
  notes.map((note) => (typeof note === "string" ? note : expect.stringMatching(note)))

/** Checks that the notes fit a terminal of 80 columns, and gives each as one line. */
const unwrapped = (notes: ReadonlyArray<string>) => {
  expect(notes.length).toBeLessThanOrEqual(2)
  for (const note of notes) expect(note).toMatch(/^\w+: .{1,60}(\n.{1,60})?$/)
  return notes.map((note) => note.replace(/\n */, " "))
}

describe("the start note", () => {
  const kit = {
    [CLAUDE_FILE]: {
      mode: "zot",
      env: { KIT: "kit", UNUSED: "1" },
      ...hooksOn("PreToolUse", "$KIT/a.sh", "$KIT/b.sh"),
    },
  }
  const reading = (text: string, more = {}) => ({
    [CLAUDE_FILE]: { ...guard({ command: "sh g.sh" }), ...more },
    "project/g.sh": `grep ${text} "$(cut -f transcript_path)"`,
  })
  const cases: ReadonlyArray<readonly [string, Files, ...Array<string | RegExp>]> = [
    [
      "is one line for a healthy setup",
      { [CLAUDE_FILE]: { ...guard(), permissions: { allow: ["Bash"], deny: ["Read(a)", "WebFetch"] } } },
      "info: 1 hook and 2 rules loaded, 3 from this project.",
    ],
    ["counts rules alone", { [OPTIONS_FILE]: deny("Read(a)") }, "info: 1 rule loaded, 0 from this project."],
    ["has no hint about a mode", { [CLAUDE_FILE]: hooksOn("Stop", "true") }, ONE_HOOK],
    [
      "is silent about settings that protect nothing",
      { [CLAUDE_FILE]: { permissions: { allow: ["Bash"] }, env: { A: "1" } } },
    ],
    [
      "names a faulty rule",
      { [ZOT_FILE]: deny("Bash(rm") },
      "warn: 1 rule loaded: 1 error.",
      /^warn: zot-cluade-hooks.json:4: .*never matches.* \/hooks check$/,
    ],
    [
      "names env once, with the key to add",
      kit,
      /^warn: 2 hooks loaded: 1 warning/,
      /^warn: .*uses KIT from the settings "env"/,
    ],
    [
      "does not warn of env under the option zot",
      { ...kit, [OPTIONS_FILE]: { options: { mode: "zot" } } },
      /^info: 2/,
      /^info: .*KIT.*\/hooks mode auto/,
    ],
    [
      "does not take a word in a script for a variable",
      { [CLAUDE_FILE]: { mode: "zot", env: { DEBUG: "1" }, ...guard({ command: 'echo "[DEBUG] hi"' }) } },
      ONE_HOOK,
    ],
    ["is silent about a guard that gets its transcript", reading("x"), ONE_HOOK],
    [
      "names one that does not",
      reading("x", { mode: "zot" }),
      ONE_WARNING,
      /reads the transcript.*Add "mode": "claude"/,
    ],
    ["names one that reads token counts there", reading("input_tokens"), ONE_WARNING, /^warn: .*token counts/],
    [
      "names a timeout in milliseconds",
      { [CLAUDE_FILE]: guard({ timeout: 180_000 }) },
      ONE_WARNING,
      /^warn: .*milliseconds/,
    ],
    [
      "names an option outside options",
      { [OPTIONS_FILE]: { trust: "approved" } },
      "warn: 0 hooks loaded: 1 warning.",
      /^warn: .*trust is outside "options"/,
    ],
    [
      "lists what zot lacks",
      { [CLAUDE_FILE]: { sandbox: { enabled: true }, ...hooksOn("FileChanged", "a") } },
      "info: 0 hooks loaded: 2 notes.",
      "info: Not in force: FileChanged hooks, sandbox. See /hooks check.",
    ],
    [
      "warns of a guard of a type that zot lacks",
      { [CLAUDE_FILE]: guard({ type: "agent" }) },
      /^warn/,
      /^warn: .*type agent/,
    ],
    [
      "puts a guard that is off before many faults",
      { [CLAUDE_FILE]: { disableAllHooks: true, ...guard() }, [ZOT_FILE]: hooksOn("Stop", "sh a.sh", "sh b.sh") },
      "warn: 2 hooks loaded: 2 errors, 1 warning.",
      /^warn: .*disableAllHooks turns off 1 hook. 2 more in \/hooks check.$/,
    ],
    [
      "cuts a long path and a long cause",
      { [`project/.zot/hooks/${"n".repeat(99)}.json`]: hooksOn("Stop", `sh ${"x".repeat(99)}.sh`) },
      /^warn/,
      /^warn: …n+.json:\d+: The script x+… \/hooks check$/,
    ],
  ]
  for (const [name, files, ...notes] of cases)
    it.scopedLive(name, () =>
      Effect.gen(function* () {
        const { zot } = yield* start(files)
        expect([unwrapped(yield* firstPrompt(zot)), yield* prompt(zot)]).toEqual([matching(...notes), []])
      }),
    )

  it.scopedLive("names a plugin's guard under the option zot, in every session", () =>
    Effect.gen(function* () {
      const zot = yield* hostIn(withPlugin(sandbox(), guard()), { env: { ZOT_HOOKS_MODE: "zot" } })
      expect(unwrapped(yield* firstPrompt(zot))).toEqual(matching(/loaded/, /1 guard is off.*p@m.*\/hooks mode auto/))
      yield* zot.emit("session_start", { session_id: "s2" })
      yield* zot.idle
      expect(zot.notes()).toHaveLength(3)
    }),
  )

  it.scopedLive("keeps a short error whole after a long path", () =>
    Effect.gen(function* () {
      const { zot } = yield* start({ [`project/.zot/hooks/${"n".repeat(30)}.json`]: hooksOn("Stop", "sh a.sh") })
      expect((yield* firstPrompt(zot))[1]).toContain("\nThe script a.sh is missing. See /hooks check.")
    }),
  )

  it.scopedLive("counts what /hooks check counts, also of an older zot", () =>
    Effect.gen(function* () {
      const settings = {
        ...deny("Read(.env)"),
        hooks: { ...hooksOn("TaskCompleted", "a").hooks, ...hooksOn("PostToolUse", "true").hooks },
      }
      const { zot } = yield* start({ [CLAUDE_FILE]: settings }, { capabilities: [] })
      yield* zot.emit("session_start")
      yield* zot.emit("turn_start", { step: 2 })
      const { display } = yield* zot.command("check")
      yield* zot.idle
      expect(zot.notes().slice(0, 2).join(" ").replace(/\s+/g, " ")).toMatch(
        /^1 hook and 1 rule loaded: 2 warnings, 1 note. .*PostToolUse.*hiding of secrets, TaskCompleted hooks/,
      )
      expect(String(display).replace(/\s+/g, " ")).toMatch(
        /too old to send PostToolUse.*searches is the only defence.*TaskCompleted.*2 warnings, 1 note/,
      )
    }),
  )

  it.scopedLive("says that a zot without request transforms cannot hide secrets", () =>
    Effect.gen(function* () {
      const { zot } = yield* start({ [CLAUDE_FILE]: deny("Read(.env)") }, { capabilities: [] })
      expect(unwrapped(yield* firstPrompt(zot))).toEqual(
        matching(/1 warning/, /searches is the only defence. Update zot/),
      )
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
      "info: Added: PreToolUse hook `true` on .*, deny rule Read(b).",
    ],
    [
      "warns of what a missing file took",
      undefined,
      /^warn: Removed: PreToolUse hook `exit 2` on Bash, deny rule Read\(a\).$/,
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
      /^warn: Removed: .*`exit 2` on Bash. Added: .*`exit 2` on Read./,
    ],
    [
      "counts what does not fit",
      { ...hooksOn("Stop", "true a", "true b", "true c"), ...deny("Read(b)") },
      /^warn: Removed 2, Added 4. Removed: PreToolUse hook .*See \/hooks list.$/,
    ],
    [
      "names a changed field",
      { ...before, ...guard({ timeout: 3 }) },
      "info: Changed: PreToolUse hook `exit 2` on Bash.",
    ],
    [
      "keeps what a broken file had",
      "{",
      /^warn: settings.json:1: The JSON is malformed.*Its last good hooks and rules/,
    ],
  ]
  for (const [name, after, ...notes] of cases)
    it.scopedLive(name, () =>
      Effect.gen(function* () {
        const { box, zot } = yield* start({ [CLAUDE_FILE]: before })
        yield* firstPrompt(zot)
        if (after === undefined) rmSync(box.path(CLAUDE_FILE))
        else box.write(CLAUDE_FILE, after)
        expect([unwrapped(yield* prompt(zot)), yield* prompt(zot)]).toEqual([matching(...notes), []])
      }),
    )

  it.scopedLive("warns of a guard whose script went bad, though no settings changed", () =>
    Effect.gen(function* () {
      const { box, zot } = yield* start({ [CLAUDE_FILE]: guard({ command: "sh g.sh" }), "project/g.sh": "exit 2" })
      yield* firstPrompt(zot)
      box.write("project/g.sh", "")
      expect([unwrapped(yield* prompt(zot)), yield* prompt(zot)]).toEqual([matching(/^warn: .*g.sh is empty/), []])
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
      box.write(OPTIONS_FILE, { options: { onFailure: "block" } })
      expect(unwrapped(yield* prompt(zot))).toEqual(
        matching(/^warn: .*onFailure is not in force yet. Run \/reload-ext/),
      )
    }),
  )
})
