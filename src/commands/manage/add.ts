import * as Effect from "effect/Effect"
import starterPolicy from "../../../starter/policy.json"
import starterTests from "../../../starter/tests.json"
import { diagnoseDefinition } from "../../check/definition.js"
import { ruleFault, ruleFindings } from "../../check/rules.js"
import { optionsFile, projectFile } from "../../config/discovery/locations.js"
import { repositoryOf } from "../../config/discovery/repository.js"
import { decodeSettings } from "../../config/file/decodeSettings.js"
import { type NewHook, withHook, withMode, withRule } from "../../config/file/editSettings.js"
import { Options } from "../../config/Options.js"
import { hooksInFiles } from "../../config/policy.js"
import { resolveHooks } from "../../config/resolve/resolveHooks.js"
import type { Hook, ModeOption } from "../../domain/hook/hook.js"
import { HookHandlers, handlerFindings } from "../../handlers/HookHandlers.js"
import { statOf, updateFile } from "../../runtime/files.js"
import { Machine, Project } from "../../shared/Machine.js"
import { excerpt } from "../../shared/text.js"
import { type Given, readChoice } from "../arguments.js"
import { load } from "../check.js"
import { type FrontEnd, line, pathShortener, Refused, readEventName, WrongUse } from "../output.js"
import { defaultTestFile } from "../test/test.js"
import { approvingAdded } from "../trust.js"

/** With any of these the hook would never run, whatever is installed later. */
const REFUSED = ["invalid-matcher", "rule-as-matcher", "bad-condition"]

const readTimeout = (typed: string) => {
  const seconds = Number(typed.replace(/s$/, ""))
  const message = `--timeout takes seconds, from 0.1 to 86400; not "${excerpt(typed, 40)}".`
  return seconds >= 0.1 && seconds <= 86_400 ? Effect.succeed(seconds) : Effect.fail(new WrongUse({ message }))
}

const readSource = Effect.fnUntraced(function* (typed: string) {
  const scope = yield* readChoice("--scope", typed, ["project", "local", "user"])
  const shared = projectFile(yield* Project)
  const paths = { project: shared, local: shared.replace(/json$/, "local.json"), user: optionsFile(yield* Machine) }
  return { path: paths[scope], family: "zot", scope: scope === "user" ? "user" : "project" } as const
})

/** The events whose hooks can block or give feedback in mode `claude`, and only watch in mode `zot`. */
const ANSWERED = ["Stop", "SubagentStop", "UserPromptSubmit", "SessionStart", "PostToolUse"]

const effectOf = ({ mode }: Hook, file: string, option: ModeOption) => {
  if (mode === "claude") return "Its answer has an effect, as in Claude Code."
  const how = `To give it one, ${option === "zot" ? "run `mode auto` and " : ""}add it again with --mode claude`
  return `It runs, but its answer has no effect. ${how}. That puts "mode": "claude" in ${file}, for all its hooks.`
}

/** Adds a hook to one of zot's files, and approves it. */
export const add = Effect.fnUntraced(function* ({ args: [typedEvent = "", typedCommand = ""], flags }: Given) {
  const event = yield* readEventName(typedEvent)
  const command = typedCommand.trim()
  if (command === "") return yield* new WrongUse({ message: "The command is missing." })
  const timeout = flags.timeout === undefined ? undefined : yield* readTimeout(flags.timeout)
  const [matcher, condition] = [flags.matcher?.trim() || ".*", flags.if?.trim() || undefined]
  const wanted: NewHook = { event, command, matcher, if: condition, timeout }
  const [options, handlers, shorten] = yield* Effect.all([Options, HookHandlers, pathShortener])
  const source = yield* readSource(flags.scope ?? "project")
  const [file, mode] = [source.path, flags.mode && (yield* readChoice("--mode", flags.mode, ["zot", "claude"]))]
  const edit = (text?: string) =>
    Effect.flatMap(withHook(file, text, wanted), (it) => (mode ? withMode(file, it, mode) : Effect.succeed(it)))

  // Read back from a file of its own, so that the approval covers this hook and nothing else that the file holds.
  const settings = yield* decodeSettings(source, yield* edit(), handlers)
  const hooks = resolveHooks([settings], options, handlers, yield* Project).items
  if (hooks.length === 0) return yield* new WrongUse({ message: `${event} needs mode claude. Give --mode claude.` })
  const ofDefinition = hooks.flatMap((hook) => diagnoseDefinition(hook))
  const fault = ofDefinition.find(({ code }) => REFUSED.includes(code))
  if (fault) return yield* new WrongUse({ message: `${fault.cause} ${fault.fix}` })

  const added = yield* approvingAdded(hooks, updateFile(file, "shared", edit))

  const findings = [...(yield* Effect.forEach(hooks, handlerFindings)).flat(), ...ofDefinition]
  const [, late] = /\s(--(?:matcher|if|timeout|scope|mode))[\s=]/.exec(command) ?? []
  const warnings = findings.map(({ cause, fix }) => `${cause} ${fix}`)
  if (late) warnings.push(`${late} was saved as part of the command. Flags of add go before the command.`)
  const summary = added
    ? `Added the ${event} hook \`${excerpt(command)}\` to ${shorten(file)}${mode ? `, in mode ${mode}` : ""}.`
    : `${shorten(file)} already has this ${event} hook.`
  const told = hooks.map(({ id }) => id)
  const saved = hooksInFiles(yield* load).find(({ id }) => told.includes(id))
  const effect = saved && ANSWERED.includes(event) ? [line(effectOf(saved, shorten(file), options.mode), "note")] : []
  const lines = [line(summary, "good"), ...warnings.map((text) => line(text, "warning")), ...effect]
  return { data: { added, event, command, file, matcher }, told, lines }
})

