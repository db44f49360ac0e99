import { stringOf } from "../../shared/json.js"
import { type DiskView, remembering, toolPath } from "../match/links.js"
import { parseCommand, startBudget, withinLimits } from "../shell/parse.js"
import { type PathUse, pathsUsed } from "../shell/programs/files.js"
import { type Line, walk } from "../shell/walk.js"
import { isShell, SENDING_TOOLS, type ToolCall } from "../tool/tools.js"
import type { RulePlaces } from "./pathPattern.js"

/** What a call would do, as far as its arguments tell. */
export interface Inspection {
  readonly line?: Line
  readonly uses: ReadonlyArray<PathUse>
  /** A clause that says which limit kept the call from being read. */
  readonly limit?: string
}

/** What the tools that take a `path` do with it. */
export const FILE_TOOLS = new Map<string, Omit<PathUse, "path">>([
  ["read", { access: "read", prints: true }],
  ...["glob", ...SENDING_TOOLS].map((name) => [name, { access: "read" }] as const),
  ["write", { access: "write", destroys: true }],
  ["edit", { access: "write" }],
])

/** The file that a call opens, or the directory that a `glob` is aimed at. */
const pathOf = ({ name, args }: ToolCall, cwd: string): string | undefined => {
  const path = stringOf(args.path)
  if (name !== "glob") return path === undefined ? undefined : toolPath(cwd, path)
  const [directories = ""] = /^[^*?[{]*\//.exec(stringOf(args.pattern) ?? "") ?? []
  return toolPath(toolPath(cwd, path ?? "."), directories)
}

const inspect = (call: ToolCall, cwd: string, places: RulePlaces, disk: DiskView): Inspection => {
  const [use, path, command] = [FILE_TOOLS.get(call.name), pathOf(call, cwd), stringOf(call.args.command)]
  if (!isShell(call) || command === undefined) return { uses: use && path ? [{ path, ...use }] : [] }
  // PowerShell ignores letter case, and its lists and pipes are near enough to the shell's.
  const text = call.name === "bash" ? command : command.toLowerCase()
  const budget = startBudget()
  const parsed = parseCommand(call.args, text, budget)
  if ("limit" in parsed) return { uses: [], ...parsed }
  const read = withinLimits(budget, text, (checkTime) => {
    const place = { ...places, directory: cwd, disk: remembering(disk, checkTime) }
    const line = walk(text, parsed.script, place)
    return { line, uses: pathsUsed(line, place) }
  })
  return { uses: [], ...read }
}

const inspected = new WeakMap<object, Inspection & { readonly cwd: string }>()

/** Reads a call once, for all who look at it. */
export const inspectCall = (call: ToolCall, cwd: string, places: RulePlaces, disk: DiskView): Inspection => {
  const known = inspected.get(call.args)
  const found = known?.cwd === cwd ? known : { cwd, ...inspect(call, cwd, places, disk) }
  inspected.set(call.args, found)
  return found
}
