import * as Arr from "effect/Array"
import { shellQuote } from "../../shared/text.js"
import type { DiskView } from "../match/links.js"
import { programOf, textOfWords } from "../shell/fields.js"
import { optionIn } from "../shell/programs/options.js"
import { type Invocation, type Line, wrappersOf } from "../shell/walk.js"
import { gitSearch } from "./git.js"
import { grepSearch, rgSearch } from "./grep.js"
import type { Addition } from "./search.js"

type Insertion = { readonly at: number; readonly text: string }

const QUOTED: Readonly<Record<string, (text: string) => string>> = {
  "'": (text) => text.replaceAll("'", "'\\''"),
  '"': (text) => text.replace(/[$`"\\]/g, "\\$&"),
  "": shellQuote,
}

/** The characters that typed text stands for, each with where it ends and the quote that is open there. */
const unquote = (typed: string) => {
  const characters: Array<{ readonly value: string; readonly end: number; readonly quote: string }> = []
  let quote = ""
  for (let at = 0; at < typed.length; at++) {
    const character = typed.charAt(at)
    if (character === "\\" && (quote === "" || (quote === '"' && /[$`"\\]/.test(typed.charAt(at + 1))))) at++
    else if (quote === "" ? /['"]/.test(character) : character === quote) {
      quote = quote === "" ? character : ""
      continue
    }
    characters.push({ value: typed.charAt(at), end: at + 1, quote })
  }
  return characters
}

/** The same insertion, in the text of the command that hands `script` to a nested shell. */
const inParent = ({ words, source }: Invocation, script: string, { at, text }: Insertion) => {
  const word = words.find(({ text }) => text === script)
  const first = word ?? words.find((_, index) => textOfWords(words.slice(index)) === script)
  const [start, end] = [first?.span?.start, (word ?? words.at(-1))?.span?.end]
  if (start === undefined) {
    // A here-document, which may expand what we add.
    const found = source.lastIndexOf(script)
    return found < 0 || /[$`\\]/.test(text) ? undefined : { at: found + at, text }
  }
  const characters = unquote(source.slice(start, end))
  // A variable in the typed text has another length in the script, so one side of the place must have none.
  const isFromStart = characters.slice(0, at).every(({ value }, index) => value === script[index])
  const last = characters[isFromStart ? at - 1 : characters.length - (script.length - at) - 1]
  return last && { at: start + last.end, text: QUOTED[last.quote]?.(text) ?? text }
}

const inLine = (line: string, { source, startedBy }: Invocation, insertion?: Insertion): Insertion | undefined => {
  if (insertion === undefined) return undefined
  if (startedBy === undefined) return { ...insertion, at: insertion.at + line.length - source.length }
  return inLine(line, startedBy, startedBy.source === source ? insertion : inParent(startedBy, source, insertion))
}

/** The line with words added to its commands, and all else as it was typed. Those that have no place are left out. */
export const withAdditions = (line: string, additions: ReadonlyArray<Addition & { readonly to: Invocation }>): string =>
  additions
    .flatMap(({ to, after: { span }, words }) => {
      const text = words.map((word) => ` ${shellQuote(word)}`).join("")
      return (text && inLine(line, to, span && { at: span.end, text })) || []
    })
    .sort((a, b) => a.at - b.at)
    .reduceRight((changed, { at, text }) => changed.slice(0, at) + text + changed.slice(at), line)

const READERS = new Map(Object.entries({ grep: grepSearch, rg: rgSearch, git: gitSearch }))

const CHANGES_NOTHING = /^(|cd|pushd|pwd|echo|ls|[ef]?grep|rg)$/
const FINDS_MORE = /^(find|xargs|sudo|doas)$/

/** A copy of a command with the names that `find` or `xargs` would give it. The one that was typed covers it. */
const isFilledIn = ({ startedBy, words }: Invocation) =>
  startedBy && /^(find|xargs)$/.test(programOf(startedBy.words[0])) && words.some(({ span }) => !span)

/** The searches in a line, as they are typed. One in a loop has several `rounds`. */
export const searchesIn = ({ text, invocations, redirections, lists }: Line, home: string, disk: DiskView) => {
  const found = invocations.flatMap((to, at) => {
    const [read, wrappers] = [READERS.get(programOf(to.words[0]).replace(/^[efrg]grep$/, "grep")), wrappersOf(to)]
    if (read === undefined || [to, ...wrappers].some(isFilledIn)) return []
    const matters = (it: Invocation) =>
      wrappers.includes(it) ? FINDS_MORE.test(programOf(it.words[0])) : !CHANGES_NOTHING.test(programOf(it.words[0]))
    const appends = (it: Invocation) =>
      programOf(it.words[0]) === "xargs" && !optionIn(it.reading, "-I -i -J --replace")
    const search = read(to, {
      home,
      disk,
      directory: to.directory,
      earlier: () => invocations.slice(0, at).filter(matters),
      isPipedInto: () =>
        lists.some((list) => list.some(({ operator, from }) => operator === "|" && from === at)) &&
        !redirections.some(({ access, file }) => access === "read" && file.text === "/dev/null"),
      isOpenEnded: wrappers.some((it) => appends(it) && it.source === to.source),
    })
    return search ? [{ to, at, search }] : []
  })
  const typed = Arr.groupBy(found, ({ to }) => `${to.words[0]?.span?.start} ${to.source === text ? "" : to.source}`)
  return Object.values(typed).map((same) => ({ ...same[0], rounds: Arr.map(same, ({ search }) => search) }))
}
