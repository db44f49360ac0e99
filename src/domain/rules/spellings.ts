import * as Path from "node:path"
import { checkoutAround, type DiskView } from "../match/links.js"
import { type Field, fieldOf, isKnown, plainField } from "../shell/fields.js"
import { pathsOf } from "../shell/paths.js"
import { isListed, namesNoScript, optionIn } from "../shell/programs/options.js"
import type { Reading } from "../shell/programs/program.js"
import { programNamed, readCommand } from "../shell/programs/table.js"
import type { Place } from "../shell/state.js"

type Act = NonNullable<ReturnType<typeof actOf>>

/** What is needed to tell that two operands name the same thing. */
export interface Surroundings extends Place {
  /** Where the rule's relative paths start. */
  readonly base: string
  /** False when the line itself changes the branch. */
  readonly staysOnBranch: boolean
}

/**
 * What the literal start of a pattern says that a command does, however that is spelled.
 * With `isOpen`, its last word runs into the `*`, as in `--force*`.
 */
export const actOf = (text: string, isOpen: boolean) => {
  const words = text.split(" ")
  if (words.length < 2 || /["'\\]| --?$/.test(text)) return undefined
  const reading = readCommand(words.map(plainField))
  // Of a program that we do not know, an operand after a flag may be that flag's value.
  if (reading.flags.length === 0 && programNamed(words[0] ?? "") === undefined) return undefined
  return { words, reading, isOpen, endsInFlag: /^--?[a-zA-Z\d]/.test(words.at(-1) ?? "") }
}

const branchIn = (directory: string, disk: DiskView): string | undefined => {
  const top = checkoutAround(directory, disk.entry) ?? directory
  // In a linked worktree, `.git` is a file that names the real place.
  const [, linked = ".git"] = /^gitdir: (.+)/.exec(disk.text?.(Path.join(top, ".git"), 4096) ?? "") ?? []
  return /^ref: refs\/heads\/(.+)/.exec(disk.text?.(Path.resolve(top, linked, "HEAD"), 4096) ?? "")?.[1]
}

const destination = (refspec: string) => refspec.replace(/^\+?(.*:)?(refs\/heads\/)?/, "")
const CURRENT_BRANCH = /^(HEAD|@|\$\(git (branch --show-current|rev-parse --abbrev-ref HEAD)\))$/

const isSameOperand = (wanted: string, given: Field, { program }: Reading, around: Surroundings): boolean => {
  if (program.refspecs) {
    const pushed = destination(given.text)
    const isCurrent = CURRENT_BRANCH.test(pushed) && around.staysOnBranch && around.directory !== undefined
    return (isCurrent ? branchIn(around.directory, around.disk) : pushed) === destination(wanted)
  }
  if (!program.operands || !isKnown(given)) return false
  // To remove all that a directory holds is to remove the directory.
  const whole = program.operands === "remove" ? fieldOf(given.marked.replace(/(^|\/)\*$/, "$1.")) : given
  const withHome = wanted.replace(/^(~|\$HOME|\$\{HOME\})(?=\/|$)/, () => around.home)
  const named = Path.resolve(around.base, withHome)
  return [given, whole].some((field) => pathsOf(field, around).some((path) => Path.resolve(path) === named))
}

const hasFlags = (act: Act, reading: Reading) =>
  act.reading.flags.every(({ name, value }) => {
    if (name === reading.program.fromInput && namesNoScript(reading)) return true
    // `--force*` stands for longer flags too, but `-f*` does not for those that start like its other name.
    const isOpen = act.isOpen && act.words.at(-1)?.endsWith(value?.text ?? name)
    const fits = (text = "", wanted: string) => (isOpen ? text.startsWith(wanted) : text === wanted)
    if (value) return reading.flags.some((flag) => flag.name === name && fits(flag.value?.text, value.text))
    return reading.flags.some((flag) => fits(flag.name, name) && flag.value?.text !== "false")
  })

const operandsOf = ({ operands, rest = [] }: Reading) => operands.concat(rest)

const hasOperands = (act: Act, reading: Reading, around: Surroundings) => {
  const { program, subcommands } = reading
  const wanted = [...act.reading.subcommands, ...operandsOf(act.reading).map(({ text }) => text)]
  const given = [...subcommands.map(plainField), ...operandsOf(reading)]
  // Subcommands, and a pattern or a remote, have their place. The files or branches after them come in any order.
  const placed = subcommands.length + (program.firstUnless === undefined ? 0 : 1)
  const isList = program.refspecs || isListed("read change overwrite remove list", program.operands ?? "")
  return wanted.every((text, at) => {
    const isOpen = act.isOpen && at === wanted.length - 1 && text === act.words.at(-1)
    const isAlias = (field: Field) => at >= placed && isSameOperand(text, field, reading, around)
    const fits = (field: Field) => (isOpen ? field.text.startsWith(text) : field.text === text || isAlias(field))
    return (isList && at >= placed ? given.slice(placed) : given.slice(at, at + 1)).some(fits)
  })
}

/** A dry run passes a rule that ends in a flag, such as `git clean -f`. */
export const isOnlyDryRun = (act: Act, reading: Reading): boolean =>
  act.endsInFlag && !!optionIn(reading, reading.program.dryRun) && !optionIn(act.reading, reading.program.dryRun)

/** `reading` is that of a command that starts with the act's program. */
export const isSameAct = (act: Act, reading: Reading, around: Surroundings): boolean => {
  const isOther = ({ global, options }: Reading) =>
    [...global, ...options].some(({ name }) => name === "--help" || isListed(reading.program.otherAct, name))
  if (isOther(reading) && !isOther(act.reading)) return false
  // As in Claude Code, `chmod 777 *` is not about `chmod -R 777 x`. Flags are skipped only after a subcommand.
  if (act.reading.flags.length === 0 && reading.subcommands.length === 0 && reading.options.length > 0) return false
  return hasOperands(act, reading, around) && hasFlags(act, reading)
}
