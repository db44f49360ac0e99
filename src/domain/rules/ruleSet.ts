import QuickLRU from "quick-lru"
import { excerpt } from "../../shared/text.js"
import { type DiskView, EMPTY_DISK, remembering } from "../match/links.js"
import { PATTERN_MS, TOO_SLOW } from "../match/timeLimit.js"
import { startBudget, withinLimits } from "../shell/parse.js"
import type { PathUse } from "../shell/programs/files.js"
import { claudeInput } from "../tool/spelling.js"
import type { ToolCall } from "../tool/tools.js"
import { linePattern } from "./commandPattern.js"
import { lineMatcher } from "./commandRules.js"
import { FILE_TOOLS, inspectCall } from "./inspect.js"
import { type PathEntry, pathRules, type RulePlaces, subjectsOf } from "./pathRules.js"
import { AGENT_TYPE, fitsValue, namesTool, type Rule, type RuleEntry, readRule } from "./rule.js"

export type { RulePlaces }

export interface RuleMatch {
  /** Every rule that matches, deny and ask, in the order of their files. */
  readonly rules: ReadonlyArray<RuleEntry>
  /** A clause that says which limit kept the call from being checked in full. */
  readonly limit?: string
}

export interface RuleSet {
  readonly all: ReadonlyArray<RuleEntry>
  /** Whether any rule could match a call of this tool. */
  readonly appliesTo: (toolName: string) => boolean
  readonly match: (call: ToolCall, cwd: string) => RuleMatch
  /** Whether there is a `Read(path)` deny rule. */
  readonly hasProtected: boolean
  /** The one that covers this absolute path, whose links are not followed. */
  readonly protects: (path: string, isDirectory?: boolean) => RuleEntry | undefined
  /** The files and folders at or below which all that those rules cover lies. */
  readonly protectedPlaces: () => ReadonlyArray<string>
}

/** As in Claude Code, what may not be read may not be changed by the file tools either. */
const appliesToAccess = ({ tool, entry }: Omit<PathEntry, "pattern">, access: PathUse["access"], toolName: string) =>
  tool === "read" ? access === "read" || (FILE_TOOLS.has(toolName) && entry.kind === "deny") : access === "write"

const isProtection = ({ tool, entry }: Omit<PathEntry, "pattern">) =>
  tool === "read" && entry.kind === "deny" && !entry.only

/** A call's arguments under the names of both spellings. */
const argumentsOf = (call: ToolCall, cwd: string): ReadonlyMap<string, unknown> => {
  const implied = call.name === "swarm_spawn" ? { subagent_type: AGENT_TYPE } : {}
  return new Map(Object.entries({ ...call.args, ...claudeInput(call, cwd), ...implied }))
}

type ReadEntry = Rule & { readonly entry: RuleEntry }

/** The rules that concern one tool. */
const rulesFor = (name: string, rules: ReadonlyArray<ReadEntry>) => {
  const access = FILE_TOOLS.get(name)?.access
  const opens = (rule: Omit<PathEntry, "pattern">) => access !== undefined && appliesToAccess(rule, access, name)
  // A bare `Read` reaches as far as `Read(path)` does, but for searches. A bare `Edit` is only its own tool.
  const isWhole = (rule: ReadEntry) =>
    rule.kind === "tool" && (namesTool(rule.tool, name) || (rule.tool === "read" && name !== "glob" && opens(rule)))
  const patternOf = (text: string) => linePattern(name === "powershell" ? text.toLowerCase() : text)
  return {
    whole: rules.filter(isWhole).map(({ entry }) => entry),
    byArgument: rules.filter((rule) => rule.kind === "argument").filter(({ tool }) => namesTool(tool, name)),
    commands: rules.flatMap((rule) =>
      rule.kind === "command" && rule.tool === name ? [{ entry: rule.entry, pattern: patternOf(rule.pattern) }] : [],
    ),
    hasPaths: rules.some((rule) => rule.kind === "path" && (name === "bash" || opens(rule))),
  }
}

export const makeRuleSet = (entries: ReadonlyArray<RuleEntry>, places: RulePlaces, realDisk: DiskView): RuleSet => {
  const rules = entries.map((entry): ReadEntry => ({ ...readRule(entry.text), entry }))
  const paths = rules.filter((rule) => rule.kind === "path")
  const placed = pathRules(paths, places)
  const protections = () => placed(places.project, realDisk).filter(isProtection)
  // The model chooses tool names, so their memory needs a bound.
  const tools = new QuickLRU<string, ReturnType<typeof rulesFor>>({ maxSize: 256 })
  const forTool = (name: string) => {
    const found = tools.get(name) ?? rulesFor(name, rules)
    tools.set(name, found)
    return found
  }

  const match = (call: ToolCall, cwd: string): RuleMatch => {
    const { whole, byArgument, commands, hasPaths } = forTool(call.name)
    const found = new Set(whole)
    const given = byArgument.length > 0 ? argumentsOf(call, cwd) : undefined
    for (const { entry, name, pattern } of byArgument) if (fitsValue(pattern, given?.get(name))) found.add(entry)
    let { line, uses = [], limit } = hasPaths || commands.length > 0 ? inspectCall(call, cwd, places, realDisk) : {}

    const checked = withinLimits(startBudget(), line?.text ?? "", (checkTime) => {
      const disk = remembering(realDisk, checkTime)
      const fits = line && commands.length > 0 ? lineMatcher(line) : undefined
      for (const { entry, pattern } of commands) if (fits?.(pattern)) found.add(entry)
      for (const { access, path } of hasPaths ? uses : []) {
        const subjects = subjectsOf(disk, path)
        for (const rule of placed(cwd, disk)) {
          const result = appliesToAccess(rule, access, call.name) && subjects.map(rule.covers).find(Boolean)
          if (result === true) found.add(rule.entry)
          if (result === TOO_SLOW)
            limit = `the rule ${excerpt(rule.entry.text)} took more than ${PATTERN_MS} ms on one path`
        }
        checkTime()
      }
    })
    if (checked) limit = checked.limit
    return { rules: found.size === 0 ? [] : entries.filter((entry) => found.has(entry)), ...(limit && { limit }) }
  }

  const appliesTo = (name: string) => {
    const { whole, byArgument, commands, hasPaths } = forTool(name)
    return hasPaths || whole.length + byArgument.length + commands.length > 0
  }

  return {
    all: entries,
    appliesTo,
    match,
    hasProtected: paths.some(isProtection),
    protects: (path, isDirectory) => protections().find(({ covers }) => covers(isDirectory ? `${path}/` : path))?.entry,
    protectedPlaces: () => [...new Set(protections().flatMap(({ roots }) => roots))].filter((root) => root !== "/"),
  }
}

export const NO_RULES: RuleSet = makeRuleSet([], { home: "/", project: "/" }, EMPTY_DISK)
