import * as Path from "node:path"
import { kindOf } from "../../match/links.js"
import { after, type Field, fieldOf, isBareStar, isKnown, literal, mayBeEmpty, plainField } from "../fields.js"
import { readFind, runFind } from "../find.js"
import { isGlob, pathsOf } from "../paths.js"
import { directoryAfter, type Place } from "../state.js"
import type { Invocation, Line, Redirect } from "../walk.js"
import { codeOf, pathsInCode } from "./code.js"
import { type Arguments, isListed, optionIn } from "./options.js"
import type { Reading } from "./program.js"

/** An absolute path, as the system gets it, that a line reads or writes. */
export interface PathUse {
  readonly access: "read" | "write"
  readonly path: string
  /** Its content goes to the output. */
  readonly prints?: boolean
  /** What it held is gone afterwards. */
  readonly destroys?: boolean
  /** The same goes for all that is below it. */
  readonly recursive?: boolean
  /** It is only a string in code on the line. */
  readonly unsure?: boolean
  /** If it is a symbolic link, the link is meant and not its target. */
  readonly ofLink?: boolean
  /** The command that names it, unless a redirection does. */
  readonly by?: Invocation
}

type Files = ReadonlyArray<Field | undefined>
type Uses = ReadonlyArray<PathUse>

const using = (use: Omit<PathUse, "path">) => (files: Files, place: Place) =>
  files.flatMap((file) => pathsOf(file, place).map((path): PathUse => ({ ...use, path })))

const reads = using({ access: "read" })
const prints = using({ access: "read", prints: true })
const changes = using({ access: "write" })
const overwrites = using({ access: "write", destroys: true })
const removes = (recursive: boolean) => using({ access: "write", destroys: true, recursive, ofLink: true })

const isDirectory = (path: string, { disk }: Place) => kindOf(disk, path) === "directory"

/** `host:path`, for scp and rsync. */
const isLocal = ({ text }: Field) => !/^[^/]+:/.test(text)

const transfer = (args: Reading, place: Place): Uses => {
  const { operands, program } = args
  const [isLink, isMove] = [program.operands === "link", program.operands === "move"]
  const target = optionIn(args, "-t --target-directory")?.value
  const into = isLink && operands.length === 1 ? (target ?? plainField(".")) : target
  const to = into ?? operands.at(-1)
  const sources = (into ? operands : operands.slice(0, -1)).filter(isLocal)
  const names = sources
    .filter((source) => isKnown(source) && !(program.slashMeansContents && source.text.endsWith("/")))
    .flatMap((source) => pathsOf(source, place).map((path) => Path.basename(path)))
  const mayEnter = to !== undefined && isKnown(to) && !optionIn(args, "-T --no-target-directory")
  const destroys = isLink ? optionIn(args, "-f --force") !== undefined : !optionIn(args, program.keeps)
  const written = (to && isLocal(to) ? pathsOf(to, place) : [])
    .flatMap((path) => {
      const enters = mayEnter && (path.endsWith("/") || isDirectory(path, place))
      return [path, ...(enters ? names : []).map((name) => `${path}/${name}`)]
    })
    .map((path): PathUse => ({ access: "write", path, destroys, ofLink: isLink || isMove }))
  // A symbolic link gives no access that its target's own name does not.
  const taken = isLink && optionIn(args, "-s --symbolic") ? [] : reads(sources, place)
  return [...taken, ...(isMove ? removes(true)(sources, place) : []), ...written]
}

const tar = (args: Arguments, place: Place): Uses => {
  const archive = [optionIn(args, "-f --file")?.value]
  const moves = args.options.filter(({ name }) => isListed("-C --directory", name))
  /** Each `-C` holds for the operands after it, and starts where the one before has led. */
  const movesTo = (at: number) => moves.flatMap((move) => (move.value && move.place <= at ? [move.value] : []))
  const placeAt = (at: number) => ({ ...place, directory: directoryAfter(movesTo(at), place) })
  if (optionIn(args, "-c --create -r --append -u --update"))
    return [...changes(archive, place), ...args.operands.flatMap((file, at) => reads([file], placeAt(at)))]
  const unpacks = moves.length > 0 && optionIn(args, "-x --extract --get") && !optionIn(args, "-O --to-stdout")
  return [...reads(archive, place), ...(unpacks ? changes([plainField(".")], placeAt(args.operands.length)) : [])]
}

/** The directories that a program lists, and those that the shell lists for a glob. */
const listed = (files: ReadonlyArray<Field>, place: Place): Uses => {
  const parents = files.filter(({ marked }) => isGlob(marked)).map(({ marked }) => Path.dirname(marked))
  const globbed = parents.filter((parent) => !isGlob(parent)).map(fieldOf)
  return reads([...files, ...globbed], place).filter(({ path }) => isDirectory(path, place))
}

/** The operands that name files. */
export const filesAmong = (args: Reading, place: Place): ReadonlyArray<Field> => {
  const { program, operands, beforeDashes } = args
  const skipped = program.firstUnless === undefined || optionIn(args, program.firstUnless) ? 0 : 1
  const counts = (file: Field, at: number) => {
    if (at < skipped || (program.onlyFirst && at > 0) || program.noFile?.test(file.text)) return false
    // In `grep $X word`, the word may be the pattern.
    const mayBePattern =
      at === 1 && skipped === 1 && program.operands === "read" && operands.slice(0, 1).some(mayBeEmpty)
    if (!mayBePattern && (!program.countsIf || at >= beforeDashes)) return true
    const kinds = pathsOf(file, place).map((path) => kindOf(place.disk, path))
    return kinds.some((kind) => kind === "file" || (kind && (program.countsIf !== "path" || /[./]/.test(file.text))))
  }
  return operands.length === 0 && program.startsHere ? [plainField(".")] : operands.filter(counts)
}

