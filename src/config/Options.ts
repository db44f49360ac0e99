import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import { at, type Diagnostic, error, type Finding, warning } from "../domain/hook/diagnostic.js"
import { readText } from "../runtime/files.js"
import { Machine, type Variables } from "../shared/Machine.js"
import { excerpt } from "../shared/text.js"
import { optionsFile } from "./discovery/locations.js"
import { repositoryOf } from "./discovery/repository.js"
import { type Document, itemsOf, type Member, membersOf, parseDocument } from "./file/jsonc.js"
import * as Keys from "./file/keys.js"
import { OPTION_NAMES, OPTIONS, type OptionName, type OptionValue, optionValue } from "./file/settingsSchema.js"

type Chosen = { readonly [Name in OptionName]: OptionValue<Name> }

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
      const meant = Keys.misspeltName(name.replace(PREFIX, ""), ENDINGS)
      const finding = warning("bad-option", "This variable is not read.", `Did you mean ZOT_HOOKS_${meant}?`)
      return meant ? [at(`$${excerpt(name)}`, 1, finding)] : []
    })

const readTop = Keys.fieldReader(["options"], "")
const readNames = Keys.fieldReader(OPTION_NAMES, "")

const badOption = (name: OptionName): Finding => {
  const cause = `This value of the option ${name} is not valid, so it is ignored.`
  return error("bad-option", cause, `Use ${OPTIONS[name].literals.join(" or ")}.`)
}

/** The first option in a member, at any depth. In a list of hooks, `onFailure` is a handler's own. */
const optionIn = (member: Member): Member | undefined => {
  if (Keys.isOption(member)) return member
  return Keys.isComment(member.name) ? undefined : membersOf(member.value).map(optionIn).find(Boolean)
}

/** The options that the user's own file sets. */
export const readStoredOptions = ({ root }: Document, reporter: Keys.Reporter): ReadonlyMap<OptionName, string> => {
  const { report, toExamine } = reporter
  const top = readTop(itemsOf(root), reporter)
  const hasHooks = top.others.some(({ name }) => Keys.folded(name) === "hooks")
  // Beside hooks, "mode" is the mode of this file.
  for (const member of toExamine(top.others).filter(({ name }) => !hasHooks || Keys.folded(name) !== "mode")) {
    const option = optionIn(member)
    if (option === undefined) continue
    const fix = `Write "options": {"${option.name}": "${option.value.value}"} at the top level.`
    report(option.key, warning("bad-option", `The option ${option.name} is outside "options", so it is ignored.`, fix))
  }
  for (const value of top.all("options").filter(({ type }) => type !== "object"))
    report(value, error("bad-option", '"options" is not an object.', 'Write "options": {"mode": "zot"}.'))

  const { one, others } = readNames(top.all("options"), reporter)
  for (const { name, key, value } of toExamine(others)) {
    if (Keys.isComment(name) || Keys.lostBelow(value)) continue
    const meant = Keys.misspeltName(name.replace(/^ZOT_HOOKS_/i, ""), OPTION_NAMES)
    const fix = meant ? `Did you mean "${meant}"?` : `The options are ${OPTION_NAMES.join(", ")}.`
    report(key, Keys.ignoredKey(name, fix))
  }
  const stored = new Map<OptionName, string>()
  for (const name of OPTION_NAMES) {
    const node = one(name)
    const value = optionValue(name, node?.value)
    if (value) stored.set(name, value)
    else if (node) report(node, badOption(name))
  }
  return stored
}

export const readOptions = Effect.gen(function* () {
  const machine = yield* Machine
  const path = optionsFile(machine)
  const { stored, faults } = yield* readText(path).pipe(
    Effect.flatMap((text) => parseDocument(path, text ?? "")),
    Effect.match({
      onFailure: (fault) => ({ stored: undefined, faults: [fault.toDiagnostic("Its options are ignored.")] }),
      onSuccess: (document) => {
        const reporter = Keys.reporterFor(path, document)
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
export class Options extends Context.Tag("zot-cluade-hooks/Options")<Options, OptionValues>() {}

/** The project of a zot that started in this directory. */
export const projectFor = (startDirectory: string): Effect.Effect<string, never, Options> =>
  Effect.zipWith(Options, repositoryOf(startDirectory), ({ project }, { root }) =>
    project === "repository" ? root : startDirectory,
  )
