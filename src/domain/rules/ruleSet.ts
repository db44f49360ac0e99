import QuickLRU from "quick-lru"
import { excerpt } from "../../shared/text.js"
import { type DiskView, EMPTY_DISK, remembering } from "../match/links.js"
import { PATTERN_MS, TOO_SLOW } from "../match/timeLimit.js"
import { startBudget, withinLimits } from "../shell/parse.js"
import { type PathUse, redirectUses } from "../shell/programs/files.js"
import type { Place } from "../shell/state.js"
import type { Redirect } from "../shell/walk.js"
import { isShell, type ToolCall } from "../tool/tools.js"
import { isExcepted } from "./allowList.js"
import { lineMatcher } from "./commandRules.js"
import { FILE_TOOLS, type Inspection, inspectCall } from "./inspect.js"
import type { RulePlaces } from "./pathPattern.js"
import { type Hit, isWithin, type PlacedRule, pathMatcher, pathRules, subjectOf, subjectUsed } from "./pathRules.js"
import { fitsCall, namesTool, RESOURCE_TOOL, type ReadRule, type Rule, type RuleEntry, readEntry } from "./rule.js"

export interface RuleMatch {
  /** Every rule that matches, deny and ask, in the order of their files. One that is unsure comes as an ask. */
  readonly rules: ReadonlyArray<RuleEntry>
  /** A clause that says which limit kept the call from being checked in full. */
  readonly limit?: string
}

export type RuleSet = ReturnType<typeof makeRuleSet>

const DOUBTS = {
  code: "Code on the line names a file that the rule covers.",
  loss: "It would overwrite or remove a file that cannot be read, and so cannot be restored.",
}

const isProtection = ({ kind, tool, entry }: ReadRule) =>
  kind === "path" && tool === "read" && entry.kind === "deny" && (entry.only ?? "printing") === "printing"

/** Whether a rule could match a call of a tool. */
export const concerns = ({ kind, tool }: Rule, name: string, denies = true): boolean => {
  const access = FILE_TOOLS.get(name)?.access
  const opens = tool === "read" ? access === "read" || (access && denies) : access === "write"
  if (kind === "path") return name === "bash" || opens === true
  if (kind === "command") return tool === name
  // A bare `Read` reaches as far as `Read(path)` does, but for searches. A bare `Edit` is only its own tool.
  if (kind === "tool" && tool === "read" && name !== "glob" && opens) return true
  return kind !== "unused" && (namesTool(tool, name) || (RESOURCE_TOOL.test(name) && /^mcp__/i.test(tool)))
}

