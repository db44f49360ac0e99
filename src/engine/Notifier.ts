import * as Effect from "effect/Effect"
import { brief } from "../shared/text.js"
import { Host, type Level } from "./Host.js"

const MAX_REMEMBERED = 10_000

/** The one way to the user. Every note is short and harmless, whoever wrote its text. */
export class Notes extends Effect.Service<Notes>()("zot-cluade-hooks/Notes", {
  effect: Effect.gen(function* () {
    const host = yield* Host
    const said = new Set<string>()

    const say = (level: Level, text: string, startup = false) => host.notify(level, brief(text), startup)

    /** True the first time in a session that it is asked about `key`. */
    const isNew = (key: string) => {
      if (said.size >= MAX_REMEMBERED) said.clear()
      return said.size < said.add(key).size
    }

    return {
      say,
      isNew,
      /** A warning that is given once in a session. */
      warnOnce: (text: string) => Effect.suspend(() => (isNew(text) ? say("warn", text) : Effect.void)),
      newSession: () => said.clear(),
    }
  }),
}) {}
