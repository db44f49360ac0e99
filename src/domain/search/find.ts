import * as Arr from "effect/Array"
import type { DiskView } from "../match/links.js"
import { programOf } from "../shell/fields.js"
import { optionIn } from "../shell/programs/options.js"
import type { Invocation, Line } from "../shell/walk.js"
import { gitSearch } from "./git.js"
import { grepSearch, rgSearch } from "./grep.js"

const programIn = ({ words: [first] }: Invocation) => (first ? programOf(first) : "")

const READERS = new Map(Object.entries({ grep: grepSearch, rg: rgSearch, git: gitSearch }))

const CHANGES_NOTHING = /^(|cd|pushd|pwd|echo|ls|[ef]?grep|rg)$/
const FINDS_MORE = /^(find|xargs|sudo|doas)$/

const wrappersOf = ({ startedBy }: Invocation): ReadonlyArray<Invocation> =>
  startedBy ? [startedBy, ...wrappersOf(startedBy)] : []

/** A copy of a command with the names that `find` or `xargs` would give it. The one that was typed covers it. */
const isFilledIn = ({ startedBy, words }: Invocation) =>
  startedBy && /^(find|xargs)$/.test(programIn(startedBy)) && words.some(({ span }) => !span)

/** The searches in a line, as they are typed. One in a loop has several `rounds`. */
export const searchesIn = ({ text, invocations, redirections, lists }: Line, home: string, disk: DiskView) => {
  const found = invocations.flatMap((to, at) => {
    const [read, wrappers] = [READERS.get(programIn(to).replace(/^[efrg]grep$/, "grep")), wrappersOf(to)]
    if (read === undefined || [to, ...wrappers].some(isFilledIn)) return []
    const matters = (it: Invocation) =>
      wrappers.includes(it) ? FINDS_MORE.test(programIn(it)) : !CHANGES_NOTHING.test(programIn(it))
    const appends = (it: Invocation) => programIn(it) === "xargs" && !optionIn(it.reading, "-I -i -J --replace")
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
