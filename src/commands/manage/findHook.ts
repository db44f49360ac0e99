import * as Effect from "effect/Effect"
import { hooksInFiles, type Policy } from "../../config/policy.js"
import { hooksNotLoaded } from "../../config/trust/otherMode.js"
import type { Hook } from "../../domain/hook/hook.js"
import { count, excerpt, withoutUrlSecrets } from "../../shared/text.js"
import { WrongUse } from "../output.js"

const MAX_NAMED = 5

const ambiguous = (found: ReadonlyArray<Hook>, text: string) => {
  const named = found
    .slice(0, MAX_NAMED)
    .map(({ id, event, description }) => `${id} (${event} ${excerpt(withoutUrlSecrets(description), 40)})`)
  return `${found.length} hooks have "${excerpt(text, 40)}". Give an id: ${named.join(", ")}${found.length > MAX_NAMED ? ", …" : "."}`
}

const notFound = ({ diagnostics, rules }: Policy, text: string) => {
  const errors = diagnostics.filter(({ severity }) => severity === "error").length
  const rule = rules.all.find((it) => text !== "" && it.text.includes(text))
  return [
    `No hook has "${excerpt(text, 40)}" as its id or in its command.`,
    ...(rule ? [`To take the rule ${excerpt(rule.text, 60)} away, edit ${rule.source.path}:${rule.line}.`] : []),
    ...(errors > 0 ? [`${count(errors, "error")} in the settings may hide it: see check.`] : []),
  ].join(" ")
}

/**
 * The hook that has this id, else this whole command, else this part of a command. It never guesses between two.
 * Those that `isLikely` come first: by default, the ones that load in this mode.
 */
export const findHook = (policy: Policy, typed: string, isLikely?: (hook: Hook) => boolean) =>
  Effect.gen(function* () {
    const text = typed.trim()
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
    return yield* new WrongUse({ message: first ? ambiguous(found, text) : notFound(policy, text) })
  })
