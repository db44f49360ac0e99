import * as Path from "node:path"

/** zot does not export `$ZOT_HOME`, so its rule is repeated here. */
export const zotHomeOf = (env: Readonly<NodeJS.ProcessEnv>, home: string, platform: string): string => {
  if (env.ZOT_HOME) return Path.resolve(env.ZOT_HOME)
  if (env.XDG_STATE_HOME) return Path.resolve(env.XDG_STATE_HOME, "zot")
  if (platform === "darwin") return Path.join(home, "Library", "Application Support", "zot")
  return Path.join(home, ".local", "state", "zot")
}

export const NAME = "zot-cluade-hooks"
export const VERSION = "0.3.0"
