import * as Context from "effect/Context"
import * as Effect from "effect/Effect"

/** The directory whose hooks are loaded. It stays fixed when the user changes directory in zot. */
export class Project extends Context.Tag("zot-cluade-hooks/Project")<Project, string>() {}

/** The directory in which zot started. It is the project, unless the option `project` makes that the repository's root. */
export class StartDirectory extends Context.Tag("zot-cluade-hooks/StartDirectory")<StartDirectory, string>() {}

/** A `Discovery` can be used on its own, with nothing but a project. */
export const startDirectoryOr = (project: string): Effect.Effect<string> =>
  Effect.orElseSucceed(Effect.serviceOptional(StartDirectory), () => project)
