import * as Path from "node:path"
import * as Effect from "effect/Effect"
import type { Found } from "../domain/hook/source.js"
import type { RuleEntry } from "../domain/rules/rule.js"
import { readText } from "../runtime/files.js"

/** People list bulky folders there too, so a line stops only what would print a file. */
const rulesIn = (path: string, text: string): ReadonlyArray<RuleEntry> => {
  const source = { path, folder: Path.dirname(path), family: "claude", scope: "project" } as const
  return text
    .replace(/^\uFEFF/, "")
    .split(/\r\n?|\n/)
    .flatMap((written, at) => {
      // To git a last `\ ` is a space, and a bare `*` would make a rule for the whole tool.
      const pattern = written
        .replace(/\\ (?= *$)/, "[ ]")
        .trim()
        .replace(/^\*$/, "**")
      const rule = { kind: "deny", text: `Read(${pattern})`, only: "printing", source, line: at + 1 } as const
      return /^(#|!?$)/.test(pattern) ? [] : [rule]
    })
}

const readIgnoreFile = (path: string) =>
  Effect.match(readText(path), {
    onSuccess: (text = ""): Found<RuleEntry> => ({ items: rulesIn(path, text), diagnostics: [] }),
    onFailure: (fault) => ({
      items: [],
      diagnostics: [fault.toDiagnostic("The files that it lists are not protected.")],
    }),
  })

/** The lines of each folder's `.claudeignore`, as rules. */
export const readIgnoreFiles = (folders: ReadonlyArray<string>) =>
  Effect.map(
    Effect.forEach(new Set(folders), (folder) => readIgnoreFile(Path.join(folder, ".claudeignore"))),
    (found): Found<RuleEntry> => ({
      items: found.flatMap(({ items }) => items),
      diagnostics: found.flatMap(({ diagnostics }) => diagnostics),
    }),
  )
