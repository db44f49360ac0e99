import { FileSystem } from "@effect/platform/FileSystem"
import * as Effect from "effect/Effect"
import { error, type Finding, note, warning } from "../../domain/hook/diagnostic.js"
import { RESERVED_VARIABLES } from "../../domain/hook/envFile.js"
import { startBudget } from "../../domain/shell/budget.js"
import { type Parsed, parseLine } from "../../domain/shell/parse.js"
import { analyseParsed, type ShellAnalysis } from "../../domain/shell/shell.js"
import { realPathOf } from "../../runtime/files.js"
import type { Variables } from "../../shared/Machine.js"
import { excerpt } from "../../shared/text.js"
import { diagnoseMention, isAvailable } from "./scriptFiles.js"
import type { Script } from "./scripts.js"
import { bashismIn, conditionalIn } from "./shellSyntax.js"

/** Where a hook runs. */
export interface Surroundings {
  readonly env: Variables
  readonly places: Variables
  readonly project: string
  readonly isGuard: boolean
}

/** Names that people expect an agent to set. Any other may come from the user's shell or from ZOT_ENV_FILE. */
const AGENT_VARIABLE = /^(CLAUDE_|ZOT_(TOOL|FILE|EXTENSION_ROOT)|TOOL_(INPUT|NAME|OUTPUT)|FILE_PATHS?$)/

/** Switches, for which being unset is the usual state. */
const OPTIONAL_VARIABLE = /^CLAUDE_CODE_(REMOTE|ENTRYPOINT|USE_)|_(DEBUG|VERBOSE|SKIP|DISABLED?|ENABLED?)(_|$)/

const adviceFor = (variable: string) => {
  if (variable.startsWith("CLAUDE_PLUGIN_OPTION_"))
    return "Set the plugin's option under pluginConfigs in ~/.claude/settings.json."
  if (/_ROOT$|_DATA$/.test(variable))
    return "It is set only for the hooks of a plugin or an extension; use $CLAUDE_PROJECT_DIR."
  if (variable === "CLAUDE_SESSION_ID") return "Use $CLAUDE_CODE_SESSION_ID."
  if (variable === "CLAUDE_CONFIG_DIR") return "Use ~/.claude when it is not set."
  return "Read the event from stdin, as in jq -r .tool_input.file_path."
}

const unsetVariables = ({ text, where, path }: Script, analysis: ShellAnalysis, env: Variables) =>
  [...new Set(analysis.variables)].flatMap((name): ReadonlyArray<Finding> => {
    const isOurs = RESERVED_VARIABLES.has(name) && name !== "ZOT_EXTENSION_ROOT"
    const isHandled = () =>
      new RegExp(`\\b${name}=|(read|for) [\\w -]*\\b${name}\\b|-[nz] "?\\$\\{?${name}\\b`).test(text)
    const isExpected = AGENT_VARIABLE.test(name) && !OPTIONAL_VARIABLE.test(name)
    if (!isExpected || isOurs || env[name] !== undefined || isHandled()) return []
    const severity = path || name.startsWith("CLAUDE_PLUGIN_OPTION_") ? warning : error
    return [severity("unset-variable", `${where} uses $${name}, which nobody sets.`, adviceFor(name))]
  })

const unquotedPaths = ({ commands }: ShellAnalysis, places: Variables): ReadonlyArray<Finding> =>
  commands
    .filter(({ words }) => words[0]?.value !== "echo")
    .flatMap(({ words }) => words.flatMap((word) => word.pieces))
    .flatMap((piece) => {
      if (piece.kind !== "variable" || piece.quoted || !/^\/.*\s/.test(places[piece.name] ?? "")) return []
      const cause = `${piece.value} is unquoted, and its path has a space, so the shell splits it.`
      return [error("unquoted-variable", cause, `Write "${piece.value}", with the quotes.`)]
    })

/** Only recent versions of dash know `pipefail`, and dash cannot be asked for its version. */
const dashHasPipefail = Effect.flatMap(FileSystem, (fs) => fs.readFile("/bin/sh")).pipe(
  Effect.map((bytes) => Buffer.from(bytes).includes("pipefail")),
  Effect.orElseSucceed(() => false),
)

const bashSyntax = ({ text, shell, where, toBash }: Script, parsed: Parsed) =>
  Effect.gen(function* () {
    const first = shell === "sh" ? bashismIn(text, parsed, false) : undefined
    if (first === undefined || !(yield* realPathOf("/bin/sh")).endsWith("/dash")) return []
    const bashism = first.includes("pipefail") ? bashismIn(text, parsed, yield* dashHasPipefail) : first
    return bashism
      ? [error("needs-bash", `${where} uses ${bashism}, which needs bash, and /bin/sh runs it.`, toBash)]
      : []
  })

