import * as Effect from "effect/Effect"
import type { LoadedHook } from "../../domain/hook/hook.js"
import { excerpt, withoutUrlSecrets } from "../../shared/text.js"
import { WrongUse } from "../output.js"

const MAX_NAMED = 5

/** The hook that has this id, else this whole command, else this part of a command. It never guesses between two. */
export const findHook = (hooks: ReadonlyArray<LoadedHook>, typed: string) => {
  const text = typed.trim()
  const tests: ReadonlyArray<(hook: LoadedHook) => boolean> = [
    ({ id }) => id === text.toLowerCase(),
    ({ description }) => description === text,
    ({ description }) => text !== "" && description.includes(text),
  ]
  const found = tests.map((test) => hooks.filter(test)).find((some) => some.length > 0) ?? []
  const [first] = found
  if (first && found.every(({ id }) => id === first.id)) return Effect.succeed(first)
  const named = found
    .slice(0, MAX_NAMED)
    .map(({ id, event, description }) => `${id} (${event} ${excerpt(withoutUrlSecrets(description), 40)})`)
  const message = first
    ? `${found.length} hooks have "${excerpt(text, 40)}". Give an id: ${named.join(", ")}${found.length > MAX_NAMED ? ", …" : "."}`
    : `No hook has "${excerpt(text, 40)}" as its id or in its command.`
  return Effect.fail(new WrongUse({ message }))
}
