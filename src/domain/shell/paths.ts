import { type DiskView, kindOf, realPath } from "../match/links.js"
import { pathTest } from "../match/wildcard.js"
import { type Field, isKnown, type Marked, QUOTES, textOf, UNKNOWN } from "./fields.js"
import { fromRoot, type Place } from "./state.js"

export const isGlob = (marked: Marked) => /[*?[]/.test(marked.replace(/\\./gs, ""))

/** The paths that an absolute pattern names. With no match the shell passes it on as it is, and so do we. */
const expandGlob = (pattern: Marked, disk: DiskView): ReadonlyArray<string> => {
  if (!isGlob(pattern)) return [textOf(pattern)]
  let paths: ReadonlyArray<string> = [""]
  for (const segment of pattern.replaceAll(QUOTES, "").replaceAll("\\/", "/").split("/").slice(1)) {
    const [text, test] = [textOf(segment), pathTest(segment, [], false)]
    const fits = (name: string) => (!name.startsWith(".") || text.startsWith(".")) && test(name) !== false
    const exists = (path: string) =>
      text === "" ? kindOf(disk, path) === "directory" : kindOf(disk, `${path}/${text}`)
    paths = paths.flatMap((path) => {
      const names = isGlob(segment) ? disk.list(realPath(disk, path)).filter(fits) : exists(path) ? [text] : []
      return names.map((name) => `${path}/${name}`)
    })
  }
  return paths.length > 0 ? paths : [textOf(pattern)]
}

const NO_FILE = /^\/dev\/(null|zero|u?random|tty|std(in|out|err)|fd\/\d+|(tcp|udp)\/.*)$/

export const pathsOf = (file: Field | undefined, place: Place): ReadonlyArray<string> => {
  if (file === undefined || file.text === "" || file.text === "-" || NO_FILE.test(file.text)) return []
  // Of `secrets/$NAME`, the directory is known.
  const known = isKnown(file)
    ? file.marked
    : file.marked.slice(0, file.marked.lastIndexOf("/", file.marked.indexOf(UNKNOWN)) + 1)
  const pattern = known && fromRoot(known, place)
  return pattern ? expandGlob(pattern, place.disk) : []
}