/** Guards read the call with these, and no file that a script sources is likely to bring them. */
const READERS = /^(jq|yq|jaq|gojq)$/

const SKIPS_WITHOUT =
  /(?:command -v|which|type|hash) +([\w.-]+)[^\n|]*\|\|[^\n]*\bexit 0|if +! *(?:command -v|which|type|hash) +([\w.-]+)(?:(?!\bfi\b)[\s\S]){0,300}?\bexit 0/g

/** `command -v jq || exit 0` is polite in a formatter. In a guard it lets every call through. */
const skippedWithout = ({ text, where }: Script, { env, project }: Surroundings) =>
  Effect.filter(
    Array.from(text.matchAll(SKIPS_WITHOUT), ([, short, long]) => short ?? long ?? ""),
    (program) => Effect.map(isAvailable(program, env, project), (found) => !found),
  ).pipe(
    Effect.map((programs) =>
      programs.map((program) =>
        warning(
          "missing-program",
          `${where} lets every call through when ${program} is missing, as it is here.`,
          "Install it.",
        ),
      ),
    ),
  )

/** What a script misses. Much of a script may be for other machines, so only what is sure to run is an error. */
const missingInScript = ({ text, where, mentions }: Script, parsed: Parsed, { env, project }: Surroundings) =>
  Effect.gen(function* () {
    const isConditional = conditionalIn(parsed)
    const functions = new Set(
      Array.from(text.matchAll(/([\w:.-]{1,80})[ \t]*\(\)|function +([\w:.-]+)/g), ([, a, b]) => a ?? b),
    )
    const findings: Array<Finding> = []
    const seen = new Set<string>()
    for (const mention of mentions) {
      const isProgram = mention.role === "program"
      // A relative path depends on where the script has gone by then.
      if (functions.has(mention.path) || seen.has(mention.path) || (!isProgram && !/^[$~/]/.test(mention.word.value)))
        continue
      seen.add(mention.path)
      const isReader = isProgram && READERS.test(mention.path)
      const before = isReader ? mention.before.replace(/(^|\s)(source|\.|eval)\s/g, " ") : mention.before
      const fault = yield* diagnoseMention({ ...mention, before }, env, project)
      if (fault === undefined) continue
      const cause = `${where} needs ${excerpt(mention.word.value)}. ${fault.cause}`
      const severity = !isConditional(mention.before.length) ? fault.severity : isReader ? "warning" : "note"
      findings.push({ ...fault, severity, cause })
    }
    return findings
  })

/** `|| notify-send` takes over from a missing program, whereas `|| true` and `|| echo` only hide it. */
const HAS_FALLBACK = /^[^;\n]*?\|\|\s*(?!(true|exit|echo|return)\b)[\w./]/

/** What the command misses. Outside a guard, a program that is meant for another system is no fault. */
const missingInCommand = ({ text, mentions }: Script, parsed: Parsed, { env, project, isGuard }: Surroundings) =>
  Effect.gen(function* () {
    const isConditional = conditionalIn(parsed)
    const findings: Array<Finding> = []
    for (const mention of mentions) {
      const fault = yield* diagnoseMention(mention, env, project)
      if (fault === undefined) continue
      const isForOneSystem = /\b(uname|OSTYPE)\b/.test(text) && isConditional(mention.before.length)
      const isOptional = !isGuard && mention.role === "program" && (isForOneSystem || HAS_FALLBACK.test(mention.after))
      findings.push(isOptional ? { ...fault, severity: "note" } : fault)
    }
    return findings
  })

/** What is wrong in the command, or in a script that a shell reads. */
export const diagnoseShell = (script: Script, around: Surroundings) =>
  Effect.gen(function* () {
    const { text, path, where, shell, isWhole } = script
    // CRLF line ends have a finding of their own, and make everything else look wrong.
    if (path && (shell === undefined || text.includes("\r\n"))) return []
    const parsed = parseLine(shell ? text : "", startBudget())
    if (shell === undefined) return yield* missingInCommand(script, parsed, around)
    const analysis = analyseParsed(text, parsed)
    const unset = unsetVariables(script, analysis, around.env)
    if (analysis.syntaxError !== undefined) {
      const severity = !path ? error : isWhole && shell !== "other" ? warning : note
      return [
        severity("shell-syntax", `${where} has a syntax error: ${excerpt(analysis.syntaxError)}.`, "Correct it."),
        ...unset,
      ]
    }
    return [
      ...(yield* bashSyntax(script, parsed)),
      ...(path ? yield* missingInScript(script, parsed, around) : unquotedPaths(analysis, around.places)),
      ...(around.isGuard ? yield* skippedWithout(script, around) : []),
      ...unset,
      ...(path ? [] : yield* missingInCommand(script, parsed, around)),
    ]
  })
