import * as Effect from "effect/Effect"
import { projectFile } from "../../config/discovery/locations.js"
import { withHook } from "../../config/file/editSettings.js"
import { decodeSettings } from "../../config/file/settings.js"
import { Options } from "../../config/Options.js"
import { resolveHooks } from "../../config/resolveHooks.js"
import { changeApprovals, digestOf } from "../../config/trust.js"
import { BASE_EVENTS } from "../../domain/event/eventName.js"
import { HookHandlers, handlerFindings } from "../../handlers/HookHandlers.js"
import { updateFile } from "../../runtime/store.js"
import { Project } from "../../shared/Project.js"
import { excerpt } from "../../shared/text.js"
import { line, pathShortener, readEventName, WrongUse } from "../output.js"

/** Adds a hook for all tools to the project's own file, and approves it. */
export const add = (typedEvent: string, typedCommand: string) =>
  Effect.gen(function* () {
    const event = yield* readEventName(typedEvent, BASE_EVENTS)
    const command = typedCommand.trim()
    if (command === "") return yield* new WrongUse({ message: "The command is missing." })
    const [project, options, handlers, shorten] = yield* Effect.all([Project, Options, HookHandlers, pathShortener])
    const file = projectFile(project)
    const added = yield* updateFile(file, "shared", (text) => withHook(file, text, event, command))

    // Read back from a file of its own, so that the approval covers this hook and nothing else that the file holds.
    const alone = yield* withHook(file, undefined, event, command)
    const settings = yield* decodeSettings({ path: file, family: "zot", scope: "project" }, alone, handlers)
    const hooks = resolveHooks([settings], options, handlers).items
    const digests = yield* Effect.forEach(hooks, digestOf)
    const approval = changeApprovals((old) => [...old, ...digests])
    yield* options.trust === "approved" ? approval : Effect.ignore(approval)

    const findings = yield* Effect.forEach(hooks, handlerFindings)
    const summary = added
      ? `Added the ${event} hook \`${excerpt(command)}\` to ${shorten(file)}.`
      : `${shorten(file)} already has this ${event} hook.`
    return {
      data: { added, event, command, file },
      lines: [line(summary, "good"), ...findings.flat().map(({ cause, fix }) => line(`${cause} ${fix}`, "warning"))],
    }
  })
