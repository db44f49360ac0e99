import * as Arr from "effect/Array"
import { asTyped, type Field, firstWord, mayBeEmpty, plainField, programOf, textOfWords } from "../shell/fields.js"
import { filesAmong } from "../shell/programs/files.js"
import { isListed, optionIn, readArguments } from "../shell/programs/options.js"
import type { Reading } from "../shell/programs/program.js"
import { isRunner, isSystemProgram, programNamed, readCommand, versionsOf } from "../shell/programs/table.js"
import type { Place } from "../shell/state.js"
import { type Invocation, type Line, type Step, wrappersOf } from "../shell/walk.js"
import { isExcepted } from "./allowList.js"
import { type CommandPattern, fitsText, type LinePattern } from "./commandPattern.js"
import { type RulePlaces, startsOf } from "./pathPattern.js"
import { isWithin } from "./pathRules.js"
import type { ReadRule, RuleEntry } from "./rule.js"
import { isOnlyDryRun, isSameAct } from "./spellings.js"

/** One way of writing an invocation. */
interface Form {
  /** Its place among the line's invocations. */
  readonly invocation: number
  readonly text: string
  /** Only the form that has the arguments as the program gets them has these. */
  readonly words?: ReadonlyArray<Field>
  /** Those words as the program reads them, once a rule has needed that. */
  reading?: Reading
}

const withoutDirectory = (words: ReadonlyArray<Field>) =>
  words[0]?.text.includes("/") ? words.with(0, plainField(programOf(words[0]))) : undefined

const withoutLeadingOptions = (words: ReadonlyArray<Field>) => {
  const [first] = words
  const program = first && words[1]?.text.startsWith("-") ? programNamed(first.text) : undefined
  if (!first || !program?.subcommands) return undefined
  const args = readArguments(words.slice(1), { ...program, stops: true })
  return optionIn(args, "-h --help -v --version") || args.operands.length === 0 ? undefined : [first, ...args.operands]
}

/** `git $OPTIONS push` pushes. A variable at either end is left, since it may well be the program or its object. */
const withoutInnerVariables = (words: ReadonlyArray<Field>) => {
  if (!words.some(mayBeEmpty)) return undefined
  const last = words.findLastIndex((word) => !mayBeEmpty(word))
  const kept = words.filter((word, at) => at === 0 || at > last || !mayBeEmpty(word))
  return kept.length < words.length ? kept : undefined
}

// The options go first, while `-C $DIR` still has its value, and again for those that a variable stood before.
const SIMPLIFICATIONS = [withoutDirectory, withoutLeadingOptions, withoutInnerVariables, withoutLeadingOptions]

const withLessVersion = (words: ReadonlyArray<Field>) =>
  versionsOf(words[0]?.text ?? "").map((name, at) => (at === 0 ? words : words.with(0, plainField(name))))

