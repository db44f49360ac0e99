import { type Field, firstWord, mayBeEmpty, plainField, programOf, textOfWords } from "../shell/fields.js"
import { optionIn, readArguments } from "../shell/programs/options.js"
import { programNamed } from "../shell/programs/table.js"
import type { Invocation, Line, Step } from "../shell/walk.js"
import { type CommandPattern, fitsFlags, fitsText, type LinePattern } from "./commandPattern.js"

/** One way of writing an invocation. */
interface Form {
  /** Its place among the line's invocations. */
  readonly invocation: number
  readonly text: string
  /** Only the form that has the arguments as the program gets them has these. */
  readonly words?: ReadonlyArray<Field>
}

const withoutDirectory = (words: ReadonlyArray<Field>) =>
  words[0]?.text.includes("/") ? words.with(0, plainField(programOf(words[0]))) : undefined

const withoutGitOptions = (words: ReadonlyArray<Field>) => {
  const git = words[0]
  if (git?.text !== "git" || !words[1]?.text.startsWith("-")) return undefined
  const args = readArguments(words.slice(1), programNamed("git") ?? {})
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

const formsOf = (line: Line) => {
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

const candidates = ({ program, words }: CommandPattern, { all, allText, byProgram }: ReturnType<typeof formsOf>) => {
  const forms = program === undefined ? all : byProgram.get(program)
  return forms && words.every((word) => allText.includes(word)) ? forms : []
}

const fits = (pattern: CommandPattern, { text, words }: Form) =>
  fitsText(pattern, text) || (pattern.flags !== undefined && words !== undefined && fitsFlags(pattern.flags, words))

/** A step of a pattern, and the invocations that fit it. */
interface Wanted {
  readonly operator: string
  readonly command: CommandPattern
  readonly fitting: ReadonlySet<number>
}

const holds = ({ from, to }: Step, { fitting }: Wanted) => {
  for (let at = from; at < to; at++) if (fitting.has(at)) return true
  return false
}

/** Whether some stretch of a list fits the steps. A `*` beside a `|` may stand for further commands of that pipeline. */
const fitsStretch = (wanted: ReadonlyArray<Wanted>, list: ReadonlyArray<Step>): boolean => {
  // Whether the steps so far can end at each place in the list.
  let ends: ReadonlyArray<boolean> = []
  for (const [index, step] of wanted.entries()) {
    const before = wanted[index - 1]
    const spans = before?.command.endsOpen || step.command.startsOpen
    const earlier = ends
    let reached = false
    ends = list.map((given, at) => {
      reached = earlier[at - 1] === true || (reached && spans && list[at - 1]?.operator === "|")
      return (before === undefined || (reached && given.operator === step.operator)) && holds(given, step)
    })
  }
  return ends.includes(true)
}

/** The text of a line that is one pipeline. Claude Code tries every rule on that too, so a `*` can span a `|`. */
const pipelineText = ({ lists, invocations }: Line): string | undefined => {
  const steps = lists.at(-1) ?? []
  const isPlain = ({ operator, from, to }: Step, at: number) => to === from + 1 && (at === 0 || operator === "|")
  if (steps.length < 2 || !steps.every(isPlain)) return undefined
  return invocations.map(({ words }) => textOfWords(words)).join(" | ")
}

/** Prepares a line once, for any number of patterns. */
export const lineMatcher = (line: Line): ((pattern: LinePattern) => boolean) => {
  const forms = formsOf(line)
  const pipeline = pipelineText(line)
  const typed = line.text.trim()

  return ({ steps, whole, redirects }) => {
    if (redirects) return false
    if (pipeline !== undefined && fitsText(whole, pipeline)) return true
    if (steps.length === 1) return candidates(whole, forms).some((form) => fits(whole, form))
    // What is no list of commands, such as a fork bomb, can still be named letter for letter.
    if (whole.shapes[0]?.length === 1 && fitsText(whole, typed)) return true
    const wanted: Array<Wanted> = []
    for (const step of steps) {
      const found = candidates(step.command, forms).filter((form) => fits(step.command, form))
      if (found.length === 0) return false
      wanted.push({ ...step, fitting: new Set(found.map(({ invocation }) => invocation)) })
    }
    return line.lists.some((list) => fitsStretch(wanted, list))
  }
}
