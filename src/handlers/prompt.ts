import { FileSystem } from "@effect/platform/FileSystem"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import { error } from "../domain/hook/diagnostic.js"
import { CouldNotStart, UnreadableOutput } from "../domain/result/failure.js"
import type { ProcessResult } from "../domain/result/hookOutput.js"
import { type ProcessRequest, ProcessRunner } from "../runtime/ProcessRunner.js"
import { stringOf } from "../shared/json.js"
import { Machine } from "../shared/Machine.js"
import * as Schema from "../shared/schema.js"
import { excerpt } from "../shared/text.js"
import { type BuiltInHandler, decoderOf, described, NonBlank } from "./builtIn.js"
import { baseUrlFlags, findZot } from "./prompt/findZot.js"
import { isStop, outputFor, questionOf, readAnswer, systemPromptFor } from "./prompt/question.js"
import { modelFor, SessionModel } from "./prompt/SessionModel.js"

const schema = Schema.Struct({
  type: Schema.Literal("prompt"),
  prompt: NonBlank.annotations({
    description: "A condition for a model to judge; $ARGUMENTS is the event. Only in Claude's files, in mode claude.",
  }),
  model: described(Schema.String, "Used if the session's provider has it. Default: the session's model."),
  continueOnBlock: described(Schema.Boolean, "Let the run go on after a refusal on PreToolUse or PostToolUse."),
})

const FLAGS = ["-p", "--no-tools", "--no-ext", "--no-skill", "--no-session"]
/** An older zot refuses these, and has nothing that they would turn off. */
const NEWER_FLAGS = ["--no-mcp", "--no-context-files"]
const CONVERSATION_BYTES = 100_000
const NO_CREDENTIALS = /credential|api.?key|\blog ?in\b|unauthori[sz]ed|\b401\b/i

/** The last whole lines of the transcript. */
const conversationIn = (path: string) =>
  Effect.gen(function* () {
    const file = yield* (yield* FileSystem).open(path)
    const skipped = Math.max(0, Number((yield* file.stat).size) - CONVERSATION_BYTES)
    yield* file.seek(skipped, "start")
    const text = new TextDecoder().decode(Option.getOrUndefined(yield* file.readAlloc(CONVERSATION_BYTES)))
    return text.slice(skipped > 0 ? text.indexOf("\n") + 1 : 0).trim()
  }).pipe(
    Effect.scoped,
    Effect.orElseSucceed(() => undefined),
  )

const runZot = (
  request: ProcessRequest,
  optional: ReadonlyArray<string>,
): Effect.Effect<ProcessResult, CouldNotStart, ProcessRunner> =>
  Effect.gen(function* () {
    const result = yield* (yield* ProcessRunner).run({ ...request, argv: [...request.argv, ...optional] })
    const isRefused = result.exit !== 0 && /unknown flag/i.test(result.stderr) && optional.length > 0
    return isRefused ? yield* runZot(request, []) : result
  })

const notFound = (why: string) =>
  error("missing-program", `A prompt hook runs zot, but ${why}.`, "Set ZOT_BIN to zot's path.")

export const promptHandler: BuiltInHandler<typeof schema.Type> = {
  type: "prompt",
  only: "claude",
  defaultSeconds: 30,
  unsupportedEvents: ["SessionStart", "SessionEnd"],
  schema,
  decode: decoderOf(schema, {
    prompt: 'Give the condition as text: "prompt": "Does this command delete files? $ARGUMENTS".',
    model: "Give a model's id, or leave it out.",
    continueOnBlock: "Use true or false.",
  }),
  describe: ({ prompt }) => prompt,
  run: ({ prompt, model: wanted, continueOnBlock = false }, { hook, project, event, payload, env, timeoutMs }) =>
    Effect.gen(function* () {
      const zot = yield* Effect.mapError(findZot(env, project), (reason) => new CouldNotStart({ reason }))
      const session = (yield* SessionModel).current()
      const model = modelFor(wanted, session)
      const choice = [
        ...(session.provider ? ["--provider", session.provider] : []),
        ...(model ? ["--model", model] : []),
      ]
      const argv = [
        zot,
        ...FLAGS,
        "--system-prompt",
        systemPromptFor(event.name),
        ...choice,
        ...baseUrlFlags(),
      ] as const
      const transcript = isStop(event.name) ? stringOf(event.fields.transcript_path) : undefined
      const stdin = `${questionOf(prompt, payload, transcript && (yield* conversationIn(transcript)))}\n`
      // Not in the project, whose AGENTS.md the agent can write and zot would give to the judge.
      const { exit, stdout, stderr } = yield* runZot({ hook, argv, cwd: "/", env, stdin, timeoutMs }, NEWER_FLAGS)

      if (exit !== 0 && NO_CREDENTIALS.test(stderr))
        return yield* new CouldNotStart({
          reason: "zot found no credentials that work; log in or set the provider's key, as --api-key is not passed on",
        })
      // An exit 2 of zot's own is no verdict.
      if (exit !== 0) return { exit: exit === 2 ? 1 : exit, stdout: "", stderr, truncated: false }
      const answer = readAnswer(stdout)
      if (answer === undefined)
        return yield* new UnreadableOutput({ slip: 'an answer from the model that is not {"ok": true or false}' })
      const output = outputFor(answer, event.name, excerpt(prompt, 500), continueOnBlock)
      return { exit: 0, stdout: JSON.stringify(output), stderr: "", truncated: false }
    }),
  check: (_, { hook, project }) =>
    Effect.flatMap(Machine, ({ env }) =>
      Effect.match(findZot({ ...env, ...hook.env }, project), {
        onSuccess: () => [],
        onFailure: (why) => [notFound(why)],
      }),
    ),
}
