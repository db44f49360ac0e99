import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import QuickLRU from "quick-lru"
import { shortNote } from "../shared/text.js"

export type Level = "info" | "success" | "warn" | "error"

/** What the engine needs from whoever runs it: zot, or the command line. */
export class Host extends Context.Tag("zot-cluade-hooks/Host")<
  Host,
  {
    readonly notify: (level: Level, message: string, startup: boolean) => Effect.Effect<void>
    readonly submit: (text: string) => Effect.Effect<void>
    /** Whether it lets us change model requests, and put a message in front of them. */
    readonly transforms?: boolean
    readonly prepends?: boolean
    /** Absent on the command line. An older zot shows itself at its first session_start. */
    readonly zot?: { readonly extensionDir: string; isOlder: boolean }
    /** The whole text of the last notes that did not fit the screen, newest first, for `why`. */
    readonly cutNotes?: ReadonlyArray<string>
  }
>() {}

const MAX_REMEMBERED = 10_000

/** The one way to the user. Every note is short and harmless, whoever wrote its text. */
export class Notifier extends Effect.Service<Notifier>()("zot-cluade-hooks/Notifier", {
  effect: Effect.gen(function* () {
    const host = yield* Host
    const said = new QuickLRU<string, true>({ maxSize: MAX_REMEMBERED })
    let prompts = 0

    const notify = (level: Level, text: string, startup = false) => host.notify(level, shortNote(text), startup)

    /** True the first time in a session that it is asked about `key`. */
    const isNew = (key: string) => !said.has(key) && Boolean(said.set(key, true))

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
