import * as Context from "effect/Context"
import type * as Effect from "effect/Effect"

export type Level = "info" | "success" | "warn" | "error"

/** What the engine needs from whoever runs it: zot, or the command line. */
export class Host extends Context.Tag("zot-cluade-hooks/Host")<
  Host,
  {
    readonly notify: (level: Level, message: string, startup: boolean) => Effect.Effect<void>
    readonly submit: (text: string) => Effect.Effect<void>
  }
>() {}
