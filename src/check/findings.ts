import * as Path from "node:path"
import { groupBy } from "effect/Array"
import * as Effect from "effect/Effect"
import { optionsFile } from "../config/discovery/locations.js"
import { OPTIONS_PLACE } from "../config/file/keys.js"
import { OPTION_NAMES } from "../config/file/settingsSchema.js"
import { Options, readOptions } from "../config/Options.js"
import type { Policy } from "../config/policy.js"
import { EVENTS } from "../domain/event/events.js"
import { about, at, type Finding, note, USE_MODE_CLAUDE, unsupported, warning } from "../domain/hook/diagnostic.js"
import { type Hook, isGuard, nameOf } from "../domain/hook/hook.js"
import { isManaged } from "../domain/hook/source.js"
import { headOf } from "../handlers/command/hookScripts.js"
import { handlerFindings } from "../handlers/HookHandlers.js"
import { Disk, type DiskReader } from "../runtime/Disk.js"
import { Machine } from "../shared/Machine.js"
import { count } from "../shared/text.js"
import { diagnoseDefinition } from "./definition.js"
import { ruleFindings } from "./rules.js"

/** A finding, with the id and mode of the hook that it is about, if any. */
export type SetupFinding = ReturnType<typeof about> & Partial<Pick<Hook, "id" | "mode">>

const aboutHook = (hook: Hook) => (found: Finding) => ({ ...about(hook, found), id: hook.id, mode: hook.mode })

/** Says how a hook that may be meant for Claude Code acts differently, unless its file shows that it is meant for zot. */
const modeHint = ({ source, mode, event, written }: Hook, meantForZot: ReadonlySet<string>) => {
  const difference = written.asyncRewake ? "asyncRewake does not wake the model" : EVENTS[event].differs
  const applies = difference && mode === "zot" && source.family === "claude" && !meantForZot.has(source.path)
  return applies ? [note("needs-claude-mode", `In mode zot, ${difference}.`, USE_MODE_CLAUDE)] : []
}

const PAUSE_EVERY_MS = 10

const disabledFinding = (hook: Hook): Finding => {
  const fix = `Turn it on with \`/hooks enable ${hook.id}\`.`
  return (isGuard(hook) ? warning : note)("user-disabled", `The ${nameOf(hook)} is disabled.`, fix)
}

/** Everything that is wrong with each hook. Nothing is run. */
export const diagnoseHooks = Effect.fnUntraced(function* ({ hooks, unapproved, files }: Policy) {
  const byCommand = new Map<string, ReadonlyArray<Finding>>()
  const found = new Map<Hook, ReadonlyArray<SetupFinding>>()
  const meantForZot = new Set(files.filter(({ mode }) => mode?.mode === "zot").map(({ source }) => source.path))
  let pauseAt = performance.now() + PAUSE_EVERY_MS
  for (const hook of [...hooks.all, ...unapproved]) {
    const key = JSON.stringify([hook.handler, hook.source.path, hook.event, hook.async])
    const command = byCommand.get(key) ?? (yield* handlerFindings(hook))
    byCommand.set(key, command)
    const own = [...diagnoseDefinition(hook), ...command, ...modeHint(hook, meantForZot)]
    found.set(hook, own.map(aboutHook(hook)))
    // zot's frames must be read while a long list is checked.
    if (performance.now() < pauseAt) continue
    yield* Effect.sleep(0)
    pauseAt = performance.now() + PAUSE_EVERY_MS
  }
  return found
})

/** What mode `zot` withholds from hooks. Each kind is one finding. */
const WITHHELD = ["needs-env", "needs-transcript"]

const OFF = ["unapproved", "needs-review", "declined", "not-in-force", "disabled", "user-disabled", ...WITHHELD]

/** Whether it is about something that would work, and is turned off. That is always said, even as a note. */
export const isOff = ({ code }: Finding): boolean => OFF.includes(code)

export const byCause = (findings: ReadonlyArray<SetupFinding>) =>
  Object.values(
    groupBy(findings, ({ severity, cause, sharedCause = cause, fix }) => `${severity} ${sharedCause} ${fix}`),
  )

const oneForEachKind = (all: ReadonlyArray<SetupFinding>, isZotOnly: boolean): ReadonlyArray<SetupFinding> => [
  ...WITHHELD.flatMap((code) => {
    const kind = all.filter((found) => found.code === code)
    const first = kind.find(({ severity }) => severity === "warning") ?? kind[0]
    if (first === undefined) return []
    const more = kind.length > 1 ? ` The same holds for ${count(kind.length - 1, "other hook")}.` : ""
    return [{ ...first, cause: first.cause + more, severity: isZotOnly ? "note" : first.severity }]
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

/** Hooks in skills, agents and commands. They protect only while those are in use, so they are no warning for every session. */
const frontmatterFindings = ({ locations }: Policy, disk: DiskReader) => {
  const roots = locations.flatMap(({ family, path, owner, text, scope }) => {
    if (family !== "claude" || text !== undefined) return []
    return owner ? [owner.root] : !isManaged({ scope }) && path.endsWith("/settings.json") ? [Path.dirname(path)] : []
  })
  const paths = [...new Set(roots)].flatMap((root) => [
    ...disk.list(`${root}/skills`).map((skill) => Path.join(root, "skills", skill, "SKILL.md")),
    ...["agents", "commands"].flatMap((name) => markdownIn(Path.join(root, name), disk, 3)),
  ])
  const cause = "The hooks in this file's frontmatter do not run in zot."
  const fix = "Move them to .claude/settings.json."
  const finding = unsupported("frontmatter hooks", false, "unsupported-feature", cause, fix)
  return paths.slice(0, MAX_MARKDOWN_FILES).flatMap((path) => {
    const lines = /^\s*---[ \t]*\r?\n.*?^---\s*$/msy.exec(headOf(path, disk) ?? "")?.[0].split("\n") ?? []
    const line = lines.findIndex((it) => /^["']?hooks["']? *:(?! *(\{ *\}|\[ *\]|null))/.test(it))
    return line < 0 ? [] : [at(path, line + 1, finding)]
  })
}

/** All that there is to say about a setup. */
export const findingsOf = Effect.fnUntraced(function* (policy: Policy) {
  const ofHooks = [...(yield* diagnoseHooks(policy)).values()].flat()
  const isZotOnly = (yield* Options).mode === "zot"
  const all: ReadonlyArray<SetupFinding> = [
    ...policy.diagnostics,
    ...(yield* changedOptions),
    ...oneForEachKind(ofHooks, isZotOnly),
    ...policy.rules.all.flatMap((rule) => (rule.only ? [] : ruleFindings(rule).map((found) => about(rule, found)))),
    ...policy.disabled.map((hook) => aboutHook(hook)(disabledFinding(hook))),
    ...frontmatterFindings(policy, yield* Disk),
  ]
  // zot does not export ZOT_HOME, so few users know where it is.
  const place = optionsFile(yield* Machine)
  const forAuto = isZotOnly ? "Run `/hooks mode auto`: the option zot overrides every file." : USE_MODE_CLAUDE
  const fixOf = ({ fix }: Finding) => fix.replace(OPTIONS_PLACE, () => place).replace(USE_MODE_CLAUDE, forAuto)
  return all.map((found): SetupFinding => ({ ...found, fix: fixOf(found) }))
})
