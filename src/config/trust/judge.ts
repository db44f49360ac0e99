import * as Path from "node:path"
import * as Effect from "effect/Effect"
import type { Hook } from "../../domain/hook/hook.js"
import type { Settings } from "../../domain/hook/settings.js"
import { inside, realPath } from "../../domain/match/links.js"
import { Disk } from "../../runtime/Disk.js"
import { Project } from "../../shared/Project.js"
import { always, never, readAnswers } from "./answers.js"
import { hookItem, type Item, repositoryAt, switchItems, USER } from "./items.js"
import { olderApprovalsOf } from "./olderApprovals.js"
import { type Origin, originOf } from "./origin.js"
import { lastSeenIn, runsAndHolds } from "./records.js"

export interface Judged {
  readonly item: Item
  readonly hook?: Hook
  /** The version that ran last. */
  readonly was?: Item
  readonly status: "runs" | "waits" | "declined"
  /** `approved-call` runs. For the others, only an answer can approve it from now on. */
  readonly changedBy?: "agent" | "stranger" | "approved-call"
  /** The approvals of earlier versions of this product that it has used. */
  readonly older: ReadonlyArray<string>
}

type Status = Pick<Judged, "status" | "changedBy">

/** The item that this one most likely was: the same, else one of its file with the same command or the same calls. */
const earlierOf = (item: Item, candidates: ReadonlyArray<Item>) => {
  const command = ({ lines }: Item) => lines[0]?.replace(/ \(.*?\): /, ": ")
  const calls = ({ lines, guard }: Item) => `${lines[0]?.split(": ")[0]} ${guard?.condition}`
  const file = ({ project, source }: Item) => inside(project, source.path) ?? source.path
  const nearby = candidates.filter((it) => it.repository === item.repository && file(it) === file(item))
  return nearby.find((it) => command(it) === command(item)) ?? nearby.find((it) => calls(it) === calls(item))
}

/** The project's files whose content is new in an item. All must be the user's for it to run unasked. */
const changedFiles = (item: Item, was: Item | undefined, files: ReadonlyArray<Settings>, isNewEnv: boolean) => {
  const { source, scripts, project } = item
  const names = was ? Object.keys({ ...was.scripts, ...scripts }) : []
  const changed = names.filter((name) => !Path.isAbsolute(name) && was?.scripts[name] !== scripts[name])
  // A plugin is as much the user's as the file that turns it on. A script that is gone cannot be asked.
  const defines = ({ source: { path }, plugins = [] }: Settings) =>
    source.owner ? plugins.some(({ id }) => id === source.owner?.name) : path === source.path
  const isRedefined = was?.definition !== item.definition || changed.some((name) => !(name in scripts))
  const settings = files.filter(
    (file) =>
      file.source.scope === "project" &&
      ((isRedefined && defines(file)) || (isNewEnv && Object.keys(file.env ?? {}).length > 0)),
  )
  if (isRedefined && !settings.some(defines)) return undefined
  return [
    ...settings.flatMap(({ source }) => (source.text === undefined ? source.path : [])),
    ...(isRedefined && source.owner && inside(project, source.path) ? [source.path] : []),
    ...changed.flatMap((name) => (name in scripts ? Path.resolve(project, name) : [])),
  ]
}