/** Whether a rule for a whole tool still matches once its exceptions and its folder are applied. It fails closed. */
const coversSomePart = (rule: ReadRule, placed: PlacedRule | undefined, { line, uses }: Inspection, place: Place) => {
  const isHere = (path: string | undefined) => isWithin(rule.entry.within, path, place.disk)
  const isOpen = (use: PathUse) => !placed?.excepts(subjectUsed(use, place.disk), use.access)
  if (line === undefined && uses.length === 0) return isHere(place.directory)
  if (line === undefined) return uses.some((use) => subjectUsed(use, place.disk).names.some(isHere) && isOpen(use))
  const needsException = (redirect: Redirect) => {
    const used = /[$`]/.test(redirect.file.written) ? [] : redirectUses(redirect, place)
    return !/^\/dev\/(null|std(out|err))$/.test(redirect.file.unquoted) && (used.length === 0 || used.some(isOpen))
  }
  const commands = line.invocations.filter(({ words, assignments }) => words.length + assignments.length > 0)
  return (
    (isHere(place.directory) && (line.isObscure || rule.exceptions.length === 0)) ||
    commands.some((command) => isHere(command.runsIn) && !isExcepted(rule.excepted, command)) ||
    line.redirections.some((redirect) => isHere(redirect.directory) && needsException(redirect))
  )
}

/** It matches whatever the call's command or path is. */
const isPlain = ({ kind, exceptions, entry }: ReadRule) =>
  kind !== "path" && kind !== "command" && exceptions.length === 0 && !entry.within

export const makeRuleSet = (entries: ReadonlyArray<RuleEntry>, places: RulePlaces, realDisk: DiskView) => {
  const rules = entries.map(readEntry)
  const placed = pathRules(rules, places)
  const protections = () => [...placed(realDisk).values()].filter(({ rule }) => isProtection(rule))

  // The model chooses tool names, so their memory needs a bound.
  const tools = new QuickLRU<string, ReadonlyArray<ReadRule>>({ maxSize: 256 })
  const forTool = (name: string) => {
    const other = FILE_TOOLS.has(name) ? "shell" : "files"
    const applies = (rule: ReadRule) => rule.entry.only !== other && concerns(rule, name, rule.entry.kind === "deny")
    const found = tools.get(name) ?? rules.filter(applies)
    tools.set(name, found)
    return found
  }

  const match = (call: ToolCall, cwd: string): RuleMatch => {
    const live = forTool(call.name).filter(({ exceptions }) => !exceptions.some((one) => fitsCall(one, call, cwd)))
    const isWhole = (rule: ReadRule) => (rule.kind === "tool" && rule.tool === "read") || fitsCall(rule, call, cwd)
    const seen = live.every(isPlain) ? { uses: [] } : inspectCall(call, cwd, places, realDisk)
    // Until its exceptions have been checked in time, a rule for the whole tool holds.
    const hits = new Map<ReadRule, Hit>(live.filter(isWhole).map((rule) => [rule, "sure"]))
    let { limit } = seen

    const checked = withinLimits(startBudget(), seen.line?.text ?? "", (checkTime) => {
      const place = { home: places.home, directory: cwd, disk: remembering(realDisk, checkTime) }
      const paths = placed(place.disk, cwd)
      const fitsPaths = pathMatcher(paths.size > 0 ? seen.uses : [], isShell(call), cwd, place.disk)
      let fitsLine: ReturnType<typeof lineMatcher> | undefined
      for (const rule of live) {
        const onDisk = paths.get(rule)
        if (rule.kind === "command" && seen.line) {
          fitsLine ??= lineMatcher(seen.line, place, places)
          if (fitsLine(rule)) hits.set(rule, "sure")
        } else if (rule.kind === "path" && onDisk) {
          const hit = fitsPaths(onDisk)
          if (hit === TOO_SLOW)
            limit = `the rule ${excerpt(rule.entry.text)} took more than ${PATTERN_MS} ms on one path`
          else if (hit) hits.set(rule, hit)
          checkTime()
        } else if (hits.has(rule) && !isPlain(rule) && !coversSomePart(rule, onDisk, seen, place)) hits.delete(rule)
      }
    })
    if (checked) limit = checked.limit

    const matched = live.flatMap((rule): ReadonlyArray<RuleEntry> => {
      const hit = hits.get(rule)
      if (hit === undefined || hit === "sure") return hit ? [rule.entry] : []
      return [{ ...rule.entry, kind: "ask", reason: [DOUBTS[hit], rule.entry.reason ?? []].flat().join(" ") }]
    })
    return { rules: matched, ...(limit && { limit }) }
  }

  return {
    all: entries,
    /** Whether any rule could match a call of this tool. */
    appliesTo: (name: string) => forTool(name).length > 0,
    match,
    /** Whether there is a `Read(path)` deny rule. */
    hasProtected: rules.some(isProtection),
    /** The one that covers this absolute path, whose links are not followed. */
    protects: (path: string, isDirectory = false): RuleEntry | undefined => {
      const subject = subjectOf([path], isDirectory ? "directory" : "file")
      for (const { rule, covers, excepts } of placed(realDisk).values())
        if (isProtection(rule) && covers(subject, realDisk) && !excepts(subject, "read")) return rule.entry
    },
    /** The files and folders at or below which all that those rules cover lies. */
    protectedPlaces: () => [...new Set(protections().flatMap(({ roots }) => roots))].filter((root) => root !== "/"),
    /** Their patterns in gitignore's syntax, each with the directory at which it starts. */
    protectedPatterns: () =>
      protections().flatMap(({ anchors, hasExceptions }) => anchors.map((anchor) => ({ ...anchor, hasExceptions }))),
  }
}

export const NO_RULES: RuleSet = makeRuleSet([], { home: "/", project: "/" }, EMPTY_DISK)
