import * as Either from "effect/Either"
import { isObject, type JsonObject, listOr } from "../../shared/json.js"
import type { Spelling } from "../hook/hook.js"
import { InvalidRewrite } from "../result/failure.js"
import { canonicalArguments, invalidArgument } from "./arguments.js"
import { absolutePath, zotArguments } from "./spelling.js"
import type { ToolCall } from "./tools.js"

/** One `updatedInput` as arguments that zot can run. */
export const readRewrite = (
  call: ToolCall,
  spelling: Spelling,
  input: unknown,
  cwd: string,
): Either.Either<JsonObject, InvalidRewrite> => {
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
export const joinRewrites = (
  call: ToolCall,
  rewrites: ReadonlyArray<JsonObject | undefined>,
  cwd: string,
): Either.Either<JsonObject | undefined, InvalidRewrite> => {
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
