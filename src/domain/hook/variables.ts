import type { Variables } from "../../shared/Machine.js"
import { excerpt } from "../../shared/text.js"
import { error, type Finding } from "./diagnostic.js"
import type { CommandHandler, Hook } from "./hook.js"

const OPTION_PREFIX = "CLAUDE_PLUGIN_OPTION_"
const USER_CONFIG = /\$\{user_config\.([^}]+)\}/g
const PLACEHOLDER = new RegExp(`\\$\\{([A-Z_]+)\\}|${USER_CONFIG.source}`, "g")

/** The variable that holds one of a plugin's options. */
export const optionVariable = (key: string): string => OPTION_PREFIX + key.replace(/\W/g, "_").toUpperCase()

/** The variables that tell a hook where things are, and a plugin its options. They are known without a session. */
export const pathVariables = (
  { source: { owner }, env = {} }: Pick<Hook, "source"> & Partial<Pick<Hook, "env">>,
  project: string,
): Variables => ({
  ZOT_PROJECT_DIR: project,
  CLAUDE_PROJECT_DIR: project,
  ...(owner?.kind === "extension" && { ZOT_EXTENSION_ROOT: owner.root }),
  ...(owner?.kind === "plugin" && {
    CLAUDE_PLUGIN_ROOT: owner.root,
    CLAUDE_PLUGIN_DATA: owner.data,
    ...Object.fromEntries(Object.entries(env).filter(([name]) => name.startsWith(OPTION_PREFIX))),
  }),
})

/** The program to start, then its arguments. Without a shell, only place variables and plugin options are filled in. */
export const argvOf = (handler: CommandHandler, places: Variables): readonly [string, ...Array<string>] => {
  if (handler.args === undefined) return [handler.shell === "bash" ? "bash" : "/bin/sh", "-c", handler.command]
  const fill = (word: string) =>
    word.replace(
      PLACEHOLDER,
      (whole, name: string | undefined, key = "") => places[name ?? optionVariable(key)] ?? whole,
    )
  return [fill(handler.command), ...handler.args.map(fill)]
}

/** Why a plugin's hook that uses one of its options cannot start. */
export const pluginOptionFault = (handler: CommandHandler, { source: { owner }, env }: Hook): Finding | undefined => {
  if (owner?.kind !== "plugin") return undefined
  const text = [handler.command, ...(handler.args ?? [])].join(" ")
  for (const [whole, key = ""] of text.matchAll(USER_CONFIG)) {
    if (handler.args === undefined) {
      const cause = `${excerpt(whole)} is not filled in for a shell, which would run its value as code.`
      return error("plugin-option", cause, `Give the handler "args", or read "$${excerpt(optionVariable(key))}".`)
    }
    if (env[optionVariable(key)] !== undefined) continue
    const fix = `Set it under pluginConfigs["${excerpt(owner.name)}"].options in ~/.claude/settings.json.`
    return error("plugin-option", `The plugin's option ${excerpt(key)} is not set.`, fix)
  }
  return undefined
}
