import * as Path from "node:path"
import * as Effect from "effect/Effect"
import { error, type Finding, gravestFirst, note, USE_MODE_CLAUDE, warning } from "../../domain/hook/diagnostic.js"
import { type CommandHandler, type Hook, isGuard } from "../../domain/hook/hook.js"
import { pathVariables, pluginOptionFault } from "../../domain/hook/variables.js"
import { parseLine } from "../../domain/shell/parse.js"
import { Disk } from "../../runtime/Disk.js"
import { Machine, type Variables } from "../../shared/Machine.js"
import { excerpt } from "../../shared/text.js"
import type { HookInfo } from "../handlerType.js"
import { type Script, scriptsOf } from "./hookScripts.js"
import { diagnoseShell, isAvailable } from "./shellScript.js"
import { statusHiddenBy } from "./shellSyntax.js"

const EXITS_2 = /\bexit[ (]+2\b|\bexitCode *= *2\b|SystemExit\(2\)/
const DECIDES_IN_JSON = /permissionDecision|\bdecision\b/
const PASSES_STATUS_ON = /\$\?|PIPESTATUS|pipefail|\bset +-\w*e/

const hiddenStatus = (command: Script, script: Script): ReadonlyArray<Finding> => {
  const mention = command.mentions.find(({ path }) => path === script.path)
  const isOnlyByStatus = EXITS_2.test(script.text) && !DECIDES_IN_JSON.test(script.text + command.text)
  if (!isOnlyByStatus || mention === undefined || mention.before + mention.after !== command.text) return []
  if (EXITS_2.test(mention.after) || PASSES_STATUS_ON.test(command.text)) return []
  const what = statusHiddenBy(parseLine(command.text), mention.before.length)
  const cause = `${script.where} blocks with exit 2, and ${what} hides that, so every call passes.`
  return what ? [warning("status-hidden", cause, "Make the script the last thing in the command.")] : []
}

/** Why a guard that runs without a fault could still never block. The first script is its command. */
const neverBlocks = ([command, ...others]: ReadonlyArray<Script>): ReadonlyArray<Finding> => {
  const started = others.filter(({ path }) => command?.mentions.some((mention) => mention.path === path))
  const [only] = started
  if (only && started.length === 1 && only.text.trim() === "" && !EXITS_2.test(command?.text ?? ""))
    return [warning("empty-script", `${only.where} is empty, so every call passes.`, "Restore its content.")]
  return command ? started.flatMap((script) => hiddenStatus(command, script)) : []
}

/** A shell script may well hold the word DEBUG, so there a name counts only where it is read. */
const READ_IN_SHELL = /(?<=\$\{?[#!]?|\b(?:env|ENV)\.|\bprintenv |-v |\(\( ?|[([]\\?["'])\w+/g

const namesIn = ({ text, shell }: Script) => text.match(shell ? READ_IN_SHELL : /\w+/g) ?? []

/** The variables that the hook would get from the settings `env`, were the mode `claude`. */
const settingsEnv = (hook: Hook, scripts: ReadonlyArray<Script>, env: Variables) => {
  const unset = Object.entries(hook.written.env).filter(([name, value]) => env[name] !== value)
  const words = new Set(unset.length > 0 ? scripts.flatMap(namesIn) : [])
  const used = unset.map(([name]) => name).filter((name) => words.has(name) || name === "PATH")
  const cause = `This hook uses ${excerpt(used.join(", "))} from the settings "env", which mode zot lacks.`
  return used.length > 0 ? [(isGuard(hook) ? warning : note)("needs-env", cause, USE_MODE_CLAUDE)] : []
}

/** A type that only declares the field does not read it. */
const READS_TRANSCRIPT = /transcript_path(?!\??: *(str|string|String|Optional|Option|NotRequired)\b)/

/** zot does not tell its extensions what a request used or cost. */
const READS_USAGE = /\b(input|output|cache_\w+)_tokens\b|\bcostUSD\b|\bmessage\W{1,6}usage\b/

const transcript = (hook: Hook, scripts: ReadonlyArray<Script>): ReadonlyArray<Finding> => {
  const [who, severity] = isGuard(hook) ? ["guard", warning] : ["hook", note]
  if (!scripts.some(({ text }) => READS_TRANSCRIPT.test(text))) return []
  if (hook.mode === "zot")
    return [severity("needs-transcript", `This ${who} reads the transcript, which mode zot lacks.`, USE_MODE_CLAUDE)]
  const cause = `This ${who} reads token counts from the transcript, and in zot they are all 0.`
  const finding = { ...severity("unsupported-feature", cause, "Do not rely on them."), feature: "token counts" }
  return scripts.some(({ text }) => READS_USAGE.test(text)) ? [finding] : []
}

const TESTS_FOR_ENV_FILE = /(\[|\btest|\.get|getenv|env\.)[^\n;&]{0,12}CLAUDE_ENV_FILE|CLAUDE_ENV_FILE(:?-|. +in )/

const envFile = (hook: Hook, scripts: ReadonlyArray<Script>) => {
  const isStart = /^(SessionStart|CwdChanged)$/.test(hook.event)
  // A script may serve several events, and the variable is for SessionStart.
  const user = scripts.find(
    ({ text, path }) => (isStart || !path) && /\bCLAUDE_ENV_FILE\b/.test(text) && !text.includes("ZOT_ENV_FILE"),
  )
  if (user === undefined || (isStart && hook.mode === "claude")) return []
  const cause = "CLAUDE_ENV_FILE is set only for SessionStart hooks in mode claude."
  const fix = isStart ? `${USE_MODE_CLAUDE} Or write to $ZOT_ENV_FILE.` : "Move this to SessionStart."
  return [(TESTS_FOR_ENV_FILE.test(user.text) ? note : error)("claude-env-file", cause, fix)]
}

const NO_SESSION = /^\S+\s+(ext|update|help|-h|--help|-v|--version|--list-models)(?![\w-])/

const startsZot = ({ shell, path, text, mentions }: Script) => {
  if (text.includes("--no-ext")) return false
  if (path && shell === undefined) return /["'`/]zot["'`\s][^\n]*(-p\b|--print|--json)/.test(text)
  return mentions.some(({ role, word, after }) => {
    const isZot = Path.basename(word.value) === "zot" || /^\$\{?ZOT_BIN\b/.test(word.value)
    const from = after || text
    const isStart = !/^command +-[vV]/.test(from) && !NO_SESSION.test(from.slice(from.indexOf(word.value)))
    return (role === "program" || role === "direct") && isZot && isStart
  })
}

const loop = (scripts: ReadonlyArray<Script>) =>
  scripts.filter(startsZot).map(({ where }) => {
    const cause = `${where} starts zot, which would run this hook again, in a loop without end.`
    return warning("starts-zot", cause, "Give that zot the flag --no-ext.")
  })

/** What would keep a hook's command from working on this machine, the gravest first. Nothing is run. */
export const diagnoseCommand = (handler: CommandHandler, { hook, project }: HookInfo) =>
  Effect.zipWith(Machine, Disk, (machine, disk): ReadonlyArray<Finding> => {
    const option = pluginOptionFault(handler, hook)
    if (option) return [option]
    const places = pathVariables(hook, project)
    const env = { ...machine.env, HOME: machine.home, ...hook.env, ...places }
    const around = { env, places, project, isGuard: isGuard(hook), disk }
    const scripts = scriptsOf(handler, around)
    const lacksBash = scripts[0]?.shell === "bash" && !isAvailable("bash", around)
    const findings = [
      ...(lacksBash ? [error("missing-program", "bash is missing.", "Install it.")] : []),
      ...scripts.flatMap((script) => diagnoseShell(script, around)),
      ...(around.isGuard ? neverBlocks(scripts) : []),
      ...(hook.mode === "zot" ? settingsEnv(hook, scripts, env) : []),
      ...transcript(hook, scripts),
      ...envFile(hook, scripts),
      ...loop(scripts),
    ]
    return gravestFirst([...new Map(findings.map((finding) => [finding.cause, finding])).values()])
  })
