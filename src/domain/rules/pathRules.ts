import * as Path from "node:path"
import { below, type DiskView, isInstalled, namesOf, realPath, visitBelow } from "../match/links.js"
import { TOO_SLOW, type TooSlow } from "../match/timeLimit.js"
import { folded } from "../match/wildcard.js"
import { programOf } from "../shell/fields.js"
import type { PathUse } from "../shell/programs/files.js"
import { isExcepted } from "./allowList.js"
import { holderOf, isRelative, NAMED_PLACE, pathPattern, type RulePlaces } from "./pathPattern.js"
import type { ReadRule } from "./rule.js"

/** A file, by its name as given and where that leads. `text` is for a quick look for a pattern's literal. */
export const subjectOf = (names: ReadonlyArray<string>, kind?: string) => ({
  names,
  kind,
  text: folded(names.join("\n")),
})

type Subject = ReturnType<typeof subjectOf>

export const subjectUsed = ({ path, ofLink }: PathUse, disk: DiskView): Subject => {
  const [followed, last] = ofLink && !path.endsWith("/") ? [Path.dirname(path), Path.basename(path)] : [path, ""]
  const names = namesOf(disk, followed).map((name) => Path.join(name, last))
  return subjectOf(names, disk.entry(names.at(-1) ?? path)?.kind)
}

export const isWithin = (folder: string | undefined, path: string | undefined, disk: DiskView): boolean => {
  if (folder === undefined || path === undefined) return folder === undefined
  const roots = namesOf(disk, folder)
  return namesOf(disk, path).some((name) => holderOf(name, roots))
}

const isNegation = (rule: ReadRule) => rule.kind === "path" && rule.pattern.startsWith("!")

const inOneList = (a: ReadRule, b: ReadRule) =>
  a.entry.source.path === b.entry.source.path && a.entry.kind === b.entry.kind && a.tool === b.tool

/** Gives a function that places a rule's own pattern, and those of its exceptions, on the disk. */
const compile = (rule: ReadRule, later: ReadonlyArray<ReadRule>, places: RulePlaces) => {
  const { entry, pattern: text } = rule
  const isAbsolute = text.startsWith("//") || NAMED_PLACE.test(text)
  const coversTwins = rule.kind === "path" && rule.tool === "read" && entry.source.scope === "project" && !isAbsolute
  const others = isRelative(text) || entry.only === "printing" ? later.filter((other) => inOneList(rule, other)) : []
  const negations = others.map(({ pattern }) => pattern.slice(1)).filter(Boolean)
  const own = pathPattern(text, entry, places, { negations, coversTwins })
  const strict = { isException: true, coversTwins }
  const exceptions = rule.exceptions.flatMap((one) =>
    one.kind === "path" ? [{ tool: one.tool, place: pathPattern(one.pattern, entry, places, strict) }] : [],
  )

  return (cwd: string, disk: DiskView) => {
    const placed = exceptions.map(({ tool, place }) => ({ tool, ...place(cwd, disk) }))
    const { covers, ...pattern } = own(cwd, disk)
    return {
      ...pattern,
      rule,
      hasExceptions: negations.length + exceptions.length > 0 || entry.within !== undefined,
      covers: ({ names, kind, text }: Subject, disk: DiskView) =>
        text.includes(pattern.literal) &&
        names.map((name) => isWithin(entry.within, name, disk) && covers(name, kind === "directory")).find(Boolean),
      /** A path must be excepted both as given and with its links followed. */
      excepts: ({ names, kind }: Subject, access: PathUse["access"]) => {
        const fitting = placed.filter(({ tool }) => tool === rule.tool || (tool === "edit") === (access === "write"))
        return names.every((name) => fitting.some(({ covers }) => covers(name, kind === "directory") === true))
      },
    }
  }
}

export type PlacedRule = ReturnType<ReturnType<typeof compile>>

/** How long we rely on where the links that rules name lead. The paths in a call are always looked up afresh. */
const ROUTES_MS = 1000

