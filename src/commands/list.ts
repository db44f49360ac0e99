import { Path } from "@effect/platform/Path"
import * as Effect from "effect/Effect"
import type { Hook } from "../domain/hook/hook.js"
import { isManaged, SCOPES } from "../domain/hook/source.js"
import type { ReportedRun, SkippedHook, SkipReason } from "../domain/result/outcome.js"
import type { RuleEntry } from "../domain/rules/rule.js"
import { labelOf, type Secret } from "../domain/secrets/search.js"
import { Disk } from "../runtime/Disk.js"
import { findProtected, secretVariables } from "../secrets/Secrets.js"
import { Machine } from "../shared/Machine.js"
import { count } from "../shared/text.js"
import type { Given } from "./arguments.js"
import { countLoaded, load, withWarnings } from "./check.js"
import { type FrontEnd, type Line, line, pathShortener, type Shorten, VERDICT_TONES } from "./output.js"

export const whySkipped = ({ hook, why }: SkippedHook, subject: string | undefined): string => {
  const sentences: Readonly<Record<SkipReason, string>> = {
    unapproved: "it is not approved; see `trust`",
    mode: `this event does not reach it in mode ${hook.mode}`,
    matcher: `its matcher "${hook.matcher}" does not match ${subject === undefined ? "this event" : `"${subject}"`}`,
    duplicate: "it is a duplicate of another hook",
    if: `its if rule ${hook.condition} does not match`,
    blocked: "an earlier hook blocked the call",
    disabled: `you disabled it; see \`enable ${hook.id}\``,
    rule: "the call was blocked before any hook started",
    waiting: "the call was held while a slow guard was still running",
    async: "it is async and was not waited for",
  }
  return sentences[why]
}

export const howItEnded = ({ status, durationMs, output }: Omit<ReportedRun, "verdict">): string =>
  `${status}, ${durationMs} ms${output.failure ? `: it ${output.failure.message}` : ""}`

export const indented = (label: string, text: string | null | undefined): ReadonlyArray<Line> =>
  text ? `${label}: ${text}`.split("\n").map((part) => line(`  ${part}`)) : []

/** A rule as the commands report it. */
export const describeRule = ({ kind, text, source, line, reason, except }: RuleEntry) => ({
  kind,
  rule: text,
  source: source.path,
  line,
  scope: SCOPES[source.scope].label,
  reason: reason ?? null,
  except: except ?? [],
})

export const ruleTitle = ({ kind, text, source, line }: RuleEntry, shorten: Shorten): string =>
  `${kind} rule ${text}  (${shorten(source.path)}:${line})`

export const matchedRuleLines = (rule: RuleEntry, shorten: Shorten, isApproved = false): ReadonlyArray<Line> => {
  const verdict = rule.kind === "deny" ? "block" : "ask"
  const title = `${verdict.padEnd(7)}  ${ruleTitle(rule, shorten)}${isApproved ? ", approved" : ""}`
  return [
    line(title, VERDICT_TONES[verdict]),
    ...indented("reason", rule.reason),
    ...indented("except", rule.except?.join(", ")),
  ]
}

/** A hook as the commands report it. */
export const describeHook = (hook: Hook) => ({
  id: hook.id,
  event: hook.event,
  matcher: hook.matcher,
  source: hook.source.path,
  line: hook.line,
  command: hook.description,
  type: hook.handler.type,
  scope: hook.source.scope === "project" ? "project" : "user",
  managed: isManaged(hook.source),
  owner: hook.source.owner?.name ?? null,
  mode: hook.mode,
  if: hook.condition ?? null,
  timeout: hook.timeoutMs / 1000,
  async: hook.async,
  onFailure: hook.onFailure,
})

