import { LIMITS } from "../../shared/limits.js"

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

export interface EnvFile {
  readonly values: ReadonlyMap<string, string>
  /** No text of the line, since it may hold a secret. */
  readonly ignored: ReadonlyArray<{ readonly line: number; readonly why: string }>
}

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

/** Parses `ZOT_ENV_FILE` on top of the values accepted so far. */
export const parseEnvFile = (text: string, accepted: ReadonlyMap<string, string> = new Map()): EnvFile => {
  const values = new Map(accepted)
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
