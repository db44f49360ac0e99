import * as Path from "node:path"
import * as Either from "effect/Either"
import { isObject, type JsonObject, listOr, objectOr } from "../../shared/json.js"
import type { Spelling } from "../hook/hook.js"
import { InvalidRewrite } from "../result/failure.js"
import { canonicalArguments, invalidArgument } from "./arguments.js"
import { TOOLS, type ToolCall } from "./tools.js"

/** As zot resolves a path: joined to the session's directory, with `~` an ordinary name. */
export const absolutePath = (cwd: string, path: string): string => Path.resolve(cwd, path)

const replacement = (edit: unknown) => {
  const { oldText, newText } = objectOr(edit)
  return { old_string: oldText, new_string: newText, replace_all: false }
}

const defined = (entries: Iterable<readonly [string, unknown]>): JsonObject =>
  Object.fromEntries([...entries].filter(([, value]) => value !== undefined && value !== null))

/**
 * The call in Claude's spelling: one input, or one for each replacement of an edit.
 * Every derived key overwrites what the model put under that name, so the model cannot show a guard a decoy.
 */
export const claudeInputs = (call: ToolCall, cwd: string): ReadonlyArray<JsonObject> => {
  const tool = TOOLS.get(call.name)
  if (tool === undefined) return [call.args]
  const input = new Map(Object.entries(call.args))
  for (const [name, { kind, claude = name }] of Object.entries(tool.args)) {
    const value = call.args[name]
    if (kind === "file") input.set(claude, typeof value === "string" ? absolutePath(cwd, value) : undefined)
    else if (kind === "seconds") input.set(name, typeof value === "number" ? value * 1000 : value)
    else {
      input.delete(name)
      if (kind !== "edits") input.set(claude, value)
    }
  }
  if (call.name === "swarm_spawn") input.set("description", /^.{0,60}/u.exec(String(call.args.task ?? ""))?.[0])
  if (call.name !== "edit") return [defined(input)]
  const edits = listOr(call.args.edits)
  return (edits.length > 0 ? edits : [{}]).map((edit) => defined([...input, ...Object.entries(replacement(edit))]))
}

/** One input for the whole call, for the events that run once. */
export const claudeInput = (call: ToolCall, cwd: string): JsonObject => {
  if (call.name !== "edit") return claudeInputs(call, cwd)[0] ?? {}
  const edits = listOr(call.args.edits)
  const first = claudeInputs({ ...call, args: { ...call.args, edits: edits.slice(0, 1) } }, cwd)[0]
  return { ...first, edits: edits.map(replacement) }
}

const zotEdits = (input: JsonObject): unknown => {
  const translate = (edit: JsonObject) => ({
    oldText: edit.old_string ?? edit.oldText,
    newText: edit.new_string ?? edit.newText,
  })
  if (input.old_string !== undefined || input.new_string !== undefined) return [translate(input)]
  return Array.isArray(input.edits) ? input.edits.map((edit) => translate(objectOr(edit))) : undefined
}

/** Back to zot's spelling. A key that neither zot's tool nor the original call has is dropped, as in Claude Code. */
export const zotArguments = (original: ToolCall, input: JsonObject, cwd: string): JsonObject => {
  const tool = TOOLS.get(original.name)
  if (tool === undefined) return input
  const args = new Map(Object.entries(input).filter(([key]) => Object.hasOwn(original.args, key)))
  for (const [name, { kind, claude = name }] of Object.entries(tool.args)) {
    const value = input[claude] ?? input[name]
    const { path } = input
    if (kind === "edits") args.set(name, zotEdits(input))
    else if (kind === "seconds" && typeof value === "number") args.set(name, Math.ceil(value / 1000))
    else if (kind === "file" && typeof path === "string" && absolutePath(cwd, path) === value) args.set(name, path)
    else args.set(name, value)
  }
  return defined(args)
}

/** One `updatedInput` as arguments that zot can run. */
export const readRewrite = (call: ToolCall, spelling: Spelling, input: unknown, cwd: string) => {
  if (!isObject(input)) return Either.left(new InvalidRewrite({ problem: "is not an object" }))
  const claude = spelling === "claude"
  const { args } = canonicalArguments(call.name, claude ? zotArguments(call, input, cwd) : input)
  const invalid = invalidArgument(call.name, args)
  if (invalid === undefined) return Either.right(args)
  const [name, argument] = invalid
  const theirs = argument.kind === "edits" ? "old_string and new_string" : (argument.claude ?? name)
  return Either.left(new InvalidRewrite({ problem: `lacks a valid ${claude ? theirs : name}` }))
}

/** Joins one hook's rewrites, which for an edit in Claude's spelling come one for each replacement. */
export const joinRewrites = (call: ToolCall, rewrites: ReadonlyArray<JsonObject | undefined>, cwd: string) => {
  const last = rewrites.findLast((rewrite) => rewrite !== undefined)
  if (last === undefined || rewrites.length === 1) return Either.right(last)
  const file = (args: JsonObject) => absolutePath(cwd, String(args.path))
  if (rewrites.some((rewrite) => file(rewrite ?? call.args) !== file(last)))
    return Either.left(new InvalidRewrite({ problem: "sends the replacements of one edit to different files" }))
  const edits = listOr(call.args.edits).flatMap((edit, index) => {
    const rewrite = rewrites[index]
    return rewrite === undefined ? [edit] : listOr(rewrite.edits)
  })
  return Either.right({ ...last, edits })
}
