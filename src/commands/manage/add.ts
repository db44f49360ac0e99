import * as Effect from "effect/Effect"
import { diagnoseDefinition } from "../../check/definition.js"
import { optionsFile, projectFile } from "../../config/discovery/locations.js"
import { decodeSettings } from "../../config/file/decodeSettings.js"
import { type NewHook, withHook } from "../../config/file/editSettings.js"
import { Options } from "../../config/Options.js"
import { resolveHooks } from "../../config/resolve/resolveHooks.js"
import { changeApprovals, digestOf } from "../../config/trust/approvals.js"
import { BASE_EVENTS } from "../../domain/event/eventName.js"
import { HookHandlers, handlerFindings } from "../../handlers/HookHandlers.js"
import { updateFile } from "../../runtime/files.js"
import { Machine } from "../../shared/Machine.js"
import { Project } from "../../shared/Project.js"
import { excerpt } from "../../shared/text.js"
import { type Given, readChoice } from "../arguments.js"
import { line, pathShortener, readEventName, WrongUse } from "../output.js"

/** With any of these the hook would never run, whatever is installed later. */
const REFUSED = ["invalid-matcher", "rule-as-matcher", "bad-condition"]

const readTimeout = (typed: string) => {
  const seconds = Number(typed.replace(/s$/, ""))
  return seconds >= 0.1 && seconds <= 86_400
    ? Effect.succeed(seconds)
    : Effect.fail(new WrongUse({ message: `--timeout takes seconds, from 0.1 to 86400; not "${excerpt(typed, 40)}".` }))
}

const readSource = (typed: string) =>
  Effect.gen(function* () {
    const scope = yield* readChoice("--scope", typed, ["project", "local", "user"])
    const shared = projectFile(yield* Project)
    const paths = { project: shared, local: shared.replace(/json$/, "local.json"), user: optionsFile(yield* Machine) }
    return { path: paths[scope], family: "zot", scope: scope === "user" ? "user" : "project" } as const
  })

/** Adds a hook to one of zot's files, and approves it. */
export const add = ({ args: [typedEvent = "", typedCommand = ""], flags }: Given) =>
  Effect.gen(function* () {
    const event = yield* readEventName(typedEvent, BASE_EVENTS)
    const command = typedCommand.trim()
    if (command === "") return yield* new WrongUse({ message: "The command is missing." })
    const timeout = flags.timeout === undefined ? undefined : yield* readTimeout(flags.timeout)
    const [matcher, condition] = [flags.matcher?.trim() || ".*", flags.if?.trim() || undefined]
    const wanted: NewHook = { event, command, matcher, if: condition, timeout }
    const [options, handlers, shorten] = yield* Effect.all([Options, HookHandlers, pathShortener])
    const source = yield* readSource(flags.scope ?? "project")
    const file = source.path

    // Read back from a file of its own, so that the approval covers this hook and nothing else that the file holds.
    const settings = yield* decodeSettings(source, yield* withHook(file, undefined, wanted), handlers)
    const hooks = resolveHooks([settings], options, handlers, yield* Project).items
    const ofDefinition = hooks.flatMap((hook) => diagnoseDefinition(hook))
    const fault = ofDefinition.find(({ code }) => REFUSED.includes(code))
    if (fault) return yield* new WrongUse({ message: `${fault.cause} ${fault.fix}` })

    const added = yield* updateFile(file, "shared", (text) => withHook(file, text, wanted))
    if (source.scope === "project") {
      const digests = yield* Effect.forEach(hooks, digestOf)
      const approval = changeApprovals((old) => [...old, ...digests])
      yield* options.trust === "approved" ? approval : Effect.ignore(approval)
    }

    const findings = [...(yield* Effect.forEach(hooks, handlerFindings)).flat(), ...ofDefinition]
    const [, late] = /\s(--(?:matcher|if|timeout|scope))[\s=]/.exec(command) ?? []
    const warnings = findings.map(({ cause, fix }) => `${cause} ${fix}`)
    if (late) warnings.push(`${late} was saved as part of the command. Flags of add go before the command.`)
    const summary = added
      ? `Added the ${event} hook \`${excerpt(command)}\` to ${shorten(file)}.`
      : `${shorten(file)} already has this ${event} hook.`
    const lines = [line(summary, "good"), ...warnings.map((text) => line(text, "warning"))]
    return { data: { added, event, command, file, matcher }, told: hooks.map(({ id }) => id), lines }
  })
