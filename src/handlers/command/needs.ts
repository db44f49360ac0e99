import * as Path from "node:path"
import { error, type Finding, note, SWITCH_TO_CLAUDE, warning } from "../../domain/hook/diagnostic.js"
import { type Hook, isGuard } from "../../domain/hook/hook.js"
import type { Variables } from "../../shared/Machine.js"
import { excerpt } from "../../shared/text.js"
import type { Script } from "./scripts.js"

const wayToClaude = ({ source }: Hook) =>
  source.family === "claude" ? SWITCH_TO_CLAUDE : "Move the hook to .claude/settings.json, and use mode claude."

/** A shell script may well hold the word DEBUG, so there a name counts only where it is read. */
const READ_IN_SHELL = /(?<=\$\{?[#!]?|\b(?:env|ENV)\.|\bprintenv |-v |\(\( ?|[([]\\?["'])\w+/g

const namesIn = ({ text, shell }: Script) => text.match(shell ? READ_IN_SHELL : /\w+/g) ?? []

/** The variables that the hook would get from the settings `env`, were the mode `claude`. */
const settingsEnv = (hook: Hook & Partial<Pick<Hook, "written">>, scripts: ReadonlyArray<Script>, env: Variables) => {
  const unset = Object.entries(hook.written?.env ?? {}).filter(([name, value]) => env[name] !== value)
  const words = new Set(unset.length > 0 ? scripts.flatMap(namesIn) : [])
  const used = unset.map(([name]) => name).filter((name) => words.has(name) || name === "PATH")
  const cause = `This hook uses ${excerpt(used.join(", "))} from the settings "env", which mode zot does not pass on.`
  return used.length > 0 ? [(isGuard(hook) ? warning : note)("needs-env", cause, SWITCH_TO_CLAUDE)] : []
}

/** A type that only declares the field does not read it. */
const READS_TRANSCRIPT = /transcript_path(?!\??: *(str|string|String|Optional|Option|NotRequired)\b)/

const transcript = (hook: Hook, scripts: ReadonlyArray<Script>) => {
  const cause = `This ${isGuard(hook) ? "guard" : "hook"} reads the transcript, and in mode zot transcript_path is empty.`
  return scripts.some(({ text }) => READS_TRANSCRIPT.test(text))
    ? [(isGuard(hook) ? warning : note)("needs-transcript", cause, wayToClaude(hook))]
    : []
}

const TESTS_FOR_ENV_FILE = [
  /(\[|\btest) +(! +)?(-\w +)?"?x?(\$\{?)?CLAUDE_ENV_FILE/,
  /-[nzfwe] +"?\$\{?CLAUDE_ENV_FILE|\$\{CLAUDE_ENV_FILE:?[-+=]/,
  /(\.get|getenv)\(.CLAUDE_ENV_FILE|env(\.|\[.)CLAUDE_ENV_FILE|CLAUDE_ENV_FILE. +(not +)?in /i,
]

const envFile = (hook: Hook, scripts: ReadonlyArray<Script>) => {
  const isStart = /^(SessionStart|CwdChanged)$/.test(hook.event)
  // A script may serve several events, and the variable is for SessionStart.
  const user = scripts.find(
    ({ text, path }) => (isStart || !path) && /\bCLAUDE_ENV_FILE\b/.test(text) && !text.includes("ZOT_ENV_FILE"),
  )
  if (user === undefined || (isStart && hook.mode === "claude")) return []
  const cause = "CLAUDE_ENV_FILE is set only for the SessionStart hooks of Claude's files, in mode claude."
  const fix = isStart
    ? `${wayToClaude(hook)} Or write to $ZOT_ENV_FILE, which reaches later hooks.`
    : "Move this to SessionStart."
  return [(TESTS_FOR_ENV_FILE.some((form) => form.test(user.text)) ? note : error)("claude-env-file", cause, fix)]
}

const NO_SESSION = /^\S+\s+(ext|update|help|-h|--help|-v|--version|--list-models)(?![\w-])/

const startsZot = ({ shell, path, text, mentions }: Script) => {
  if (text.includes("--no-ext")) return false
  if (path && shell === undefined) return /["'`/]zot["'`\s][^\n]*(-p\b|--print|--json)/.test(text)
  return mentions.some(({ role, word, after }) => {
    const isZot = Path.basename(word.value) === "zot" || /^\$\{?ZOT_BIN\b/.test(word.value)
    const from = after || text
    const isLookUp = /^command +-[vV]/.test(from)
    return (
      (role === "program" || role === "direct") &&
      isZot &&
      !isLookUp &&
      !NO_SESSION.test(from.slice(from.indexOf(word.value)))
    )
  })
}

const loop = (scripts: ReadonlyArray<Script>) =>
  scripts.filter(startsZot).map(({ where }) => {
    const cause = `${where} starts zot, which would run this hook again, in a loop without end.`
    return warning("starts-zot", cause, "Give that zot the flag --no-ext.")
  })

/** What a hook's command and scripts expect of zot and do not get. `env` is the hook's environment. */
export const diagnoseNeeds = (hook: Hook, scripts: ReadonlyArray<Script>, env: Variables): ReadonlyArray<Finding> => [
  ...(hook.mode === "zot" ? [...settingsEnv(hook, scripts, env), ...transcript(hook, scripts)] : []),
  ...envFile(hook, scripts),
  ...loop(scripts),
]
