import { setImmediate } from "node:timers/promises"
import * as Effect from "effect/Effect"
import { byCause, isOff, type SetupFinding } from "../check/findings.js"
import { allFindings, countLoaded, featuresOff, tallyOf } from "../commands/check.js"
import { pathShortener, type Shorten } from "../commands/output.js"
import { describeChanges } from "../config/changes.js"
import type { Policy } from "../config/policy.js"
import { sentence } from "../domain/hook/diagnostic.js"
import { type Hook, isGuard, nameOf } from "../domain/hook/hook.js"
import { isManaged } from "../domain/hook/source.js"
import type { RuleEntry } from "../domain/rules/rule.js"
import { ActivePolicy } from "../engine/ActivePolicy.js"
import { Host, Notifier } from "../engine/Notifier.js"
import { Tasks } from "../engine/Tasks.js"
import type { ReceivedEvent } from "../session/driver.js"
import { excerpt, oneLine } from "../shared/text.js"
import { isPrintMode } from "./host.js"
import { cutEnd, cutStart, wrap } from "./layout.js"

export interface Note {
  readonly level: "info" | "warn" | "error"
  readonly text: string
}

/** What 80 columns leave after the `[zot-cluade-hooks] ` that zot puts before each line. */
const WIDTH = 60

/** A text, and an ending that is neither cut nor split, since it holds a command. */
type Wording = readonly [text: string, ending: string]

/** The first wording that fits in two lines, or else as much of the last one as does. */
const inTwoLines = (...wordings: ReadonlyArray<Wording>): string => {
  const rowsOf = ([text, ending]: Wording) => {
    const rows = wrap(text, WIDTH, 3)
    const joined = `${rows.at(-1)} ${ending}`.trimEnd()
    return cutEnd(joined, WIDTH) === joined ? [...rows.slice(0, -1), joined] : [...rows, ...wrap(ending, WIDTH)]
  }
  const [text, ending] = wordings.at(-1) ?? ["", ""]
  const [first, second = ""] = wrap(text, WIDTH, 2)
  const cut = [first, `${cutEnd(second, WIDTH - ending.length - 1)} ${ending}`]
  return (wordings.map(rowsOf).find((rows) => rows.length <= 2) ?? cut).join("\n")
}

const isGrave = ({ severity }: SetupFinding) => severity !== "note"
const SEE_CHECK = "See /hooks check."

/** The gravest finding, and as much of the rest as fits. A guard that is off comes first, so that many faults cannot hide it. */
const findingNote = (findings: ReadonlyArray<SetupFinding>, shorten: Shorten): Array<Note> => {
  const told = byCause(findings.filter((found) => isGrave(found) || isOff(found))).map(([first]) => first)
  const first = told.find((found) => isOff(found) && isGrave(found)) ?? told[0]
  const features = featuresOff(findings.filter((found) => found !== first))
  const level = first && isGrave(first) ? "warn" : "info"
  if (first === undefined) return features ? [{ level, text: inTwoLines([features, SEE_CHECK]) }] : []
  const place = `${cutStart(oneLine(shorten(first.file)), 40)}:${first.line}: `
  const [, command] = /`(\/hooks [^`]{1,30})`/.exec(first.fix) ?? []
  const pointer = command ? `Run ${command}.` : SEE_CHECK
  const more = command ? pointer : `${told.length - 1} more in /hooks check.`
  const ending = told.length > 1 ? more : first.fix.replaceAll("`", "")
  // A short error is not split over the two lines.
  const rows = [place.trimEnd(), ...wrap(`${first.cause} ${pointer}`, WIDTH)]
  if (first.severity === "error" && rows.length === 2 && (place + first.cause).length > WIDTH)
    return [{ level, text: rows.join("\n") }]
  // What is off is known by its name, and a fault by its place.
  const texts = isOff(first) || first.feature ? [place + first.cause, first.cause] : [place + first.cause]
  const endingIn = (end: string, some = texts) => some.map((text): Wording => [text, end])
  const withFeatures = [
    ...texts.map((text) => `${text} ${features}`),
    ...(first.feature ? [featuresOff(findings)] : []),
  ]
  const fullest = features ? endingIn(pointer, withFeatures) : endingIn(ending)
  const barest: Wording = [texts[1] ?? place.replace(/^.*\//, "") + first.cause, command ?? "/hooks check"]
  return [{ level, text: inTwoLines(...fullest, ...endingIn(pointer), barest) }]
}

/** A healthy setup gets one line, and one with no hooks, no rules and nothing that is off gets none. */
const startNotes = (policy: Policy, findings: ReadonlyArray<SetupFinding>, shorten: Shorten) => {
  const sources = [...policy.hooks.all, ...policy.rules.all].map(({ source }) => source)
  const [more] = findingNote(findings, shorten)
  // One error that leaves nothing loaded needs no count before it.
  if (more && sources.length === 0 && findings.length === 1 && findings[0]?.severity === "error") return [more]
  const managed = sources.some(isManaged) ? `, ${sources.filter(isManaged).length} managed` : ""
  const whose = `, ${sources.filter(({ scope }) => scope === "project").length} from this project${managed}`
  const tally = tallyOf(findings).filter((part) => !part.startsWith("0 "))
  const text = cutEnd(`${countLoaded(policy)} loaded${more ? `: ${tally.join(", ")}` : whose}.`, WIDTH)
  const summary: Note = { level: more?.level ?? "info", text }
  return more ? [summary, more] : sources.length > 0 ? [summary] : []
}

/** Guards and rules first, since few names fit. */
const namesOf = (hooks: ReadonlyArray<Hook>, rules: ReadonlyArray<RuleEntry> = []) => [
  ...hooks.filter(isGuard).map((hook) => `${nameOf(hook)} on ${excerpt(hook.condition ?? hook.matcher, 60)}`),
  ...rules.map(({ kind, text }) => `${kind} rule ${excerpt(text, 80)}`),
  ...hooks.filter((hook) => !isGuard(hook)).map(nameOf),
]

/** What a reload changed. Whatever is no longer in force makes it a warning. */
const changeNote = ({ hooks, rules }: ReturnType<typeof describeChanges>): ReadonlyArray<Note> => {
  const lists = Object.entries({
    Removed: namesOf(hooks.removed, rules.removed),
    "No longer a guard": namesOf(hooks.noLongerGuards),
    Added: namesOf(hooks.added, rules.added),
    Changed: namesOf(hooks.changed.filter((hook) => !hooks.noLongerGuards.includes(hook))),
  }).filter(([, names]) => names.length > 0)
  const sentences = lists.map(([verb, names]) => `${verb}: ${names.slice(0, 10).join(", ")}.`)
  const counts = lists.map(([verb, names]) => `${verb} ${names.length}`).join(", ")
  const text = inTwoLines([sentences.join(" "), ""], [`${counts}. ${sentences[0]}`, "See /hooks list."])
  const isLoss = hooks.removed.length + rules.removed.length + hooks.noLongerGuards.length > 0
  return lists.length > 0 ? [{ level: isLoss ? "warn" : "info", text }] : []
}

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
export const makeAnnouncer = (warning: string | undefined, afterNotes: () => Effect.Effect<void>) =>
  Effect.gen(function* () {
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
