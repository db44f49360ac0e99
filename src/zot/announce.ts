import * as Effect from "effect/Effect"
import { diagnoseDefinition } from "../check/definition.js"
import { diagnoseHooks, modeDifference } from "../commands/check.js"
import { pathShortener } from "../commands/output.js"
import type { Snapshot } from "../config/HookLoader.js"
import { Options } from "../config/Options.js"
import type { EventName } from "../domain/event/eventName.js"
import { about, type Diagnostic, sentence } from "../domain/hook/diagnostic.js"
import { isValidMatcher } from "../domain/match/matcher.js"
import { ActiveHooks } from "../engine/ActiveHooks.js"
import { Notifier } from "../engine/Notifier.js"
import type { ReceivedEvent } from "../engine/session/lifecycle.js"
import { Tasks } from "../engine/Tasks.js"
import { count } from "../shared/text.js"

const MAX_FAULTS = 3

/** What an older zot, which gives no session ids, can raise. */
const OLDER_EVENTS: ReadonlyArray<EventName> = [
  "PreToolUse",
  "SessionStart",
  "SessionEnd",
  "TurnStart",
  "Stop",
  "StopFailure",
  "Notification",
]

const turnsHooksOff = ({ severity, code }: Diagnostic) =>
  code === "disabled" || (severity === "error" && code !== "permissions-deny")

/** Says, once in a session, what keeps a hook that the user wrote from being in force. */
export const announceFaults = ({ hooks, diagnostics, unapproved }: Snapshot, startup: boolean) =>
  Effect.gen(function* () {
    const [notifier, shorten] = yield* Effect.all([Notifier, pathShortener])
    const badMatchers = hooks.all
      .filter(({ matcher }) => !isValidMatcher(matcher))
      .flatMap((hook) =>
        diagnoseDefinition(hook)
          .slice(0, 1)
          .map((finding) => about(hook, finding)),
      )
    const faults = [...diagnostics, ...badMatchers]
      .filter(turnsHooksOff)
      .slice(0, 1000)
      .filter((fault) => notifier.isNew(sentence(fault)))
    yield* Effect.forEach(faults, (fault) => Effect.logWarning(sentence(fault)))
    const shown = faults.slice(0, MAX_FAULTS).map((fault) => sentence({ ...fault, file: shorten(fault.file) }))
    if (faults.length > MAX_FAULTS) shown.push(`And ${faults.length - MAX_FAULTS} more: see /hooks check.`)
    if (shown.length > 0) yield* notifier.notify("warn", shown.join("\n"), startup)

    const skipped = `${count(unapproved.length, "project hook")} skipped as not approved. Review with /hooks trust.`
    if (unapproved.length > 0 && notifier.isNew(skipped)) yield* notifier.notify("warn", skipped, startup)
  })

const modeHint = ({ hooks, diagnostics }: Snapshot) => {
  const hasInactive = diagnostics.some(({ code, fix }) => code === "needs-claude-mode" && fix.includes("/hooks mode"))
  const ways = new Set([
    ...hooks.all.flatMap((hook) => modeDifference(hook) ?? []),
    ...(hasInactive ? ["some do not run"] : []),
  ])
  return ways.size === 0
    ? []
    : [`Your Claude hooks act differently here: ${[...ways].join("; ")}.`, "To switch: /hooks mode claude"]
}

/** The start-up note. With no hooks, nothing is said. */
const announceStart = (snapshot: Snapshot) =>
  Effect.gen(function* () {
    const [notifier, options] = yield* Effect.all([Notifier, Options])
    const { all } = snapshot.hooks
    const broken = [...(yield* diagnoseHooks(snapshot)).values()].filter((found) =>
      found.some(({ severity }) => severity === "error"),
    )
    const ofProject = all.filter(({ source }) => source.scope === "project").length
    const errors = broken.length > 0 ? ` ${broken.length} with errors: see /hooks check.` : ""
    const lines = [
      ...(all.length > 0 ? [`${count(all.length, "hook")} loaded, ${ofProject} from this project.${errors}`] : []),
      ...(options.modeChosen ? [] : modeHint(snapshot)),
    ]
    if (lines.length > 0) yield* notifier.notify(broken.length > 0 ? "warn" : "info", lines.join("\n"), true)
  })

const announceOlderHost = ({ hooks }: Snapshot) =>
  Effect.flatMap(Notifier, (notifier) => {
    const silent = hooks.all.filter(
      ({ event, mode }) => !OLDER_EVENTS.includes(event) || (event === "Notification" && mode === "claude"),
    )
    const names = [...new Set(silent.map(({ event }) => event))].join(", ")
    return silent.length > 0
      ? notifier.warnOnce(
          `This zot is too old to send ${names}, so ${count(silent.length, "hook")} may never run. Update zot.`,
        )
      : Effect.void
  })

/** An older zot sends session_start before its interface exists, and drops the notes that come that early. */
const INTERFACE_READY_MS = 500

/** Decides when the notes above are due. `warning` comes first of all. */
export const makeAnnouncer = (warning: string | undefined) =>
  Effect.gen(function* () {
    const [active, tasks, notifier] = yield* Effect.all([ActiveHooks, Tasks, Notifier])
    let greeted = false
    let isOlderHost = false

    const announce = (snapshot: Effect.Effect<Snapshot>) => {
      const first = !greeted
      greeted = true
      return tasks.spawn(
        Effect.gen(function* () {
          const loaded = yield* snapshot
          if (first && warning) yield* notifier.notify("error", warning, true)
          yield* announceFaults(loaded, first)
          if (isOlderHost) yield* announceOlderHost(loaded)
          if (first) yield* announceStart(loaded)
        }),
      )
    }
    const greet = Effect.suspend(() => (greeted ? Effect.void : announce(active.snapshot())))
    yield* tasks.forkBackground(Effect.delay(greet, INTERFACE_READY_MS))
    yield* Effect.addFinalizer(() => greet)

    return {
      onRequest: greet,
      onEvent: ({ zotEvent, reloaded, snapshot }: ReceivedEvent) => {
        if (zotEvent.event === "session_start") isOlderHost = !zotEvent.session_id
        const tooEarly = !greeted && zotEvent.event === "session_start" && isOlderHost
        return !tooEarly && (reloaded || !greeted) ? announce(snapshot) : Effect.void
      },
    }
  })
