import * as Effect from "effect/Effect"
import { ConfigSchema } from "../../config/ConfigSchema.js"
import { enableHook, readDisabled } from "../../config/disabled.js"
import { withoutHandlerAt } from "../../config/file/editSettings.js"
import { withdrawApproval } from "../../config/trust/approvals.js"
import { type Hook, type HookEntry, nameOf } from "../../domain/hook/hook.js"
import { UnusableFile } from "../../domain/hook/settings.js"
import { isManaged } from "../../domain/hook/source.js"
import { updateFile } from "../../runtime/store.js"
import { stableJson } from "../../shared/json.js"
import { describeHook } from "../list.js"
import { load } from "../load.js"
import { line, pathShortener, Refused } from "../output.js"
import { findHook } from "./findHook.js"

const refusal = ({ source, id }: Hook): string | undefined => {
  const { owner, text } = source
  if (isManaged(source)) return "This hook is in managed settings, so only an administrator can remove it."
  if (owner === undefined && text === undefined) return undefined
  const home = owner ? `belongs to the ${owner.kind} ${owner.name}` : "is not in a file"
  return `This hook ${home}, so it cannot be removed here. To switch it off: disable ${id}`
}

const SAME_WHEN_LOADED = ["line", "event", "matcher", "condition", "timeoutSeconds"] as const

/** Settings can narrow an `http` handler's variables as it loads. */
const handlerKey = (handler: HookEntry["handler"]) => stableJson({ ...handler, allowedEnvVars: undefined })

const definitions = (entries: ReadonlyArray<HookEntry>) =>
  stableJson(entries.map(({ source: _source, line: _line, ...definition }) => definition))

/** Takes a hook out of its file. The new text counts only if it reads as the old one less that hook. */
export const remove = (typed: string) =>
  Effect.gen(function* () {
    const [policy, schema, shorten] = yield* Effect.all([load, ConfigSchema, pathShortener])
    const hook = yield* findHook(policy, typed)
    const { source } = hook
    const message = refusal(hook)
    if (message !== undefined) return yield* new Refused({ message })

    const entriesIn = (text: string) => Effect.map(schema.load({ ...source, text }), ({ entries }) => entries)
    const loaded = policy.files.filter((file) => file.source.path === source.path).flatMap(({ entries }) => entries)
    // Options and the mode change some fields of a loaded hook, but never these.
    const alike = loaded.filter((entry) => SAME_WHEN_LOADED.every((key) => entry[key] === hook[key]))
    const entry = alike.find(({ handler }) => handlerKey(handler) === handlerKey(hook.handler))
    const wanted = definitions(loaded.filter((other) => other !== entry))

    yield* updateFile(source.path, "shared", (text = "") =>
      Effect.gen(function* () {
        for (const without of yield* withoutHandlerAt(source.path, text, hook)) {
          const changed = without()
          if (entry && definitions(yield* entriesIn(changed)) === wanted) return changed
        }
        const fix = "Try again, or remove the hook by hand."
        return yield* new UnusableFile({ path: source.path, line: hook.line, problem: "The file has changed.", fix })
      }),
    )
    yield* withdrawApproval(hook)
    // The same hook, added again later, would otherwise start out disabled.
    if ((yield* readDisabled).asDisabled(hook)) yield* enableHook(hook)
    return {
      data: { removed: true, ...describeHook(hook) },
      told: [hook.id],
      lines: [line(`Removed the ${nameOf(hook)} from ${shorten(source.path)}.`, "good")],
    }
  })
