import * as Path from "node:path"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import { map as mapValues } from "effect/Record"
import { Disk, jsonAt } from "../../runtime/Disk.js"
import { replaceFile, updateFile } from "../../runtime/files.js"
import { attempt, listOr } from "../../shared/json.js"
import { Machine, Project } from "../../shared/Machine.js"
import { sha256 } from "../../shared/text.js"
import type { Item } from "./items.js"

/** A time in which an agent worked, from a prompt to its last answer. */
export interface Run {
  readonly project: string
  /** The repositories of the directories that its session has been in. */
  readonly roots: ReadonlyArray<string>
  readonly from: number
  readonly to?: number
  /** The process, until someone has looked at what the run changed. */
  readonly pid?: number
}

/** An item that only an answer can approve, even after the user has saved its file. */
export interface Held {
  readonly key: string
  readonly byAgent: boolean
  /** What the agent changed or removed. */
  readonly was?: Item
}

/** Follows this session's runs. The default is for a program that has none. */
export class AgentWork extends Context.Reference<AgentWork>()("zot-cluade-hooks/AgentWork", {
  defaultValue: () => ({
    /** `isApproved` is set while the call runs by which the user lets the agent change settings or guards. */
    current: (): (Run & { readonly isApproved?: boolean }) | undefined => undefined,
    /** The runs of this process from then on are this session's. */
    since: Number.POSITIVE_INFINITY,
    /** A typed prompt, or a new session, also ends a run whose end zot did not report. */
    beforeReload: Effect.void,
    /** At each step, with the reading that it caused, if any. */
    stepBegan: (_reading?: Effect.Effect<unknown>) => Effect.void,
    runEnded: Effect.void,
    callArrived: () => Effect.void,
    callPassed: (_changesOwnFiles: boolean) => Effect.void,
  }),
}) {}

/** A file of lists. One that is damaged counts as empty, which approves nothing. */
const recordAt = <A extends Record<string, ReadonlyArray<unknown>>>(name: string, empty: A) => {
  const place = Effect.map(Machine, ({ stateDir }) => Path.join(stateDir, "trust", `${name}.json`))
  const read = Effect.zipWith(place, Disk, (path, disk) => {
    const found = jsonAt(disk, path)
    return mapValues(empty, (_, key) => listOr(found[key]).filter(Boolean)) as unknown as A
  })
  const update = (change: (now: A) => Partial<A>) =>
    Effect.gen(function* () {
      const path = yield* place
      const text = Effect.map(read, (now) => JSON.stringify({ ...now, ...change(now) }))
      // Spoiling the file, or holding its lock, must not keep a change to a guard out of the records.
      if (!(yield* Effect.isSuccess(updateFile(path, "private", () => text))))
        yield* replaceFile(path, yield* text, "private")
    }).pipe(Effect.catchAll(({ message }) => Effect.logWarning(message)))
  return { read, update }
}

/** What all sessions share. */
export const shared = recordAt("shared", { runs: [] as ReadonlyArray<Run>, held: [] as ReadonlyArray<Held> })

/** What the last reading in a directory found, to tell what is new and to show what changed. */
export const lastSeenIn = (project: string) =>
  recordAt(sha256(project).slice(0, 32), {
    /** Each item as it last ran. */
    accepted: [] as ReadonlyArray<Item>,
    texts: [] as ReadonlyArray<readonly [digest: string, text: string]>,
    waiting: [] as ReadonlyArray<Pick<Item, "key" | "digest" | "own">>,
  })

const LONGEST_RUN_MS = 24 * 3600_000

/** Whether another session has died in the middle of a run. A container gives the next process the same id. */
const isAbandoned = ({ pid, from }: Run): boolean =>
  pid !== undefined &&
  (pid === process.pid || Date.now() - from > LONGEST_RUN_MS || !attempt(() => process.kill(pid, 0)))

export const runsAndHolds = Effect.gen(function* () {
  const [work, project, { held, runs: stored }] = [yield* AgentWork, yield* Project, yield* shared.read]
  // This session knows its own run better than the file, which is written a moment later.
  const [others, current] = [stored.filter(({ pid, from }) => pid !== process.pid || from < work.since), work.current()]
  const runs = current ? [...others, current] : others
  return {
    held,
    runs,
    isWorking: runs.some((run) => run.pid !== undefined && run.project === project),
    isApprovedCall: current?.isApproved === true,
    abandoned: others.filter((run) => isAbandoned(run) && (run.project === project || run.to === undefined)),
  }
})
