import * as Effect from "effect/Effect"
import { error, type Finding, gravestFirst } from "../../domain/hook/diagnostic.js"
import { type CommandHandler, type Hook, isGuard } from "../../domain/hook/hook.js"
import { pathVariables, pluginOptionFault } from "../../domain/hook/variables.js"
import { Machine } from "../../shared/Machine.js"
import { diagnoseGuard } from "./guardStatus.js"
import { diagnoseNeeds } from "./needs.js"
import { isAvailable } from "./scriptFiles.js"
import { scriptsOf } from "./scripts.js"
import { diagnoseShell } from "./shellScript.js"

/** What would keep a hook's command from working on this machine, the gravest first. Nothing is run. */
export const diagnoseCommand = (handler: CommandHandler, hook: Hook, project: string) =>
  Effect.gen(function* () {
    const option = pluginOptionFault(handler, hook)
    if (option) return [option]
    const machine = yield* Machine
    const places = pathVariables(hook, project)
    const env = { ...machine.env, HOME: machine.home, ...hook.env, ...places }
    const around = { env, places, project, isGuard: isGuard(hook) }
    const scripts = yield* scriptsOf(handler, project, places, env)

    const findings: Array<Finding> = []
    if (scripts[0]?.shell === "bash" && !(yield* isAvailable("bash", env, project)))
      findings.push(error("missing-program", "bash is missing.", "Install it."))
    for (const script of scripts) findings.push(...(yield* diagnoseShell(script, around)))
    if (around.isGuard) findings.push(...diagnoseGuard(scripts))
    findings.push(...diagnoseNeeds(hook, scripts, env))
    return gravestFirst([...new Map(findings.map((finding) => [finding.cause, finding])).values()])
  })
