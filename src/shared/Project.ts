import * as Context from "effect/Context"

/** The directory whose hooks are loaded. It stays fixed when the user changes directory in zot. */
export class Project extends Context.Tag("zot-cluade-hooks/Project")<Project, string>() {}

/** The directory in which zot started. It is the project, unless the option `project` makes that the repository's root. */
export class StartDirectory extends Context.Tag("zot-cluade-hooks/StartDirectory")<StartDirectory, string>() {}
