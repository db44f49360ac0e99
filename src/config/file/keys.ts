import type { Node } from "jsonc-parser"
import { at, type Diagnostic, type Finding, note, warning } from "../../domain/hook/diagnostic.js"
import { stableJson } from "../../shared/json.js"
import { LIMITS } from "../../shared/limits.js"
import { excerpt, nearest } from "../../shared/text.js"
import { type Document, type Member, membersOf, nodeValue } from "./jsonc.js"

/** Collects what is wrong in one file. */
export interface Reporter {
  readonly lineOf: Document["lineOf"]
  readonly diagnostics: Array<Diagnostic>
  readonly report: (node: Node, finding: Finding) => void
  /** Those of these unknown keys that there is still time to compare with the known ones. */
  readonly toExamine: (members: ReadonlyArray<Member>) => ReadonlyArray<Member>
}

/** No guard runs while the files are read, and a file with this many unknown keys is some other program's data. */
const MAX_EXAMINED = 5000

export const reporterFor = (path: string, { lineOf }: Document): Reporter => {
  const diagnostics: Array<Diagnostic> = []
  const report = (node: Node, finding: Finding) => {
    if (diagnostics.length < 2 * LIMITS.settingsFaults) diagnostics.push(at(path, lineOf(node), finding))
  }
  let left = MAX_EXAMINED
  const toExamine = (members: ReadonlyArray<Member>) => {
    const some = members.slice(0, left)
    left -= some.length
    return some
  }
  return { lineOf, diagnostics, report, toExamine }
}

/** A key such as "//" or "_hooks" is how people write a comment, or set something aside, in strict JSON. */
export const isComment = (key: string): boolean => /^[_/#$]/.test(key)

/** A key without its letter case, separators, a stray colon, and the invisible characters that pasting brings. */
export const folded = (key: string): string => (isComment(key) ? key : key.replace(/[\s_:\p{Cf}-]/gu, "").toLowerCase())

const sorted = (text: string) => [...text].sort().join("")

/** The name of which `key` is most likely a typing error. */
export const misspeltName = (key: string, names: ReadonlyArray<string>): string | undefined => {
  const typed = folded(key.slice(0, 64))
  if (isComment(key) || typed.length < 3) return undefined
  return names.find((name) => {
    const { edits } = nearest(typed, [folded(name)])
    return edits <= (name.length > 6 ? 2 : 1) || (edits === 2 && sorted(typed) === sorted(folded(name)))
  })
}

export const ignoredKey = (key: string, fix: string): Finding =>
  warning("ignored-key", `"${excerpt(key, 60)}" is ignored here.`, fix)

export const readAs = (key: string, name: string): Finding =>
  note(
    "near-miss",
    `"${excerpt(key, 60)}" is read as "${name}".`,
    `Write "${name}", the only form that Claude Code reads.`,
  )

/** An object's members, sorted by the name that each stands for. */
export interface Fields<Name extends string> {
  /** Every value given for a name, for keys whose values add up. `null` counts as absent. */
  readonly all: (name: Name) => ReadonlyArray<Node>
  /** The last value. It warns when a different one came before it. */
  readonly one: (name: Name) => Node | undefined
  readonly others: ReadonlyArray<Member>
}

/** Makes a reader for objects with these keys, which it knows in any letter case and with any separators. */
export const fieldReader = <Name extends string>(names: ReadonlyArray<Name>, respelt = readAs) => {
  const byKey = new Map<string, Name>(names.flatMap((name) => [[name, name] as const, [folded(name), name] as const]))
  return (objects: ReadonlyArray<Node>, { report }: Reporter): Fields<Name> => {
    const known = new Map<Name, Array<Node>>()
    const others: Array<Member> = []
    for (const member of objects.flatMap(membersOf)) {
      const name = byKey.get(member.name) ?? byKey.get(folded(member.name))
      if (name === undefined) others.push(member)
      else if (member.value.type !== "null") {
        if (name !== member.name) report(member.key, respelt(member.name, name))
        if (!known.get(name)?.push(member.value)) known.set(name, [member.value])
      }
    }
    const all = (name: Name) => known.get(name) ?? []
    const one = (name: Name) => {
      const values = all(name)
      const last = values.at(-1)
      if (last && values.length > 1 && new Set(values.map((value) => stableJson(nodeValue(value)))).size > 1)
        report(
          last,
          warning("repeated-key", `"${name}" is given more than once, and only the last counts.`, "Keep one."),
        )
      return last
    }
    return { all, one, others }
  }
}
