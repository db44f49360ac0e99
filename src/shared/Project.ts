import * as Context from "effect/Context"

/** The directory whose hooks are loaded. It stays fixed when the user changes directory in zot. */
export class Project extends Context.Tag("zot-cluade-hooks/Project")<Project, string>() {}
