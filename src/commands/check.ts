import * as Path from "node:path"
import * as Effect from "effect/Effect"
import { byCause, findingsOf, isOff, type SetupFinding } from "../check/findings.js"
import { describeChanges } from "../config/changes.js"
import { Options } from "../config/Options.js"
import { PolicyLoader } from "../config/PolicyLoader.js"
import type { Policy } from "../config/policy.js"
import { onRequest } from "../config/trust/applyTrust.js"
import { about, at, gravestFirst, SEVERITIES, warning } from "../domain/hook/diagnostic.js"
import { nameOf } from "../domain/hook/hook.js"
import { ActivePolicy } from "../engine/ActivePolicy.js"
import { Host } from "../engine/Notifier.js"
import { Disk, jsonAt } from "../runtime/Disk.js"
import { zotCommandLine } from "../runtime/restart/launch.js"
import { Machine, StartDirectory } from "../shared/Machine.js"
import { NAME } from "../shared/product.js"
import { count } from "../shared/text.js"
import type { Given } from "./arguments.js"
import { type FrontEnd, line, pathShortener, type Report, type Shorten, said } from "./output.js"

/** Looking at the files must not put them in force, so a command reads a policy of its own. */
export const load = Effect.flatMap(PolicyLoader, (loader) => loader.load)

/** What an older zot, which gives no session ids, can raise. */
const OLDER_EVENTS = /^(PreToolUse|Session(Start|End)|TurnStart|Stop|StopFailure|Notification)$/

const unsentEvents = ({ hooks }: Policy) => {
  const silent = hooks.all.filter(
    (it) => !OLDER_EVENTS.test(it.event) || (it.event === "Notification" && it.mode === "claude"),
  )
  const names = [...new Set(silent.map(({ event }) => event))].join(", ")
  const cause = `This zot is too old to send ${names}.`
  return silent
    .slice(0, 1)
    .map((hook) => about(hook, { ...warning("old-zot", cause, "Update zot."), feature: `${names} hooks` }))
}

const NO_HIDING = "This zot cannot hide secrets from the model: stopping reads and searches is the only defence."
/** The command line cannot tell which zot will run, so there this is no finding. */
const MAY_NOT_HIDE = "On a zot without request transforms, only reads and searches of secrets are stopped."

/** Of the copies that zot is told to load, the first always runs, so that one speaks. So does a team's own extension. */
const otherCopy = (extensionDir: string) =>
  Effect.map(Effect.all([Disk, Machine, StartDirectory]), ([disk, { zotHome }, start]) => {
    const words = zotCommandLine()
    const given = words.filter((_, n) => /^(--ext|-e)$/.test(words[n - 1] ?? "")).map((it) => Path.resolve(start, it))
    const hasInstalled = !words.some((word) => /^--no-ext(ensions)?$/.test(word))
    const parents = hasInstalled ? [`${start}/.zot/extensions`, `${zotHome}/extensions`] : []
    const installed = parents.flatMap((parent) => disk.list(parent).map((name) => Path.join(parent, name)))
    const copies = [...new Set([...given, ...installed].map((it) => disk.realPath(it)))].filter((root) => {
      const manifest = jsonAt(disk, `${root}/extension.json`)
      return manifest.name === NAME && manifest.enabled !== false
    })
    const own = copies.indexOf(disk.realPath(extensionDir))
    const finding = warning("two-copies", "This is a second copy of this extension.", "Remove one of the two copies.")
    return own <= 0 && copies[own + 1] ? [at(`${copies[own + 1]}/extension.json`, 1, finding)] : []
  })

