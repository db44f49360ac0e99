import * as Path from "node:path"
import * as Arr from "effect/Array"
import { kindOf, realPath } from "../match/links.js"
import { type Field, isBareStar, isKnown, mayBeEmpty, programOf } from "../shell/fields.js"
import { pathsOf } from "../shell/paths.js"
import { type Arguments, optionIn, readArguments } from "../shell/programs/options.js"
import { programNamed } from "../shell/programs/table.js"
import { asGlob, type Exclusion, globsOf, type Search, type SearchReader, type Surroundings } from "./search.js"

/** The last word that an option can follow, so that ours win over the command's own. */
const endOfOptions = (words: ReadonlyArray<Field>, { options }: Arguments): Field => {
  const isValue = (word: Field) => options.some(({ value }) => value === word)
  const before = Arr.takeWhile(words, (word) => (word.text !== "--" && word.unquoted !== "{}") || isValue(word))
  return before.findLast(({ span }) => span) as Field
}

/** The options of grep and rg that choose files. */
const FILTERS = {
  grep: /^--(include|exclude(-dir)?)$/,
  rg: /^(-[gtTuLd]|--(i?glob.*|type.*|unrestricted|max-depth|(no-)?(hidden|ignore(?!-case).*|follow|config|require-git)))$/,
}

/** What grep and rg have in common. `lister` makes the program print the files that it would read. */
const readSearch = (args: Arguments, around: Surroundings, program: "grep" | "rg", lister: ReadonlyArray<string>) => {
  const operands = args.operands.slice(optionIn(args, "-e --regexp -f --file") ? 0 : 1)
  const chosen = args.options.filter(({ name }) => FILTERS[program].test(name))
  const { directory = "" } = around
  if (directory === "" || around.isOpenEnded || !operands.every(isKnown) || args.operands.some(mayBeEmpty)) return {}
  const asGiven = ({ text }: Field, path: string) => (/^[/~]/.test(text) ? path : path.slice(directory.length + 1))
  const given = operands.flatMap((operand) => pathsOf(operand, around).map((path) => asGiven(operand, path)))
  const kindAt = (path: string) => kindOf(around.disk, Path.resolve(directory, path))
  // An option that we do not know may have a value, and then what we take for the only path is the pattern.
  if (given.length > 0 && !given.some(kindAt) && args.options.some(({ name, value }) => name[1] === "-" && !value))
    return {}
  // grep can skip its operands too, so its `*` stands for the directory.
  const hasStar = program === "grep" && operands.some(isBareStar)
  const roots = [...(operands.length === 0 || hasStar ? [""] : []), ...given.filter((path) => kindAt(path) !== "file")]
  const options = chosen.flatMap(({ name, value }) => (value ? [name, value.text] : [name]))
  const naming = (name: string) => `${program === "rg" ? "--glob" : "--include"}=${name}`
  const whereToLook = [...options, "--", ...given]
  const listing = (names: ReadonlyArray<string>) => [program, ...lister, ...names.map(naming), ...whereToLook]
  const listings = chosen.every(({ value }) => !value || isKnown(value)) ? [listing([])] : undefined
  const followsLinks = hasStar || [...lister, ...options].some((option) => /^(-R|-L|--follow)$/.test(option))
  // Status 2 is a path that cannot be read, which an earlier command may yet make.
  const worstStatus = around.earlier().length > 0 ? 1 : 2
  // A link's own name says nothing of the file behind it.
  const listingOf = followsLinks ? undefined : listing
  return { place: { directory, roots }, listings, listingOf, worstStatus, followsLinks, given }
}

/** grep tests only the last name in a path. For `dist/*`, that is the directory's. */
const optionsFor = ({ glob, kind }: Exclusion) => {
  const named = kind === "file" ? glob : glob.replace(/(?<=[^/.*]|\\\*)(\/\*+)+$/, "")
  const name = Path.basename(named)
  const directory = kind === "file" ? [] : [`--exclude-dir=${name}`]
  return kind === "directory" || named !== glob ? directory : [`--exclude=${name}`, ...directory]
}

/** The paths that have an excluded name and are not protected. A directory's ends in a slash, which grep lets in. */
const namesakes = (options: ReadonlySet<string>, kept: ReadonlyArray<string>, given: ReadonlyArray<string>) => {
  const found = kept.flatMap((path) =>
    [...path.matchAll(/([^/]+)(\/?)/g)]
      .filter(([, name = "", slash]) => options.has(`--exclude${slash && "-dir"}=${asGlob(name)}`))
      .map(({ index, 0: name }) => path.slice(0, index + name.length)),
  )
  return [...new Set(found)].filter((path) => !path.endsWith("/") || !given.some((root) => root.startsWith(path)))
}

