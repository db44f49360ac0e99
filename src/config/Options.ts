import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { at, type Diagnostic, error } from "../domain/hook/diagnostic.js"
import type { Mode } from "../domain/hook/hook.js"
import { readText } from "../runtime/files.js"
import { Machine } from "../shared/Machine.js"
import { optionsFile } from "./discovery/locations.js"
import { memberOf, nodeValue, parseDocument } from "./file/jsonc.js"
import { OPTIONS } from "./file/settingsSchema.js"

export interface OptionValues {
  readonly mode: Mode
  /** Whether the user has chosen the mode, which ends the hint about it. */
  readonly modeChosen: boolean
  readonly onFailure: "continue" | "block"
  readonly trust: "all" | "approved"
  readonly diagnostics: ReadonlyArray<Diagnostic>
}

export const OPTION_VARIABLES = {
  mode: "ZOT_HOOKS_MODE",
  onFailure: "ZOT_HOOKS_ON_FAILURE",
  trust: "ZOT_HOOKS_TRUST",
} as const

export const readOptions = Effect.gen(function* () {
  const machine = yield* Machine
  const path = optionsFile(machine)
  const diagnostics: Array<Diagnostic> = []
  const document = yield* readText(path).pipe(
    Effect.flatMap((text) => parseDocument(path, text ?? "")),
    Effect.catchAll((fault) =>
      Effect.sync(() => void diagnostics.push(fault.toDiagnostic("Its options are ignored."))),
    ),
  )
  const stored = memberOf(document?.root, "options")

  const choose = <Value extends string>(name: keyof typeof OPTIONS, values: ReadonlyArray<Value>) => {
    const variable = OPTION_VARIABLES[name]
    const node = memberOf(stored, name)
    const offers = [
      { said: machine.env[variable] || undefined, file: `$${variable}`, line: 1 },
      { said: nodeValue(node) ?? undefined, file: path, line: node && document ? document.lineOf(node) : 1 },
    ]
    for (const { said, file, line } of offers) {
      if (said === undefined) continue
      const value = values.find((value) => typeof said === "string" && said.trim().toLowerCase() === value)
      if (value !== undefined) return value
      const cause = `This value of the option ${name} is not valid, so it is ignored.`
      diagnostics.push(at(file, line, error("bad-option", cause, `Use ${values.join(" or ")}.`)))
    }
    return undefined
  }

  const mode = choose("mode", OPTIONS.mode.literals)
  const values: OptionValues = {
    mode: mode ?? "zot",
    modeChosen: mode !== undefined,
    onFailure: choose("onFailure", OPTIONS.onFailure.literals) ?? "continue",
    trust: choose("trust", OPTIONS.trust.literals) ?? "all",
    diagnostics,
  }
  return values
})

/** The user's options, read once: the mode decides what `hello` declares. */
export class Options extends Context.Tag("zot-cluade-hooks/Options")<Options, OptionValues>() {
  static readonly layer = Layer.effect(this, readOptions)
}
