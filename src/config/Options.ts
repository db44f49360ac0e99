import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { at, type Diagnostic, warning } from "../domain/hook/diagnostic.js"
import { readText } from "../runtime/files.js"
import { Machine, type Variables } from "../shared/Machine.js"
import { excerpt } from "../shared/text.js"
import { optionsFile } from "./discovery/locations.js"
import { repositoryOf } from "./discovery/repository.js"
import { parseDocument } from "./file/jsonc.js"
import { misspeltName, reporterFor } from "./file/keys.js"
import { OPTION_NAMES, type OPTIONS, type OptionName, optionValue } from "./file/settingsSchema.js"
import { badOption, readStoredOptions } from "./file/storedOptions.js"

type Chosen = { readonly [Name in OptionName]: (typeof OPTIONS)[Name]["literals"][number] }

/** Unless the user has set `onDeadline`, each hook's mode decides. */
export interface OptionValues extends Omit<Chosen, "onDeadline">, Partial<Pick<Chosen, "onDeadline">> {
  readonly diagnostics: ReadonlyArray<Diagnostic>
}

export const DEFAULT_OPTIONS: OptionValues = {
  mode: "auto",
  onFailure: "continue",
  trust: "auto",
  permissions: "enforce",
  project: "directory",
  diagnostics: [],
}

export const variableOf = (name: OptionName): string => `ZOT_HOOKS_${name.replace(/[A-Z]/g, "_$&").toUpperCase()}`

const PREFIX = /^ZOT_?(CL[AU]{2}DE_)?HOOKS?_/i
const VARIABLES = [...OPTION_NAMES.map(variableOf), "ZOT_HOOKS_PATH", "ZOT_HOOKS_MANAGED_DIR", "ZOT_HOOKS_PLUGIN_DIRS"]
const ENDINGS = VARIABLES.map((name) => name.replace(PREFIX, ""))

const misspeltVariables = (env: Variables): ReadonlyArray<Diagnostic> =>
  Object.keys(env)
    .filter((name) => PREFIX.test(name) && !VARIABLES.includes(name) && env[name])
    .flatMap((name) => {
      const meant = misspeltName(name.replace(PREFIX, ""), ENDINGS)
      const finding = warning("bad-option", "This variable is not read.", `Did you mean ZOT_HOOKS_${meant}?`)
      return meant ? [at(`$${excerpt(name)}`, 1, finding)] : []
    })

export const readOptions = Effect.gen(function* () {
  const machine = yield* Machine
  const path = optionsFile(machine)
  const { stored, faults } = yield* readText(path).pipe(
    Effect.flatMap((text) => parseDocument(path, text ?? "")),
    Effect.match({
      onFailure: (fault) => ({ stored: undefined, faults: [fault.toDiagnostic("Its options are ignored.")] }),
      onSuccess: (document) => {
        const reporter = reporterFor(path, document)
        return { stored: readStoredOptions(document, reporter), faults: reporter.diagnostics }
      },
    }),
  )
  const diagnostics = [...faults, ...misspeltVariables(machine.env)]

  const chosen = OPTION_NAMES.map((name) => {
    const said = machine.env[variableOf(name)]
    const value = optionValue(name, said)
    if (said && value === undefined) diagnostics.push(at(`$${variableOf(name)}`, 1, badOption(name)))
    return [name, value ?? stored?.get(name) ?? DEFAULT_OPTIONS[name]]
  })
  return { ...Object.fromEntries(chosen), diagnostics } as OptionValues
})

/** The user's options, read once. A project cannot set them. */
export class Options extends Context.Tag("zot-cluade-hooks/Options")<Options, OptionValues>() {
  static readonly layer = Layer.effect(this, readOptions)
}

/** The project of a zot that started in this directory. */
export const projectFor = (startDirectory: string): Effect.Effect<string, never, Options> =>
  Effect.zipWith(Options, repositoryOf(startDirectory), ({ project }, { root }) =>
    project === "repository" ? root : startDirectory,
  )
