import * as Path from "node:path"
import { error, type Finding, note, warning } from "../../domain/hook/diagnostic.js"
import { RESERVED_VARIABLES } from "../../domain/hook/variables.js"
import { type Parsed, parseLine } from "../../domain/shell/parse.js"
import { expandWord, type Mention } from "../../domain/shell/scripts.js"
import { analyseParsed, type ShellAnalysis } from "../../domain/shell/shell.js"
import { findProgram } from "../../runtime/files.js"
import type { Variables } from "../../shared/Machine.js"
import { excerpt } from "../../shared/text.js"
import { headOf, type Script, type Surroundings } from "./hookScripts.js"
import { bashismIn, conditionalIn } from "./shellSyntax.js"

const BUILTINS = new Set(
  `. : [ alias bg break builtin cd command continue declare echo eval exec exit export false fg getopts hash jobs kill
  let local mapfile popd printf pushd pwd read readarray readonly return set shift shopt source test time times trap true
  type typeset ulimit umask unalias unset wait disown caller compgen complete dirs enable help history logout
  suspend print autoload emulate setopt unsetopt`.split(/\s+/),
)

export const isAvailable = (program: string, { env, project }: Surroundings): boolean =>
  BUILTINS.has(program) || findProgram(program, env.PATH ?? "/usr/bin:/bin", project) !== undefined

