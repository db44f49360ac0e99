import * as Effect from "effect/Effect"
import { optionsFile } from "../config/discovery/locations.js"
import { Options } from "../config/Options.js"
import { hooksInFiles, type Policy } from "../config/policy.js"
import { hooksNotLoaded } from "../config/resolve/resolveHooks.js"
import { approvedDigests, changeApprovals, projectScripts } from "../config/trust/approvals.js"
import { approvalsOf } from "../config/trust/olderApprovals.js"
import { nameOf } from "../domain/hook/hook.js"
import { Machine } from "../shared/Machine.js"
import { count } from "../shared/text.js"
import type { Given } from "./arguments.js"
import { describeHook } from "./list.js"
import { load } from "./load.js"
import { type FrontEnd, type Line, line, pathShortener, said, WrongUse } from "./output.js"

const notEnforced = (file: string) =>
  `Project hooks run without approval here. To require it, set "options": {"trust": "approved"} in ${file}.`

/** The project's hooks, with what an approval of each would cover. */
const reviewTrust = (policy: Policy) =>
  Effect.gen(function* () {
    const [stored, { trust }, shorten] = yield* Effect.all([approvedDigests, Options, pathShortener])
    const ofProject = hooksInFiles(policy).filter(({ source }) => source.scope === "project")
    const hooks = yield* Effect.forEach(yield* approvalsOf(ofProject, stored), ({ hook, digest, approved }) =>
      Effect.map(projectScripts(hook), (scripts) => ({
        ...describeHook(hook),
        scripts: [...scripts.keys()],
        env: Object.keys(hook.written.env),
        approved,
        digest,
      })),
    )
    // Such a guard blocks its calls until the user has seen that it is gone.
    const gone = policy.hooks.all.filter(({ removed }) => removed)
    const waiting = hooks.filter((hook) => !hook.approved)
    const lines: Array<Line> = waiting.flatMap((hook) => [
      line(`${hook.event} ${hook.matcher} (${shorten(hook.source)}:${hook.line})`, "warning"),
      line(`  runs: ${hook.command}`),
      ...(hook.if === null ? [] : [line(`  only if: ${hook.if}`)]),
      ...(hook.scripts.length > 0 ? [line(`  scripts: ${hook.scripts.join(", ")}`)] : []),
      ...(hook.env.length > 0 ? [line(`  with the settings env: ${hook.env.join(", ")}`)] : []),
    ])
    for (const hook of gone) lines.push(line(`No longer in the files: the ${nameOf(hook)}`, "warning"))
    lines.push(line(`${count(hooks.length, "project hook")}, ${waiting.length} not approved.`))
    if (trust === "all") lines.push(line(notEnforced(shorten(optionsFile(yield* Machine))), "note"))
    // A review does not show the hooks that only another mode loads, and must keep their approvals.
    const unseen = (yield* approvalsOf(yield* hooksNotLoaded(policy), stored)).filter(({ approved }) => approved)
    return {
      data: { trust, hooks },
      lines,
      waiting: waiting.length + gone.length,
      digests: [...hooks, ...unseen].map(({ digest }) => digest),
    }
  })

/** `/hooks trust --yes` approves what the last review showed, and nothing that has changed since. */
const lastShown = new WeakMap<FrontEnd, Effect.Effect.Success<ReturnType<typeof reviewTrust>>>()

export const trust = ({ flags: { yes, revoke } }: Given, front: FrontEnd) =>
  Effect.gen(function* () {
    if (yes && revoke) return yield* new WrongUse({ message: "--yes and --revoke exclude each other." })
    const store = (digests: ReadonlyArray<string>) => changeApprovals(() => digests).pipe(Effect.tap(front.reload()))
    if (revoke)
      return yield* Effect.as(store([]), said("Revoked all approvals of this project's hooks.", { revoked: true }))
    const shown = yes ? lastShown.get(front) : undefined
    const review = shown ?? (yield* reviewTrust(yield* load))
    const { data, waiting } = review
    const ask = !yes && waiting > 0 ? front.confirm : undefined
    const lines = shown || ask ? [] : review.lines
    if (!yes && !(ask && (yield* ask(review.lines, "Approve these hooks?")))) {
      lastShown.set(front, review)
      const hint = line(`Nothing was approved. To approve them: ${front.name === "zot" ? "/hooks " : ""}trust --yes`)
      return { data, lines: waiting > 0 ? [...lines, hint] : lines }
    }
    lastShown.delete(front)
    yield* store(review.digests)
    const hooks = data.hooks.map((hook) => ({ ...hook, approved: true }))
    return { data: { ...data, hooks }, lines: [...lines, line(`Approved ${count(waiting, "hook")}.`, "good")] }
  })
