import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { VERSION } from "../../src/shared/product.js"
import type { TestHost } from "../../src/testing/index.js"
import { hostIn, noteWith, start } from "../support/host.js"
import { fromFixture, hooksOn, prints, specific, ZOT_FILE } from "../support/sandbox.js"

const blocked = (zot: TestHost, command = "ls") =>
  Effect.map(zot.toolCall("bash", { command }), (answer) => answer.blocked)
const key = (zot: TestHost, key: string, text?: string) => zot.send({ type: "panel_key", panel_id: "hooks", key, text })
const rendered = (zot: TestHost, text: string) =>
  zot.waitFor(({ type, lines }) => type === "panel_render" && String(lines).includes(text))

describe("/hooks", () => {
  for (const [args, field, text] of [
    ["check", "display", "missing.sh is missing"],
    ["locations", "display", ".agents/hooks/"],
    ["log", "display", "No hook has run"],
    ["reload", "display", "Reloaded: 4 hooks"],
    ["mode claude", "display", "/reload-ext"],
    ["help", "display", "Command line: /"],
    ["list", "display", "  .claude/settings.json  "],
    ["--version", "display", VERSION],
    ["approve", "display", "No call is waiting"],
    ["add", "open_panel", "choose the event"],
    ["", "open_panel", "ERROR"],
    ["chek", "error", "Use: /hooks check"],
    ["allow", "error", "not a command. Use: /hooks help"],
    ["deny bash(echo $(date) > x)", "error", "without their redirections"],
    ["check now", "error", "Use: /hooks check"],
    ["add Stp x", "error", "did you mean Stop? Use: /hooks add"],
    ["add Stop", "error", "The command is missing"],
    ["trust all", "error", "Use: /hooks trust"],
  ] as const)
    it.scopedLive(`${args} gives a ${field}`, () =>
      Effect.gen(function* () {
        const zot = yield* hostIn(fromFixture("broken"))
        expect(JSON.stringify((yield* zot.command(args))[field])).toContain(text)
      }),
    )

  it.scopedLive("add takes the rest of the line as it is, and the hook is in force at once", () =>
    Effect.gen(function* () {
      const { zot } = yield* start({}, { env: { ZOT_HOOKS_TRUST: "approved" } })
      yield* zot.command(`add pretooluse echo "a  b" >&2; exit 2`)
      expect((yield* zot.toolCall("read", { path: "x" })).reason).toBe("a  b")
    }),
  )

  it.scopedLive("list points to the rules", () =>
    Effect.gen(function* () {
      const { zot } = yield* start({ [ZOT_FILE]: { permissions: { deny: ["Bash"] } } })
      expect((yield* zot.command("list")).display).toBe("1 rule: see /hooks list --rules")
    }),
  )

  it.scopedLive("keeps the typed command in the panel when the file is refused", () =>
    Effect.gen(function* () {
      const { box, zot } = yield* start({ [ZOT_FILE]: "{" })
      yield* zot.command("add")
      yield* Effect.all([key(zot, "enter"), key(zot, "enter"), key(zot, "rune", "true"), key(zot, "enter")])
      expect((yield* rendered(zot, "malformed")).lines).toContain("Command: true▏")
      box.write(ZOT_FILE, {})
      yield* key(zot, "enter")
      expect(String((yield* rendered(zot, "Added the PreToolUse hook")).lines)).toMatch(/▸ PreToolUse.*true/)
    }),
  )

  it.scopedLive("check does not put an edited file in force", () =>
    Effect.gen(function* () {
      const { box, zot } = yield* start({ [ZOT_FILE]: hooksOn("PreToolUse", "exit 2") })
      yield* blocked(zot)
      box.write(ZOT_FILE, {})
      yield* zot.command("check")
      expect(yield* blocked(zot)).toBe(true)
    }),
  )
})

describe("ask", () => {
  const asking = hooksOn(
    "PreToolUse",
    prints(specific({ permissionDecision: "ask", permissionDecisionReason: "Sure?" })),
    "test ! -f deny || exit 2",
  )

  it.scopedLive("lets the identical call pass once, and a deny still wins", () =>
    Effect.gen(function* () {
      const { box, zot } = yield* start({ [ZOT_FILE]: asking })
      expect((yield* zot.toolCall("bash", { command: "ls" })).reason).toMatch(/^Sure\?.*wait for the user/s)
      expect(yield* noteWith(zot, "/hooks approve")).toMatch(/bash: ls\nReason: Sure\?/)
      yield* zot.command("approve")
      const { text } = yield* zot.waitFor(({ type }) => type === "submit")

      // The retry is our own prompt, so a guard that was edited away meanwhile stays.
      box.write(ZOT_FILE, {})
      yield* zot.emit("user_prompt_submit", { text })
      yield* zot.emit("turn_start", { step: 1 })
      expect([yield* blocked(zot, "ls -l"), yield* blocked(zot), yield* blocked(zot)]).toEqual([true, false, true])

      yield* zot.command("approve")
      yield* key(zot, "enter")
      yield* noteWith(zot, "Approved once: bash: ls")
      box.write("project/deny", "")
      expect(yield* blocked(zot)).toBe(true)
    }),
  )

  it.scopedLive("is forgotten with its session", () =>
    Effect.gen(function* () {
      const { zot } = yield* start({ [ZOT_FILE]: asking })
      yield* blocked(zot)
      yield* zot.command("approve")
      yield* zot.emit("session_start", { session_id: "s2" })
      expect(yield* blocked(zot)).toBe(true)
    }),
  )
})
