import { textOfWords } from "../shell/fields.js"
import type { Line, Step } from "../shell/walk.js"
import { type Form, type Forms, formsOf } from "./commandForms.js"
import { type CommandPattern, fitsText, type LinePattern } from "./commandPattern.js"
import { fitsFlags } from "./flags.js"

const candidates = ({ program, words }: CommandPattern, { all, allText, byProgram }: Forms) => {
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
export const lineMatcher = (text: string, line: Line): ((pattern: LinePattern) => boolean) => {
  const forms = formsOf(line)
  const pipeline = pipelineText(line)
  const typed = text.trim()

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
