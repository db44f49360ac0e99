import { mkdirSync, rmSync, symlinkSync } from "node:fs"
import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { stringifyJson } from "../../src/shared/json.js"
import { CLAUDE_MODE, noteWith, RECORD, SEEN, start } from "../support/host.js"
import { CLAUDE_FILE, hooksOn, jsonLines, prints, specific, USER_FILE } from "../support/sandbox.js"

const guarded = (...handlers: Array<string | object>) => start({ [CLAUDE_FILE]: hooksOn("PreToolUse", ...handlers) })
const request = (tool: string, args: string) =>
  `{"type":"event_intercept","id":"x","event":"tool_call","tool_name":"${tool}","tool_args":${args}}`

describe("values arrive whole", () => {
  it.scopedLive("a long number, to the guard and back in its rewrite", () =>
    Effect.gen(function* () {
      const args = '{"channel":1234567890123456789}'
      const { box, zot } = yield* guarded(`${RECORD}; echo '{"hookSpecificOutput":{"updatedInput":${args}}}'`)
      yield* zot.send(request("mcp__chat__send", args))
      expect(stringifyJson((yield* zot.waitFor(({ id }) => id === "x")).modified_args)).toBe(args)
      expect(box.read(SEEN)).toContain(`"tool_input":${args}`)
    }),
  )

  it.scopedLive("half a surrogate pair, to a guard that uses jq", () =>
    Effect.gen(function* () {
      const { zot } = yield* guarded("jq -r .tool_input.command | grep -q 'rm -rf' && exit 2; exit 0")
      yield* zot.send(request("bash", '{"command":"rm -rf x # \\ud83d"}'))
      expect((yield* zot.waitFor(({ id }) => id === "x")).block).toBe(true)
    }),
  )

  it.scopedLive("the file behind link/..", () =>
    Effect.gen(function* () {
      const { box, zot } = yield* guarded(RECORD)
      mkdirSync(box.path("home/secrets/inner"), { recursive: true })
      symlinkSync(box.path("home/secrets/inner"), box.path("project/link"))
      const { args } = yield* zot.toolCall("write", { path: `${box.project}/link/../key`, content: "" })
      // zot tidies a relative path itself, so that one stays in the project.
      yield* zot.toolCall("write", { path: "link/../key", content: "" })
      const seen = jsonLines(box, SEEN).map(({ tool_input }) => tool_input.file_path)
      expect([args.path, ...seen]).toEqual([box.path("home/secrets/key"), args.path, box.path("project/key")])
    }),
  )

  it.scopedLive("codemode's bare string, and a file to send under any spelling of its key", () =>
    Effect.gen(function* () {
      const { box, zot } = yield* guarded(`${RECORD}; ! grep -q '"path":".env"' seen.log || exit 2`)
      yield* zot.send(request("codemode", '"return 1"'))
      expect(yield* zot.waitFor(({ id }) => id === "x")).toEqual({ type: "event_intercept_response", id: "x" })
      expect(jsonLines(box, SEEN)[0].tool_input).toEqual({ code: "return 1" })
      expect((yield* zot.toolCall("swarm_send", { id: "a", ID: "b" })).args).toEqual({ id: "b" })
      expect((yield* zot.toolCall("telegram_send_file", { Path: ".env" })).blocked).toBe(true)
    }),
  )
})

describe("a guard that is not working is named", () => {
  const script = (text: string) => ({ [CLAUDE_FILE]: hooksOn("PreToolUse", "sh g.sh"), "project/g.sh": text })
  for (const [name, files, note] of [
    ["a missing program", script("no-such-jq . | grep -q rm && exit 2\nexit 0"), "a program or file is missing"],
    [
      "echo before jq",
      script('in=$(cat); echo "$in" | jq -r .tool_input.command | grep -q rm && exit 2\nexit 0'),
      "use printf",
    ],
    ["[[ under sh", script('if [[ "$(cat)" = *rm* ]]; then exit 2; fi'), "bash"],
    ["pipefail under sh", script("set -o pipefail\nexit 0"), "bash"],
    ["another dialect", script(prints({ permission: "deny" })), '{"decision": "block"'],
  ] as const)
    it.scopedLive(name, () =>
      Effect.gen(function* () {
        const { zot } = yield* start(files)
        yield* zot.toolCall("bash", { command: "rm x\nls" })
        expect(zot.notes().find((note) => note.startsWith("The PreToolUse hook"))).toContain(note)
      }),
    )

  for (const [env, output, note] of [
    [CLAUDE_MODE.env, { additionalContext: "C" }, "additionalContext, which is not read there"],
    [CLAUDE_MODE.env, { Decision: "block" }, "which is not read"],
    [CLAUDE_MODE.env, specific({ sessionTitle: "T" }), "sessionTitle, which has no effect in zot"],
    [{}, specific({ additionalContext: "C" }), 'Add "mode": "claude" to its file'],
    [{}, { continue: false }, "UserPromptSubmit cannot block in mode zot"],
  ] as const)
    it.scopedLive(`as is a prompt's hook that prints ${JSON.stringify(output)}`, () =>
      Effect.gen(function* () {
        const { zot } = yield* start({ [CLAUDE_FILE]: hooksOn("UserPromptSubmit", prints(output)) }, { env })
        yield* zot.emit("user_prompt_submit", { text: "Go." })
        yield* zot.idle
        expect(zot.notes().find((note) => note.startsWith("The UserPromptSubmit hook"))).toContain(note)
      }),
    )
})

it.scopedLive("a URL's query and credentials stay out of the reason, the notes and the history", () =>
  Effect.gen(function* () {
    const hook = { type: "http", url: "http://me:SECRET@127.0.0.1:1/a?token=SECRET", onFailure: "block" }
    const settings = { ...hooksOn("PreToolUse", hook), allowedHttpHookUrls: [] }
    const { box, zot } = yield* start({ [CLAUDE_FILE]: settings }, CLAUDE_MODE)
    const { reason } = yield* zot.toolCall("bash", { command: "ls" })
    yield* zot.idle
    yield* zot.shutdown
    const told = [reason, zot.notes().join(), box.read("home/zot/zot-cluade-hooks/history/current.jsonl")]
    expect(told).toEqual(Array(3).fill(expect.stringContaining("http://127.0.0.1:1/a?…")))
    expect(told.join() + zot.log()).not.toContain("SECRET")
  }),
)

it.scopedLive("the user's guards run in the home directory once the project is gone", () =>
  Effect.gen(function* () {
    const { box, zot } = yield* start({
      [USER_FILE]: hooksOn("PreToolUse", "pwd >&2; exit 2"),
      [CLAUDE_FILE]: hooksOn("Stop", "true"),
    })
    yield* zot.idle
    rmSync(box.project, { recursive: true })
    expect((yield* zot.toolCall("bash", { command: "ls" })).reason).toBe(box.home)
    yield* zot.emit("turn_end", { stop: "end" })
    yield* noteWith(zot, "no longer exists")
  }),
)