const operandUses = ({ reading: args, words }: Invocation, place: Place): Uses => {
  const { program } = args
  const has = (options: string | undefined) =>
    [...args.options, ...args.flags].some(({ name }) => isListed(options, name))
  if (!program.operands || has(program.noFiles) || (program.needs && !has(program.needs))) return []
  const files = filesAmong(args, place)
  const enters = program.enters === true || has(program.enters)
  switch (program.operands) {
    case "read": {
      // `wc -l *` learns nothing of the directories among its operands.
      const opens = (file: Field) => (use: PathUse) => enters || !isGlob(file.marked) || !isDirectory(use.path, place)
      // A recursive grep is told to skip protected names, also among those that a bare `*` gives it.
      const isSearch = enters && /^[ef]?grep$/.test(words[0]?.text ?? "")
      const read = files.flatMap((file) =>
        isSearch && isBareStar(file)
          ? [...reads([file], place), ...prints([plainField(".")], place)]
          : (program.silent ? reads : prints)([file], place).filter(opens(file)),
      )
      return has(program.inPlace) ? [...read, ...read.map(({ path }) => ({ access: "write" as const, path }))] : read
    }
    case "list":
      return listed(files, place)
    case "change":
    case "overwrite":
      return (program.operands === "change" || has(program.keeps) ? changes : overwrites)(files, place)
    case "remove":
      // Of `build/$NAME` only the directory is known, and not all of that goes.
      return files.flatMap((file) => removes(enters && isKnown(file))([file], place))
    case "edit":
      return [...reads(files, place), ...(has(program.keeps) ? [] : changes(files, place))]
    case "convert":
      return [...prints(files.slice(0, 1), place), ...overwrites(files.slice(1), place)]
    case "pack":
      return [...changes(files.slice(0, 1), place), ...reads(files.slice(1), place)]
    case "copy":
    case "move":
    case "link":
      return transfer(args, place)
    case "tar":
      return tar(args, place)
    case "find": {
      const { starts } = readFind(words.slice(1))
      const deleted = runFind(words, place, /^-delete/).flatMap(({ files }) => files.map(plainField))
      return [
        ...listed(starts, place),
        ...changes(has("-delete") ? starts : [], place),
        ...removes(false)(deleted, place),
      ]
    }
  }
}

const withPrefix = (prefix: RegExp | undefined, fields: ReadonlyArray<Field>) =>
  fields.flatMap((field) => {
    const [found] = prefix?.exec(field.text) ?? []
    return found === undefined ? [] : [after(field, found.length)]
  })

/** The files that a patch changes. Without `-p`, their names are taken to start with git's `a/` and `b/`. */
const patched = (args: Arguments, patch = ""): Files => {
  const strip = optionIn(args, "-p --strip")?.value?.text ?? ""
  const start = /^\d\d?$/.test(strip) ? new RegExp(`^([^/]*/){${strip}}`) : /^[ab]\//
  const names = patch.match(/(?<=^--- )[^\t\n]+(?=.*\n\+\+\+ )|(?<=^\+\+\+ |^rename (from|to) )[^\t\n]+/gm) ?? []
  return names.filter((name) => name !== "/dev/null").map((name) => plainField(name.replace(start, "")))
}

const usesInCode = (code: string, place: Place): Uses => {
  const { strings, writes } = pathsInCode(code)
  return strings.flatMap(({ text, mayBeDirectory }) => {
    const file = fieldOf(literal(text).replace(/^\\~\//, "~/"))
    return [...reads([file], place), ...changes(writes ? [file] : [], place)]
      .filter(({ path }) => kindOf(place.disk, path) === "file" || (mayBeDirectory && isDirectory(path, place)))
      .map((use) => ({ ...use, unsure: true }))
  })
}

const commandUses = (invocation: Invocation, place: Place): Uses => {
  const { words, reading: args, input } = invocation
  const { program, options, operands } = args
  // `./install` is the project's own script, not the program of that name.
  if (/^[^/~].*\//.test(words[0]?.text ?? "") && !program.code) return []
  const valuesOf = (list: string | undefined) =>
    options.flatMap(({ name, value }) => (value && isListed(list, name) ? [value] : []))
  const uploaded = withPrefix(/^(\w*@|[\w.[\]-]+=[@<])/, valuesOf(program.uploads))
  const uses = [
    ...reads([...valuesOf(program.reads), ...uploaded.map(({ marked }) => fieldOf(marked.replace(/;.*/s, "")))], place),
    ...prints([...withPrefix(program.readsAfter, operands), ...withPrefix(/^.*:/s, valuesOf(program.ranges))], place),
    ...overwrites([...valuesOf(program.writes), ...withPrefix(program.writesAfter, operands)], place),
    ...changes(program.patches ? patched(args, input) : [], place),
    ...(program.code ? usesInCode(codeOf(args, input), place) : []),
    ...operandUses(invocation, place),
  ]
  const isDryRun = optionIn(args, program.dryRun) !== undefined
  return uses.filter(({ access }) => access === "read" || !isDryRun).map((use) => ({ ...use, by: invocation }))
}

export const redirectUses = ({ access, destroys, file, directory }: Redirect, place: Place): Uses =>
  using({ access, destroys, prints: access === "read" })([file], { ...place, directory })

/** The files that a line names to a redirection, or to a program that we know. */
export const pathsUsed = ({ redirections, invocations }: Line, place: Place): Uses => [
  ...redirections.flatMap((redirect) => redirectUses(redirect, place)),
  ...invocations.flatMap((invocation) => commandUses(invocation, { ...place, directory: invocation.runsIn })),
]
