import { LIMITS } from "../../shared/limits.js"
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

/** The variables that we set, or promise not to set. Neither the file nor settings `env` may replace them. */
export const RESERVED_VARIABLES: ReadonlySet<string> = new Set([
  "ZOT_PROJECT_DIR",
  "CLAUDE_PROJECT_DIR",
  "ZOT_SESSION_ID",
  "CLAUDE_CODE_SESSION_ID",
  "ZOT_CHILD_SESSION",
  "ZOT_EXTENSION_ROOT",
  "ZOT_ENV_FILE",
  "CLAUDE_ENV_FILE",
])

const ASSIGNMENT = /^(?:export[ \t]+)?([A-Za-z_]\w*)=(.*)$/s

/** With the `=`, the final NUL and the pointer, which the kernel counts too. */
const cost = (name: string, value: string | undefined) =>
  value === undefined ? 0 : name.length + Buffer.byteLength(value) + 10

/** Why no process could be given this variable. */
export const unusableVariable = (name: string, value: string): string | undefined => {
  if (RESERVED_VARIABLES.has(name)) return "that variable is reserved"
  if (`${name}${value}`.includes("\0")) return "the value holds a NUL byte"
  return cost(name, value) > LIMITS.envEntryBytes ? "the value is over 128 KiB" : undefined
}

/** Parses `ZOT_ENV_FILE` on top of the values accepted so far. `ignored` quotes no line, since one may hold a secret. */
export const parseEnvFile = (text: string, accepted: Readonly<Record<string, string>> = {}) => {
  const values = new Map(Object.entries(accepted))
  const ignored: Array<{ line: number; why: string }> = []
  let total = [...values].reduce((sum, [name, value]) => sum + cost(name, value), 0)

  const accept = (line: string): string | undefined => {
    const [, name, raw = ""] = ASSIGNMENT.exec(line) ?? []
    if (name === undefined) return "it is not NAME=VALUE"
    if (/[$`;&|<>]/.test(raw)) return "the value holds one of $ ` ; & | < >"
    const value = /^(["'])(.*)\1$/s.exec(raw)?.[2] ?? raw
    if (value === raw && /^(["'])(?!.*\1)/s.test(raw)) return "the quote is not closed"
    const unusable = unusableVariable(name, value)
    if (unusable !== undefined) return unusable
    const next = total - cost(name, values.get(name)) + cost(name, value)
    if (next > LIMITS.envTotalBytes) return "the variables add up to over 512 KiB"
    total = next
    values.set(name, value)
    return undefined
  }

  text.split("\n").forEach((raw, index) => {
    const line = raw.trim()
    const why = line === "" || line.startsWith("#") ? undefined : accept(line)
    if (why !== undefined) ignored.push({ line: index + 1, why })
  })
  return { values, ignored }
}
