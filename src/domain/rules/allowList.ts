import { asTyped, isKnown, programOf } from "../shell/fields.js"
import { isRunner, isSystemProgram } from "../shell/programs/table.js"
import type { Invocation } from "../shell/walk.js"
import { type CommandPattern, commandPattern, fitsText } from "./commandPattern.js"

const CD = commandPattern("cd *")

/** The exception that names a command as it was typed: with no other spelling, and nothing that changes what runs. */
const namedBy = (exceptions: ReadonlyArray<CommandPattern>, { words, assignments, startedBy }: Invocation) => {
  const [program] = words
  const isAssignedTo = startedBy?.words.some((word) => /^\w+=/.test(word.text) && !words.includes(word))
  if (program === undefined || assignments.length > 0 || isAssignedTo) return undefined
  if (!isKnown(program) || /[$`*?{]/.test(program.written)) return undefined
  // `* --help` is about a program's arguments, and does not vouch for one in any directory.
  const mayFit = ({ startsOpen }: CommandPattern) => !(startsOpen && program.text.includes("/"))
  return [...exceptions, CD].find((pattern) => mayFit(pattern) && fitsText(pattern, asTyped(words, "unquoted")))
}

/** `uv run pytest:*` names pytest too, and `uv run:*` any program of the project. `find:*` does not name `rm`. */
const reaches = ({ shapes }: CommandPattern, outer: Invocation, { words: [program], source }: Invocation) => {
  const [literal = "", ...afterStars] = shapes[0] ?? []
  // An exact exception has named all that the command runs, but for what comes on its input.
  if (shapes.length === 1 && afterStars.length === 0 && outer.input === undefined) return true
  if (program === undefined || !isKnown(program) || source !== outer.source) return false
  if (literal.split(" ").includes(program.text, 1)) return true
  return isRunner(outer.reading) && !isSystemProgram(programOf(program))
}

const exceptionFor = (exceptions: ReadonlyArray<CommandPattern>, command: Invocation): CommandPattern | undefined => {
  const { startedBy } = command
  if (startedBy === undefined) return namedBy(exceptions, command)
  const outer = exceptionFor(exceptions, startedBy)
  return outer && (reaches(outer, startedBy, command) ? outer : namedBy(exceptions, command))
}

/** Whether a rule's exceptions let a command through. One behind a wrapper passes only if the wrapper does too. */
export const isExcepted = (exceptions: ReadonlyArray<CommandPattern>, invocation: Invocation): boolean =>
  exceptions.length > 0 && exceptionFor(exceptions, invocation) !== undefined