/** A rule's reason and exceptions are two more columns, where it has either. */
const ruleRow = ({ kind, text, source, line, reason = "", except = [] }: RuleEntry, shorten?: Shorten) => {
  const more = reason || except.length > 0 ? [reason, except.map((it) => `except ${it}`).join(", ")] : []
  return [kind, text, ...(shorten ? [`(${shorten(source.path)}:${line})`] : [source.path, String(line)]), ...more]
}

export const list = ({ flags }: Given, front: FrontEnd) =>
  withWarnings((policy) =>
    Effect.map(pathShortener, (shortener) => {
      const { hooks, rules, modes } = policy
      // zot's screen has no room for whole paths.
      const shorten = front.name === "zot" ? shortener : undefined
      const described = hooks.all.map((hook) => ({ ...describeHook(hook), fileMode: modes[hook.source.path] }))
      const rows = flags.rules
        ? rules.all.map((rule) => ruleRow(rule, shorten))
        : described.map(({ event, matcher, source, command }) => [event, matcher, shorten?.(source) ?? source, command])
      const lines: Array<Line> = rows.map((cells) => ({ text: cells.join("  "), cells }))
      if (shorten && !flags.rules && rules.all[0]) lines.push(line(`${countLoaded(policy)}: see /hooks list --rules`))
      return { data: flags.rules ? rules.all.map(describeRule) : described, lines }
    }),
  )

/** Every candidate source in order. An extension's or a plugin's place is listed only when it is there. */
export const locations = Effect.map(Effect.all([load, Disk, Path]), ([policy, disk, { dirname }]) => {
  const paths = policy.files.map(({ source }) => source.path)
  const all = policy.locations.map(({ path, kind, scope, family, owner, text }) => ({
    path,
    kind,
    exists: text !== undefined || disk.info(path) !== undefined,
    scope,
    family,
    owner: owner?.name ?? null,
    files: paths.filter((file) => (kind === "file" ? file : dirname(file)) === path),
  }))
  const data = all.filter(({ owner, exists }) => owner === null || exists)
  const lines = data.flatMap(({ path, kind, exists, owner, files }) => [
    line(
      `${exists ? "found  " : "missing"} ${path}${kind === "directory" ? "/" : ""}${owner ? ` (${owner})` : ""}`,
      exists ? undefined : "dim",
    ),
    ...(kind === "directory" ? files.map((file) => line(`        ${file}`)) : []),
  ])
  return { data, lines }
})

const NOTHING_PROTECTED = "No file is protected. A deny rule such as Read(.env), or a .claudeignore, protects one."
/** A protected folder may hold thousands of files without a secret. */
const MAX_PLAIN = 10

const namesOf = (secrets: ReadonlyArray<Secret>) => [...new Set(secrets.map((it) => labelOf(it).split(" in ")[0]))]

export const secrets = withWarnings((policy) =>
  Effect.gen(function* () {
    const { files: found, leftOut = null } = yield* findProtected(policy)
    const files = found.map(({ secrets, ...file }) => ({ ...file, hidden: namesOf(secrets) }))
    const variables = policy.rules.hasProtected ? namesOf(secretVariables((yield* Machine).env)) : []
    const [full, plain] = [files.filter((it) => it.hidden.length > 0), files.filter((it) => it.hidden.length === 0)]
    const lines = full.map(({ path, hidden }) => line(`${path}: ${hidden.join(", ")}`))
    if (variables.length > 0) lines.push(line(`The environment: ${variables.join(", ")}`))
    for (const { path, isTooLarge } of plain.slice(0, MAX_PLAIN))
      lines.push(line(`${path}: ${isTooLarge ? "not read, since it is over 256 KiB" : "no secret value"}`, "dim"))
    if (leftOut) lines.push(line(leftOut, "warning"))
    const sum = `${count(files.length, "protected file")}, ${full.length} with values to hide from the model.`
    lines.push(policy.rules.hasProtected ? line(sum, "good") : line(NOTHING_PROTECTED))
    return { data: { files, variables, leftOut }, lines }
  }),
)
