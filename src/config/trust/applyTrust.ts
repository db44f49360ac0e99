import * as Path from "node:path"
import { partition } from "effect/Array"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import { pick } from "effect/Struct"
import { about, note, warning } from "../../domain/hook/diagnostic.js"
import type { Hook } from "../../domain/hook/hook.js"
import type { Settings } from "../../domain/hook/settings.js"
import { Disk } from "../../runtime/Disk.js"
import { Project } from "../../shared/Machine.js"
import { count, sha256 } from "../../shared/text.js"
import { Options } from "../Options.js"
import { approvalOf, changeAnswers, never } from "./answers.js"
import { type Item, keyOf, scriptsOf } from "./items.js"
import { byKey, type Judged, type Judgement, judge } from "./judge.js"
import { type Held, lastSeenIn, shared } from "./records.js"

export interface Trust {
  /** Guards that do not run, and whose calls are blocked until the user has answered. */
  readonly blocking: ReadonlyArray<{ readonly item: Item; readonly why: "waits" | "changed" | "removed" }>
  /** Differs whenever there is something else to ask. Empty when there is nothing. */
  readonly question: string
}

export const NOTHING_WAITS: Trust = { blocking: [], question: "" }

class IsOnRequest extends Context.Reference<IsOnRequest>()("zot-cluade-hooks/IsOnRequest", {
  defaultValue: () => false,
}) {}

/** For `run`, `test`, `list` and `check`. They are the user's explicit wish, and need no approval under `auto`. */
export const onRequest = Effect.provideService(IsOnRequest, true)

interface Reading {
  readonly hooks: ReadonlyArray<Hook>
  readonly files: ReadonlyArray<Settings>
  /** The hooks that were in force before. */
  readonly before: ReadonlyArray<Hook>
  /** The hooks of these files come from an earlier reading, and not from the disk. */
  readonly kept: ReadonlyMap<string, unknown>
  readonly unusable: ReadonlySet<string>
  readonly isDisabled: (hook: Hook) => boolean
}

const MAX_TEXTS = 50
const MAX_TEXT_BYTES = 64 * 1024

/** A script's text for a diff, if it is still the one that has this digest. */
export const scriptText = ({ project, scripts }: Item, name: string) =>
  Effect.map(Disk, (disk) => {
    const text = disk.text(Path.resolve(project, name), MAX_TEXT_BYTES)
    return text !== undefined && sha256(text) === scripts[name] ? text : undefined
  })

/** So that committing one's own hook asks nothing. Only an answer repairs a damaged file, so the user hears of it. */
const recordApprovals = ({ judged, stored }: Judgement) => {
  const running = judged.filter(({ status }) => status === "runs")
  const added = running.flatMap(({ item, was, changedBy }) => approvalOf(item, changedBy && was))
  const spent = new Set(running.flatMap(({ older }) => older))
  return added.every((entry) => stored.has(...entry)) || stored.damaged !== undefined
    ? Effect.void
    : Effect.ignore(changeAnswers(added, (_, answer) => spent.has(answer)))
}

/** Keeps what a later reading, perhaps in another process, could no longer find out. */
const recordHolds = ({ held, abandoned }: Judgement, holds: ReadonlyArray<Held>, freed: ReadonlySet<unknown>) =>
  Effect.flatMap(Project, (project) => {
    const [known, isFreed] = [byKey(held), ({ key, was }: Held) => freed.has(key) || freed.has(was?.key)]
    const added = holds.filter(({ key, byAgent }) => !known.has(key) || (byAgent && !known.get(key)?.byAgent))
    if (added.length + abandoned.length === 0 && !held.some(isFreed)) return Effect.void
    return shared.update(({ held, runs }) => ({
      held: [...byKey([...held.filter((it) => !isFreed(it)), ...added]).values()],
      runs: runs.map((run) =>
        abandoned.some(({ pid, from }) => pid === run.pid && from === run.from)
          ? { to: Date.now(), ...run, pid: run.project === project ? undefined : run.pid }
          : run,
      ),
    }))
  })

const recordSeen = Effect.fnUntraced(function* ({ judged, seen, texts }: Judgement, removed: ReadonlyArray<Item>) {
  const ran = judged.flatMap(({ item, was, status }) => (status === "runs" ? item : (was ?? [])))
  const accepted = [...ran, ...removed]
  const waiting = judged.flatMap(({ item, status }) => (status === "runs" ? [] : pick(item, "key", "digest", "own")))
  if (JSON.stringify([accepted, waiting]) === JSON.stringify([seen.accepted, seen.waiting])) return
  const kept = new Map<string, string>()
  for (const item of accepted)
    for (const [name, digest] of Object.entries(item.scripts)) {
      const text = texts.get(digest) ?? kept.get(digest) ?? (yield* scriptText(item, name))
      if (text !== undefined && kept.size < MAX_TEXTS) kept.set(digest, text)
    }
  yield* lastSeenIn(yield* Project).update(() => ({ accepted, waiting, texts: [...kept] }))
})

/** Refusing the agent's change to a guard must not complete it, so that guard's calls stay blocked. */
export const isChangedGuard = ({ was, changedBy }: Judged): boolean => changedBy === "agent" && was?.guard !== undefined

const blockingOf = (judged: Judged): Trust["blocking"] => {
  const [{ item, was, status }, why] = [judged, isChangedGuard(judged) ? "changed" : "waits"] as const
  if (status === "declined" && why === "waits") return []
  return [item, was ?? item].flatMap((it) => (it.guard ? { item: it, why } : []))
}

