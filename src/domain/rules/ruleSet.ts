import type { ParsedScript } from "unbash"
import { stringOf } from "../../shared/json.js"
import { excerpt } from "../../shared/text.js"
import { type DiskView, remembering } from "../match/links.js"
import { PATTERN_MS, TOO_SLOW } from "../match/timeLimit.js"
import { limitOf, startBudget, TOOK_TOO_LONG, withinBudget } from "../shell/budget.js"
import { giveUpOn, parseCommand } from "../shell/parse.js"
import { pathsUsed } from "../shell/programs/files.js"
import { walk } from "../shell/walk.js"
import type { ToolCall } from "../tool/tools.js"
import { type LinePattern, linePattern } from "./commandPattern.js"
import { lineMatcher } from "./commandRules.js"
import type { RulePlaces } from "./pathPattern.js"
import { type PathEntry, pathRules, subjects } from "./pathRules.js"
import { namesTool, type Rule, type RuleEntry, readRule } from "./rule.js"
import { type Access, appliesToAccess, argumentsOf, FILE_TOOLS, fitsValue, pathOf } from "./toolCalls.js"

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
}

export const NO_RULES: RuleSet = { all: [], appliesTo: () => false, match: () => ({ rules: [] }) }

/** The rules that concern one tool. */
interface ToolRules {
  readonly whole: ReadonlyArray<RuleEntry>
  readonly byArgument: ReadonlyArray<{ readonly entry: RuleEntry; readonly name: string; readonly pattern: string }>
  readonly commands: ReadonlyArray<{ readonly entry: RuleEntry; readonly pattern: LinePattern }>
  readonly hasPaths: boolean
}

type ReadEntry = Rule & { readonly entry: RuleEntry }

const rulesFor = (name: string, rules: ReadonlyArray<ReadEntry>): ToolRules => {
  const access = FILE_TOOLS.get(name)
  const opens = ({ tool, entry }: Omit<PathEntry, "pattern">) =>
    access !== undefined && appliesToAccess(tool, entry.kind, access)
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

/** The model chooses tool names, so their memory needs a bound. */
const MAX_TOOLS = 512

export const makeRuleSet = (entries: ReadonlyArray<RuleEntry>, places: RulePlaces, realDisk: DiskView): RuleSet => {
  if (entries.length === 0) return NO_RULES
  const rules = entries.map((entry): ReadEntry => ({ ...readRule(entry.text), entry }))
  const tools = new Map<string, ToolRules>()
  const placed = pathRules(
    rules.filter((rule) => rule.kind === "path"),
    places,
  )

  const forTool = (name: string) => {
    if (tools.size >= MAX_TOOLS) tools.clear()
    const found = tools.get(name) ?? rulesFor(name, rules)
    tools.set(name, found)
    return found
  }

  const match = (call: ToolCall, cwd: string): RuleMatch => {
    const { whole, byArgument, commands, hasPaths } = forTool(call.name)
    const found = new Set(whole)
    const budget = startBudget()
    const disk = remembering(realDisk, budget.check)
    let limit: string | undefined

    const checkPaths = (access: Access, paths: ReadonlyArray<string>) => {
      if (paths.length === 0) return
      const used = subjects(disk, paths)
      for (const { entry, tool, covers } of placed(cwd, disk)) {
        const result = appliesToAccess(tool, entry.kind, access) && !found.has(entry) && covers(used)
        if (result === true) found.add(entry)
        if (result === TOO_SLOW) limit = `the rule ${excerpt(entry.text)} took more than ${PATTERN_MS} ms on one path`
        budget.check()
      }
    }

    const checkScript = (text: string, script: ParsedScript) => {
      const line = walk(text, script, cwd, places)
      const fits = commands.length > 0 ? lineMatcher(text, line) : undefined
      for (const { entry, pattern } of commands) if (fits?.(pattern)) found.add(entry)
      if (!hasPaths) return
      const uses = pathsUsed(line, places.home, disk)
      for (const access of ["read", "write"] as const)
        checkPaths(
          access,
          uses.filter((use) => use.access === access).map(({ path }) => path),
        )
    }

    const checkLine = (command: string) => {
      // PowerShell ignores letter case, and its lists and pipes are near enough to the shell's.
      const text = call.name === "bash" ? command : command.toLowerCase()
      const parsed = parseCommand(call.args, text, budget)
      if ("limit" in parsed) limit = parsed.limit
      else withinBudget(budget, text, () => checkScript(text, parsed.script))
    }

    const given = byArgument.length > 0 ? argumentsOf(call, cwd) : undefined
    for (const { entry, name, pattern } of byArgument) if (fitsValue(pattern, given?.get(name))) found.add(entry)
    try {
      const [access, path, command] = [FILE_TOOLS.get(call.name), pathOf(call, cwd), stringOf(call.args.command)]
      if (access === undefined && command !== undefined && (hasPaths || commands.length > 0)) checkLine(command)
      else if (access !== undefined && path !== undefined && hasPaths) checkPaths(access, [path])
    } catch (error) {
      limit = limitOf(error)
      if (limit === TOOK_TOO_LONG) giveUpOn(call.args)
    }
    return { rules: found.size === 0 ? [] : entries.filter((entry) => found.has(entry)), ...(limit && { limit }) }
  }

  const appliesTo = (name: string) => {
    const { whole, byArgument, commands, hasPaths } = forTool(name)
    return hasPaths || whole.length + byArgument.length + commands.length > 0
  }

  return { all: entries, appliesTo, match }
}