/** Gives the rules that name paths, placed for a session's directory. Without one, that is the last one used. */
export const pathRules = (rules: ReadonlyArray<ReadRule>, places: RulePlaces) => {
  const negations = rules.flatMap((rule, at) => (isNegation(rule) ? [{ ...rule, at }] : []))
  const compiled = rules.flatMap((rule, at) => {
    const namesPaths = rule.kind === "path" ? !isNegation(rule) : rule.exceptions.some(({ kind }) => kind === "path")
    const later = negations.filter((other) => other.at > at)
    return namesPaths ? [compile(rule, later, places)] : []
  })
  let placed = { cwd: places.project, until: 0, rules: new Map<ReadRule, PlacedRule>() }
  return (disk: DiskView, cwd = placed.cwd): ReadonlyMap<ReadRule, PlacedRule> => {
    if (cwd !== placed.cwd || performance.now() > placed.until) {
      const fresh = compiled.map((place) => place(cwd, disk))
      placed = { cwd, until: performance.now() + ROUTES_MS, rules: new Map(fresh.map((one) => [one.rule, one])) }
    }
    return placed.rules
  }
}

/** How a rule bears on a use: in full, or only enough to ask, because of a string in `code` or the `loss` of a file. */
export type Hit = "sure" | "code" | "loss"

const bearing = ({ tool, entry }: ReadRule, use: PathUse, isShell: boolean): Hit | undefined => {
  if (entry.only === "printing") return use.prints ? "sure" : undefined
  if ((tool === "read") === (use.access === "read")) return use.unsure ? "code" : "sure"
  if (tool !== "read" || entry.kind !== "deny" || entry.only) return undefined
  // As in Claude Code, what may not be read may not be changed by the file tools either.
  return !isShell ? "sure" : use.destroys ? "loss" : undefined
}

/** Prepares the paths of a call once, for any number of rules. */
export const pathMatcher = (uses: ReadonlyArray<PathUse>, isShell: boolean, cwd: string, disk: DiskView) => {
  const used = uses.map((use) => ({ use, subject: subjectUsed(use, disk) }))
  const allText = used.map(({ subject }) => subject.text).join("\n")
  const isParent = ({ use, subject }: (typeof used)[number]) => use.recursive && subject.kind === "directory"
  const hasParents = used.some(isParent)

  const trees = new Map<string, Array<Subject>>()
  const treeAt = (root: string) => {
    const tree = trees.get(root) ?? [subjectOf([root], disk.entry(root)?.kind)]
    if (!trees.has(root)) visitBelow(disk, root, (path, kind) => tree.push(subjectOf([path], kind)) > 0)
    trees.set(root, tree)
    return tree
  }

  /** What a directory holds, looked for only where the rule could cover it. git leaves its own folder alone. */
  const heldBy = (directory: string, { roots }: PlacedRule, { by }: PathUse) => {
    const starts = roots.flatMap((named) => {
      const root = realPath(disk, named)
      if (below(directory, root) !== undefined) return disk.entry(root) ? [root] : []
      const way = root === directory ? "" : below(root, directory)
      return way === undefined || isInstalled(way) ? [] : [directory]
    })
    const isGit = programOf(by?.words[0]) === "git"
    return [...new Set(starts)].flatMap(treeAt).filter(({ text }) => !isGit || !/\/\.git(\/|$)/.test(text))
  }

  /** Only what exists and cannot be installed again can be lost. */
  const canBeLost = ({ names: [name = ""], kind }: Subject, { recursive }: PathUse) =>
    (kind === "file" || (kind === "directory" && recursive)) && !isInstalled(Path.relative(cwd, name))

  return (placed: PlacedRule): Hit | TooSlow | undefined => {
    if (!hasParents && !allText.includes(placed.literal)) return undefined
    let found: Hit | TooSlow | undefined
    for (const { use, subject } of used) {
      const hit = bearing(placed.rule, use, isShell)
      if (hit === undefined || (use.by && isExcepted(placed.rule.excepted, use.by))) continue
      const looksInside = isParent({ use, subject }) && !placed.covers(subject, disk)
      for (const file of looksInside ? heldBy(subject.names.at(-1) ?? "", placed, use) : [subject]) {
        const covered = placed.covers(file, disk)
        if (!covered || (hit === "loss" && !canBeLost(file, use))) continue
        if (!placed.excepts(file, use.access)) found = covered === TOO_SLOW ? covered : hit
        if (found === "sure") return found
      }
    }
    return found
  }
}