const scriptFault = ({ role, path }: Mention, shown: string, around: Surroundings) => {
  const head = (role !== "interpreted" && headOf(path, around.disk)) || ""
  if (/^[^\n]*\r\n/.test(head))
    return error("crlf-script", `The script ${shown} has CRLF line ends.`, "Save it with LF line ends.")
  const [, interpreter, argument] = (role === "direct" && /^#![ \t]*(\S+)[ \t]*([\w.]\S*)?/.exec(head)) || []
  const program = interpreter?.endsWith("/env") ? (argument ?? interpreter) : interpreter
  if (program === undefined || isAvailable(program, around)) return undefined
  const cause = `The script ${shown} needs ${excerpt(program)}, which is missing.`
  return error("missing-program", cause, "Install it, or change the script's first line.")
}

const slipIn = (name: string) => {
  if (name.includes("\u00a0")) return "It holds a no-break space; type a plain one."
  return /^[\w.-]+ /.test(name) ? "If it is a program and its arguments, do not quote them as one name." : undefined
}

const FAILS_QUIETLY = /\|\|\s*(true|:|exit 0)(?![\w-])/
const CORRECT_PATH = "Create it or correct the path; a relative path starts at the project."

/** What is wrong with one program or script that a command names. */
const mentionFault = (mention: Mention, around: Surroundings): Finding | undefined => {
  const { role, path, word, certain, before, after } = mention
  const { disk, project } = around
  // An earlier mention is a test for it, a definition of it, or the step that makes it.
  if (role === "argument" || !certain || before.includes(Path.basename(path))) return undefined
  const [shown, slip] = [excerpt(word.value), slipIn(word.value)]
  const missing = FAILS_QUIETLY.test(after) ? warning : error
  if (role === "program") {
    const pathMayChange = /PATH=|(^|[\s;&|(])(source|\.|eval)\s/.test(before) || /^\s*PATH=/.test(after)
    if (pathMayChange || isAvailable(path, around)) return undefined
    const fix = disk.info(Path.resolve(project, path)) ? `Write ./${shown}.` : "Install it, or give its full path."
    return missing("missing-program", `The program ${shown} is not found on PATH.`, slip ?? fix)
  }
  const info = disk.info(path)
  // Node and Python also take a directory, or a name without its extension.
  if (role === "interpreted" && (info || (Path.extname(path) === "" && disk.info(`${path}.js`)))) return undefined
  if (info === undefined || info.kind === "directory")
    return missing("missing-script", `The script ${shown} is missing.`, slip ?? CORRECT_PATH)
  return role === "direct" && (info.mode & 0o111) === 0
    ? error("not-executable", `The script ${shown} is not executable.`, "Give it its run bit with chmod +x.")
    : scriptFault(mention, shown, around)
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

const bashSyntax = ({ text, shell, where, toBash }: Script, parsed: Parsed, { disk }: Surroundings) => {
  if (shell !== "sh" || !disk.realPath("/bin/sh")?.endsWith("/dash")) return []
  // Only recent versions of dash know `pipefail`, and dash cannot be asked for its version.
  const hasPipefail = text.includes("pipefail") && disk.bytes("/bin/sh", 0, 2 ** 20)?.includes("pipefail")
  const bashism = bashismIn(text, parsed, hasPipefail === true)
  const cause = `${where} uses ${bashism}, which needs bash, and /bin/sh runs it.`
  return bashism ? [error("needs-bash", cause, toBash)] : []
}

/** Guards read the call with these, and no file that a script sources is likely to bring them. */
const READERS = /^(jq|yq|jaq|gojq)$/

const SKIPS_WITHOUT =
  /(?:command -v|which|type|hash) +([\w.-]+)[^\n|]*\|\|[^\n]*\bexit 0|if +! *(?:command -v|which|type|hash) +([\w.-]+)(?:(?!\bfi\b)[\s\S]){0,300}?\bexit 0/g

/** `command -v jq || exit 0` is polite in a formatter. In a guard it lets every call through. */
const skippedWithout = ({ text, where }: Script, around: Surroundings) =>
  Array.from(text.matchAll(SKIPS_WITHOUT)).flatMap(([, short, program = short ?? ""]) => {
    const cause = `${where} lets every call through when ${program} is missing, as it is here.`
    const sharedCause = `These guards let every call through, since ${program} is missing.`
    return isAvailable(program, around) ? [] : [{ ...warning("missing-program", cause, "Install it."), sharedCause }]
  })

/** What a script misses. Much of a script may be for other machines, so only what is sure to run is an error. */
const missingInScript = ({ text, where, mentions }: Script, parsed: Parsed, around: Surroundings) => {
  const isConditional = conditionalIn(parsed)
  const functions = Array.from(text.matchAll(/([\w:.-]{1,80})[ \t]*\(\)|function +([\w:.-]+)/g), ([, a, b]) => a ?? b)
  const known = new Set(functions)
  return mentions.flatMap((mention): ReadonlyArray<Finding> => {
    const isProgram = mention.role === "program"
    // A relative path depends on where the script has gone by then.
    if (known.has(mention.path) || (!isProgram && !/^[$~/]/.test(mention.word.value))) return []
    known.add(mention.path)
    const isReader = isProgram && READERS.test(mention.path)
    const before = isReader ? mention.before.replace(/(^|\s)(source|\.|eval)\s/g, " ") : mention.before
    const fault = mentionFault({ ...mention, before }, around)
    if (fault === undefined) return []
    const severity = !isConditional(mention.before.length) ? fault.severity : isReader ? "warning" : "note"
    const cause = `${where} needs ${excerpt(mention.word.value)}. ${fault.cause}`
    return [{ ...fault, severity, cause, sharedCause: fault.cause }]
  })
}

/** `|| notify-send` takes over from a missing program, whereas `|| true` and `|| echo` only hide it. */
const HAS_FALLBACK = /^[^;\n]*?\|\|\s*(?!(true|exit|echo|return)\b)[\w./]/

/** The first `cd` of the command whose directory is not there. Scripts that seem to be missing in it are no news. */
const missingDirectory = (text: string, { commands }: ShellAnalysis, { env, project, disk }: Surroundings) => {
  let current = project
  for (const { words, offset } of commands.filter(({ words }) => words[0]?.value === "cd")) {
    const { value = "", certain } = words[1] ? expandWord(words[1], { ...env, PWD: current }) : {}
    if (!certain || value.startsWith("-") || /\w=/.test(text.slice(0, offset))) return undefined
    // The `cd` before it may have been in a subshell.
    const path = [current, project].map((base) => Path.resolve(base, value)).find((it) => disk.info(it))
    current = path ?? Path.resolve(current, value)
    if (path || text.slice(0, offset).includes(Path.basename(current))) continue
    const severity = FAILS_QUIETLY.test(text.slice(offset)) ? warning : error
    return { offset, fault: severity("missing-directory", `The directory ${excerpt(value)} is missing.`, CORRECT_PATH) }
  }
  return undefined
}

/** What the command misses. Outside a guard, a program that is meant for another system is no fault. */
const missingInCommand = ({ text, mentions }: Script, parsed: Parsed, around: Surroundings) => {
  const isConditional = conditionalIn(parsed)
  return mentions.flatMap((mention): ReadonlyArray<Finding> => {
    const fault = mentionFault(mention, around)
    if (fault === undefined) return []
    const isForOneSystem = /\b(uname|OSTYPE)\b/.test(text) && isConditional(mention.before.length)
    const isOptional = mention.role === "program" && (isForOneSystem || HAS_FALLBACK.test(mention.after))
    return [isOptional && !around.isGuard ? { ...fault, severity: "note" } : fault]
  })
}

/** What is wrong in the command, or in a script that a shell reads. */
export const diagnoseShell = (script: Script, around: Surroundings): ReadonlyArray<Finding> => {
  const { text, path, where, shell, isWhole } = script
  // CRLF line ends have a finding of their own, and make everything else look wrong.
  if (path && (shell === undefined || text.includes("\r\n"))) return []
  const parsed = parseLine(shell ? text : "")
  if (shell === undefined) return missingInCommand(script, parsed, around)
  const analysis = analyseParsed(text, parsed)
  const unset = unsetVariables(script, analysis, around.env)
  if (analysis.syntaxError !== undefined) {
    const severity = !path ? error : isWhole && shell !== "other" ? warning : note
    const cause = `${where} has a syntax error: ${excerpt(analysis.syntaxError)}.`
    return [severity("shell-syntax", cause, "Correct it."), ...unset]
  }
  const cd = path ? undefined : missingDirectory(text, analysis, around)
  const mentions = script.mentions.filter((it) => !cd || it.role === "program" || it.before.length < cd.offset)
  return [
    ...bashSyntax(script, parsed, around),
    ...(path ? missingInScript(script, parsed, around) : unquotedPaths(analysis, around.places)),
    ...(around.isGuard ? skippedWithout(script, around) : []),
    ...unset,
    ...(path ? [] : missingInCommand({ ...script, mentions }, parsed, around)),
    ...(cd ? [cd.fault] : []),
  ]
}
