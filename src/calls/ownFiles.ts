import * as Path from "node:path"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import { Options } from "../config/Options.js"
import type { Policy } from "../config/policy.js"
import { hooksFolderOf, ownDirectory, scriptsOf } from "../config/trust/items.js"
import { AgentWork } from "../config/trust/records.js"
import { isGuard } from "../domain/hook/hook.js"
import { below, type DiskView, inside, namesOf } from "../domain/match/links.js"
import { inspectCall } from "../domain/rules/inspect.js"
import { subjectUsed } from "../domain/rules/pathRules.js"
import type { RuleEntry } from "../domain/rules/rule.js"
import { programOf } from "../domain/shell/fields.js"
import type { PathUse } from "../domain/shell/programs/files.js"
import { SCRIPT_NAME } from "../domain/shell/scripts.js"
import type { Invocation } from "../domain/shell/walk.js"
import { Disk } from "../runtime/Disk.js"
import { Machine } from "../shared/Machine.js"
import { NAME } from "../shared/product.js"
import { excerpt } from "../shared/text.js"
import { after, callSoFar, type Stage } from "./callState.js"

/** Its scope is the user's, so that no hook of a project's can answer for them. */
const BUILT_IN = { path: "built-in", scope: "user", family: "zot" } as const
const askRule = (text: string, reason: string): RuleEntry => ({ kind: "ask", text, reason, source: BUILT_IN, line: 0 })

const SETTINGS = "settings for hooks and rules"
/** In any folder, since zot may be started there. */
const SETTINGS_FILE =
  /\/(\.claude\/settings(\.local)?\.json|\.zot\/zot-cluade-hooks(\.local)?\.json|\.(claude|zot|agents)\/hooks\/[^/]+\.json|\.claudeignore)$/
const PROGRAMS = /^(dist\/|(launcher\.sh|extension\.json|zot-cluade-hooks)$)/

/** A file, or with `holds` the files in a folder whose path from there fits. */
type Place = readonly [path: string, what: string, holds?: RegExp]

const placesOf = Effect.fnUntraced(function* ({ locations, files, hooks, unapproved, places: { project } }: Policy) {
  const [{ stateDir, zotHome }, disk, own] = [yield* Machine, yield* Disk, yield* ownDirectory]
  const [scripts, listed] = [new Set<string>(), new Map()]
  for (const hook of [...hooks.all, ...unapproved].filter(isGuard))
    for (const name of Object.keys((yield* scriptsOf(hook, listed)).scripts))
      scripts.add(Path.resolve(hook.project, name))
  const isAround = (folder: string) => inside(folder, Path.join(project, "file")) !== undefined
  const folders = [...new Set([...scripts].flatMap((it) => hooksFolderOf(it) ?? []))].filter((it) => !isAround(it))
  // Someone who works on this extension, or on a project inside it, edits its other files all day.
  const code = own && isAround(own) ? PROGRAMS : /./
  const all: ReadonlyArray<Place> = [
    ...locations.map(({ path, kind }): Place => [path, SETTINGS, kind === "file" ? undefined : /^[^/]+\.json$/]),
    ...files.map(({ source }): Place => [source.path, SETTINGS]),
    [Path.join(zotHome, "extensions"), SETTINGS, /^[^/]+\/hooks\/[^/]+\.json$/],
    ...[...scripts].map((path): Place => [path, "a guard's script"]),
    ...folders.map((path): Place => [path, "a script beside a guard's", SCRIPT_NAME]),
    [stateDir, `the state of ${NAME}`, /./],
    ...(own ? [[own, `the code of ${NAME}`, code] as const] : []),
  ]
  return all.flatMap(([path, what, holds]) =>
    namesOf(disk, path).map((name) => ({ path: name, folded: name.toLowerCase(), what, holds })),
  )
})

type Places = Effect.Effect.Success<ReturnType<typeof placesOf>>
const known = new WeakMap<Policy["files"], Places>()

/** Letter case is ignored, as some disks ignore it. */
const ruleFor = (use: PathUse, places: Places, cwd: string, disk: DiskView) =>
  subjectUsed(use, disk).names.flatMap((name) => {
    const used = name.toLowerCase()
    // `git restore .claude` counts. `git restore .` is routine, and a guard that it changes is caught afterwards.
    const takesAllBelow = use.recursive || use.ofLink || (use.destroys && inside(cwd, name))
    const isHit = ({ path, folded, holds }: Places[number]) => {
      if (holds ? holds.test(below(folded, used) ?? "") : folded === used) return true
      if (!takesAllBelow || !(folded === used || below(used, folded))) return false
      return holds ? disk.list(path).some((it) => holds.test(it) || holds.test(`${it}/`)) : disk.entry(path)
    }
    const what = SETTINGS_FILE.test(used) ? SETTINGS : places.find(isHit)?.what
    return what ? askRule(`Edit(/${name})`, `This call would change ${what}: ${excerpt(name, 300)}`) : []
  })

const CHANGING = [
  /^(?:(?:sh|bash|node|npx|bunx) )?(?:zot-cluade-hooks\S*|cli\.cjs) (?:trust|disable|remove|add|mode|deny|ask)(?= |$)/,
  /^zot ext (?:disable|remove|rm)(?= zot-cluade-hooks)/,
]

const commandRules = ({ words }: Invocation) => {
  const operands = words.filter(({ text }, at) => !text.startsWith("-") && words[at - 1]?.text !== "--project")
  const text = operands.slice(0, 4).map(programOf).join(" ")
  const found = CHANGING.flatMap((pattern) => pattern.exec(text)?.[0] ?? [])
  return found.map((command) => askRule(`Bash(${command}:*)`, "This command changes the hooks and rules in force."))
}

/** The built-in ask rules. They are no part of the policy, so a user without rules has none to list, count or test. */
export const ownFiles: Stage = (state) => {
  const [{ policy, event }, call, { disk }] = [state.request, callSoFar(state), state]
  const { uses, line, limit } = inspectCall(call, event.cwd, policy.places, disk)
  const writes = uses.filter(({ access }) => access === "write")
  if (writes.length === 0 && line === undefined && limit === undefined) return state
  if (Context.get(state.services, Options).permissions === "ignore") return state
  return Effect.gen(function* () {
    if (writes.length > 0 && !known.has(policy.files)) known.set(policy.files, yield* placesOf(policy))
    const isUnclear = limit !== undefined && /\.claude|\.zot\b|zot-cluade-hooks/.test(String(call.args.command))
    const rules = [
      ...writes.flatMap((use) => ruleFor(use, known.get(policy.files) ?? [], event.cwd, disk).slice(0, 1)),
      ...(line?.invocations.flatMap(commandRules) ?? []),
      ...(isUnclear ? [askRule("Bash", `This call names settings, and could not be checked: ${limit}.`)] : []),
    ]
    const distinct = [...new Map(rules.map((rule) => [rule.text, rule])).values()].slice(0, 20)
    return { ...state, match: { ...state.match, rules: [...state.match.rules, ...distinct] } }
  })
}

/** After the asks. A call that a built-in rule matched has the user's approval by now, and so has what it changes. */
export const noteApprovedChange: Stage = (state) => {
  const changesOwnFiles = state.match.rules.some(({ source }) => source === BUILT_IN)
  return after(Context.get(state.services, AgentWork).callPassed(changesOwnFiles), state)
}
