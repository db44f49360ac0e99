import { error, type Finding, note, warning } from "../domain/hook/diagnostic.js"
import { FILE_TOOLS } from "../domain/rules/inspect.js"
import { NAMED_PLACE } from "../domain/rules/pathPattern.js"
import { AGENT_TYPE, fitsValue, namesTool, type Rule, type RuleEntry, readRule } from "../domain/rules/rule.js"
import { concerns } from "../domain/rules/ruleSet.js"
import { plainField, programOf } from "../domain/shell/fields.js"
import { readCommand, versionsOf } from "../domain/shell/programs/table.js"
import { claudeNames, TOOLS } from "../domain/tool/tools.js"
import { excerpt, nearest } from "../shared/text.js"

/** What is wrong with a rule: it can `never` match, there is a `doubt` about it, or what it names is `absent` from zot. */
const fault = (kind: "never" | "doubt" | "absent") => (why: string, fix: string) => ({ kind, why, fix })
const [never, doubt, absent] = [fault("never"), fault("doubt"), fault("absent")]
type Fault = ReturnType<typeof never>

const commandFault = ({ pattern, line }: Rule): Fault | undefined => {
  if (line?.redirects)
    return never("commands are compared without their redirections", "Protect the file with Edit(path) instead.")
  const starred = /(?<!\\)\*.*:\*$/s.test(pattern) && line?.steps.length === 1
  if (starred) return never("before a final :*, a * is only a star", 'End the rule with " *" in place of ":*".')
  // In the name of a script it is meant: `npm run test:* --watch`.
  const finding = /^[\w-]+:\* /.test(pattern) ? never : /^[\w -]+(?<! run [\w-]+):\* -/.test(pattern) && doubt
  return finding ? finding(":* is a prefix only at the end", 'Write " *" in its place.') : undefined
}

