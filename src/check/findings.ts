import * as Path from "node:path"
import * as Effect from "effect/Effect"
import { optionsFile } from "../config/discovery/locations.js"
import { OPTIONS_PLACE } from "../config/file/keys.js"
import { OPTION_NAMES } from "../config/file/settingsSchema.js"
import { Options, readOptions } from "../config/Options.js"
import type { DisabledHook, Policy } from "../config/policy.js"
import { EVENTS } from "../domain/event/events.js"
import {
  about,
  at,
  type Diagnostic,
  type Finding,
  gravestFirst,
  note,
  SWITCH_TO_CLAUDE,
  unsupported,
  warning,
} from "../domain/hook/diagnostic.js"
import { type Hook, isGuard, type Mode, nameOf } from "../domain/hook/hook.js"
import { isManaged } from "../domain/hook/source.js"
import { headOf } from "../handlers/command/hookScripts.js"
import { handlerFindings } from "../handlers/HookHandlers.js"
import { Disk, type DiskReader } from "../runtime/Disk.js"
import { Machine } from "../shared/Machine.js"
import { count } from "../shared/text.js"
import { diagnoseDefinition } from "./definition.js"
import { ruleFindings } from "./rules.js"

/** A finding, with the id and mode of the hook that it is about, if any. */
export interface SetupFinding extends Diagnostic {
  readonly id?: string
  readonly mode?: Mode
}

/** How a hook from one of Claude's files acts differently in mode `zot`. */
export const modeDifference = ({ source, mode, event, written }: Hook): string | undefined => {
  if (source.family !== "claude" || mode !== "zot") return undefined
  return written.asyncRewake ? "asyncRewake does not wake the model" : EVENTS[event].differs
}

export const isModeChosen = (options: { readonly mode: string; readonly modeChosen?: boolean }): boolean =>
  options.modeChosen ?? options.mode !== "auto"

const PAUSE_EVERY_MS = 10

const REVIEW = "Review it with `/hooks trust`."

const trustFindings = (hook: Hook, isUnapproved: boolean): ReadonlyArray<Finding> => {
  if (isUnapproved) return [warning("unapproved", "This hook is not approved, so it is skipped.", REVIEW)]
  const what = hook.removed ? "was removed or narrowed" : "has changed"
  const cause = `The ${nameOf(hook)} ${what} since you approved it, so the calls that it matches are blocked.`
  return hook.needsReview ? [warning("needs-review", cause, REVIEW)] : []
}

const disabledFinding = (hook: DisabledHook): Finding => {
  const minutes = hook.disabledUntil && Math.max(1, Math.round((hook.disabledUntil - Date.now()) / 60_000))
  const left = minutes
    ? ` for another ${minutes < 120 ? count(minutes, "minute") : count(Math.round(minutes / 60), "hour")}`
    : ""
  const fix = `Turn it on with \`/hooks enable ${hook.id}\`.`
  return (isGuard(hook) ? warning : note)("user-disabled", `The ${nameOf(hook)} is disabled${left}.`, fix)
}

/** Everything that is wrong with each hook. Nothing is run. */
export const diagnoseHooks = ({ hooks, unapproved }: Policy) =>
  Effect.gen(function* () {
    const byCommand = new Map<string, ReadonlyArray<Finding>>()
    const found = new Map<Hook, ReadonlyArray<Diagnostic>>()
    const skipped = new Set(unapproved)
    let pauseAt = performance.now() + PAUSE_EVERY_MS
    for (const hook of [...hooks.all, ...unapproved]) {
      const key = JSON.stringify([hook.handler, hook.source.path, hook.event, hook.async])
      const command = byCommand.get(key) ?? (yield* handlerFindings(hook))
      byCommand.set(key, command)
      const difference = modeDifference(hook)
      const hint = difference ? [note("needs-claude-mode", `In mode zot, ${difference}.`, SWITCH_TO_CLAUDE)] : []
      const own = hook.removed ? [] : [...diagnoseDefinition(hook), ...command, ...hint]
      found.set(
        hook,
        [...trustFindings(hook, skipped.has(hook)), ...own].map((finding) => about(hook, finding)),
      )
      // zot's frames must be read while a long list is checked.
      if (performance.now() < pauseAt) continue
      yield* Effect.sleep(0)
      pauseAt = performance.now() + PAUSE_EVERY_MS
    }
    return found
  })

/** What mode `zot` withholds from hooks. One command mends it for all of them, so each kind is one finding. */
export const WITHHELD = ["needs-env", "needs-transcript"]

