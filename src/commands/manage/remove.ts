import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { ConfigSchema } from "../../config/ConfigSchema.js"
import { disableHook, enableHook, readDisabled } from "../../config/disabled.js"
import { withoutHandlerAt, withoutRule } from "../../config/file/editSettings.js"
import { hooksInFiles, type Policy } from "../../config/policy.js"
import { hooksNotLoaded } from "../../config/resolve/resolveHooks.js"
import { forget } from "../../config/trust/applyTrust.js"
import { keyOf } from "../../config/trust/items.js"
import { fileAndLine, type Hook, type HookEntry, nameOf } from "../../domain/hook/hook.js"
import { UnusableFile } from "../../domain/hook/settings.js"
import { isManaged, type Source } from "../../domain/hook/source.js"
import type { RuleEntry } from "../../domain/rules/rule.js"
import { updateFile } from "../../runtime/files.js"
import { stableJson } from "../../shared/json.js"
import { excerpt, withoutUrlSecrets } from "../../shared/text.js"
import { type Given, readDuration } from "../arguments.js"
import { load } from "../check.js"
import { describeHook, describeRule } from "../list.js"
import { type FrontEnd, line, localTime, pathShortener, Refused, said, WrongUse } from "../output.js"

const MAX_NAMED = 5

const withId = ({ id, event, description }: Hook) => `${id} (${event} ${excerpt(withoutUrlSecrets(description), 40)})`

/**
 * The hook that has this id, else this whole command, else this part of a command. It never guesses between two.
 * Those that `isLikely` come first: by default, the ones that load in this mode.
 */
const findHook = Effect.fnUntraced(function* (
  policy: Policy,
  words: Given["args"],
  isLikely?: (hook: Hook) => boolean,
) {
  const text = words.join(" ").trim()
  const loaded = hooksInFiles(policy)
  const all = [...loaded, ...(yield* hooksNotLoaded(policy))]
  const tests: ReadonlyArray<(hook: Hook) => boolean> = [
    ({ id }) => id === text.toLowerCase(),
    ({ description }) => description === text,
    ({ description }) => text !== "" && description.includes(text),
  ]
  const likely = isLikely ? all.filter(isLikely) : loaded
  const found = tests.flatMap((test) => [likely.filter(test), all.filter(test)]).find((some) => some.length > 0) ?? []
  const [first] = found
  if (first && found.every(({ id }) => id === first.id)) return first
  const message = first
    ? `${found.length} hooks have "${excerpt(text, 40)}". Give an id: ${found.slice(0, MAX_NAMED).map(withId).join(", ")}.`
    : `No hook has "${excerpt(text, 40)}" as its id or in its command. A rule needs its whole text. See list and check.`
  return yield* new WrongUse({ message })
})

export const untilWhen = (until: number | undefined): string =>
  `until ${until === undefined ? "you enable it" : localTime(until).slice(0, -3)}`

/** Switches a hook off for this user alone. No settings file changes. */
export const disable = Effect.fnUntraced(function* ({ args, flags }: Given, { program }: FrontEnd) {
  const duration = flags.for === undefined ? undefined : yield* readDuration("--for", flags.for)
  const until = duration && (yield* Clock.currentTimeMillis) + duration
  const hook = yield* findHook(yield* load, args)
  yield* disableHook(hook, until)
  const data = { ...describeHook(hook), disabled: true, until: until ? new Date(until).toISOString() : null }
  const done = line(`Disabled the ${nameOf(hook)} for you, ${untilWhen(until)}.`, "good")
  return { data, told: [hook.id], lines: [done, line(`To undo: ${program} enable ${hook.id}`)] }
})

export const enable = Effect.fnUntraced(function* ({ args }: Given) {
  const { asDisabled } = yield* readDisabled
  const isOff = (hook: Hook) => asDisabled(hook) !== undefined
  const hook = yield* findHook(yield* load, args, isOff)
  const data = { ...describeHook(hook), disabled: false }
  if (!isOff(hook)) return said(`The ${nameOf(hook)} is not disabled.`, data)
  yield* enableHook(hook)
  return said(`Enabled the ${nameOf(hook)}.`, data)
})

const mustBeEditable = (source: Source, what: "hook" | "rule", otherWay = "") => {
  const { owner, text } = source
  const home = owner ? `belongs to the ${owner.kind} ${owner.name}` : "is not in a file"
  const message = isManaged(source)
    ? `This ${what} is in managed settings, so only an administrator can remove it.`
    : `This ${what} ${home}, so it cannot be removed here.${otherWay}`
  return isManaged(source) || owner || text !== undefined ? new Refused({ message }) : Effect.void
}

const SAME_WHEN_LOADED = ["line", "event", "matcher", "condition", "timeoutSeconds"] as const

/** Settings can narrow an `http` handler's variables as it loads. */
const handlerKey = (handler: HookEntry["handler"]) => stableJson({ ...handler, allowedEnvVars: undefined })

const definitions = (entries: ReadonlyArray<HookEntry>) =>
  stableJson(entries.map(({ source: _source, line: _line, ...definition }) => definition))

/** Takes a hook out of its file. The new text counts only if it reads as the old one less that hook. */
const removeHook = Effect.fnUntraced(function* (policy: Policy, args: Given["args"]) {
  const [schema, shorten] = yield* Effect.all([ConfigSchema, pathShortener])
  const hook = yield* findHook(policy, args)
  const { source } = hook
  yield* mustBeEditable(source, "hook", ` To switch it off: disable ${hook.id}`)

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
  // A running session must not take this for the agent's doing.
  yield* forget([keyOf(hook)])
  // The same hook, added again later, would otherwise start out disabled.
  if ((yield* readDisabled).asDisabled(hook)) yield* enableHook(hook)
  const data = { removed: true, ...describeHook(hook) }
  return { ...said(`Removed the ${nameOf(hook)} from ${shorten(source.path)}.`, data), told: [hook.id] }
})

/** `copies` all have one text. It never guesses between two. */
const removeRule = Effect.fnUntraced(function* (copies: ReadonlyArray<RuleEntry>, at: string | undefined) {
  const shorten = yield* pathShortener
  const placeOf = (rule: RuleEntry) => shorten(fileAndLine(rule))
  const [rule, ...others] = copies.filter((it) => at === undefined || [placeOf(it), fileAndLine(it)].includes(at))
  if (rule === undefined || others.some((other) => placeOf(other) !== placeOf(rule)))
    return yield* new WrongUse({ message: `Say which one with --at: ${copies.map(placeOf).join(" or ")}.` })
  const { path } = rule.source
  yield* mustBeEditable(rule.source, "rule")
  yield* updateFile(path, "shared", (text = "") => withoutRule(path, text, rule))
  const data = { removed: true, ...describeRule(rule) }
  return { ...said(`Removed the ${rule.kind} rule ${excerpt(rule.text)} from ${shorten(path)}.`, data), told: [path] }
})

/** A rule is named by its whole text, which wins over a part of a hook's command. */
export const remove = Effect.fnUntraced(function* ({ args, flags }: Given) {
  const [policy, typed] = [yield* load, args.join(" ").trim()]
  const rules = policy.rules.all.filter(({ text }) => text.trim() === typed)
  return rules.length > 0 ? yield* removeRule(rules, flags.at) : yield* removeHook(policy, args)
})
