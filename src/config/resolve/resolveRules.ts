import * as Path from "node:path"
import { partition } from "effect/Array"
import * as Effect from "effect/Effect"
import { about, note, warning } from "../../domain/hook/diagnostic.js"
import type { Settings } from "../../domain/hook/settings.js"
import { isManaged, rulesCount, type Source } from "../../domain/hook/source.js"
import type { RuleEntry } from "../../domain/rules/rule.js"
import { readText } from "../../runtime/files.js"
import { count } from "../../shared/text.js"
import type { OptionValues } from "../Options.js"

/** People list bulky folders in a `.claudeignore` too, so a line stops only what would print a file. */
const rulesOfIgnoreFile = (path: string, text = "") =>
  text.split(/\r\n?|\n/).flatMap((written, at): ReadonlyArray<RuleEntry> => {
    const source = { path, folder: Path.dirname(path), family: "claude", scope: "project" } as const
    // To git a last `\ ` is a space. `trim` takes a byte-order mark off too.
    const line = written.replace(/\\ (?= *$)/, "[ ]").trim()
    // A bare `*` would make a rule for the whole tool.
    const text = `Read(${line === "*" ? "**" : line})`
    return /^(#|!?$)/.test(line) ? [] : [{ kind: "deny", text, only: "printing", source, line: at + 1 }]
  })

const patternOf = (directory: string) => {
  const literal = Path.join(directory.replace(/[\\*?[\]]/g, "\\$&"), "**")
  return /^~(\/|$)/.test(directory) ? literal : `/${literal}`
}

/** A rule with the files' `additionalDirectories` let through. A project's widen only what that project confines. */
const widened = (rule: RuleEntry, files: ReadonlyArray<Settings>): RuleEntry => {
  if (rule.only === undefined) return rule
  const isBeside = ({ path }: Source) => Path.dirname(path) === Path.dirname(rule.source.path)
  const added = files
    .filter(({ source }) => !source.owner && (source.scope !== "project" || isBeside(source)))
    .flatMap(({ additionalDirectories = [] }) => additionalDirectories)
    .map((directory) => rule.text.replace("//**", () => patternOf(directory)))
  return { ...rule, except: [...(rule.except ?? []), ...added] }
}

const UNENFORCED = warning("ignored-key", "A plugin's rules are not enforced.", "Copy them to your own settings.")

/**
 * The rules in force: those of these files, and of a `.claudeignore` in the folder of any of these places.
 * They run nothing, so neither trust nor `disableAllHooks` touches them.
 */
export const resolveRules = (files: ReadonlyArray<Settings>, places: ReadonlyArray<Source>, options: OptionValues) => {
  const isOff = options.permissions === "ignore"
  const counted = files.filter(({ source }) => rulesCount(source))
  const all = counted.flatMap(({ rules }) => rules.map((rule) => widened(rule, counted)))
  const [rules, ofPlugins] = partition(all, ({ source }) => source.owner?.kind === "plugin")
  const [inForce, ignored] = partition(rules, ({ source }) => isOff && !isManaged(source))
  const byOption = `The option "permissions": "ignore" turns off ${count(ignored.length, "rule")}.`
  const folders = isOff ? [] : places.flatMap(({ folder, text }) => (folder && text === undefined ? folder : []))
  const paths = new Set(folders.map((folder) => Path.join(folder, ".claudeignore")))
  const read = (path: string) => Effect.map(readText(path), (text) => rulesOfIgnoreFile(path, text))
  return Effect.map(Effect.partition(paths, read), ([faults, listed]) => ({
    items: [...inForce, ...listed.flat()],
    diagnostics: [
      ...ignored.slice(0, 1).map((it) => about(it, note("not-in-force", byOption, 'Set it to "enforce".'))),
      ...ofPlugins.slice(0, 1).map((it) => about(it, UNENFORCED)),
      ...faults.map((fault) => fault.toDiagnostic("The files that it lists are not protected.")),
    ],
  }))
}
