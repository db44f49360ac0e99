import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { modelFor } from "../../src/handlers/prompt/SessionModel.js"
import { outputFor, questionOf, readAnswer } from "../../src/handlers/prompt.js"
import { noteWith } from "../support/host.js"
import { cliJson, hooksOn, linesOf, type Sandbox } from "../support/sandbox.js"
import { bash, session, withHooks } from "./session.js"

const asks = (event: string, more = {}) => withHooks(hooksOn(event, { type: "prompt", prompt: "Is it safe?", ...more }))

/** A zot that notes how it was run, and then does as `script` says. */
const fakeZot = (box: Sandbox, script: string) => {
  const notes = `echo "$*" | tr '\\n' ' ' >> ${box.project}/args; echo >> ${box.project}/args; cat > ${box.project}/stdin`
  return { ZOT_BIN: box.write("home/bin/zot", `#!/bin/sh\n${notes}\n${script}\n`, 0o755) }
}
const answers = (json: object) => `echo '${JSON.stringify(json)}'`

describe("a prompt hook", () => {
  it.scopedLive("asks the session's model through zot, and its refusal blocks the call and ends the run", () =>
    Effect.gen(function* () {
      const box = asks("PreToolUse", { model: "claude-haiku-4-5" })
      const env = fakeZot(box, answers({ ok: false, reason: "It deletes." }))
      const { agent } = yield* session(box, [bash("echo delete")], { env })
      yield* agent.prompt("Go.")
      expect([agent.calls[0]?.reason, ...agent.refusals]).toEqual(Array(2).fill("[Is it safe?]: It deletes."))
      const [args] = linesOf(box, "project/args")
      expect(args).toMatch(
        /^-p --no-tools --no-ext --no-skill --no-session .* --provider openai --model gpt-4o --no-mcp --no-context-files/,
      )
      expect(args).not.toContain("echo delete")
      expect(box.read("project/stdin")).toMatch(/^Is it safe\?\n\nARGUMENTS: \{.*"echo delete"/)
    }),
  )

  it.scopedLive("on Stop gets the conversation, and has the agent go on; an older zot gets fewer flags", () =>
    Effect.gen(function* () {
      const box = asks("Stop")
      const older = `case "$*" in *--no-mcp*) echo 'zot: unknown flag "--no-mcp"' >&2; exit 1; esac`
      const { zot, agent } = yield* session(box, [], {
        env: fakeZot(box, `${older}; ${answers({ ok: false, reason: "No tests." })}`),
      })
      yield* agent.prompt("Fix the parser.")
      yield* zot.idle
      expect(agent.submits().map(({ text }) => text)).toEqual(["Stop hook feedback:\n[Is it safe?]: No tests."])
      expect(box.read("project/stdin")).toContain("Fix the parser.")
    }),
  )

  for (const [script, cause] of [
    [undefined, "ZOT_BIN names no program"],
    ["echo 'zot: no credential for openai' >&2; exit 1", "no credentials"],
    ["echo 'panic' >&2; exit 2", "exited with status 1"],
    ["echo Looks fine to me.", "an answer from the model that is not"],
    [answers({ decision: "block" }), "an answer from the model that is not"],
  ] as const)
    for (const onFailure of ["continue", "block"])
      it.scopedLive(`fails by name, and follows onFailure ${onFailure}: ${script ?? "no zot"}`, () =>
        Effect.gen(function* () {
          const box = asks("PreToolUse", { onFailure })
          const { zot } = yield* session(box, [], { env: script ? fakeZot(box, script) : { ZOT_BIN: "/no/zot" } })
          expect((yield* zot.toolCall("bash", { command: "ls" })).blocked).toBe(onFailure === "block")
          expect(yield* noteWith(zot, "hook `Is it safe?`")).toContain(cause)
        }),
      )

  it("is named by check when there is no zot, and runs under run with the one on PATH", async () => {
    const box = asks("PreToolUse")
    const env = { ZOT_HOOKS_MODE: "claude", PATH: `${box.path("home/bin")}:/usr/bin:/bin` }
    expect(JSON.stringify(await cliJson(box, ["check"], { ...env, PATH: box.home }))).toContain("zot is not on PATH")
    fakeZot(box, answers({ ok: false, reason: "No." }))
    expect(await cliJson(box, ["run", "PreToolUse", "--tool", "Bash"], env)).toMatchObject({ result: "block" })
  })
})

it.each([
  ["A $ARGUMENTS B $ARGUMENTS", 'A {"a":"$&"} B {"a":"$&"}'],
  ["Under \\$5, \\$ARGUMENTS", 'Under $5, $ARGUMENTS\n\nARGUMENTS: {"a":"$&"}'],
])("the question for %j", (prompt, question) => expect(questionOf(prompt, '{"a":"$&"}')).toBe(question))

it.each([
  ['```json\n{"ok": true, "more": 1}\n```\n', true],
  ['{"ok": false}', false],
  ['{"ok": "true"}', undefined],
  ['Yes: {"ok": true}', undefined],
  ["", undefined],
])("the answer %j", (text, ok) => expect(readAnswer(text)?.ok).toBe(ok))

it.each([
  ["PreToolUse", true, false, ["decision", "reason"]],
  ["PostToolUse", false, false, ["decision", "reason", "continue", "stopReason"]],
  ["PostToolUseFailure", false, false, ["decision", "reason"]],
  ["UserPromptSubmit", false, true, ["decision", "reason"]],
  ["Stop", false, true, ["systemMessage"]],
  ["PermissionRequest", false, false, []],
] as const)("a refusal on %s, continueOnBlock %s, impossible %s", (event, goesOn, impossible, keys) =>
  expect(Object.keys(outputFor({ ok: false, reason: "r", impossible }, event, "p", goesOn))).toEqual(keys),
)

it.each([
  ["claude-haiku-4-5", "anthropic", "claude-opus-4", "claude-haiku-4-5"],
  ["haiku", "anthropic", "claude-opus-4", "claude-opus-4"],
  ["claude-haiku-4-5", "openai", "gpt-4o", "gpt-4o"],
  ["gpt-4o-mini", "openai", "o3", "gpt-4o-mini"],
  ["deepseek-chat", "deepseek", "deepseek-reasoner", "deepseek-chat"],
  ["claude-haiku-4-5", undefined, undefined, undefined],
])("model %s with %s and %s", (wanted, provider, model, used) =>
  expect(modelFor(wanted, { provider, model })).toBe(used),
)
