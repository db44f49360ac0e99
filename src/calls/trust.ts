import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { repositoryAt } from "../config/discovery/repository.js"
import { Options } from "../config/Options.js"
import { PolicyLoader } from "../config/PolicyLoader.js"
import { AgentWork, type Run, shared } from "../config/trust/records.js"
import { fileAndLine } from "../domain/hook/hook.js"
import { realPath } from "../domain/match/links.js"
import { matchTool } from "../domain/match/matcher.js"
import { conditionAllows } from "../engine/runHook.js"
import { Tasks } from "../engine/Tasks.js"
import { Disk } from "../runtime/Disk.js"
import type { Platform } from "../runtime/platform.js"
import { Project } from "../shared/Machine.js"
import { NAME } from "../shared/product.js"
import { makeWaitGroup } from "../shared/waitGroup.js"
import { after, block, type Stage } from "./callState.js"

const WHY = {
  waits: "guards it, and is not approved yet",
  changed: "guards it, and was changed while the agent was working",
  removed: "guarded it, and was removed or turned off without the user's approval",
}
const ADVICE = `Stop and ask the user to review it with \`/hooks trust\`, or \`${NAME} trust\` in a shell. Do not work around it.`

/** What the user let an earlier call change is recorded before the next call can change more. */
export const awaitRecords: Stage = (state) => after(Context.get(state.services, AgentWork).callArrived(), state)

/** A guard that does not run must not let its calls through. */
export const waitingGuards: Stage = (state) => {
  const { policy, event } = state.request
  if (policy.trust.blocking.length === 0) return state
  return Effect.gen(function* () {
    for (const { item, why } of policy.trust.blocking) {
      const { matcher = "", condition } = item.guard ?? {}
      if (!matchTool(matcher, item.source.family, state.call.name)) continue
      const reason = `The call was blocked: the ${item.name} (${fileAndLine(item)}) ${WHY[why]}. ${ADVICE}`
      if (yield* conditionAllows({ ...item, condition }, event)) return block(state, reason)
    }
    return state
  })
}

const MAX_RUNS = 200
/** Another process may hold the lock of the records, and zot does not wait for ever. */
const MAX_WAIT_MS = 1000

/**
 * Tells the agent's changes from the user's. The files are read before a run, after it, and around each call that the
 * user has let change them. These readings only go into the records, and put nothing in force.
 */
export const agentWorkLayer = Layer.effect(
  AgentWork,
  Effect.gen(function* () {
    const [loader, tasks, project, { trust }] = yield* Effect.all([PolicyLoader, Tasks, Project, Options])
    if (trust === "all") return AgentWork.defaultValue()
    const [context, oneAtATime] = [yield* Effect.context<Platform>(), yield* Effect.makeSemaphore(1)]
    const [disk, pending] = [yield* Disk, makeWaitGroup()]
    let run: (Run & { isApproved?: boolean }) | undefined
    let phase: "idle" | "talking" | "acting" = "idle"

    const inTurn = (job: Effect.Effect<unknown, never, Platform>) =>
      tasks.spawn(oneAtATime.withPermits(1)(Effect.provide(job, Context.add(context, AgentWork, work))), pending)
    const settled = Effect.suspend(() => pending.waitUntil(Date.now() + MAX_WAIT_MS))

    const store = ({ from }: Run, now: ReadonlyArray<Run>) =>
      shared.update(({ runs }) => ({
        runs: [...runs.filter((it) => it.pid !== process.pid || it.from !== from), ...now].slice(-MAX_RUNS),
      }))
    const open = Effect.suspend(() => {
      const roots = [project, ...loader.directories].map((folder) => realPath(disk, repositoryAt(disk, folder).root))
      run = { project, roots: [...new Set(roots)], from: Date.now(), pid: process.pid }
      return store(run, [run])
    })
    const close = (ended: typeof run, to?: number) => {
      run = undefined
      return ended ? store(ended, to ? [{ project, roots: ended.roots, from: ended.from, to }] : []) : Effect.void
    }
    const readAndSet = (isApproved: boolean) =>
      inTurn(Effect.map(loader.loadAgain, () => run && Object.assign(run, { isApproved })))
    const afterApprovedCall = Effect.suspend(() => (run?.isApproved ? readAndSet(false) : Effect.void))

    const end = (isReported: boolean) =>
      Effect.suspend(() => {
        const [was, now] = [phase, Date.now()]
        phase = "idle"
        if (was === "idle") return Effect.void
        // Nobody knows when this run ended, but it ran no tool, so whatever has changed is the user's.
        if (was === "talking" && !isReported) return inTurn(close(run))
        return inTurn(Effect.flatMap(loader.loadAgain, () => close(run, now)))
      })

    const work: ReturnType<typeof AgentWork.defaultValue> = {
      current: () => run,
      since: Date.now(),
      beforeReload: end(false),
      runEnded: end(true),
      stepBegan: (reading) => {
        if (phase !== "idle") return afterApprovedCall
        phase = "talking"
        return inTurn(Effect.zipRight(reading ?? loader.loadAgain, open))
      },
      callArrived: () =>
        run?.isApproved || !pending.isEmpty() ? Effect.zipRight(afterApprovedCall, settled) : Effect.void,
      callPassed: (changesOwnFiles) => {
        if (phase === "idle") return Effect.void
        phase = "acting"
        return changesOwnFiles ? Effect.zipRight(readAndSet(true), settled) : Effect.void
      },
    }
    return work
  }),
)
