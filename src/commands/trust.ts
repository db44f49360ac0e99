import * as Effect from "effect/Effect"
import { repositoryAt } from "../config/discovery/repository.js"
import { Options } from "../config/Options.js"
import { hooksInFiles, type Policy } from "../config/policy.js"
import { always, approvalOf, changeAnswers, type Entries, never } from "../config/trust/answers.js"
import { forget, isChangedGuard, scriptText } from "../config/trust/applyTrust.js"
import { hookItems, type Item, USER } from "../config/trust/items.js"
import { type Judged, judge } from "../config/trust/judge.js"
import type { Hook } from "../domain/hook/hook.js"
import { ActivePolicy } from "../engine/ActivePolicy.js"
import { Disk } from "../runtime/Disk.js"
import { Project } from "../shared/Machine.js"
import { count } from "../shared/text.js"
import type { Given } from "./arguments.js"
import { callText } from "./callText.js"
import { load } from "./check.js"
import { describeHook } from "./list.js"
import { type FrontEnd, line, pathShortener, type Question, said, WrongUse } from "./output.js"

/** A change is shown as an edit that waits for approval is. */
const diffOf = (oldText: string | undefined, newText: string | undefined): ReadonlyArray<string> =>
  oldText === undefined || newText === undefined || oldText === newText
    ? ["(It cannot be shown here. Look at the file.)"]
    : callText({ name: "edit", args: { edits: [{ oldText, newText }] } }, String).changes

/** Each command comes before all diffs, since a panel shows only its first lines at once. */
const describe = Effect.fnUntraced(function* (
  open: ReadonlyArray<Judged>,
  removed: ReadonlyArray<Item>,
  texts: ReadonlyMap<string, string>,
) {
  const shorten = yield* pathShortener
  const lines = removed.map(({ name }) => `No longer in the files: the ${name}`)
  const diffs = new Map<string, ReadonlyArray<string>>()
  for (const { item, was, changedBy } of open) {
    const [names, place] = [Object.keys(item.scripts), `${shorten(item.source.path)}:${item.line}`]
    const when = changedBy === "agent" ? `, ${was ? "changed" : "added"} while the agent was working` : ""
    const scripts = names.slice(0, 3).map(shorten).join(", ") + (names[3] ? ` and ${names.length - 3} more` : "")
    lines.push(...item.lines, `  in ${place}${when}${scripts && `; scripts: ${scripts}`}`)
    if (was === undefined) continue
    if (was.definition !== item.definition || String(was.env) !== String(item.env))
      diffs.set(place, diffOf(was.lines.join("\n"), item.lines.join("\n")))
    for (const name of Object.keys({ ...was.scripts, ...item.scripts })) {
      const [old, now] = [was.scripts[name], item.scripts[name]]
      if (old === now || diffs.has(shorten(name))) continue
      diffs.set(shorten(name), diffOf(old ? texts.get(old) : "", now ? yield* scriptText(item, name) : ""))
    }
  }
  return [...lines, ...[...diffs].flatMap(([name, rows]) => [`Changed: ${name}`, ...rows])]
})

/** What waits for an answer. `withDeclined` adds what the user has said no to. */
const reviewOf = Effect.fnUntraced(function* (policy: Policy, withDeclined: boolean) {
  const { trust } = yield* Options
  const { judged, removed, texts, stored } = yield* judge(hooksInFiles(policy), policy.files, trust === "auto")
  const open = judged.filter(({ status }) => status === "waits" || (withDeclined && status === "declined"))
  const hooks = judged.flatMap(({ hook, item: { digest, scripts }, status }) => {
    if (hook === undefined || digest === undefined) return []
    const env = Object.keys(hook.written.env)
    return { ...describeHook(hook), scripts: Object.keys(scripts), env, approved: status === "runs", digest }
  })
  const text = [...stored.diagnostics.map(({ cause }) => cause), ...(yield* describe(open, removed, texts))]
  const lines = text.map((it) => line(it))
  return { open, removed, lines, data: { trust, hooks }, size: open.length + removed.length }
})

type Review = Effect.Effect.Success<ReturnType<typeof reviewOf>>

const ANSWERS = { never: "Don't run", yes: "Run", always: "Run these and all later changes in this repository" }
type Answer = keyof typeof ANSWERS

/** `/hooks trust --yes` answers what was last shown. */
const lastShown = new WeakMap<FrontEnd, Review>()