/** Decides what runs, from the answers, from where each file came from, and from when it changed. Stores nothing. */
export const judge = (hooks: ReadonlyArray<Hook>, files: ReadonlyArray<Settings>, yoursRun: boolean) =>
  Effect.gen(function* () {
    const [disk, project] = [yield* Disk, yield* Project]
    const ofHooks = yield* Effect.forEach(hooks, (hook) => Effect.map(hookItem(hook), (item) => item && { hook, item }))
    const ofSwitches = (yield* switchItems(files, project)).map((item) => ({ item, hook: undefined }))
    const found = [...ofHooks.filter((it) => it !== undefined), ...ofSwitches]
    const [record, seen, stored] = [yield* runsAndHolds, yield* lastSeenIn(project).read, yield* readAnswers]
    const { held, runs, isWorking, isApprovedCall } = record
    const has = (repository: string, answer = "") => stored.answers[repository]?.includes(answer) === true

    // A new worktree starts from what ran in the main checkout.
    const last = seen.accepted.length > 0 ? seen : yield* lastSeenIn(repositoryAt(disk, project).id).read
    const earlier = [...held.flatMap(({ was }) => was ?? []), ...last.accepted]
    const keys = new Set(found.map(({ item }) => item.key))
    const absent = earlier.filter(({ key }) => !keys.has(key))

    const origins = new Map<string, Origin>()
    const origin = (folder: string, path: string) =>
      Effect.gen(function* () {
        // No reading saw this file during the run, as in a folder that zot had not been started in.
        const at = disk.info(path)?.ctimeMs ?? 0
        if (runs.some(({ root, from, to = at }) => from <= at && at <= to && inside(root, path))) return "unpacked"
        return origins.set(path, origins.get(path) ?? (yield* originOf(folder, path))).get(path)
      })

    const statusOf = (item: Item, was: Item | undefined, isApproved: boolean): Effect.Effect<Status> =>
      Effect.gen(function* () {
        const { key, repository, digest, own, env } = item
        const [hold, waited] = [held.find((it) => it.key === key), seen.waiting.find((it) => it.key === key)]
        if (isApproved && (!was?.guard || was.own === own || has(USER, own))) return { status: "runs" }
        const status = has(repository, never(item)) ? "declined" : "waits"
        if (hold?.byAgent) return { status, changedBy: "agent" }
        if (status === "declined") return { status }
        if (isWorking && ![was, waited].some((it) => it?.own === own && it.digest === digest))
          return isApprovedCall && !waited
            ? { status: "runs", changedBy: "approved-call" }
            : { status, changedBy: "agent" }
        if (isApproved || has(repository, always(repository))) return { status: "runs" }
        // The agent could make a waiting file look like the user's.
        if (hold || (isWorking && waited)) return { status, changedBy: "stranger" }

        const approved = was && has(repository, was.digest) ? was : undefined
        const paths = changedFiles(item, approved, files, env !== undefined && !has(repository, env))
        if (!yoursRun || paths === undefined) return { status }
        const from = yield* Effect.forEach(paths, (path) => origin(item.project, path))
        if (from.includes("unpacked")) return { status, changedBy: "stranger" }
        return { status: from.includes("tracked") ? status : "runs" }
      })

    const judged = yield* Effect.forEach(found, ({ item, hook }) =>
      Effect.gen(function* () {
        const { key, repository, digest } = item
        const was =
          held.find((it) => it.key === key)?.was ?? earlier.find((it) => it.key === key) ?? earlierOf(item, absent)
        const isStored = digest === undefined || has(repository, digest)
        const folders = [repository, realPath(disk, item.project), realPath(disk, project)]
        const olderAnswers = isStored ? [] : folders.flatMap((folder) => stored.answers[folder] ?? [])
        const older = hook ? yield* olderApprovalsOf(hook, olderAnswers) : []
        const one: Judged = { item, hook, was, older, ...(yield* statusOf(item, was, isStored || older.length > 0)) }
        return one
      }),
    )
    const isGone = (was: Item) => was.guard && !keys.has(was.key) && !judged.some((it) => it.was?.key === was.key)
    const isHere = (was: Item) =>
      was.repository === USER ||
      `${project}/`.startsWith(`${was.project}/`) ||
      seen.accepted.some((it) => it.key === was.key)
    return {
      ...record,
      ...{ judged, stored, seen, has, texts: new Map(last.texts) },
      /** The guards that ran at the last reading, and are no longer in the files. */
      gone: seen.accepted.filter(isGone),
      /** Those of them, from any reading, whose removal the user has yet to review. */
      removed: held.flatMap(({ was }) => (was && isGone(was) && isHere(was) ? was : [])),
    }
  })

export type Judgement = Effect.Effect.Success<ReturnType<typeof judge>>
