import * as Path from "node:path"
import { partition } from "effect/Array"
import { tuple } from "effect/Data"
import * as Effect from "effect/Effect"
import type { Hook } from "../../domain/hook/hook.js"
import type { Settings } from "../../domain/hook/settings.js"
import { inside, isInstalled, realPath } from "../../domain/match/links.js"
import { Disk } from "../../runtime/Disk.js"
import { Project } from "../../shared/Machine.js"
import { repositoryAt } from "../discovery/repository.js"
import { always, never, readAnswers } from "./answers.js"
import { envDigests, hookItems, type Item, switchItems, USER } from "./items.js"
import { olderApprovalsOf } from "./olderApprovals.js"
import { type Origin, originOf } from "./origin.js"
import { lastSeenIn, type Run, runsAndHolds } from "./records.js"

interface Status {
  readonly status: "runs" | "waits" | "declined"
  /** `approved-call` runs. For the others, only an answer can approve it from now on. */
  readonly changedBy?: "agent" | "stranger" | "approved-call"
}

export interface Judged extends Status {
  readonly item: Item
  readonly hook?: Hook
  /** The version that ran last. */
  readonly was?: Item
  /** The approvals of earlier versions of this product that it has used. */
  readonly older: ReadonlyArray<string>
}

/** What an edited hook most likely has in common with what it was: in its file, its command or else its calls. */
const likenessesOf = ({ repository, project, source, lines: [title = ""], guard }: Item) =>
  [title.replace(/ \(.*?\): /, ": "), `${title.split(": ")[0]} ${guard?.condition}`].map(
    (part) => `${repository} ${inside(project, source.path) ?? source.path} ${part}`,
  )

export const byKey = <A extends Pick<Item, "key">>(list: ReadonlyArray<A>) => new Map(list.map((it) => [it.key, it]))

/** The project's files whose content is new in an item. All must be the user's for it to run unasked. */
const changedFiles = (item: Item, files: ReadonlyArray<Settings>, newEnv: ReadonlySet<string>, was?: Item) => {
  const { source, scripts, project, repository } = item
  const names = was ? Object.keys({ ...was.scripts, ...scripts }) : []
  const changed = names.filter((name) => !Path.isAbsolute(name) && was?.scripts[name] !== scripts[name])
  const [deleted, edited] = partition(changed, (name) => name in scripts)
  // A new worktree has no node_modules yet.
  const isRedefined = was?.definition !== item.definition || !deleted.every(isInstalled)
  // A plugin is as much the user's as the file that turns it on.
  const defines = ({ source: { path }, plugins = [] }: Settings) =>
    source.owner ? plugins.some(({ id }) => id === source.owner?.name) : path === source.path
  const ofProject = files.filter((file) => file.source.scope === "project")
  if (isRedefined && !ofProject.some(defines)) return undefined
  const setsEnv = ({ env }: Settings) => envDigests(repository, env).some((it) => newEnv.has(it))
  const settings = ofProject.filter((file) => (isRedefined && defines(file)) || (newEnv.size > 0 && setsEnv(file)))
  return [
    ...settings.flatMap(({ source }) => (source.text === undefined ? source.path : [])),
    ...(isRedefined && source.owner && inside(project, source.path) ? [source.path] : []),
    ...edited.map((name) => Path.resolve(project, name)),
  ]
}

