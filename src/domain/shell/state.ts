import * as Path from "node:path"
import type { DiskView } from "../match/links.js"
import { type Field, isKnown, literal, type Marked, plainField, textOf, textOfWords } from "./fields.js"
import { isListed, readArguments } from "./programs/options.js"

/** Where a command runs. `directory` is `undefined` after a `cd` to a place that we cannot know. */
export interface Place {
  readonly home: string
  readonly repository?: string
  readonly zotHome?: string
  readonly disk: DiskView
  readonly directory: string | undefined
}

/** What a line has told us so far about one shell. A subshell gets a state of its own. */
export interface ShellState extends Place {
  /** A list, for arrays and `$@`. `undefined` is a variable whose value we no longer know. */
  readonly variables: Record<string, ReadonlyArray<Field> | undefined>
  directory: string | undefined
  previousDirectory?: string
  /** The stack of `pushd`. */
  pushed?: ReadonlyArray<string | undefined>
}

/** It inherits the variables of its parent, and keeps those that it assigns to itself. */
export const subshell = (parent: ShellState): ShellState => ({ ...parent, variables: Object.create(parent.variables) })

/** A path from the root, not yet tidied, or `undefined` when it starts at a place that we cannot know. */
export const fromRoot = (path: Marked, { directory, home }: Place): Marked | undefined => {
  if (/^~(\/|$)/.test(path)) return literal(home) + path.slice(1)
  if (/^~\+(\/|$)/.test(path)) return directory && literal(directory) + path.slice(2)
  if (textOf(path).startsWith("/")) return path
  return directory === undefined || path.startsWith("~") ? undefined : `${literal(directory)}/${path}`
}

/** Where a series of moves leads. Each starts where the one before has led. */
export const directoryAfter = (moves: ReadonlyArray<Field>, from: Place): string | undefined =>
  moves.reduce((directory, to) => {
    const path = isKnown(to) ? fromRoot(to.marked, { ...from, directory }) : undefined
    return path && Path.resolve(textOf(path))
  }, from.directory)

/** Follows the commands that change the shell's directory, or that set variables to what we cannot know. */
export const applyBuiltin = (words: ReadonlyArray<Field>, shell: ShellState): void => {
  const name = words[0]?.text ?? ""
  if (!isListed("cd pushd popd read unset mapfile readarray shift set", name)) return
  const { operands, beforeDashes } = readArguments(words.slice(1), {})
  const [first = plainField(shell.home)] = operands
  const { directory, pushed = [] } = shell
  if (name === "shift") shell.variables["@"] = undefined
  else if (name === "set") {
    if (beforeDashes < operands.length) shell.variables["@"] = operands.slice(beforeDashes)
  } else if (name === "popd") {
    if (pushed.length > 0) [shell.directory, ...shell.pushed] = pushed
  } else if (name === "cd" || name === "pushd") {
    shell.directory = first.text === "-" ? shell.previousDirectory : directoryAfter([first], shell)
    shell.previousDirectory = directory
    if (name === "pushd") shell.pushed = [directory, ...pushed]
  } else for (const { text } of operands) shell.variables[text] = undefined
}

/** What a command prints, in the few cases where the line itself says so. A shell or `xargs` may be reading it. */
export const printedBy = (words: ReadonlyArray<Field>, input: string | undefined): string | undefined => {
  const [name, ...texts] = words.map(({ text }) => text)
  if (/^(cat( -)*|sort( -\S*)*)$/.test(textOfWords(words))) return input
  // The order of what `find` prints is not known, so only a single line is sure to get through.
  if (/^(head|tail)( -n? ?[1-9]\d*)?$/.test(textOfWords(words))) return /\n./.test(input ?? "") ? undefined : input
  if (name === "echo") return texts.join(" ").replace(/^-[neE]+ /, "")
  if (name !== "printf") return undefined
  const [format = "", ...values] = texts
  if (format === "%s\\n" || format === "%s") return values.join(format === "%s" ? "" : "\n")
  return format.includes("%") ? undefined : format.replaceAll("\\n", "\n")
}
