import { setImmediate } from "node:timers/promises"
import * as Effect from "effect/Effect"
import type { SetupFinding } from "../check/findings.js"
import { allFindings } from "../commands/check.js"
import { pathShortener } from "../commands/output.js"
import { describeChanges } from "../config/changes.js"
import type { Policy } from "../config/policy.js"
import { sentence } from "../domain/hook/diagnostic.js"
import { ActivePolicy } from "../engine/ActivePolicy.js"
import { Host, Notifier } from "../engine/Notifier.js"
import { Tasks } from "../engine/Tasks.js"
import type { ReceivedEvent } from "../session/driver.js"
import { isPrintMode } from "./host.js"
import { changeNote, findingNote, type Note, startNotes } from "./loadNotes.js"

/** zot drops notes until its interface exists, which is about 100 ms after session_start. */
const INTERFACE_READY_MS = 400

/** After `/reload-ext` an older zot sends no session_start. At a real start, a slow extension delays it. */
const NO_SESSION_START_MS = 500

const MAX_LOGGED = 1000

/** The start note is `unsure` when it went out before session_start, so that zot may have dropped it. */
type Greeting = "due" | "unsure" | "delayed" | "given"

type Occasion = "start" | "session" | "reload"

/** The line is left out, since an edit above it is no news. */
const keyOf = ({ file, code, id, cause }: SetupFinding) => `${file} ${code} ${id} ${cause}`

/** Tells the user what loaded, what did not, and what a reload changed. `warning` comes first of all. */
export const makeAnnouncer = Effect.fnUntraced(function* (
  warning: string | undefined,
  afterNotes: () => Effect.Effect<void>,
) {
  const [active, tasks, notifier, { zot }] = yield* Effect.all([ActivePolicy, Tasks, Notifier, Host])
  const [shorten, inTurn] = yield* Effect.all([pathShortener, Effect.makeSemaphore(1)])
  let greeting: Greeting = "due"
  let last: { readonly policy: Policy; readonly findings: ReadonlyArray<SetupFinding> } | undefined

  const announce = (loading: Effect.Effect<Policy>, occasion: Occasion, told: ReadonlyArray<string> = []) =>
    Effect.gen(function* () {
      const [policy, isStart] = [yield* loading, occasion === "start"]
      // The answer to a first call goes out before the setup is checked.
      yield* Effect.promise(() => setImmediate())
      const [before, findings] = [last, yield* allFindings(policy)]
      last = { policy, findings }
      const known = new Set(occasion === "reload" ? before?.findings.map(keyOf) : [])
      const news = findings.filter((found) => !known.has(keyOf(found)) && !told.includes(found.id ?? ""))
      for (const fault of news.filter(({ severity }) => severity === "error").slice(0, MAX_LOGGED))
        yield* Effect.logWarning(sentence(fault))
      const notes: Array<Note> = [
        ...(before ? changeNote(describeChanges(before.policy, policy, told)) : []),
        ...(isStart ? startNotes(policy, findings, shorten) : findingNote(news, shorten)),
      ]
      // Of more than two, the line that only counts gives way.
      if (isStart && warning) notes.unshift({ level: "error", text: warning })
      notes.splice(1, notes.length - 2)
      for (const { level, text } of notes) yield* notifier.notify(level, text, isStart)
      if (!isPrintMode()) yield* afterNotes()
    }).pipe(inTurn.withPermits(1))

  const greetWhen = (expected: ReadonlyArray<Greeting>, next: Greeting) =>
    Effect.suspend(() => {
      const isDue = expected.includes(greeting)
      if (isDue) greeting = next
      return isDue ? tasks.spawn(announce(active.current(), "start")) : Effect.void
    })

  /** Any frame but session_start shows that the interface exists, and that the notes so far have arrived. */
  const greetNow = Effect.suspend(() => {
    if (greeting === "unsure") greeting = "given"
    return greetWhen(["due", "delayed"], "given")
  })

  const onSessionStart = (policy: Effect.Effect<Policy>) => {
    // Print mode drops no note and has one session, which an older zot may report after its first turn has begun.
    if ((greeting === "unsure" || greeting === "given") && isPrintMode()) {
      greeting = "given"
      return tasks.spawn(announce(policy, "reload"))
    }
    if (greeting === "given") return tasks.spawn(announce(policy, "session"))
    greeting = "delayed"
    return tasks.forkBackground(Effect.delay(greetWhen(["delayed"], "given"), INTERFACE_READY_MS))
  }

  yield* tasks.forkBackground(Effect.delay(greetWhen(["due"], "unsure"), NO_SESSION_START_MS))
  yield* Effect.addFinalizer(() => greetNow)

  return {
    onRequest: greetNow,
    onEvent: ({ zotEvent, reloaded, policy }: ReceivedEvent) => {
      if (zotEvent.event === "session_start") {
        if (zot) zot.isOlder = !zotEvent.session_id
        return onSessionStart(policy)
      }
      return Effect.zipRight(greetNow, reloaded ? tasks.spawn(announce(policy, "reload")) : Effect.void)
    },
    /** Reads the files again at the user's request. What a command has `told` the user is not said again. */
    reload: (told?: ReadonlyArray<string>) =>
      Effect.zipRight(
        greetNow,
        Effect.tap(active.fresh, (fresh) => announce(Effect.succeed(fresh), "reload", told)),
      ),
  }
})

export type Announcer = Effect.Effect.Success<ReturnType<typeof makeAnnouncer>>
