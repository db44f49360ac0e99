import * as Path from "node:path"
import * as Effect from "effect/Effect"
import { PolicyLoader } from "../config/PolicyLoader.js"
import type { Policy } from "../config/policy.js"
import { AgentWork } from "../config/trust/records.js"
import type { HookEvent } from "../domain/event/hookEvent.js"
import type { ZotEvent } from "../domain/event/zotEvent.js"
import { makeHookSet } from "../domain/hook/hookSet.js"
import { ActivePolicy } from "../engine/ActivePolicy.js"
import { dispatch } from "../engine/dispatcher.js"
import type { RunServices } from "../engine/eventRequest.js"
import { Notifier } from "../engine/Notifier.js"
import { Tasks } from "../engine/Tasks.js"
import { makeRequests } from "../requests/requests.js"
import { sweepTranscripts } from "../requests/sessionStore.js"
import { Disk, jsonAt } from "../runtime/Disk.js"
import { kept } from "../runtime/restart/Recovery.js"
import { Secrets } from "../secrets/Secrets.js"
import { HALF_DEADLINE_MS } from "../shared/limits.js"
import { Machine, Project, StartDirectory } from "../shared/Machine.js"
import { NAME } from "../shared/product.js"
import { makeEventQueue } from "./eventQueue.js"
import { eventsOf } from "./facts.js"
import { type Followed, follow } from "./follow.js"
import { type Session, Sessions } from "./Sessions.js"
import { awaitsContinuation } from "./state.js"
import { NOT_CONTINUED } from "./stopping.js"
import { ZOT_MODE } from "./zotMode.js"

/** A zot event, with the hooks as they were when it arrived. */
export interface ReceivedEvent {
  readonly zotEvent: ZotEvent
  readonly policy: Effect.Effect<Policy>
  readonly reloaded: boolean
}

/** A sub-agent loads the installed extensions, but not one that its parent got with `--ext`. */
const isInstalled = (extensionDir: string) =>
  Effect.map(Effect.all([Machine, Project, Disk]), ([{ zotHome }, project, disk]) =>
    [Path.join(zotHome, "extensions"), Path.join(project, ".zot", "extensions")].some((parent) => {
      const real = disk.realPath(Path.join(parent, Path.basename(extensionDir)))
      const { name, enabled } = jsonAt(disk, Path.join(parent, NAME, "extension.json"))
      return (real && real === disk.realPath(extensionDir)) || (name && enabled !== false)
    }),
  )

