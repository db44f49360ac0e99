import { randomUUID } from "node:crypto"
import * as Path from "node:path"
import { FileSystem } from "@effect/platform/FileSystem"
import * as Effect from "effect/Effect"
import * as FiberHandle from "effect/FiberHandle"
import * as Runtime from "effect/Runtime"
import * as Scope from "effect/Scope"
import type { Policy } from "../config/policy.js"
import type { ReportedRun } from "../domain/result/outcome.js"
import { ActivePolicy } from "../engine/ActivePolicy.js"
import { dispatchAll } from "../engine/dispatcher.js"
import type { Work } from "../engine/eventRequest.js"
import { Host, Notifier } from "../engine/Notifier.js"
import { Tasks } from "../engine/Tasks.js"
import { SessionModel } from "../handlers/prompt/SessionModel.js"
import type { OpenLog } from "../requests/requests.js"
import { sessionFiles } from "../requests/sessionStore.js"
import { Disk } from "../runtime/Disk.js"
import { privateDirectory } from "../runtime/restart/Recovery.js"
import { Secrets } from "../secrets/Secrets.js"
import { Machine } from "../shared/Machine.js"
import { makeWaitGroup } from "../shared/waitGroup.js"
import { AGENT_TYPE, CLAUDE_MODE } from "./claudeMode.js"
import { eventsOf, type Fact, type Known } from "./facts.js"
import type { Session } from "./Sessions.js"
import { makeSessionRequests } from "./sessionRequests.js"
import { type Input, type Shown, type State, type Step, stepOf, timeLimitOf } from "./state.js"
import { makeTranscript } from "./transcript.js"

/** What the driver does about the things that come later than their cause. */
type Reactions = Record<Shown, (before: State) => Work> & { readonly async_run: (run: ReportedRun) => Work }

/**
 * Scripts leave `transcript_path` unquoted, as Claude Code's has no space. zot's home on macOS has one, so there they
 * get a link.
 */
const withoutSpaces = (path: string) =>
  Effect.gen(function* () {
    if (!/\s/.test(path)) return path
    const link = Path.join(yield* privateDirectory((yield* Machine).temporary), Path.basename(path))
    return yield* Effect.as((yield* FileSystem).symlink(path, link), link)
  }).pipe(Effect.orElseSucceed(() => path))

/** What the driver's parts share for one session: its state, its way to the hooks, and its ways to the model. */
export const openConversation = Effect.fnUntraced(function* (session: Session, openLog: OpenLog, react: Reactions) {
  const services = [Machine, Notifier, SessionModel, ActivePolicy, Tasks, Secrets] as const
  const [{ stateDir, env }, notifier, models, active, tasks, secrets] = yield* Effect.all(services)
  const runFork = Runtime.runFork(yield* Effect.runtime())
  const timer = yield* Scope.extend(FiberHandle.make(), session.scope)
  const requests = makeSessionRequests(openLog(session.id), notifier, yield* Host)
  // Hooks expect an id in the payload, and an older zot gives none.
  const session_id = session.id ?? randomUUID()
  const path = sessionFiles(stateDir, session_id).transcript
  const transcript_path = yield* withoutSpaces(path).pipe(Scope.extend(session.scope))
  const agentId = env.ZOT_SWARM_AGENT_ID || undefined
  const model = () => models.current().model ?? ""
  const transcript = makeTranscript(
    {
      path,
      sessionId: session_id,
      cwd: session.cwd,
      model,
      hide: secrets.hide,
      isWanted: () => active.settled()?.hooks.has("any", "claude"),
      onFault: (why) => void runFork(notifier.warnOnce(`The transcript for hooks cannot be written: ${why}`)),
    },
    yield* Disk,
  )

  const known = (more: Partial<Known> = {}): Known => ({
    sessionId: session.id,
    cwd: session.cwd,
    common: {
      session_id,
      transcript_path,
      model: model(),
      ...(agentId && { agent_id: agentId, agent_type: AGENT_TYPE }),
    },
    agentId,
    stopHookActive: session.state.stopHookActive,
    lastMessage: session.state.lastMessage,
    ...more,
  })

  /** Moves the state on, and acts on what that shows. */
  const tell = (input: Input): Work<Step> =>
    Effect.gen(function* () {
      const before = session.state
      const step = stepOf(before, input)
      const { phase, compacting } = step.state
      session.state = step.state
      if (phase !== before.phase || compacting !== before.compacting) {
        const limit = timeLimitOf(step.state)
        const timeout = Effect.suspend(() => (session.state.phase === phase ? tell({ event: "timeout" }) : Effect.void))
        if (limit !== undefined) yield* FiberHandle.run(timer, Effect.delay(tasks.spawn(timeout), limit))
        else if (timeLimitOf(before) !== undefined) yield* FiberHandle.clear(timer)
      }
      for (const shown of step.shows ?? []) if (shown) yield* react[shown](before)
      return step
    })

  const beforeRequest = makeWaitGroup()
  const onAsyncRun = (run: ReportedRun, context: string | undefined) =>
    Effect.zipRight(requests.addToNext(context), react.async_run(run))

  return {
    session,
    tasks,
    notifier,
    active,
    /** Set in a sub-agent's process. */
    agentId,
    requests,
    transcript,
    known,
    tell,
    onAsyncRun,
    /** Held by every hook that the next model request waits for. */
    beforeRequest,
    /** Held by the hooks that the next tool call waits for. */
    beforeTool: makeWaitGroup(),
    /** Runs the hooks whose answers count, which are those of mode `claude`. The payloads are as things stand now. */
    raise: (fact: Fact, more?: Partial<Known>, loading: Effect.Effect<Policy> = active.current()) => {
      const facts = known(more)
      return Effect.flatMap(loading, (policy) => {
        const isHeard = policy.hooks.has("any", "claude")
        const events = isHeard ? eventsOf(CLAUDE_MODE, fact, facts) : []
        const run = Effect.suspend(() => dispatchAll(events, { session, policy, onAsyncRun }))
        if (!isHeard) return run
        if (!policy.rules.hasProtected) return Effect.zipRight(Effect.sync(transcript.save), run)
        // A command may just have made a protected file. Only a hook, whose words are stored too, waits to know.
        const save = Effect.map(secrets.catchUp, transcript.save)
        const isWaited = events.some((event) => policy.hooks.select(event).matched.length > 0)
        return Effect.zipRight(isWaited ? save : tasks.spawn(save, beforeRequest), run)
      })
    },
    /** Ends a run at its next turn. zot's terminal drops the reason of a blocked turn, so it is a note too. */
    halt: (run: number, reason: string | undefined): Work =>
      reason === undefined
        ? Effect.void
        : Effect.zipRight(
            tell({ event: "halted", run, reason }),
            notifier.notify("warn", `A hook ends the run: ${reason}`),
          ),
  }
})

export type Conversation = Effect.Effect.Success<ReturnType<typeof openConversation>>
