import * as Path from "node:path"
import { kindOf, realPath, visitBelow } from "../match/links.js"
import { fitsWildcard, pathTest } from "../match/wildcard.js"
import { type Field, isKnown, plainField, programOf } from "./fields.js"
import { pathsOf } from "./paths.js"
import { isListed } from "./programs/options.js"
import type { Place } from "./state.js"

/** A file under the name that `find` gives it. */
interface Found {
  readonly shown: string
  readonly kind: string | undefined
  pruned?: boolean
}

type Test = (file: Found) => boolean

/** Reads the arguments of `find`: where it starts, and its expression as one test that notes the files of each action. */
export const readFind = (args: ReadonlyArray<Field>) => {
  const ahead = args.filter(({ text }, at) => at > 2 || !/^-([HLPE-]|O\d)$/.test(text))
  const end = ahead.findIndex(({ text }) => /^[-(!]/.test(text))
  const starts = ahead.splice(0, end < 0 ? ahead.length : end)
  /** Each `-print`, `-print0`, `-delete` or command, and the files that it gets. */
  const actions: Array<{ name: string; words: ReadonlyArray<Field>; files: Array<string> }> = []
  const facts = { min: 0, max: Number.POSITIVE_INFINITY, byName: false, isSure: true }
  const takes = (names: string) => isListed(names, ahead[0]?.text ?? "") && ahead.shift() !== undefined

  const action = (name: string, words: ReadonlyArray<Field> = []): Test => {
    const files: Array<string> = []
    actions.push({ name, words, files })
    // Whether a command succeeds is not known, so nothing that depends on it counts.
    return ({ shown }) => files.push(shown) > 0 && words.length === 0
  }

  const primary = (isNegated = false): Test => {
    const name = ahead.shift()?.text ?? ""
    if (name === "(") {
      const group = either(isNegated)
      takes(")")
      return group
    }
    if (name === "!" || name === "-not") {
      const inner = primary(!isNegated)
      return (file) => !inner(file)
    }
    if (isListed("-print -print0 -delete", name)) return action(name)
    if (isListed("-exec -execdir -ok -okdir", name)) {
      const last = ahead.findIndex(({ text }, at) => text === ";" || (text === "+" && ahead[at - 1]?.text === "{}"))
      return action(name, last < 0 ? ahead.splice(0) : ahead.splice(0, last + 1).slice(0, -1))
    }
    if (name === "-prune") return (file) => (file.pruned = true)
    if (isListed("-depth -xdev -mount -true", name)) return () => true
    // Of the other tests, such as a file's age, we cannot tell what they find.
    const hasValue = /^-(i?(name|path|wholename)|type|m(in|ax)depth)$/.test(name)
    const value = hasValue ? ahead.shift() : undefined
    facts.isSure &&= value !== undefined && isKnown(value)
    const text = value?.text ?? ""
    if (name === "-type") return ({ kind }) => kind?.[0] === text
    if (name.endsWith("depth")) facts[name === "-mindepth" ? "min" : "max"] = Number(text)
    if (name.endsWith("depth") || !hasValue) return () => true
    facts.byName ||= !isNegated && /[^*?./]/.test(text) && ahead[0]?.text !== "-prune"
    const fitsName = pathTest(text, [], name === "-iname")
    return ({ shown }) => (/^-i?name/.test(name) ? fitsName(Path.basename(shown)) === true : fitsWildcard(text, shown))
  }

  const either = (isNegated = false): Test => {
    const choices: Array<Array<Test>> = [[]]
    while (ahead.length > 0 && ahead[0]?.text !== ")") {
      if (takes("-o -or")) choices.push([])
      else if (!takes("-a -and")) choices.at(-1)?.push(primary(isNegated))
    }
    return (file) => choices.some((all) => all.every((test) => test(file)))
  }

  const expression = either()
  const print = actions.length === 0 ? action("-print") : undefined
  const test = (file: Found) => expression(file) && print?.(file)
  return { starts: starts.length > 0 ? starts : [plainField(".")], actions, test, ...facts }
}

/** The actions of a `find` command, with the files that it would find by name. A search for all files is no guess at one. */
export const runFind = ([first, ...args]: ReadonlyArray<Field>, place: Place, wanted: RegExp) => {
  if (programOf(first) !== "find") return []
  const { starts, actions, test, min, max, byName, isSure } = readFind(args)
  const asked = actions.filter(({ name }) => wanted.test(name))
  if (!isSure || !asked.some(({ name }) => byName || name === "-delete")) return asked
  for (const start of starts.filter(isKnown))
    for (const root of pathsOf(start, place)) {
      const [real, shownRoot] = [realPath(place.disk, root), /[~*?[]/.test(start.text) ? root : start.text]
      const enters = (path: string, kind: string | undefined, depth: number) => {
        const file: Found = { shown: shownRoot.replace(/\/$/, "") + path.slice(real.length), kind }
        if (depth >= min) test(file)
        return depth < max && !file.pruned
      }
      if (enters(real, kindOf(place.disk, real), 0)) visitBelow(place.disk, real, enters)
    }
  return asked
}

/** What a `find` command prints, if it finds anything by name. */
export const printedByFind = (words: ReadonlyArray<Field>, place: Place): string | undefined =>
  runFind(words, place, /^-print/)
    .flatMap(({ name, files }) => files.map((file) => file + (name === "-print0" ? "\0" : "\n")))
    .join("") || undefined
