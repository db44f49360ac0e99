import * as Effect from "effect/Effect"
import type { Hook } from "../../domain/hook/hook.js"
import { stableJson } from "../../shared/json.js"
import { sha256 } from "../../shared/text.js"
import { definitionOf, envsOf, namedScripts } from "./items.js"

/** Both versions covered only the scripts that a command names inside the project. */
const digestsOf = (hook: Hook, envs: ReturnType<typeof envsOf>, forms: ReadonlyArray<object>) =>
  Effect.map(namedScripts(hook, envs), (named) => {
    const scripts = named.filter(([name]) => !/^(\.\.)?\//.test(name))
    return forms.map((form) => sha256(stableJson({ ...form, root: hook.source.owner?.root, scripts })))
  })

/** Version 0.1.0 hashed the hook with the options and the mode applied, so it may have stored any of these. */
const firstForms = ({ event, matcher, condition, handler, timeoutSeconds, written }: Hook, env: Hook["env"]) =>
  (written.onFailure ? [written.onFailure] : ["continue", "block"]).map((onFailure) => ({
    definition: { event, matcher, condition, handler, timeoutSeconds, async: written.async, onFailure, env },
  }))

/**
 * The stored answers by which 0.1.0 or 0.2.0 approved this hook. They cover less than today's digest, so
 * the caller replaces them with it. 0.2.0 did not replace one of 0.1.0, but marked it as used.
 */
export const olderApprovalsOf = Effect.fnUntraced(function* (hook: Hook, isStored: (answer: string) => boolean) {
  const first = yield* Effect.forEach(envsOf(hook), (env) => digestsOf(hook, [env], firstForms(hook, env)))
  const second = yield* digestsOf(hook, envsOf(hook), [{ format: 2, definition: definitionOf(hook) }])
  return [...first.flat(), ...second].filter((it) => isStored(it) && !isStored(`upgraded:${it}`))
})
