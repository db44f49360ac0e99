import { byCause, isOff, type SetupFinding } from "../check/findings.js"
import { countLoaded, featuresOff, tallyOf } from "../commands/check.js"
import type { Shorten } from "../commands/output.js"
import type { describeChanges } from "../config/changes.js"
import type { Policy } from "../config/policy.js"
import { type Hook, isGuard, nameOf } from "../domain/hook/hook.js"
import { isManaged } from "../domain/hook/source.js"
import type { RuleEntry } from "../domain/rules/rule.js"
import { excerpt, oneLine } from "../shared/text.js"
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
export const findingNote = (findings: ReadonlyArray<SetupFinding>, shorten: Shorten): Array<Note> => {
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
export const startNotes = (policy: Policy, findings: ReadonlyArray<SetupFinding>, shorten: Shorten) => {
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
export const changeNote = ({ hooks, rules }: ReturnType<typeof describeChanges>): ReadonlyArray<Note> => {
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
