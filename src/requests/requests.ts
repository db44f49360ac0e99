import { isDeepStrictEqual } from "node:util"
import * as Effect from "effect/Effect"
import * as Runtime from "effect/Runtime"
import { hideInJson } from "../domain/secrets/Hide.js"
import { labelOf, type Secret } from "../domain/secrets/search.js"
import { ActivePolicy } from "../engine/ActivePolicy.js"
import { Notifier } from "../engine/Notifier.js"
import { Secrets } from "../secrets/Secrets.js"
import { objectOr } from "../shared/json.js"
import { Machine } from "../shared/Machine.js"
import { sha256 } from "../shared/text.js"
import { finishesBy } from "../shared/waitGroup.js"
import { makeSessionStore } from "./sessionStore.js"
import { makeTransformer } from "./transform.js"

/** Slow hooks may have used up the time, and zot waits a second longer than we plan for. */
const LAST_CHANCE_MS = 400
const UNCHECKED = "[This text could not be checked for secrets, and is left out of this request.]"
const FAILED =
  "A request could not be checked, so the model got placeholders for its new text. See `zot ext logs zot-cluade-hooks`."

/** A segment as zot sent it, with the hooks' changes, and with its secrets hidden if it has any. */
type Checked = Readonly<Record<"sent" | "changed" | "hidden" | "hider", unknown>>

/** zot leaves out an empty text, and takes no replacement for a segment that it has skipped. */
const contentsOf = (segments: ReadonlyArray<unknown>) =>
  segments
    .map(objectOr)
    .filter(({ id, skipped }) => typeof id === "string" && !skipped)
    .map(({ id, kind, text = "", value }) => [String(id), kind === "text" ? text : value] as const)

/** Gives the function that opens a session's log. Its `transform` makes the hooks' changes, and then hides secrets. */
export const makeRequests = Effect.gen(function* () {
  const [secrets, active, notifier, { stateDir }] = yield* Effect.all([Secrets, ActivePolicy, Notifier, Machine])
  const runtime = yield* Effect.runtime()
  const warn = (text: string) => void Runtime.runFork(runtime, notifier.warnOnce(text))
  const openLog = makeSessionStore(stateDir, warn, secrets.hide)

  return (sessionId: string | undefined) => {
    const log = openLog(sessionId)
    const { memory } = log
    const transformer = makeTransformer(log)
    const untold = new Set<string>()
    let checked = new Map<string, Checked>()
    const keep = (secret: Secret) => {
      log.record({ is: "secret", ...secret })
      untold.add(labelOf(secret))
    }
    secrets.startSession({ hidden: memory.secrets(), keep })

    const hideSecrets = (segments: ReadonlyArray<unknown>, changes: Readonly<Record<string, string>>) => {
      const hider = secrets.hider()
      if (hider === undefined && !memory.hidesSomething()) return changes
      const replacements: Record<string, unknown> = hider ? { ...changes } : changes
      const next: typeof checked = new Map()
      for (const [id, sent] of contentsOf(segments)) {
        const [changed, old] = [changes[id] ?? sent, hider && checked.get(id)]
        const isKnown = hider && old?.hider === hider && isDeepStrictEqual(old.changed, changed)
        const result = isKnown || !hider ? changed : hideInJson(hider, changed)
        const hidden = isKnown ? old.hidden : isDeepStrictEqual(result, changed) ? undefined : result
        next.set(id, { sent, changed, hidden, hider })
        if (hidden !== undefined) replacements[id] = hidden
        // A fork that follows a compaction has only the last texts in common with this session.
        if (hidden && !isKnown && typeof sent === "string" && id.startsWith("m")) log.publish([sha256(sent.trim())])
      }
      checked = next
      return replacements
    }

    /** What the last request held goes out as it did then. A tool's schema with placeholders would fail the request. */
    const withPlaceholders = (segments: ReadonlyArray<unknown>) => {
      const mayHide = memory.hidesSomething() || !memory.summary().served || active.lastLoaded()?.rules.hasProtected
      const entries = contentsOf(mayHide ? segments : []).flatMap(([id, sent]) => {
        const old = checked.get(id)
        if (old && isDeepStrictEqual(old.sent, sent)) return [[id, old.hidden ?? old.changed] as const]
        return id.startsWith("t") ? [] : [[id, hideInJson((text) => text && UNCHECKED, sent)] as const]
      })
      return { replacements: Object.fromEntries(entries), lost: 0 }
    }

    const transform = (purpose: string, segments: ReadonlyArray<unknown>, dueAt: number) =>
      Effect.gen(function* () {
        if (!(yield* finishesBy(secrets.refresh, dueAt + LAST_CHANCE_MS))) yield* Effect.die("The search was too slow.")
        const { replacements, lost } = transformer.transform(purpose, segments)
        const answer = { replacements: hideSecrets(segments, replacements), lost }
        if (purpose === "chat") transformer.publishStart(segments)
        const names = [...untold]
        untold.clear()
        const more = names.length > 3 ? ` and ${names.length - 3} more (see /hooks secrets)` : ""
        if (names.length > 0)
          yield* notifier.notify("info", `Hidden from the model: ${names.slice(0, 3).join(", ")}${more}.`)
        return answer
      }).pipe(
        Effect.catchAllDefect((defect) =>
          Effect.as(Effect.zipRight(Effect.logError(defect), notifier.warnOnce(FAILED)), withPlaceholders(segments)),
        ),
      )

    return { ...log, ...transformer, transform }
  }
})

export type OpenLog = Effect.Effect.Success<typeof makeRequests>
export type RequestLog = ReturnType<OpenLog>
