import * as Path from "node:path"
import { isObject, type JsonObject, objectOr } from "../../shared/json.js"
import { type DiskView, realPath } from "../match/links.js"
import { type Argument, OTHER_BUILT_IN, REPLACEMENT, TOOLS, type Tool, type ToolCall } from "./tools.js"

/**
 * zot does not tidy an absolute path, so the system takes `link/..` through the link. This gives the call with the path
 * that zot will open, where tidying the text would name another file. Otherwise it gives the same object.
 */
export const withOpenedPath = (call: ToolCall, disk: DiskView): ToolCall => {
  const { path } = call.args
  if (typeof path !== "string" || !path.startsWith("/") || !TOOLS.has(call.name)) return call
  const [, through, rest = ""] = /^(.*\/\.\.)(\/.*)?$/s.exec(path) ?? []
  if (through === undefined) return call
  const real = realPath(disk, through)
  if (real === realPath(disk, Path.resolve(through))) return call
  return { ...call, args: { ...call.args, path: Path.resolve(real, `.${rest}`) } }
}

export interface Canonical {
  readonly args: JsonObject
  /** False when zot could read the original differently from `args`, so that `args` must be sent back. */
  readonly exact: boolean
}

// Unicode's simple folding maps two other letters onto ASCII: the Kelvin sign, which lower-casing covers, and long s.
const fold = (key: string) => key.toLowerCase().replaceAll("ſ", "s")

const canonicalKeys = (known: Tool["args"], raw: JsonObject): Canonical => {
  const names = Object.keys(known)
  const entries: Array<[string, unknown]> = []
  let exact = true
  for (const [key, value] of Object.entries(raw)) {
    const name = names.includes(key) ? key : names.find((it) => fold(it) === fold(key))
    if (name === undefined) {
      entries.push([key, value])
      continue
    }
    exact &&= name === key && value !== null
    if (value === null) continue
    const isList = known[name]?.kind === "edits" && Array.isArray(value)
    const edits = isList ? value.map((edit) => canonicalKeys(REPLACEMENT, objectOr(edit))) : undefined
    if (edits?.some((edit) => !edit.exact)) exact = false
    entries.push([name, edits?.map((edit) => edit.args) ?? value])
  }
  const args = Object.fromEntries(entries)
  // JSON.parse hides a repeated key, from whose earlier value zot would fill in what is missing here.
  exact &&= names.every((name) => !known[name]?.required || name in args)
  return { args, exact }
}

const foldedKeys = (raw: JsonObject): Tool["args"] =>
  Object.fromEntries(Object.keys(raw).map((key) => [fold(key), { kind: "text" }]))

/** Reads arguments as zot's built-in tools do: keys in any letter case, the last one winning, `null` ignored. */
export const canonicalArguments = (tool: string, raw: unknown): Canonical => {
  if (tool === "codemode" && typeof raw === "string") return { args: { code: raw }, exact: true }
  const known = TOOLS.get(tool)?.args ?? (OTHER_BUILT_IN.test(tool) ? foldedKeys(objectOr(raw)) : undefined)
  return known === undefined ? { args: objectOr(raw), exact: true } : canonicalKeys(known, objectOr(raw))
}

const TYPES = { text: "string", file: "string", number: "number", seconds: "number", flag: "boolean" }

const fits = ({ kind }: Argument, value: unknown): boolean =>
  kind === "edits"
    ? Array.isArray(value) && value.every((edit) => isObject(edit) && !firstInvalid(REPLACEMENT, edit))
    : typeof value === TYPES[kind]

const firstInvalid = (known: Tool["args"], args: JsonObject) =>
  Object.entries(known).find(([name, argument]) =>
    args[name] === undefined ? argument.required : !fits(argument, args[name]),
  )

/** The first argument that is missing or of the wrong type. */
export const invalidArgument = (tool: string, args: JsonObject): readonly [string, Argument] | undefined =>
  firstInvalid(TOOLS.get(tool)?.args ?? {}, args)
