import * as Path from "node:path"
import { at, type Diagnostic, note, SWITCH_TO_CLAUDE, warning } from "../../domain/hook/diagnostic.js"
import { isGuard } from "../../domain/hook/hook.js"
import type { Settings } from "../../domain/hook/settings.js"
import type { OffReason, Source } from "../../domain/hook/source.js"
import { NAME } from "../../shared/product.js"
import { count, excerpt } from "../../shared/text.js"
import { OPTIONS_PLACE } from "../file/keys.js"
import type { OptionValues } from "../Options.js"

interface Reason {
  readonly why: (sources: ReadonlyArray<Source>) => string
  readonly fix: (source: Source) => string
  /** With one of these options set, the user has decided, and the finding is only a note. */
  readonly chosen: ReadonlyArray<"modeChosen" | "projectChosen">
}

const forClaude = (why: Reason["why"]): Reason => ({ why, fix: () => SWITCH_TO_CLAUDE, chosen: ["modeChosen"] })

const pluginNames = (sources: ReadonlyArray<Source>) => {
  const names = [...new Set(sources.map(({ owner }) => owner?.name))]
  return `${names.length > 1 ? "plugins" : "plugin"} ${excerpt(names.join(", "), 100)}`
}

const rightPlace = ({ scope, family, path }: Source) => {
  const local = scope === "project" && /local/i.test(Path.basename(path)) ? ".local" : ""
  if (family === "claude" && !/^zot/i.test(Path.basename(path)))
    return `${scope === "user" ? "~/" : ""}.claude/settings${local}.json`
  return scope === "user" ? OPTIONS_PLACE : `.zot/${NAME}${local}.json`
}

const REASONS: Readonly<Record<OffReason, Reason>> = {
  plugin: forClaude((sources) => `mode zot does not run the ${pluginNames(sources)}`),
  "config-dir": forClaude(() => "mode zot does not run the hooks in CLAUDE_CONFIG_DIR"),
  "main-checkout": {
    why: () => "outside the main checkout's root, mode zot does not run its settings.local.json",
    fix: () => `${SWITCH_TO_CLAUDE} Below that root, the option "project": "repository" does it too.`,
    chosen: ["modeChosen", "projectChosen"],
  },
  repository: {
    why: () => "zot started below the root of the repository",
    fix: () => `Start zot there, or set "options": {"project": "repository"} in ${OPTIONS_PLACE}.`,
    chosen: ["projectChosen"],
  },
  "start-directory": {
    why: () => "the project is the repository's root, not the directory in which zot started",
    fix: () => 'Move them to the root, or set the option "project" to "directory".',
    chosen: ["projectChosen"],
  },
  "other-owner": {
    why: () => "the repository above this directory belongs to another user",
    fix: () => "If you trust it, start zot in its root.",
    chosen: [],
  },
  misnamed: {
    why: ([source]) => `no file named ${excerpt(Path.basename(source?.path ?? ""))} is read here`,
    fix: (source) =>
      /\/hooks\/[^/]+$/.test(source.path)
        ? "Make its name end in .json."
        : `Move its content to ${rightPlace(source)}.`,
    chosen: [],
  },
}

const findingFor = (
  reason: Reason,
  files: ReadonlyArray<Settings>,
  options: OptionValues,
): ReadonlyArray<Diagnostic> => {
  const hooks = files.flatMap(({ entries }) => entries)
  const rules = files.flatMap(({ source, rules = [] }) =>
    source.rulesOff && options.permissions === "enforce" ? rules : [],
  )
  const guards = hooks.filter(isGuard).length
  const first = hooks.find(isGuard) ?? rules[0] ?? hooks[0]
  if (first === undefined) return []
  const counted = [
    [guards, "guard"],
    [hooks.length - guards, guards > 0 ? "other hook" : "hook"],
    [rules.length, "rule"],
  ] as const
  const what = counted.flatMap(([n, noun]) => (n > 0 ? [count(n, noun)] : [])).join(" and ")
  const why = reason.why([first.source, ...hooks.map(({ source }) => source)])
  const cause = `${what} ${hooks.length + rules.length > 1 ? "are" : "is"} off: ${why}.`
  const isWarning = guards + rules.length > 0 && !reason.chosen.some((option) => options[option])
  return [
    at(first.source.path, first.line, (isWarning ? warning : note)("not-in-force", cause, reason.fix(first.source))),
  ]
}

/** One finding for each reason why files with hooks or rules are not in force. */
export const filesOffFindings = (files: ReadonlyArray<Settings>, options: OptionValues): ReadonlyArray<Diagnostic> =>
  Object.entries(REASONS).flatMap(([name, reason]) => {
    const off = files.filter(({ source }) => source.hooksOff === name)
    // Each misnamed file has a right name of its own.
    return (name === "misnamed" ? off.map((file) => [file]) : [off]).flatMap((some) =>
      findingFor(reason, some, options),
    )
  })

/** Of a file whose hooks are off, only the faults in what still counts are worth the user's time. */
export const faultsThatMatter = ({
  source: { hooksOff, rulesOff },
  diagnostics,
}: Settings): ReadonlyArray<Diagnostic> => {
  if (hooksOff === undefined) return diagnostics
  if (hooksOff === "other-owner") return []
  if (hooksOff === "misnamed") return diagnostics.filter(({ code }) => code === "ignored-options")
  return diagnostics.filter(({ code, feature }) => feature !== undefined || (!rulesOff && /-rules?$/.test(code)))
}