/** Why a rule can never match, with the one that was probably meant. */
export const ruleProblem = (text: string): string | undefined => {
  const { why, fix, meant } = ruleFault(text) ?? {}
  return why && `"${excerpt(text, 60)}" would never match: ${why}. ${meant ? `Did you mean ${meant}?` : fix}`
}

/** Adds a rule to one of zot's files. One that is already there keeps the reason and exceptions that are not given. */
export const addRule = Effect.fnUntraced(function* (kind: "deny" | "ask", { args: [typed = ""], flags }: Given) {
  const [source, shorten] = yield* Effect.all([readSource(flags.scope ?? "project"), pathShortener])
  const [rule, file] = [typed.trim(), source.path]
  const old = (yield* load).rules.all.find((it) => it.kind === kind && it.text === rule && it.source.path === file)
  const reason = (flags.reason?.trim() ?? old?.reason) || undefined
  const except = flags.except?.split("\n").flatMap((text) => text.trim() || []) ?? old?.except ?? []
  const findings = ruleFindings({ kind, text: rule, reason, except, source, line: 1 })
  const warnings = findings.map(({ cause, fix }) => line(`${cause} ${fix}`, "warning"))
  const error = warnings[findings.findIndex(({ severity }) => severity === "error")]
  const message = [rule, ...except].map(ruleProblem).find(Boolean) ?? error?.text
  if (message) return yield* new Refused({ message })

  const write = updateFile(file, "shared", (text) => withRule(file, text, { kind, rule, reason, except }))
  const added = yield* approvingAdded([], write)
  const done = `${old ? "Changed" : "Added"} the ${kind} rule ${excerpt(rule)} ${old ? "in" : "to"} ${shorten(file)}.`
  const lines = [line(added ? done : `${shorten(file)} already has this rule.`, "good"), ...warnings]
  return { data: { added, kind, rule, reason: reason ?? null, except, file }, told: [file, rule], lines }
})

/** A rule or a case to a line, as people write such files. */
const asText = (json: object) =>
  `${JSON.stringify(json, null, 2).replace(/^( +)\{\n.*?^\1\}/gms, (item, indent) => indent + item.trim().replace(/\n */g, " "))}\n`

/** Writes a starter policy with its tests. Those are of no use beside another policy, so it writes both or neither. */
export const init = Effect.fnUntraced(function* (front: FrontEnd) {
  const [project, shorten] = yield* Effect.all([Project, pathShortener])
  // A policy at the root holds wherever in the repository zot starts.
  const { root } = yield* repositoryOf(project)
  const [policy, tests] = [projectFile(root), defaultTestFile(root)]
  const files = Object.entries({ [policy]: asText(starterPolicy), [tests]: asText(starterTests) })
  const taken = (path: string) =>
    new Refused({ message: `${shorten(path)} already exists, so nothing was written. Move it away, or edit it.` })
  for (const [path] of files) if (yield* statOf(path)) return yield* taken(path)
  for (const [path, text] of files)
    yield* updateFile(path, "shared", (old) => (old === undefined ? Effect.succeed(text) : Effect.fail(taken(path))))
  return {
    data: { policy, tests },
    told: [policy],
    lines: [
      line(`Wrote ${shorten(policy)}.`, "good"),
      line("The agent may not read secrets or do what cannot be undone. It must ask"),
      line("before it throws work away, publishes, or writes outside the project."),
      line(`Wrote ${shorten(tests)}, with ${starterTests.tests.length} cases.`, "good"),
      line(`To run them: ${front.program} test`),
    ],
  }
})