/** A grep that does not recurse reads the files that `find` gives it, and can skip each by its whole path. */
const inFoundFiles = (after: Field, { earlier }: Surroundings): Search | undefined => {
  const find = earlier().findLast(({ words }) => programOf(words[0]) === "find" && words.every(isKnown))
  if (find?.directory === undefined) return undefined
  // The listing ends before the first action, so it runs and changes nothing. Each alternative prints for itself.
  const tests = Arr.takeWhile(find.words.slice(1), ({ text }) => !/^-(exec|ok|delete|rm|f?print|f?ls)/.test(text))
  const listing = ["find", ...tests.flatMap(({ text }) => (/^-or?$/.test(text) ? ["-print0", text] : text)), "-print0"]
  // An action inside brackets leaves them open, and then find would list nothing.
  const countOf = (bracket: string) => tests.filter(({ text }) => text === bracket).length
  for (let open = countOf("(") - countOf(")"); open > 0; open--) listing.push(")")
  const add: Search["add"] = ({ skip }) => [{ after, words: skip.flatMap(globsOf).map((it) => `--exclude=${it}`) }]
  return { place: { directory: find.directory, roots: [""] }, listings: [listing], worstStatus: 0, add }
}

export const grepSearch: SearchReader = ({ words, source, startedBy }, around) => {
  // `/bin/sh` may not expand the braces in `--exclude-dir={a,b}`, and then grep does read those.
  const isSure = ({ text, span }: Field) => !/^--exclude.*=.*{/.test(span ? source.slice(span.start, span.end) : text)
  const args = readArguments(words.slice(1).filter(isSure), programNamed("grep") ?? {})
  const followsLinks = args.options.some(({ name }) => /^(-R|--der)/.test(name))
  const recurses = args.options.some((it) => /^(-r |--rec|(-d|--dir\w*) rec)/.test(`${it.name} ${it.value?.text}`))
  const after = endOfOptions(words, args)
  if (!followsLinks && !recurses && programOf(words[0]) !== "rgrep")
    return /^(find|xargs)$/.test(programOf(startedBy?.words[0])) ? inFoundFiles(after, around) : undefined
  const lister = [followsLinks ? "-R" : "-r", "-als", "--null", "-D", "skip", "-e", ""]
  const { given = [], ...search } = readSearch(args, around, "grep", lister)

  const add: Search["add"] = ({ skip, kept }, isInLoop) => {
    const options = new Set(skip.flatMap(optionsFor))
    const lost = namesakes(options, kept, given)
    if (lost.length === 0) return [{ after, words: [...options] }]
    if (isInLoop) return undefined
    // Only an operand is tested with its directory, so each namesake becomes one, and an `--include` lets it in.
    const asOperand = (path: string) => (/^[^-].*\//s.test(path) || path[0] === "/" ? path : `./${path}`)
    const includes = lost.filter((path) => !path.endsWith("/")).map((path) => `--include=${asGlob(asOperand(path))}`)
    // With no operand grep searches `.` and prints no `./`, which the names at the top keep as it is.
    const isRead = (name: string) => around.disk.entry(`${around.directory}/${name}`)?.kind !== "link"
    const tops = given.length > 0 ? [] : around.disk.list(`${around.directory}`).filter(isRead)
    const more = lost.map(asOperand).filter((path) => !given.includes(path))
    // BSD's grep reads nothing else once there is any `--include`.
    const all = includes.length === 0 || optionIn(args, "--include") ? [] : ["--include=*"]
    return [
      { after: words[0] as Field, words: all },
      { after, words: [...options, ...includes] },
      { after: words.at(-1) as Field, words: [...tops.map((name) => name.replace(/^-/, "./-")), ...more] },
    ]
  }
  return { ...search, skipsByName: true, add }
}

export const rgSearch: SearchReader = ({ words, reading: args }, around) => {
  const hasPaths = args.operands.length > (optionIn(args, "-e --regexp -f --file") ? 0 : 1)
  if (optionIn(args, "--files --type-list -h --help -V --version") || (!hasPaths && around.isPipedInto()))
    return undefined
  // `-.` is `--hidden`, and the reader of options stops at its dot.
  const hidden = words.some(({ text }) => /^-[a-zA-Z]*\./.test(text)) ? ["-uu"] : []
  // rg takes `./` and its working directory off a path before it tests it.
  const start = asGlob(realPath(around.disk, around.directory ?? "/"))
  const globs = ({ glob, kind }: Exclusion) => {
    const path = kind === "directory" ? `${glob}/` : glob
    const spellings = path.startsWith(`${start}/`) ? [path, path.slice(start.length + 1)] : [path.replace(/^\.\//, "")]
    return spellings.map((it) => `--iglob=!${it.startsWith("**/") ? "" : "/"}${it}`)
  }
  const add: Search["add"] = ({ skip }) => [{ after: endOfOptions(words, args), words: skip.flatMap(globs) }]
  return { ...readSearch(args, around, "rg", ["--files", "--null", ...hidden]), add }
}
