import type { Variables } from "../../shared/Machine.js"
import type { CommandHandler, HookEntry } from "./hook.js"

/** The variables that tell a hook where things are. They are known without a session. */
export const pathVariables = ({ source: { owner } }: Pick<HookEntry, "source">, project: string): Variables => ({
  ZOT_PROJECT_DIR: project,
  CLAUDE_PROJECT_DIR: project,
  ...(owner?.kind === "extension" && { ZOT_EXTENSION_ROOT: owner.root }),
  ...(owner?.kind === "plugin" && { CLAUDE_PLUGIN_ROOT: owner.root, CLAUDE_PLUGIN_DATA: owner.data }),
})

/** The program to start, then its arguments. Without a shell, only `${NAME}` of a place variable is filled in. */
export const argvOf = (handler: CommandHandler, places: Variables): readonly [string, ...Array<string>] => {
  if (handler.args === undefined) return [handler.shell === "bash" ? "bash" : "/bin/sh", "-c", handler.command]
  const fill = (word: string) => word.replace(/\$\{([A-Z_]+)\}/g, (whole, name: string) => places[name] ?? whole)
  return [fill(handler.command), ...handler.args.map(fill)]
}
