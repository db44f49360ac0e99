import * as Effect from "effect/Effect"
import { error, type Finding, warning } from "../domain/hook/diagnostic.js"
import { RESERVED_VARIABLES } from "../domain/hook/envFile.js"
import type { CommandHandler, Hook } from "../domain/hook/hook.js"
import { pathVariables } from "../domain/hook/variables.js"
import { analyseCommand } from "../domain/shell/scripts.js"
import { analyseShell, type ShellAnalysis } from "../domain/shell/shell.js"
import { realPathOf } from "../runtime/files.js"
import type { Variables } from "../shared/Machine.js"
import { Machine } from "../shared/Machine.js"
import { excerpt } from "../shared/text.js"
import { diagnoseMention, headOf, isOnPath } from "./scriptFiles.js"

/** Names that people expect an agent to set. Any other may come from the user's shell or from ZOT_ENV_FILE. */
const AGENT_VARIABLE = /^(CLAUDE_|ZOT_(TOOL|FILE|EXTENSION_ROOT)|TOOL_(INPUT|NAME|OUTPUT)|FILE_PATHS?$)/

const ENV_FILE = error(
  "claude-env-file",
  "CLAUDE_ENV_FILE is never set in zot.",
  "A SessionStart hook can write to $ZOT_ENV_FILE, whose variables reach later hooks.",
)

const unsetVariables = (text: string, analysis: ShellAnalysis, env: Variables, where: string, severity: typeof error) =>
  [...new Set(analysis.variables)].flatMap((name): ReadonlyArray<Finding> => {
    const isOurs = RESERVED_VARIABLES.has(name) && name !== "ZOT_EXTENSION_ROOT"
    const isHandled = () =>
      new RegExp(`\\b${name}=|(read|for) [\\w -]*\\b${name}\\b|-[nz] "?\\$\\{?${name}\\b`).test(text)
    if (!AGENT_VARIABLE.test(name) || isOurs || env[name] !== undefined || isHandled()) return []
    const fix = /_ROOT$|_DATA$/.test(name)
      ? "It is set only for the hooks of a plugin or an extension; use $CLAUDE_PROJECT_DIR."
      : "Read the event from stdin, as in jq -r .tool_input.file_path."
    return [severity("unset-variable", `${where} uses $${name}, which nobody sets.`, fix)]
  })

const unquotedPaths = ({ commands }: ShellAnalysis, places: Variables): ReadonlyArray<Finding> =>
  commands
    .filter(({ words }) => words[0]?.value !== "echo")
    .flatMap(({ words }) => words.flatMap((word) => word.pieces))
    .flatMap((piece) => {
      if (piece.kind !== "variable" || piece.quoted || !/\s/.test(places[piece.name] ?? "")) return []
      const cause = `${piece.value} is unquoted, and its path has a space, so the shell splits it.`
      return [error("unquoted-variable", cause, `Write "${piece.value}", with the quotes.`)]
    })

const shellFaults = (handler: CommandHandler, analysis: ShellAnalysis, env: Variables, project: string) =>
  Effect.gen(function* () {
    if (analysis.syntaxError !== undefined)
      return [error("shell-syntax", `The command has a syntax error: ${excerpt(analysis.syntaxError)}.`, "Correct it.")]
    if (handler.shell === "bash")
      return (yield* isOnPath("bash", env, project))
        ? []
        : [error("missing-program", "bash is missing.", "Install it.")]
    if (analysis.bashism === undefined || !(yield* realPathOf("/bin/sh")).endsWith("/dash")) return []
    return [
      error("needs-bash", `The command uses ${analysis.bashism}, which /bin/sh lacks here.`, 'Add "shell": "bash".'),
    ]
  })

/** What would keep a hook's command from working on this machine. Nothing is run. */
export const diagnoseCommand = (handler: CommandHandler, hook: Hook, project: string) =>
  Effect.gen(function* () {
    const machine = yield* Machine
    const places = pathVariables(hook, project)
    const env = { ...machine.env, HOME: machine.home, ...hook.env, ...places }
    const { analysis, mentions } = analyseCommand(handler, project, places, env)
    const usesEnvFile = (text: string) => /\bCLAUDE_ENV_FILE\b/.test(text) && !text.includes("ZOT_ENV_FILE")
    const findings: Array<Finding> = [
      ...(yield* shellFaults(handler, analysis, env, project)),
      ...unquotedPaths(analysis, places),
      ...unsetVariables(handler.command, analysis, env, "The command", error),
      ...(usesEnvFile(handler.command) ? [ENV_FILE] : []),
    ]
    for (const mention of analysis.syntaxError === undefined ? mentions : []) {
      const fault = yield* diagnoseMention(mention, env, project)
      if (fault !== undefined) findings.push(fault)
      if (mention.role === "program" || mention.role === "argument") continue
      const head = yield* headOf(mention.path)
      // A script may serve several events, and the variable is for SessionStart.
      if (hook.event === "SessionStart" && usesEnvFile(head)) findings.push(ENV_FILE)
      const isShell = mention.role === "shell" || /^#![^\n]*\b(ba|z|da)?sh\b/.test(head)
      const where = `The script ${excerpt(mention.word.value)}`
      if (isShell) findings.push(...unsetVariables(head, analyseShell(head), env, where, warning))
    }
    return [...new Map(findings.map((finding) => [finding.cause, finding])).values()]
  })
