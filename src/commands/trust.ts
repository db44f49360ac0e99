import * as Effect from "effect/Effect"
import type { Snapshot } from "../config/HookLoader.js"
import { Options } from "../config/Options.js"
import { approvedDigests, changeApprovals, digestOf, projectScripts } from "../config/trust.js"
import { NAME } from "../shared/product.js"
import { count } from "../shared/text.js"
import { describeHook } from "./list.js"
import { type Line, line, pathShortener } from "./output.js"

const NOT_ENFORCED = `Project hooks run without approval here. To require it, set "options": {"trust": "approved"} in $ZOT_HOME/${NAME}.json.`

/** The project's hooks, with what an approval of each would cover. */
export const reviewTrust = (snapshot: Snapshot) =>
  Effect.gen(function* () {
    const [approved, { trust }, shorten] = yield* Effect.all([approvedDigests, Options, pathShortener])
    const ofProject = [...snapshot.hooks.all, ...snapshot.unapproved].filter(({ source }) => source.scope === "project")
    const hooks = yield* Effect.forEach(ofProject, (hook) =>
      Effect.zipWith(digestOf(hook), projectScripts(hook), (digest, scripts) => ({
        ...describeHook(hook),
        scripts: [...scripts.keys()],
        env: Object.keys(hook.env),
        approved: approved.has(digest),
        digest,
      })),
    )
    const waiting = hooks.filter((hook) => !hook.approved)
    const lines: Array<Line> = waiting.flatMap((hook) => [
      line(`${hook.event} ${hook.matcher} (${shorten(hook.source)}:${hook.line})`, "warning"),
      line(`  runs: ${hook.command}`),
      ...(hook.scripts.length > 0 ? [line(`  scripts: ${hook.scripts.join(", ")}`)] : []),
      ...(hook.env.length > 0 ? [line(`  with the settings env: ${hook.env.join(", ")}`)] : []),
    ])
    lines.push(line(`${count(hooks.length, "project hook")}, ${waiting.length} not approved.`))
    if (trust === "all") lines.push(line(NOT_ENFORCED, "note"))
    return { data: { trust, hooks }, lines, waiting: waiting.length, digests: hooks.map(({ digest }) => digest) }
  })

export type Review = Effect.Effect.Success<ReturnType<typeof reviewTrust>>

/** Approves what the review showed, and nothing that has changed since. */
export const approve = ({ data, digests, waiting }: Review) =>
  Effect.as(
    changeApprovals(() => digests),
    {
      data: { ...data, hooks: data.hooks.map((hook) => ({ ...hook, approved: true })) },
      lines: [line(`Approved ${count(waiting, "hook")}.`, "good")],
    },
  )

export const revoke = Effect.as(
  changeApprovals(() => []),
  { data: { revoked: true }, lines: [line("Revoked all approvals of this project's hooks.", "good")] },
)