/** Stores an answer for what a review showed, and for nothing that has changed since. */
const answer = Effect.fnUntraced(function* ({ open, removed, size }: Review, given: Answer, front: FrontEnd) {
  const here = repositoryAt(yield* Disk, yield* Project).id
  const repositories = open.length > 0 ? open.map(({ item }) => item.repository) : [here]
  const refusals: Entries = open.map(({ item }) => [item.repository, never(item)])
  const later: Entries = repositories.flatMap((it) => (it === USER ? [] : [[it, always(it)] as const]))
  const approvals = [...open.flatMap(({ item, was }) => approvalOf(item, was)), ...(given === "always" ? later : [])]
  const undone = new Set((given === "never" ? later : refusals).map(([, it]) => it))
  yield* changeAnswers(given === "never" ? refusals : approvals, (_, it) => undone.has(it))
  if (given !== "never" && removed.length > 0) yield* forget(removed.map(({ key }) => key))
  lastShown.delete(front)
  // Where no session reads the files again, a reading of our own records what now runs, for the next diff.
  if (!(yield* front.reload())) yield* load
  if (given === "never" && size === 0) return "Nothing waits for an answer. `trust --revoke` takes approvals back."
  const hooks = count(size, "hook")
  if (given !== "never") return `Approved ${hooks}${given === "always" ? ", and all later changes" : ""}.`
  return removed.length > 0 || open.some(isChangedGuard)
    ? "Not approved. The changed guard's calls stay blocked until you undo the change or approve it."
    : `${hooks} will not run.`
})

const questionOf = (review: Review, key: string, front: FrontEnd): Question => ({
  key,
  title:
    review.removed.length > 0 || review.open.some(({ was }) => was)
      ? `Accept the change to ${count(review.size, "hook")}?`
      : `Run ${count(review.size, "project hook")}, with all your rights?`,
  text: review.lines,
  choices: Object.entries(ANSWERS).map(([given, label]) => ({ label, run: answer(review, given as Answer, front) })),
  later: "/hooks trust",
})

/** The question that the policy in force raises, if any. */
export const trustQuestion = Effect.fnUntraced(function* (front: FrontEnd) {
  const policy = yield* (yield* ActivePolicy).current()
  const review = policy.trust.question === "" ? undefined : yield* reviewOf(policy, false)
  return review?.size ? questionOf(review, policy.trust.question, front) : undefined
})

/** Earlier versions stored their approvals by directory. */
const revoke = Effect.fnUntraced(function* (front: FrontEnd) {
  const [disk, folders] = [yield* Disk, [yield* Project, ...(yield* load).directories]]
  const keys = folders.flatMap((folder) => [repositoryAt(disk, folder).id, disk.realPath(folder)])
  yield* changeAnswers([], (key) => keys.includes(key))
  yield* front.reload()
  return said("Revoked all approvals of this project's hooks.", { revoked: true })
})

export const trust = Effect.fnUntraced(function* ({ flags }: Given, front: FrontEnd) {
  const [given, ...more] = (["yes", "always", "never", "revoke"] as const).filter((flag) => flags[flag])
  if (more.length > 0) return yield* new WrongUse({ message: `--${given} and --${more[0]} exclude each other.` })
  if (given === "revoke") return yield* revoke(front)
  const shown = given && lastShown.get(front)
  const review = shown ?? (yield* reviewOf(yield* load, true))
  const { data, size, open } = review
  const sum = [line(`${count(data.hooks.length, "project hook")}, ${open.length} not approved.`)]
  if (data.trust === "all") sum.push(line('They all run anyway, since the option "trust" is "all".', "note"))
  const ask = !given && size > 0 ? front.confirm : undefined
  const lines = shown || ask ? [] : [...review.lines, ...sum]
  const chosen = given ?? (ask && (yield* ask([...review.lines, ...sum], "Approve these hooks?")) ? "yes" : undefined)
  if (chosen === undefined) {
    lastShown.set(front, review)
    const hint = line(`Nothing was approved. To approve them: ${front.name === "zot" ? "/hooks " : ""}trust --yes`)
    return size > 0 ? { data, lines: [...lines, hint], question: questionOf(review, "", front) } : { data, lines }
  }
  const hooks = data.hooks.map((hook) => ({ ...hook, approved: hook.approved || chosen !== "never" }))
  return { data: { ...data, hooks }, lines: [...lines, line(yield* answer(review, chosen, front), "good")] }
})

/** For adding to a file. It reads first, since saving would make a stranger's hooks there look like the user's. */
export const approvingAdded = Effect.fnUntraced(function* <A, E, R>(
  hooks: ReadonlyArray<Hook>,
  write: Effect.Effect<A, E, R>,
) {
  const written = yield* Effect.zipRight(load, write)
  const approvals = [...(yield* hookItems(hooks)).values()].flatMap((item) => approvalOf(item))
  // If that cannot be stored, the hook shows up as waiting.
  if (approvals.length > 0) yield* Effect.ignore(changeAnswers(approvals))
  return written
})