/** Takes zot's frames, keeps the session and the policy current, and has the hooks of both modes run. */
export const makeDriver = Effect.fnUntraced(function* (extensionDir: string) {
  const [active, sessions, notifier, tasks] = yield* Effect.all([ActivePolicy, Sessions, Notifier, Tasks])
  const [loader, work, secrets, start] = yield* Effect.all([PolicyLoader, AgentWork, Secrets, StartDirectory])
  const [queue, openLog, context] = yield* Effect.all([makeEventQueue, makeRequests, Effect.context<RunServices>()])
  const { previous, keep } = yield* kept<{ id?: string; cwd: string; ended: boolean }>("session")
  // After a restart the session goes on, and no event is raised for it.
  if (previous) Object.assign(sessions.current(), { cwd: previous.cwd, id: previous.id })
  let [ended, hostGivesIds, starts] = [previous?.ended ?? false, previous?.id !== undefined, 0]
  let followed: Followed = yield* follow(sessions.current(), openLog, undefined)
  let lastCwd: string | undefined
  let waitingAtStart = Effect.succeed(new Set<string>())

  /** The current session. Any frame may tell us its id. Call on the reading loop, so that it is opened only once. */
  const current = (id: string | undefined) =>
    Effect.suspend(() => {
      const session = sessions.current()
      hostGivesIds ||= Boolean(id)
      if (id && !ended) session.id = id
      if (followed.session === session && followed.id === session.id) return Effect.succeed(followed)
      keep({ id: session.id, cwd: session.cwd, ended })
      // A session that stands in between two others has no id, and no directory of its own.
      if (followed.id) lastCwd = followed.session.cwd
      return Effect.map(follow(session, openLog, lastCwd), (next) => (followed = next))
    })

  const startSession = Effect.fnUntraced(function* (id: string | undefined, cwd: string) {
    const { close } = sessions.current()
    yield* sessions.replace(id, cwd)
    yield* queue({ work: close, bytes: 0, essential: true })
    ended = false
    if (starts++ > 0) notifier.newSession()
    loader.enter(cwd)
  })

  /** The hooks of mode `zot` run one event after another, and hold nothing up but for SessionStart's. */
  const enqueue = Effect.fnUntraced(function* (
    event: HookEvent,
    session: Session,
    loading: Effect.Effect<Policy>,
    bytes: number,
  ) {
    const run = Effect.flatMap(loading, (policy) => dispatch({ event, session, policy }))
    if (event.name === "SessionEnd")
      return yield* queue({ work: Effect.ensuring(run, session.close), bytes, essential: true, final: true })
    if (active.settled()?.hooks.select(event).matched.length === 0) return
    if (event.name !== "SessionStart") return yield* queue({ work: run, bytes, essential: false })
    // Calls wait for these hooks, but not call after call for a backlog that stands in front of them.
    const whileQueued = session.starting.add()
    const waitLimit = Effect.flatMap(loading, ({ hooks }) =>
      hooks.select(event).matched.length > 0 ? Effect.sleep(HALF_DEADLINE_MS) : Effect.void,
    )
    yield* tasks.forkBackground(Effect.map(waitLimit, whileQueued))
    const work = Effect.suspend(() => {
      const whileRunning = session.starting.add()
      whileQueued()
      return Effect.ensuring(run, Effect.sync(whileRunning))
    })
    yield* queue({ work, bytes, essential: true })
  })

  /** A SessionStart hook that waited for the user's approval runs once it has it. */
  const startApproved = Effect.gen(function* () {
    const [{ session, starting, known }, waiting] = [followed, waitingAtStart]
    const [ids, now] = [yield* waiting, yield* active.current()]
    const due = now.hooks.all.filter(({ event, id }) => event === "SessionStart" && ids.delete(id))
    if (due.length === 0) return
    const policy = { ...now, hooks: makeHookSet(due) }
    yield* starting.late(policy)
    for (const event of eventsOf(ZOT_MODE, { event: "session_start" }, known()))
      yield* enqueue(event, session, Effect.succeed(policy), 0)
  })

  /** Takes an event in at once, so that the next frame finds its effects. */
  const onEvent = Effect.fnUntraced(function* (sent: ZotEvent, bytes: number) {
    const { event } = sent
    if (event === "session_start") yield* startSession(sent.session_id || undefined, sent.cwd || start)
    // A sub-agent's events name its parent, which may no longer be the active session.
    const isOfSubagent = event.startsWith("subagent_")
    const { session, tools, settings, ...conversation } = yield* current(isOfSubagent ? undefined : sent.session_id)
    const zotEvent = tools.unwrapped(sent)
    const known = conversation.known({ args: "tool_id" in sent ? tools.argsOf(sent.tool_id) : undefined })
    const step = yield* conversation.tell(zotEvent)
    if (event === "turn_start") session.heldCalls.nextStep()
    if (step.typed || event === "session_end") session.heldCalls.dropAll()
    if (step.typed) {
      notifier.newPrompt()
      settings.forgetRefusals()
    }
    // A queued prompt arrives in the middle of a run, where the model may have edited a guard away.
    const reloaded = event === "session_start" || (step.origin === "user" && !("queued" in sent && sent.queued))
    if (reloaded) yield* Effect.zipRight(work.beforeReload, active.reload)
    const policy = active.current()
    if (event === "session_start") {
      waitingAtStart = yield* Effect.cached(Effect.map(policy, (it) => new Set(it.unapproved.map(({ id }) => id))))
      yield* tasks.forkBackground(secrets.refresh)
    }
    if (event === "turn_start") yield* work.stepBegan(reloaded ? policy : undefined)
    else if (["idle", "stopping", "ended"].includes(step.state.phase.is)) yield* work.runEnded
    // A sub-agent that has this extension runs Claude's hooks itself, where they can reach its model.
    if (!isOfSubagent || !(yield* isInstalled(extensionDir)))
      yield* tasks.catchDefects(conversation.onEvent(zotEvent, sent, step))
    for (const raised of eventsOf(ZOT_MODE, zotEvent, known)) yield* enqueue(raised, session, policy, bytes)
    if (event === "session_end") {
      ended = true
      keep({ cwd: (yield* sessions.replace(undefined, session.cwd)).cwd, ended })
    }
    const received: ReceivedEvent = { zotEvent, policy, reloaded }
    return received
  })

  active.reviewWith((last, next) =>
    Effect.gen(function* () {
      if (last.unapproved.length > 0) yield* tasks.spawn(startApproved)
      return last.hooks.has("ConfigChange") ? yield* followed.settings.review(last, next) : next
    }).pipe(Effect.provide(context)),
  )
  if (previous) yield* tasks.forkBackground(secrets.refresh)
  yield* tasks.forkBackground(Effect.zipRight(active.current(), sweepTranscripts))

  return {
    current,
    onEvent,
    /** zot is leaving. A newer one that asks us to stop without ending the session only reloads its extensions. */
    leave: Effect.fnUntraced(function* (askedToStop: boolean, isPrintMode: boolean) {
      // In print mode an older zot may leave before its last turn_end has gone out.
      if (isPrintMode && !hostGivesIds && followed.session.state.phase.is === "working")
        yield* onEvent({ event: "turn_end", stop: "end" }, 0)
      if (awaitsContinuation(followed.session.state)) yield* notifier.warnOnce(NOT_CONTINUED)
      const end = { event: "session_end", reason: "shutdown" } as const
      yield* !ended && !(hostGivesIds && askedToStop) ? onEvent(end, 0) : followed.tell(end)
    }),
  }
})