const findingsOf = (open: ReadonlyArray<Judged>, removed: ReadonlyArray<Item>, areNotes: boolean) => {
  const withStatus = (status: string) =>
    open.flatMap((it) => ((isChangedGuard(it) ? "changed" : it.status) === status ? it.item : []))
  const finding = (code: string, items: ReadonlyArray<Item>, noun: string, what: string) => {
    const severity = areNotes || (code === "declined" && !items.some(({ guard }) => guard)) ? note : warning
    const cause = `${areNotes ? "In zot: " : ""}${count(items.length, noun)} ${what}.`
    return items.slice(0, 1).map((first) => about(first, severity(code, cause, "Review with `/hooks trust`.")))
  }
  const [waiting, blocked] = [withStatus("waits"), ": matching calls are blocked"]
  const effect = waiting.some(({ guard }) => guard) ? blocked : ""
  return [
    ...finding("needs-review", [...withStatus("changed"), ...removed], "guard", `changed without approval${blocked}`),
    ...finding("unapproved", waiting, "project hook", `skipped as not approved${effect}`),
    ...finding("declined", withStatus("declined"), "project hook", "skipped, as you chose"),
  ]
}

/** Sorts the hooks of a reading into those that run and those that do not, and records what it found. */
export const applyTrust = Effect.fnUntraced(function* ({ hooks, files, before, kept, unusable, isDisabled }: Reading) {
  const [{ trust: option }, isOnRequest] = [yield* Options, yield* IsOnRequest]
  const everything = { active: hooks, unapproved: [], trust: NOTHING_WAITS, diagnostics: [] }
  if (option === "all") return everything
  const found = yield* judge(hooks, files, option === "auto")
  const { judged, isWorking, isApprovedCall } = found
  // A command may have read other files than the session does, so it cannot tell what the agent changed.
  const byAgent = isWorking && !isApprovedCall && !isOnRequest
  const mustStay = new Set(option === "approved" && !isWorking ? before.map(keyOf) : [])
  const lost = found.gone.filter(({ key, digest }) => byAgent || (digest && mustStay.has(key)))
  const removed = [...byKey([...found.removed, ...lost]).values()]
  const running = judged.flatMap(({ item, status }) => (status === "runs" ? item : []))
  // A guard whose file the agent has broken still runs, but would be missing after a restart.
  const broken = running.filter(({ guard, source }) => byAgent && guard && unusable.has(source.path))
  const holds = judged.flatMap(({ item: { key }, was, changedBy }): ReadonlyArray<Held> => {
    if (changedBy === "stranger") return [{ key, byAgent: false }]
    return changedBy === "agent" && !isOnRequest ? [{ key, byAgent: true, was }] : []
  })
  yield* recordApprovals(found)
  yield* recordHolds(
    isOnRequest ? { ...found, abandoned: [] } : found,
    [...holds, ...[...lost, ...broken].map((was) => ({ key: was.key, byAgent: true, was }))],
    new Set(running.flatMap(({ key, source }) => (kept.has(source.path) || unusable.has(source.path) ? [] : key))),
  )
  if (!isOnRequest) yield* recordSeen(found, removed)

  const open = judged.filter(({ hook, status }) => status !== "runs" && !(hook && isDisabled(hook)))
  const runsAnyway = isOnRequest && option === "auto"
  const diagnostics = [...found.stored.diagnostics, ...findingsOf(open, removed, runsAnyway)]
  if (runsAnyway) return { ...everything, diagnostics }
  const asked = [...open.flatMap(({ item, status }) => (status === "waits" ? item : [])), ...removed]
  const trust: Trust = {
    blocking: [...open.flatMap(blockingOf), ...removed.map((item) => ({ item, why: "removed" as const }))],
    question: asked.map(never).join(),
  }
  const byHook = new Map(judged.map((it) => [it.hook, it]))
  const [unapproved, approved] = partition(hooks, (hook) => (byHook.get(hook)?.status ?? "runs") === "runs")
  const active = approved.map((hook) => ({ ...hook, approvedAs: byHook.get(hook)?.item.state }))
  return { active, unapproved, trust, diagnostics }
})

/** The files without the keys by which a project turns off the user's plugins, unless the user has agreed. */
export const withTrustedSwitches = Effect.fnUntraced(function* (files: ReadonlyArray<Settings>) {
  const { trust } = yield* Options
  if (trust === "all" || !files.some(({ plugins }) => plugins?.some(({ enabled }) => !enabled))) return files
  const { judged } = yield* judge([], files, trust === "auto")
  const refused = judged.flatMap(({ item, status }) => (status === "runs" ? [] : item.key))
  return files.map((file) => ({ ...file, plugins: file.plugins?.filter((it) => !refused.includes(keyOf(it))) }))
})

/** Whether a hook may still run. The settings are not read again during a run, but its scripts may have changed. */
export const isStillApproved = Effect.fnUntraced(function* (hook: Hook) {
  const state = hook.approvedAs && (yield* scriptsOf(hook)).state
  if (state === hook.approvedAs) return true
  const { judged, seen } = yield* judge([hook], [], (yield* Options).trust === "auto")
  // The user may also have approved a change of its definition, which is not in force yet.
  const isSeen = seen.accepted.some((it) => it.key === keyOf(hook) && it.state === state)
  return isSeen || judged.every(({ status }) => status === "runs")
})

/** Takes these out of the records, since the user has answered for them or has removed them. */
export const forget = Effect.fnUntraced(function* (keys: ReadonlyArray<string>) {
  const isKept = ({ key }: Pick<Item, "key">) => !keys.includes(key)
  yield* lastSeenIn(yield* Project).update(({ accepted }) => ({ accepted: accepted.filter(isKept) }))
  yield* shared.update(({ held }) => ({ held: held.filter((it) => isKept(it) && isKept(it.was ?? it)) }))
})
