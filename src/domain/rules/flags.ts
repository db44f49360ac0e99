import { type Field, plainField } from "../shell/fields.js"
import { GIT, gitCommandNamed } from "../shell/programs/git.js"
import { type Option, readArguments, type Syntax } from "../shell/programs/options.js"
import { programNamed } from "../shell/programs/table.js"
import { wrapperSyntax } from "../shell/programs/wrappers.js"

/** A prefix that ends in flags, which a command may give in any order, place or bundle. */
export interface FlagPattern {
  /** The program and the words before the flags. */
  readonly head: ReadonlyArray<string>
  readonly flags: ReadonlyArray<Option>
  /** The last flag ran into the `*`, as in `--force*`. */
  readonly lastIsOpen: boolean
  readonly syntax: Syntax
}

/** A longer run of letters after one dash is a word, such as `-delete`. */
const WORD_FLAG = /^-[a-zA-Z][\w-]{4,}/

const syntaxOf = ([program = "", subcommand]: ReadonlyArray<string>): Syntax => {
  if (program === "git") return subcommand === undefined ? GIT : (gitCommandNamed(subcommand) ?? {})
  return programNamed(program) ?? wrapperSyntax(program) ?? {}
}

const optionsIn = (args: ReadonlyArray<Field>, syntax: Syntax): ReadonlyArray<Option> =>
  readArguments(args, syntax).options.map(({ name, value }) => ({ name: syntax.aliases?.[name] ?? name, value }))

export const flagPattern = (prefix: string, lastIsOpen: boolean): FlagPattern | undefined => {
  const words = prefix.split(" ")
  const start = words.findLastIndex((word) => !/^--?[a-zA-Z\d]/.test(word)) + 1
  if (start === 0 || start === words.length) return undefined
  const [head, given] = [words.slice(0, start), words.slice(start)]
  const known = syntaxOf(head)
  const syntax: Syntax = given.some((flag) => WORD_FLAG.test(flag)) ? { ...known, singleDash: true } : known
  const flags = given.flatMap((flag) => optionsIn([plainField(flag)], syntax))
  return { head, flags, lastIsOpen, syntax }
}

/** The arguments other than the head's words, if those come first. Flags may come between them: `npm -g install`. */
const withoutHead = (head: ReadonlyArray<string>, words: ReadonlyArray<Field>) => {
  const rest: Array<Field> = []
  let next = 1
  for (const word of words.slice(1)) {
    if (word.text === head[next]) next++
    else if (next === head.length || word.text.startsWith("-")) rest.push(word)
    else return undefined
  }
  return next === head.length ? rest : undefined
}

const gives = (option: Option, flag: Option, isOpen: boolean): boolean => {
  const fits = (text: string, wanted: string) => (isOpen ? text.startsWith(wanted) : text === wanted)
  if (flag.value) return option.name === flag.name && fits(option.value?.text ?? "", flag.value.text)
  return fits(option.name, flag.name) && option.value?.text !== "false"
}

/** `words` are those of a command that starts with the pattern's program. */
export const fitsFlags = ({ head, flags, lastIsOpen, syntax }: FlagPattern, words: ReadonlyArray<Field>): boolean => {
  const args = withoutHead(head, words)
  if (args === undefined) return false
  const options = optionsIn(args, syntax)
  return flags.every((flag, at) => options.some((option) => gives(option, flag, lastIsOpen && at === flags.length - 1)))
}
