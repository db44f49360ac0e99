import * as Path from "node:path"
import { type DiskView, kindOf, realPath } from "../../match/links.js"
import { pathTest } from "../../match/wildcard.js"
import {
  after,
  type Field,
  fieldOf,
  isKnown,
  type Marked,
  mayBeEmpty,
  plainField,
  programOf,
  QUOTES,
  textOf,
  UNKNOWN,
} from "../fields.js"
import { directoryAfter, fromRoot, type Location } from "../state.js"
import type { FileUse, Line } from "../walk.js"
import { type Arguments, isListed, optionIn, readArguments } from "./options.js"
import { type Program, programNamed } from "./table.js"

/** An absolute path, as the system gets it, that a line reads or writes. */
export interface PathUse {
  readonly access: FileUse["access"]
  readonly path: string
  /** Its content goes to the output. */
  readonly prints?: boolean
  /** What it held is gone afterwards. */
  readonly destroys?: boolean
  /** The same goes for all that is below it. */
  readonly recursive?: boolean
  /** It is only a string in code on the line. */
  readonly unsure?: boolean
}

interface Place extends Location {
  readonly disk: DiskView
}

const movedTo = (to: Field | undefined, place: Place): Place =>
  to ? { ...place, directory: directoryAfter(to, place) } : place