/** The findings of the setup, and those of the zot that runs it. The start note and `check` both count these. */
export const allFindings = Effect.fnUntraced(function* (policy: Policy) {
  const [{ zot, transforms }, { rules }] = [yield* Host, policy]
  const secret = zot && !transforms && rules.hasProtected && rules.all.find(({ text }) => /^read\(/i.test(text))
  const noHiding = { ...warning("old-zot", NO_HIDING, "Update zot."), feature: "hiding of secrets" }
  return gravestFirst<SetupFinding>([
    ...(zot ? yield* otherCopy(zot.extensionDir) : []),
    ...(yield* findingsOf(policy)),
    ...(zot?.isOlder ? unsentEvents(policy) : []),
    ...(secret ? [about(secret, noHiding)] : []),
  ])
})

const countIn = (findings: ReadonlyArray<SetupFinding>) => (severity: SetupFinding["severity"]) =>
  findings.filter((found) => found.severity === severity).length

export const tallyOf = (findings: ReadonlyArray<SetupFinding>) =>
  SEVERITIES.map((it) => count(countIn(findings)(it), it))

export const countLoaded = ({ hooks, rules }: Policy): string => {
  const [ofHooks, ofRules] = [count(hooks.all.length, "hook"), count(rules.all.length, "rule")]
  return rules.all.length === 0 ? ofHooks : hooks.all.length === 0 ? ofRules : `${ofHooks} and ${ofRules}`
}

export const featuresOff = (findings: ReadonlyArray<SetupFinding>): string => {
  const features = [...new Set(findings.flatMap(({ feature }) => feature ?? []))]
  return features.length > 0 ? `Not in force: ${features.join(", ")}.` : ""
}

const MAX_PLACES = 10

/** One entry for each cause, with the places that share it. */
const diagnosticLines = (diagnostics: ReadonlyArray<SetupFinding>, shorten: Shorten) =>
  byCause(diagnostics).flatMap(([first, ...others]) => {
    const placeOf = ({ file, line }: SetupFinding) => `${shorten(file)}:${line}`
    const hookOf = ({ id }: SetupFinding) => (id ? ` (hook ${id})` : "")
    const cause = others.every((it) => it.cause === first.cause) ? first.cause : first.sharedCause
    const places = others.slice(0, MAX_PLACES).map((it) => placeOf(it) + hookOf(it))
    if (others.length > MAX_PLACES) places.push(`and ${others.length - MAX_PLACES} more`)
    return [
      line(`${placeOf(first)}: ${first.severity}: ${cause}${hookOf(first)}`, first.severity),
      ...(places.length > 0 ? [line(`  also: ${places.join(", ")}`)] : []),
      line(`  fix: ${first.fix}`),
    ]
  })

/** What kept any hook or rule from being in force. */
export const loadWarnings = ({ diagnostics, disabled }: Policy) =>
  Effect.map(pathShortener, (shorten) => {
    const keepsOff = (code: string) => /^(disabled|unapproved|declined|needs-review)$/.test(code)
    const faults = diagnostics.filter(({ severity, code }) => severity !== "note" || keepsOff(code))
    const byUser = disabled.map((hook) => line(`You disabled the ${nameOf(hook)} (id ${hook.id}).`, "warning"))
    return [...diagnosticLines(faults, shorten), ...byUser]
  })

export const withWarnings = <A, E, R>(command: (policy: Policy) => Effect.Effect<Report<A>, E, R>) =>
  Effect.flatMap(onRequest(load), (policy) =>
    Effect.zipWith(command(policy), loadWarnings(policy), (report, warnings): Report<A> => ({ ...report, warnings })),
  )

export const check = Effect.fnUntraced(function* ({ flags: { all, strict } }: Given) {
  const policy = yield* onRequest(load)
  const [diagnostics, { mode }, shorten] = yield* Effect.all([allFindings(policy), Options, pathShortener])
  const [errors = 0, warnings = 0, notes = 0] = SEVERITIES.map(countIn(diagnostics))
  const ok = errors === 0 && !(strict && warnings > 0)
  const [hooks, rules] = [policy.hooks.all.length, policy.rules.all.length]
  const shown = all ? diagnostics : diagnostics.slice(0, errors + warnings)
  const hidden = diagnostics.slice(shown.length)
  const off = [...hidden.filter(isOff).map(({ cause, fix }) => `${cause} ${fix}`), featuresOff(hidden)]
  if (policy.rules.hasProtected && !(yield* Host).zot) off.push(MAY_NOT_HIDE)
  const sum = `${countLoaded(policy)} loaded: ${tallyOf(diagnostics).join(", ")}${hidden[0] ? " (see --all)" : ""}.`
  return {
    data: { ok, mode, hooks, rules, errors, warnings, notes, diagnostics },
    status: ok ? 0 : 1,
    lines: [
      ...diagnosticLines(shown, shorten),
      ...off.filter(Boolean).map((text) => line(text, "note")),
      line(sum, ok ? "good" : "error"),
    ],
  }
})

/** Gives the sum. The notes of every reload name the hooks and rules themselves. */
export const reload = Effect.fnUntraced(function* (front: FrontEnd) {
  const before = yield* (yield* ActivePolicy).current()
  const after = (yield* front.reload()) ?? before
  const { hooks, rules, files } = describeChanges(before, after)
  const changes = [hooks.added, hooks.removed, hooks.changed, rules.added, rules.removed, files].flat()
  const isSame = changes.length === 0 && before.hooks.all.length === after.hooks.all.length
  const ofRules = after.rules.all.length > 0 ? ` and ${count(after.rules.all.length, "rule")}` : ""
  return said(`Reloaded: ${count(after.hooks.all.length, "hook")}${ofRules}.${isSame ? " Nothing changed." : ""}`)
})