const pathFault = (pattern: string): Fault | undefined => {
  const plain = pattern.replace(/\\./gs, "_")
  if (pattern === "!" || plain.endsWith("\\") || /\[[^\]]*$/.test(plain))
    return never("its pattern is not complete", "Put \\ before a [ or ! that is part of the name.")
  if (/^!(~|\/\/)/.test(pattern))
    return never("! makes exceptions only to relative rules", "Narrow the rule that it should make an exception to.")
  if (/\{[^{}]*,[^{}]*\}/.test(plain)) return never("braces are not expanded", "Write one rule for each pattern.")
  if (plain.endsWith(":*")) return never(":* is for commands, not paths", "Write * in place of :*.")
  if (/^(\$[{A-Z]|~\w+\/)/.test(plain) && !NAMED_PLACE.test(plain))
    return never(
      "only ~, $HOME, $ZOT_HOME and $TMPDIR are filled in",
      "Start with / for the project, or // for the root.",
    )
  if (/\\\w/.test(pattern)) return doubt("a backslash does not separate directories", "Write / between them.")
  if (/(^|\/)\[+(\.\.\.)?[a-zA-Z]{2,}\]+(\/|\.|$)/.test(plain))
    return doubt("[…] stands for one of the letters in it", "If the brackets are part of the name, write \\[ and \\].")
  return undefined
}

const zotHas = (tool: string) => [...TOOLS.keys(), ...FILE_TOOLS.keys()].some((name) => namesTool(tool, name))

const closestTool = (tool: string) => {
  const { name, edits } = nearest(tool, [...TOOLS.keys()].flatMap(claudeNames))
  return edits <= (tool.length > 5 ? 2 : 1) && !tool.includes("*") ? name : undefined
}

const toolFault = ({ tool }: Rule): Fault | undefined => {
  if (zotHas(tool) || /^mcp__/i.test(tool)) return undefined
  if (/^\*?\.\w/.test(tool)) return never("it names no tool", "Put a file's name in Read(…) or Edit(…).")
  if (/^grep$/i.test(tool)) return absent(`tool ${tool}`, "Read(path) covers grep and rg in the shell.")
  if (/^web(fetch|search)$/i.test(tool)) return absent(`tool ${tool}`, "Bash(curl *) and Bash(wget *) come nearest.")
  const closest = closestTool(tool)
  if (closest) return never(`there is no tool ${tool}`, `Did you mean ${closest}?`)
  return absent(`built-in tool ${excerpt(tool)}`, "The rule applies if an extension adds one.")
}

const argumentFault = ({ tool, name = "", pattern }: Rule) => {
  if (name === "subagent_type")
    return fitsValue(pattern, AGENT_TYPE) ? undefined : absent("types of sub-agents", "Agent covers all of them.")
  const args = Object.entries(TOOLS.get(tool)?.args ?? {}).flatMap(([zot, { claude = zot }]) => [zot, claude])
  if (args.length === 0 || args.includes(name) || (tool === "swarm_spawn" && name === "description")) return undefined
  return absent(`argument ${name} for this tool`, "Keep the rule if Claude Code reads this file too.")
}

const faultOf = (rule: Rule): Fault | undefined => {
  const { kind, tool, pattern } = rule
  if (kind === "empty") return never("its parentheses hold no pattern", "Leave them out for the whole tool.")
  if (kind === "malformed") return never("it is not of the form Tool or Tool(pattern)", "Write, say, Bash(git push *).")
  if (/\)\s*[|,]\s*[A-Z]\w*\(/.test(pattern)) return never("it holds several rules", "Make each an item of the list.")
  if (/[^\S \t\n]|\p{Cf}/u.test(pattern))
    return doubt("it holds an invisible character, such as a no-break space", "Type the rule again by hand.")
  if (kind === "command" || kind === "path") return kind === "path" ? pathFault(pattern) : commandFault(rule)
  if (kind !== "unused") return toolFault(rule) ?? (kind === "argument" ? argumentFault(rule) : undefined)
  const fix = FILE_TOOLS.has(tool) ? `Write Read(${excerpt(pattern)}).` : "Name the tool alone, or write name:value."
  return toolFault(rule) ?? never("this tool takes no pattern", fix)
}

/** The program and subcommands of every command that fits a pattern. None, if it may run another program. */
const namesIn = (pattern: string): ReadonlyArray<string> => {
  const literal = pattern.replace(/:\*$/, "").replace(/ ?\S*[*|;&].*/s, "")
  const words = literal.split(" ").map(plainField)
  const name = programOf(words[0])
  const { program, subcommands } = readCommand(words)
  const mayRun =
    program.starts || (program.subcommands && name !== "git") || /^(find|)$|=/.test(name) || /[|;&]/.test(pattern)
  return mayRun ? [] : [...versionsOf(name).slice(-1), ...subcommands]
}

/** The literal folders at the start of a pattern that is tied to the project, or the extension of `*.ext`. */
const partsOf = (pattern: string): ReadonlyArray<string | undefined> => {
  const [, extension, folders] = /^\*(\.\w+)$|^\/(?!\/|.*\.\.)([^*?[\\]*)\//.exec(pattern.toLowerCase()) ?? []
  return [extension, ...(folders?.split("/") ?? [])]
}

/** Whether no call can match both a rule and its exception. */
const areApart = (rule: Rule, exception: Rule): boolean => {
  const tools = [...TOOLS.keys(), rule.tool, exception.tool]
  if (!tools.some((name) => concerns(rule, name) && concerns(exception, name))) return true
  if (rule.kind === "command" && exception.kind === "path") return true
  if (rule.kind !== exception.kind || (rule.kind !== "command" && rule.kind !== "path")) return false
  const [own = [], other = []] = [rule, exception].map(({ pattern }) =>
    (rule.kind === "path" ? partsOf : namesIn)(pattern),
  )
  return (
    (rule.tool === "edit" && exception.tool === "read") ||
    own.some((part, at) => part && other[at] && part !== other[at])
  )
}

/** Why an exception can never apply to its rule. */
const exceptionFault = (rule: Rule, exception: Rule): Fault | undefined => {
  const own = faultOf(exception)
  if (own?.kind === "never") return own
  if (exception.line?.steps[1]) return never("it is compared with one command at a time", "Write one for each command.")
  if (exception.pattern.startsWith("!")) return never("! has no meaning there", "Leave out the !.")
  if (!areApart(rule, exception)) return undefined
  return never("it names nothing that its rule covers", "It narrows only its own rule, so move or remove it.")
}

/** Why a rule or one of its exceptions cannot match, or may not match what was meant. */
export const ruleFindings = (entry: RuleEntry): ReadonlyArray<Finding> => {
  const rule = readRule(entry.text)
  const { kind, why, fix = "" } = faultOf(rule) ?? {}
  const named = `${entry.kind} rule "${excerpt(entry.text)}"`
  const code = rule.tool === "" ? "bad-rule" : "rule-never-matches"
  if (kind === "never") return [error(code, `The ${named} never matches: ${why}.`, fix)]
  if (kind === "doubt") return [warning("doubtful-rule", `The ${named} may not match what you mean: ${why}.`, fix)]
  if (kind === "absent")
    return [note("rule-for-absent-tool", `The ${named} has no effect here: zot has no ${why}.`, fix)]
  return (entry.except ?? []).flatMap((text) => {
    const { why, fix } = exceptionFault(rule, readRule(text)) ?? {}
    return fix ? [error(code, `The exception "${excerpt(text)}" to the ${named} never applies: ${why}.`, fix)] : []
  })
}

/** Slips that people make in a rule, each with its repair. */
const REPAIRS: ReadonlyArray<readonly [RegExp, string]> = [
  [/^(\w+\([^()]*)$/, "$1)"],
  [/\((:\*)?\)$/, ""],
  [/^(Bash|Read|Edit|Write):? +([^(]*)$/i, "$1($2)"],
  [/^([\w-]+ [^()]+?)(:?\s*\*)?$/, "Bash($1:*)"],
  [/^(?:Glob\((.*)\)|([^\s()]*[./*~][^\s()]*))$/i, "Read($1$2)"],
  [/^Bash\(.*> *([^\s>]+?)(:\*)?\)$/, "Edit($1)"],
  [/^(Bash\(.*?):\*/, "$1 *"],
  [/:\*\)$/, "*)"],
  [/\(\$\{?\w+_PROJECT_DIR\}?\//, "(/"],
]

/** Why a rule can never match, and the one that was probably meant. */
export const ruleFault = (text: string): (Fault & { readonly meant?: string }) | undefined => {
  const found = faultOf(readRule(text))
  const renamed = text.replace(/^\w+/, (tool) => closestTool(tool) ?? tool)
  const repaired = [...REPAIRS.map(([slip, repair]) => text.trim().replace(slip, repair)), renamed]
  return found?.kind === "never" ? { ...found, meant: repaired.find((one) => !faultOf(readRule(one))) } : undefined
}