const oneForEachKind = (all: ReadonlyArray<SetupFinding>, modeChosen: boolean): ReadonlyArray<SetupFinding> => [
  ...WITHHELD.flatMap((code) => {
    const kind = all.filter((found) => found.code === code)
    const first = kind.find(({ severity }) => severity === "warning") ?? kind[0]
    if (first === undefined) return []
    const more = kind.length > 1 ? ` The same holds for ${count(kind.length - 1, "other hook")}.` : ""
    return [{ ...first, cause: first.cause + more, severity: modeChosen ? "note" : first.severity }]
  }),
  ...all.filter(({ code }) => !WITHHELD.includes(code)),
]

/** Options are read once, so an edit of them does nothing in a zot that is running. */
const changedOptions = Effect.gen(function* () {
  const [running, stored, machine] = yield* Effect.all([Options, readOptions, Machine])
  const names = OPTION_NAMES.filter((name) => running[name] !== stored[name])
  const finding = warning("not-in-force", `The change of ${names.join(", ")} is not in force yet.`, "Run /reload-ext.")
  return names.length > 0 ? [at(optionsFile(machine), 1, finding)] : []
})

const MAX_MARKDOWN_FILES = 1000

const markdownIn = (folder: string, disk: DiskReader, depth: number): ReadonlyArray<string> =>
  disk.list(folder).flatMap((name, n) => {
    const path = Path.join(folder, name)
    if (name.endsWith(".md")) return [path]
    return depth > 1 && n < MAX_MARKDOWN_FILES && !name.includes(".") ? markdownIn(path, disk, depth - 1) : []
  })

// Such a guard protects only while its skill or agent is in use, so it is no warning for every session.
const IN_FRONTMATTER = "The hooks in this file's frontmatter do not run in zot."
const FRONTMATTER = unsupported(
  "frontmatter hooks",
  false,
  "unsupported-feature",
  IN_FRONTMATTER,
  "Move them to .claude/settings.json.",
)

/** Hooks in the skills, agents and commands beside Claude's settings and in plugins. */
const frontmatterFindings = ({ locations }: Policy, disk: DiskReader) => {
  const roots = locations.flatMap(({ family, path, owner, text, scope }) => {
    if (family !== "claude" || text !== undefined) return []
    return owner ? [owner.root] : !isManaged({ scope }) && path.endsWith("/settings.json") ? [Path.dirname(path)] : []
  })
  const paths = [...new Set(roots)].flatMap((root) => [
    ...disk.list(`${root}/skills`).map((skill) => Path.join(root, "skills", skill, "SKILL.md")),
    ...["agents", "commands"].flatMap((name) => markdownIn(Path.join(root, name), disk, 3)),
  ])
  return paths.slice(0, MAX_MARKDOWN_FILES).flatMap((path) => {
    const lines = /^\s*---[ \t]*\r?\n.*?^---\s*$/msy.exec(headOf(path, disk) ?? "")?.[0].split("\n") ?? []
    const line = lines.findIndex((it) => /^["']?hooks["']? *:(?! *(\{ *\}|\[ *\]|null))/.test(it))
    return line < 0 ? [] : [at(path, line + 1, FRONTMATTER)]
  })
}

/** All that there is to say about a setup, the gravest first. The start note, a reload and `check` each show a part. */
export const findingsOf = (policy: Policy) =>
  Effect.gen(function* () {
    const named = ({ id, mode }: Hook, found: Diagnostic): SetupFinding => ({ ...found, id, mode })
    const ofHooks = [...(yield* diagnoseHooks(policy))].flatMap(([hook, found]) => found.map((it) => named(hook, it)))
    const all: ReadonlyArray<SetupFinding> = [
      ...policy.diagnostics,
      ...(yield* changedOptions),
      ...oneForEachKind(ofHooks, isModeChosen(yield* Options)),
      ...policy.rules.all.flatMap((rule) => ruleFindings(rule).map((found) => about(rule, found))),
      ...policy.disabled.map((hook) => named(hook, about(hook, disabledFinding(hook)))),
      ...frontmatterFindings(policy, yield* Disk),
    ]
    // zot does not export ZOT_HOME, so few users know where it is.
    const place = optionsFile(yield* Machine)
    return gravestFirst(all).map(
      (found): SetupFinding => ({ ...found, fix: found.fix.replace(OPTIONS_PLACE, () => place) }),
    )
  })
