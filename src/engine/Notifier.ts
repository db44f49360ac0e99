import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import { shortNote } from "../shared/text.js"

export type Level = "info" | "success" | "warn" | "error"

/** What the engine needs from whoever runs it: zot, or the command line. */
export class Host extends Context.Tag("zot-cluade-hooks/Host")<
  Host,
  {
    readonly notify: (level: Level, message: string, startup: boolean) => Effect.Effect<void>
    readonly submit: (text: string) => Effect.Effect<void>
  }
>() {}

const MAX_REMEMBERED = 10_000

/** The one way to the user. Every note is short and harmless, whoever wrote its text. */
export class Notifier extends Effect.Service<Notifier>()("zot-cluade-hooks/Notifier", {
  effect: Effect.gen(function* () {
    const host = yield* Host
    const said = new Set<string>()
    let prompts = 0

    const notify = (level: Level, text: string, startup = false) => host.notify(level, shortNote(text), startup)

    /** True the first time in a session that it is asked about `key`. */
    const isNew = (key: string) => {
      if (said.size >= MAX_REMEMBERED) said.clear()
      return said.size < said.add(key).size
    }

    return {
      notify,
      isNew,
      /** A warning that is given once in a session. */
      warnOnce: (text: string) => Effect.suspend(() => (isNew(text) ? notify("warn", text) : Effect.void)),
      /** The same as `isNew`, within one prompt. */
      isNewInPrompt: (key: string) => isNew(`${prompts} ${key}`),
      newPrompt: () => void prompts++,
      newSession: () => said.clear(),
    }
  }),
}) {}
