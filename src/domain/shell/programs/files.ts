import * as Path from "node:path"
import { type DiskView, kindOf } from "../../match/links.js"
import { directoryAfter, fromRoot } from "../builtins.js"
import { after, type Field, fieldOf, isKnown, mayBeEmpty, plainField, programOf, UNKNOWN } from "../fields.js"
import { expandGlob, isGlob } from "../globs.js"
import type { FileUse, Line } from "../walk.js"
import { GIT, gitCommandNamed } from "./git.js"
import { regularArguments } from "./oddArguments.js"
import { type Arguments, isListed, optionIn, readArguments } from "./options.js"
import { type Program, programNamed } from "./table.js"
import { wrapperSyntax } from "./wrappers.js"

/** An absolute path, as the system gets it, that a line reads or writes. */
export interface PathUse {
  readonly access: FileUse["access"]
  readonly path: string
}

/** A directory, and how paths are found from it. */
interface Place {
  readonly home: string
  readonly disk: DiskView
  readonly directory: string | undefined
}

const movedTo = (to: Field | undefined, place: Place): Place =>
  to ? { ...place, directory: directoryAfter(to, place.directory, place.home) } : place

const NO_FILE = /^\/dev\/(null|zero|u?random|tty|std(in|out|err)|fd\/\d+)$/

const pathsOf = (file: Field | undefined, { directory, home, disk }: Place): ReadonlyArray<string> => {
  if (file === undefined || file.text === "" || file.text === "-" || NO_FILE.test(file.text)) return []
  // Of `secrets/$NAME`, the directory is known.
  const known = isKnown(file)
    ? file.marked
    : file.marked.slice(0, file.marked.lastIndexOf("/", file.marked.indexOf(UNKNOWN)) + 1)
  const pattern = known && fromRoot(known, directory, home)
  return pattern ? expandGlob(pattern, disk) : []
}

const using =
  (access: PathUse["access"]) =>
  (files: ReadonlyArray<Field | undefined>, place: Place): ReadonlyArray<PathUse> => {
    const uses: Array<PathUse> = []
    for (const file of files) for (const path of pathsOf(file, place)) uses.push({ access, path })
    return uses
  }

const reads = using("read")
const writes = using("write")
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

const withPrefix = (prefix: RegExp, fields: ReadonlyArray<Field>) =>
  fields.flatMap((field) => {
    const [found] = prefix.exec(field.text) ?? []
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
    case "dd":
      return [...reads(withPrefix(/^if=/, files), place), ...writes(withPrefix(/^of=/, files), place)]
    case "tar":
      return tar(args, place)
    case "url":
      return reads(withPrefix(/^file:\/\/(?=\/)/, files), place)
    case "objects":
      return reads(withPrefix(/^[^:]*:(?!\/)/, files), place)
    case "present": {
      const certain = Math.max(0, args.beforeDashes - skipped)
      const present = reads(files.slice(0, certain), place).filter(isPresent)
      return [...present, ...reads(files.slice(certain), place)]
    }
  }
}

const programUses = (name: string, program: Program, given: ReadonlyArray<Field>, place: Place) => {
  const args = readArguments(regularArguments(name, program, given), program)
  if (!args.options.some(({ value }) => value)) return operandUses(program, args, place)
  const valuesOf = (list: string | undefined) =>
    args.options.flatMap(({ name, value }) => (value && isListed(list, name) ? [value] : []))
  const uploaded = withPrefix(/^(\w*@|[\w.[\]-]+=[@<])/, valuesOf(program.uploads))
  return [
    ...reads([...valuesOf(program.reads), ...uploaded.map(({ marked }) => fieldOf(marked.replace(/;.*/s, "")))], place),
    ...writes(valuesOf(program.writes), place),
    ...operandUses(program, args, place),
  ]
}

const commandUses = ([first, ...args]: ReadonlyArray<Field>, place: Place): ReadonlyArray<PathUse> => {
  // `./install` is the project's own script, not the program of that name.
  if (first === undefined || /^[^/~].*\//.test(first.text)) return []
  const name = programOf(first)
  if (name !== "git") {
    const program = programNamed(name) ?? wrapperSyntax(name)
    return program ? programUses(name, program, args, place) : []
  }
  const { options, operands } = readArguments(args, GIT)
  const subcommand = gitCommandNamed(operands[0]?.text ?? "")
  const moved = options.reduce((from, { name, value }) => (name === "-C" ? movedTo(value, from) : from), place)
  return subcommand ? programUses(name, subcommand, operands.slice(1), moved) : []
}

/** The files that a line names to a redirection, or to a program that we know. */
export const pathsUsed = (
  { redirections, invocations }: Line,
  home: string,
  disk: DiskView,
): ReadonlyArray<PathUse> => [
  ...redirections.flatMap(({ access, file, directory }) => using(access)([file], { home, disk, directory })),
  ...invocations.flatMap(({ words, directory }) => commandUses(words, { home, disk, directory })),
]