/** Decides what runs, from the answers, from where each file came from, and from when it changed. Stores nothing. */
export const judge = Effect.fnUntraced(function* (
  hooks: ReadonlyArray<Hook>,
  files: ReadonlyArray<Settings>,
  yoursRun: boolean,
) {
  const [disk, project] = [yield* Disk, yield* Project]
  const ofSwitches = switchItems(disk, files, project).map((item) => [undefined, item] as const)
  const found = [...(yield* hookItems(hooks)), ...ofSwitches]
  const [record, seen, stored] = [yield* runsAndHolds, yield* lastSeenIn(project).read, yield* readAnswers]
  const [{ runs, isWorking, isApprovedCall }, { has }] = [record, stored]

  // A new worktree starts from what ran in the main checkout.
  const last = seen.accepted.length > 0 ? seen : yield* lastSeenIn(repositoryAt(disk, project).id).read
  const changed = record.held.flatMap(({ was }) => was ?? [])
  const [held, waiting, earlier] = [byKey(record.held), byKey(seen.waiting), byKey([...last.accepted, ...changed])]
  const present = byKey(found.map(([, item]) => item))
  const absent = [...earlier.values()].filter(({ key }) => !present.has(key))
  const alike = new Map(absent.flatMap((item) => likenessesOf(item).map((likeness) => [likeness, item])))
  const earlierOf = (item: Item) =>
    held.get(item.key)?.was ?? earlier.get(item.key) ?? likenessesOf(item).flatMap((it) => alike.get(it) ?? [])[0]

  /** For a file that no reading in this directory saw during those runs, since zot had started in another. */
  const changedDuring = (some: ReadonlyArray<Run>, path: string) => {
    const [at, real] = [disk.info(path)?.ctimeMs ?? 0, disk.realPath(path) ?? path]
    return some.some(({ roots, from, to = at }) => from <= at && at <= to && roots?.some((it) => inside(it, real)))
  }
  const stillOpen = runs.filter(({ pid }) => pid !== undefined)
  const isWorkedOn = ({ source, scripts, project }: Item) =>
    [source.path, ...Object.keys(scripts)].some((name) => changedDuring(stillOpen, Path.resolve(project, name)))

  const origin = yield* Effect.cachedFunction(([folder, path]: readonly [string, string]) =>
    changedDuring(runs, path) ? Effect.succeed<Origin>("unpacked") : originOf(folder, path),
  )

  const statusOf = (item: Item, was: Item | undefined, isApproved: boolean): Effect.Effect<Status> =>
    Effect.gen(function* () {
      const { key, repository, digest, own, env } = item
      const [hold, waited] = [held.get(key), waiting.get(key)]
      if (isApproved && (!was?.guard || was.own === own || has(USER, own))) return { status: "runs" }
      const status = has(repository, never(item)) ? "declined" : "waits"
      if (hold?.byAgent) return { status, changedBy: "agent" }
      if (status === "declined") return { status }
      if ((isWorking || isWorkedOn(item)) && ![was, waited].some((it) => it?.own === own && it.digest === digest))
        return isApprovedCall && !waited
          ? { status: "runs", changedBy: "approved-call" }
          : { status, changedBy: "agent" }
      if (isApproved || has(repository, always(repository))) return { status: "runs" }
      // The agent could make a waiting file look like the user's.
      if (hold || (isWorking && waited)) return { status, changedBy: "stranger" }

      const approved = was && has(repository, was.digest) ? was : undefined
      const paths = changedFiles(item, files, new Set(env?.filter((it) => !has(repository, it))), approved)
      if (!yoursRun || paths === undefined) return { status }
      const from = yield* Effect.forEach(paths, (path) => origin(tuple(item.project, path)))
      if (from.includes("unpacked")) return { status, changedBy: "stranger" }
      return { status: from.includes("tracked") ? status : "runs" }
    })

  // Earlier versions stored their approvals by directory.
  const start = realPath(disk, project)
  const judged: ReadonlyArray<Judged> = yield* Effect.forEach(found, ([hook, item]) =>
    Effect.gen(function* () {
      const isStored = item.digest === undefined || has(item.repository, item.digest)
      const keys = isStored ? [] : [item.repository, item.project, start].filter((key) => key in stored.answers)
      const wasStored = (answer: string) => keys.some((key) => has(key, answer))
      const [was, older] = [earlierOf(item), hook && keys.length > 0 ? yield* olderApprovalsOf(hook, wasStored) : []]
      return { item, hook, was, older, ...(yield* statusOf(item, was, isStored || older.length > 0)) }
    }),
  )
  const [followed, ranHere] = [byKey(judged.flatMap(({ was }) => was ?? [])), byKey(seen.accepted)]
  const isGone = ({ guard, key }: Item) => guard && !present.has(key) && !followed.has(key)
  const isHere = (was: Item) =>
    was.repository === USER || ranHere.has(was.key) || `${project}/`.startsWith(`${was.project}/`)
  // `gone` ran at the last reading. `removed` went at an earlier one, and waits for a review.
  const [gone, removed] = [seen.accepted.filter(isGone), changed.filter((was) => isGone(was) && isHere(was))]
  return { ...record, judged, stored, seen, gone, removed, texts: new Map(last.texts) }
})

export type Judgement = Effect.Effect.Success<ReturnType<typeof judge>>
