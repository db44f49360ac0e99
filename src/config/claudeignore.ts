import * as Path from "node:path"
import * as Effect from "effect/Effect"
import type { RuleEntry } from "../domain/rules/rule.js"
import { readText } from "../runtime/files.js"

/** People list bulky folders there too, so a line stops only what would print a file. */
const rulesIn = (path: string, text = "") =>
  text.split(/\r\n?|\n/).flatMap((written, at): ReadonlyArray<RuleEntry> => {
    const source = { path, folder: Path.dirname(path), family: "claude", scope: "project" } as const
    // To git a last `\ ` is a space. `trim` takes a byte-order mark off too.
    const line = written.replace(/\\ (?= *$)/, "[ ]").trim()
    // A bare `*` would make a rule for the whole tool.
    const text = `Read(${line === "*" ? "**" : line})`
    return /^(#|!?$)/.test(line) ? [] : [{ kind: "deny", text, only: "printing", source, line: at + 1 }]
  })

/** The lines of each folder's `.claudeignore`, as rules. */
export const readIgnoreFiles = (folders: ReadonlyArray<string>) => {
  const paths = new Set(folders.map((folder) => Path.join(folder, ".claudeignore")))
  const read = (path: string) => Effect.map(readText(path), (text) => rulesIn(path, text))
  return Effect.map(Effect.partition(paths, read), ([faults, rules]) => ({
    items: rules.flat(),
    diagnostics: faults.map((fault) => fault.toDiagnostic("The files that it lists are not protected.")),
  }))
}