/** In quotes, `~` is a file of that name and not the home directory. */
const asFile = (word: Field): Field =>
  /^["'\\]~/.test(word.written) ? { ...word, text: `./${word.text}`, unquoted: `./${word.unquoted}` } : word

const variantsOf = ({ assignments, words: given, reading, runsIn }: Invocation, place: Place) => {
  const words = reading.program.operands === "remove" ? given.map(asFile) : given
  const variants = [words]
  for (const simplify of SIMPLIFICATIONS) {
    const simpler = simplify(variants.at(-1) ?? words)
    if (simpler) variants.push(simpler)
  }
  // `git checkout a.ts` is `git checkout -- a.ts`, where the disk has that path.
  const [path] = reading.program.countsIf === "path" ? filesAmong(reading, { ...place, directory: runsIn }) : []
  if (path) variants.push((variants.at(-1) ?? words).flatMap((it) => (it === path ? [plainField("--"), it] : it)))
  return [...variants.flatMap(withLessVersion), ...(assignments.length > 0 ? [assignments.concat(words)] : [])]
}

/** Gives a lookup of the forms that a pattern could fit. */
const formsOf = (line: Line, place: Place) => {
  const all: Array<Form> = []
  for (const [invocation, command] of line.invocations.entries())
    for (const words of variantsOf(command, place)) {
      if (words.length === 0) continue
      const filled = textOfWords(words)
      all.push({ invocation, text: filled, words })
      // A command that starts in the middle of a variable's value was never written.
      if (words[0]?.written === "" || words.every(({ text, written }) => text === written)) continue
      for (const text of new Set([asTyped(words, "written"), asTyped(words, "unquoted")]))
        if (text !== filled) all.push({ invocation, text })
    }
  // The space keeps a program named `constructor` apart from what every object has.
  const byProgram = Arr.groupBy(all, ({ text }) => ` ${firstWord(text)}`)
  // One look at the whole line spares most patterns that start with a wildcard a look at each command.
  const allText = all.map(({ text }) => text).join("\n")
  return ({ program, shapes }: CommandPattern) => {
    if (program !== undefined) return byProgram[` ${program}`] ?? []
    return shapes.some((pieces) => pieces.every((piece) => allText.includes(piece))) ? all : []
  }
}

/** A step of a pattern, and the invocations that fit it. */
type Wanted = LinePattern["steps"][number] & { readonly fitting: ReadonlySet<number> }

/** Whether some stretch of a list fits the steps. A `*` beside a `|` may stand for further commands of that pipeline. */
const fitsStretch = (wanted: ReadonlyArray<Wanted>, list: ReadonlyArray<Step>): boolean => {
  // Whether the steps so far can end at each place in the list.
  let ends: ReadonlyArray<boolean> = []
  for (const [index, step] of wanted.entries()) {
    const before = wanted[index - 1]
    const spans = before?.command.endsOpen || step.command.startsOpen
    const holds = ({ from, to }: Step) => Array.from({ length: to - from }).some((_, at) => step.fitting.has(from + at))
    const earlier = ends
    let reached = false
    ends = list.map((given, at) => {
      reached = earlier[at - 1] === true || (reached && spans && list[at - 1]?.operator === "|")
      return (before === undefined || (reached && given.operator === step.operator)) && holds(given)
    })
  }
  return ends.includes(true)
}

/** The text of a line that is one pipeline. Claude Code tries every rule on that too, so a `*` can span a `|`. */
const pipelineText = ({ lists, invocations }: Line): string | undefined => {
  const steps = lists.at(-1) ?? []
  const isPlain = ({ operator, from, to }: Step, at: number) =>
    (at === 0 || operator === "|") && invocations.slice(from + 1, to).every(({ startedBy }) => startedBy)
  if (steps.length < 2 || !steps.every(isPlain)) return undefined
  return steps.map(({ from }) => textOfWords(invocations[from]?.words ?? [])).join(" | ")
}

/** Prepares a line once, for any number of rules. */
export const lineMatcher = (line: Line, place: Place, places: RulePlaces) => {
  const { invocations, lists } = line
  const candidates = formsOf(line, place)
  const pipeline = pipelineText(line)
  const staysOnBranch = !invocations.some(({ reading }) => isListed("checkout switch", reading.subcommands[0] ?? ""))

  const fits = (pattern: CommandPattern, form: Form, command: Invocation, entry: RuleEntry) => {
    const { act, isOnlyProgram } = pattern
    // `Bash(pytest:*)` is how people demand `uv run pytest`.
    const isBehindRunner = isOnlyProgram && wrappersOf(command).some(({ reading }) => isRunner(reading))
    if (isBehindRunner && !isSystemProgram(firstWord(form.text))) return false
    if (act && isOnlyDryRun(act, command.reading)) return false
    if (fitsText(pattern, form.text)) return true
    if (!act || !form.words) return false
    form.reading ??= form.words === command.words ? command.reading : readCommand(form.words)
    const around = { ...place, directory: command.runsIn, base: startsOf(entry, places)[0], staysOnBranch }
    return isSameAct(act, form.reading, around)
  }

  return ({ line: pattern, entry, excepted }: ReadRule): boolean => {
    if (pattern === undefined || pattern.redirects) return false
    const { steps, whole } = pattern
    const counts = (command: Invocation) =>
      isWithin(entry.within, command.runsIn, place.disk) && !isExcepted(excepted, command)
    // What is no list of commands, such as a fork bomb, can still be named letter for letter.
    const isNamed = steps.length > 1 && whole.shapes[0]?.length === 1 && fitsText(whole, line.text.trim())
    const isPiped = pipeline !== undefined && !whole.act?.endsInFlag && fitsText(whole, pipeline)
    if ((isNamed || isPiped) && invocations.every(counts)) return true
    const wanted: Array<Wanted> = []
    for (const step of steps) {
      const found = candidates(step.command).filter((form) => {
        const command = invocations[form.invocation] as Invocation
        return fits(step.command, form, command, entry) && counts(command)
      })
      if (found.length === 0) return false
      wanted.push({ ...step, fitting: new Set(found.map(({ invocation }) => invocation)) })
    }
    return steps.length === 1 || lists.some((list) => fitsStretch(wanted, list))
  }
}
