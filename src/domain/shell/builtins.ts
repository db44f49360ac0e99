import * as Path from "node:path"
import { type Field, isKnown, literal, type Marked, plainField, textOf } from "./fields.js"
import { isListed, readArguments } from "./programs/options.js"
import type { Scope } from "./scope.js"

/** A path from the root, not yet tidied, or `undefined` when it starts at a place that we cannot know. */
export const fromRoot = (path: Marked, directory: string | undefined, home: string): Marked | undefined => {
  if (/^~(\/|$)/.test(path)) return literal(home) + path.slice(1)
  if (textOf(path).startsWith("/")) return path
  return directory === undefined || path.startsWith("~") ? undefined : `${literal(directory)}/${path}`
}

export const directoryAfter = (to: Field, directory: string | undefined, home: string): string | undefined => {
  const path = isKnown(to) ? fromRoot(to.marked, directory, home) : undefined
  return path && Path.resolve(textOf(path))
}

/** Follows the commands that change the shell's directory, or that set variables to what we cannot know. */
export const applyBuiltin = (words: ReadonlyArray<Field>, scope: Scope, home: string): void => {
  const name = words[0]?.text ?? ""
  if (!isListed("cd pushd popd read unset mapfile readarray shift set", name)) return
  const { operands, beforeDashes } = readArguments(words.slice(1), {})
  const [first] = operands
  const from = scope.directory
  if (name === "shift") scope.variables.set("@", undefined)
  else if (name === "set") {
    const toggle = words.findLast(({ text }) => /^[-+][a-z]*f/.test(text))
    if (toggle) scope.globs = toggle.text.startsWith("+")
    if (beforeDashes < operands.length)
      scope.variables.set(
        "@",
        operands.slice(beforeDashes).map(({ marked }) => marked),
      )
  } else if (name === "popd") {
    scope.directory = scope.pushed ? scope.pushed.directory : from
    scope.pushed = scope.pushed?.below
  } else if (name === "cd" || name === "pushd") {
    scope.directory =
      first?.text === "-" ? scope.previousDirectory : directoryAfter(first ?? plainField(home), from, home)
    scope.previousDirectory = from
    if (name === "pushd") scope.pushed = { directory: from, below: scope.pushed }
  } else for (const { text } of operands) scope.variables.set(text, undefined)
}

/** What a command prints, in the few cases where the line itself says so. A shell or `xargs` may be reading it. */
export const printedBy = (words: ReadonlyArray<Field>, input: string | undefined): string | undefined => {
  const [name, ...texts] = words.map(({ text }) => text)
  if (name === "cat") return texts.every((text) => text === "-") ? input : undefined
  if (name !== "echo" && name !== "printf") return undefined
  if (name === "echo") return texts.join(" ").replace(/^-[neE]+ /, "")
  const [format = "", ...values] = texts
  if (format === "%s\\n" || format === "%s") return values.join(format === "%s" ? "" : "\n")
  return format.includes("%") ? undefined : format.replaceAll("\\n", "\n")
}
