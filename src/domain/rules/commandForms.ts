import { type Field, firstWord, mayBeEmpty, plainField, programOf, textOfWords } from "../shell/fields.js"
import { GIT } from "../shell/programs/git.js"
import { optionIn, readArguments } from "../shell/programs/options.js"
import type { Invocation, Line } from "../shell/walk.js"

/** One way of writing an invocation. */
export interface Form {
  /** Its place among the line's invocations. */
  readonly invocation: number
  readonly text: string
  /** Only the form that has the arguments as the program gets them has these. */
  readonly words?: ReadonlyArray<Field>
}

export interface Forms {
  readonly all: ReadonlyArray<Form>
  readonly allText: string
  readonly byProgram: ReadonlyMap<string, ReadonlyArray<Form>>
}

const withoutDirectory = (words: ReadonlyArray<Field>) =>
  words[0]?.text.includes("/") ? words.with(0, plainField(programOf(words[0]))) : undefined

const withoutGitOptions = (words: ReadonlyArray<Field>) => {
  const git = words[0]
  if (git?.text !== "git" || !words[1]?.text.startsWith("-")) return undefined
  const args = readArguments(words.slice(1), GIT)
  return optionIn(args, "-h --help -v --version") ? undefined : [git, ...args.operands]
}

/** `git $OPTIONS push` pushes. A variable at either end is left, since it may well be the program or its object. */
const withoutInnerVariables = (words: ReadonlyArray<Field>) => {
  if (!words.some(mayBeEmpty)) return undefined
  const last = words.findLastIndex((word) => !mayBeEmpty(word))
  const kept = words.filter((word, at) => at === 0 || at > last || !mayBeEmpty(word))
  return kept.length < words.length ? kept : undefined
}

// git's options go first, while `-C $DIR` still has its value, and again for those that a variable stood before.
const SIMPLIFICATIONS = [withoutDirectory, withoutGitOptions, withoutInnerVariables, withoutGitOptions]

const variantsOf = ({ assignments, words }: Invocation): ReadonlyArray<ReadonlyArray<Field>> => {
  const variants = [words]
  for (const simplify of SIMPLIFICATIONS) {
    const simpler = simplify(variants.at(-1) ?? words)
    if (simpler) variants.push(simpler)
  }
  return assignments.length > 0 ? [...variants, assignments.concat(words)] : variants
}

const asTyped = (words: ReadonlyArray<Field>, as: "written" | "unquoted") =>
  words
    .filter((word) => word.written !== "")
    .map((word) => word[as])
    .join(" ")

export const formsOf = (line: Line): Forms => {
  const all: Array<Form> = []
  for (const [invocation, command] of line.invocations.entries())
    for (const words of variantsOf(command)) {
      if (words.length === 0) continue
      const filled = textOfWords(words)
      all.push({ invocation, text: filled, words })
      // A command that starts in the middle of a variable's value was never written.
      if (words[0]?.written === "" || words.every(({ text, written }) => text === written)) continue
      for (const text of new Set([asTyped(words, "written"), asTyped(words, "unquoted")]))
        if (text !== filled) all.push({ invocation, text })
    }
  const byProgram = new Map<string, Array<Form>>()
  for (const form of all) {
    const program = firstWord(form.text)
    if (!byProgram.get(program)?.push(form)) byProgram.set(program, [form])
  }
  return { all, allText: all.map(({ text }) => text).join("\n"), byProgram }
}