const isGlob = (marked: Marked) => /[*?[]/.test(marked.replace(/\\./gs, ""))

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

const NO_FILE = /^\/dev\/(null|zero|u?random|tty|std(in|out|err)|fd\/\d+)$/

export const pathsOf = (file: Field | undefined, place: Place): ReadonlyArray<string> => {
  if (file === undefined || file.text === "" || file.text === "-" || NO_FILE.test(file.text)) return []
  // Of `secrets/$NAME`, the directory is known.
  const known = isKnown(file)
    ? file.marked
    : file.marked.slice(0, file.marked.lastIndexOf("/", file.marked.indexOf(UNKNOWN)) + 1)
  const pattern = known && fromRoot(known, place)
  return pattern ? expandGlob(pattern, place.disk) : []
}

type Files = ReadonlyArray<Field | undefined>

const using = (access: PathUse["access"]) => (files: Files, place: Place) =>
  files.flatMap((file) => pathsOf(file, place).map((path): PathUse => ({ access, path })))

const [reads, writes] = [using("read"), using("write")]
const edits = (files: ReadonlyArray<Field>, place: Place) => [...reads(files, place), ...writes(files, place)]

/** `host:path`, for scp and rsync. */
const isLocal = ({ text }: Field) => !/^[^/]+:/.test(text)

const transfer = (program: Program, args: Arguments, place: Place): ReadonlyArray<PathUse> => {
  const { operands } = args
  const into = optionIn(args, program.into)?.value
  const here = program.operands === "link" && operands.length === 1 ? plainField(".") : undefined
  const to = into ?? here ?? operands.at(-1)
  const sources = (into || here ? operands : operands.slice(0, -1)).filter(isLocal)
  const targets = to && isLocal(to) ? pathsOf(to, place) : []
  const intoDirectory = (target: string) =>
    !optionIn(args, "-T --no-target-directory") &&
    to !== undefined &&
    isKnown(to) &&
    (target.endsWith("/") || kindOf(place.disk, target) === "directory")
  const written = targets.flatMap((target) => {
    const names = sources
      .filter((source) => isKnown(source) && !(program.slashMeansContents && source.text.endsWith("/")))
      .flatMap((source) => pathsOf(source, place))
      .map((path) => Path.basename(path))
    return intoDirectory(target) ? [target, ...names.map((name) => `${target}/${name}`)] : [target]
  })
  // A symbolic link's target starts at the link's own directory.
  const [link] = program.operands === "link" && optionIn(args, "-s --symbolic") ? written.slice(-1) : []
  const from = link === undefined ? place : { ...place, directory: Path.dirname(link) }
  const taken = program.operands === "move" ? edits(sources, from) : reads(sources, from)
  return [...taken, ...written.map((path) => ({ access: "write" as const, path }))]
}

const tar = (args: Arguments, place: Place): ReadonlyArray<PathUse> => {
  const archive = [optionIn(args, "-f --file")?.value]
  const directory = optionIn(args, "-C --directory")?.value
  if (optionIn(args, "-c --create -r --append -u --update"))
    return [...writes(archive, place), ...reads(args.operands, movedTo(directory, place))]
  const unpacks = optionIn(args, "-x --extract --get") && !optionIn(args, "-O --to-stdout")
  return [...reads(archive, place), ...(unpacks ? writes([directory], place) : [])]
}

const withPrefix = (prefix: RegExp | undefined, fields: ReadonlyArray<Field>) =>
  fields.flatMap((field) => {
    const [found] = prefix?.exec(field.text) ?? []
    return found === undefined ? [] : [after(field, found.length)]
  })

const operandUses = (program: Program, args: Arguments, place: Place): ReadonlyArray<PathUse> => {
  if (optionIn(args, program.noFiles) || (args.operands.length === 0 && program.operands !== "tar")) return []
  const skipped = program.firstUnless === undefined || optionIn(args, program.firstUnless) ? 0 : 1
  const isPresent = ({ path }: PathUse) => kindOf(place.disk, path) !== undefined
  // In `grep $X word`, the word may be the pattern.
  const isGuess = (file: Field, at: number) =>
    at === 0 &&
    program.operands === "read" &&
    args.operands.slice(0, skipped).some(mayBeEmpty) &&
    !reads([file], place).some(isPresent)
  const files = args.operands.slice(skipped, program.onlyFirst ? 1 : undefined).filter((file, at) => !isGuess(file, at))
  switch (program.operands) {
    case undefined:
      return []
    case "read":
    case "find": {
      const uses = optionIn(args, program.inPlace) ? edits : reads
      const enters = program.enters === true ? !optionIn(args, program.staysOut) : optionIn(args, program.enters)
      // `wc -l *` learns nothing of the directories among its operands.
      const isFile = ({ path }: PathUse) => kindOf(place.disk, path) !== "directory"
      return files.flatMap((file) => uses([file], place).filter((use) => enters || !isGlob(file.marked) || isFile(use)))
    }
    case "write":
      return writes(files, place)
    case "edit":
      return optionIn(args, program.keeps) ? reads(files, place) : edits(files, place)
    case "script":
      return optionIn(args, program.inPlace) ? edits(files, place) : []
    case "convert":
      return [...reads(files.slice(0, 1), place), ...writes(files.slice(1), place)]
    case "pack":
      return [...writes(files.slice(0, 1), place), ...reads(files.slice(1), place)]
    case "copy":
    case "move":
    case "link":
      return transfer(program, args, place)
    case "tar":
      return tar(args, place)
    case "present": {
      const certain = Math.max(0, args.beforeDashes - skipped)
      const present = reads(files.slice(0, certain), place).filter(isPresent)
      return [...present, ...reads(files.slice(certain), place)]
    }
  }
}

const programUses = (program: Program | undefined, given: ReadonlyArray<Field>, place: Place) => {
  if (program === undefined) return []
  const regular = (program.regular?.(given) ?? given).map((arg) =>
    program.noFile?.test(arg.text) ? fieldOf(UNKNOWN) : arg,
  )
  const args = readArguments(regular, program)
  const valuesOf = (list: string | undefined) =>
    args.options.flatMap(({ name, value }) => (value && isListed(list, name) ? [value] : []))
  const uploaded = withPrefix(/^(\w*@|[\w.[\]-]+=[@<])/, valuesOf(program.uploads))
  return [
    ...reads([...valuesOf(program.reads), ...uploaded.map(({ marked }) => fieldOf(marked.replace(/;.*/s, "")))], place),
    ...writes(valuesOf(program.writes), place),
    ...reads(withPrefix(program.readsAfter, args.operands), place),
    ...writes(withPrefix(program.writesAfter, args.operands), place),
    ...operandUses(program, args, place),
  ]
}

const commandUses = ([first, ...args]: ReadonlyArray<Field>, place: Place): ReadonlyArray<PathUse> => {
  // `./install` is the project's own script, not the program of that name.
  if (first === undefined || /^[^/~].*\//.test(first.text)) return []
  const name = programOf(first)
  if (name !== "git") return programUses(programNamed(name), args, place)
  const { options, operands } = readArguments(args, programNamed(name) ?? {})
  const moved = options.reduce((from, { name, value }) => (name === "-C" ? movedTo(value, from) : from), place)
  return programUses(programNamed(`git ${operands[0]?.text}`), operands.slice(1), moved)
}

/** The files that a line names to a redirection, or to a program that we know. */
export const pathsUsed = ({ redirections, invocations }: Line, home: string, disk: DiskView): Array<PathUse> => [
  ...redirections.flatMap(({ access, file, directory }) => using(access)([file], { home, disk, directory })),
  ...invocations.flatMap(({ words, directory }) => commandUses(words, { home, disk, directory })),
]
