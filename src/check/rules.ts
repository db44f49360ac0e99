import { error, type Finding, note, warning } from "../domain/hook/diagnostic.js"
import { linePattern } from "../domain/rules/commandPattern.js"
import { FILE_TOOLS } from "../domain/rules/inspect.js"
import { NAMED_PLACE } from "../domain/rules/pathPattern.js"
import { AGENT_TYPE, fitsValue, namesTool, type Rule, type RuleEntry, readRule } from "../domain/rules/rule.js"
import { concerns } from "../domain/rules/ruleSet.js"
import { programNamed, usualNames, versionsOf } from "../domain/shell/programs/table.js"
import { claudeNames, TOOLS } from "../domain/tool/tools.js"
import { excerpt, nearest } from "../shared/text.js"

/** What is wrong with a rule: it can `never` match, there is a `doubt` about it, or what it names is `absent` from zot. */
interface Fault {
  readonly kind: "never" | "doubt" | "absent"
  readonly why: string
  readonly fix: string
}

const fault = (kind: Fault["kind"]) => (why: string, fix: string) => ({ kind, why, fix })
const [never, doubt, absent] = [fault("never"), fault("doubt"), fault("absent")]

const commandFault = (pattern: string): Fault | undefined => {
  const { redirects, steps } = linePattern(pattern)
  if (redirects)
    return never("commands are compared without their redirections", "Protect the file with Edit(path) instead.")
  const starred = /(?<!\\)\*.*:\*$/s.test(pattern) && steps.length === 1
  if (starred) return never("before a final :*, a * is only a star", 'End the rule with " *" in place of ":*".')
  if (/^[\w-]+:\* /.test(pattern)) return never(":* is a prefix only at the end", 'Write " *" in its place.')
  return undefined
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
      "Start with / for the project, or // for an absolute path.",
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

const toolFault = (rule: Exclude<Rule, { kind: "faulty" }>): Fault | undefined => {
  const { tool } = rule
  if (zotHas(tool) || /^mcp__/i.test(tool)) return undefined
  if (/^grep$/i.test(tool)) return absent(`tool ${tool}`, "Read(path) covers grep and rg in the shell.")
  if (/^multiedit$/i.test(tool)) return absent(`tool ${tool}`, "Use Edit.")
  if (/^web(fetch|search)$/i.test(tool)) return absent(`tool ${tool}`, "Bash(curl *) and Bash(wget *) come nearest.")
  const closest = closestTool(tool)
  if (closest) return never(`there is no tool ${tool}`, `Did you mean ${closest}?`)
  return absent(`built-in tool ${excerpt(tool)}`, "The rule applies if an extension adds one.")
}

const argumentFault = ({ tool, name, pattern }: Extract<Rule, { kind: "argument" }>) => {
  if (name === "subagent_type")
    return fitsValue(pattern, AGENT_TYPE) ? undefined : absent("types of sub-agents", "Agent covers all of them.")
  const args = Object.entries(TOOLS.get(tool)?.args ?? {}).flatMap(([zot, { claude = zot }]) => [zot, claude])
  if (args.length === 0 || args.includes(name) || (tool === "swarm_spawn" && name === "description")) return undefined
  return absent(`argument ${name} for this tool`, "Keep the rule if Claude Code reads this file too.")
}

const faultOf = (rule: Rule): Fault | undefined => {
  switch (rule.kind) {
    case "faulty":
      return rule.fault === "empty"
        ? never("its parentheses hold no pattern", "Leave them out to cover the whole tool.")
        : never(
            "it is not of the form Tool or Tool(pattern)",
            "Write one rule, such as Bash(git push *) or Read(.env).",
          )
    case "command":
    case "path":
      if (/\)\s*[|,]\s*[A-Z]\w*\(/.test(rule.pattern))
        return never("it holds several rules", "Make each an item of the list.")
      return (rule.kind === "path" ? pathFault : commandFault)(rule.pattern)
    case "tool":
      return toolFault(rule)
    case "argument":
      return toolFault(rule) ?? argumentFault(rule)
    case "unused": {
      const fix = FILE_TOOLS.has(rule.tool)
        ? `Write Read(${excerpt(rule.pattern)}).`
        : "Name the tool alone, or write name:value."
      return toolFault(rule) ?? never("this tool takes no pattern", fix)
    }
  }
}

/** The words that a pattern is sure to start with, up to its first flag. */
const headOf = (pattern: string) => /^[^*]*?(?= -|:\*$|$| \S*\*)/.exec(pattern)?.[0].split(" ").filter(Boolean) ?? []

/** Whether two patterns are for different programs or subcommands, whatever spelling a command has. */
const areApart = (rule: string, exception: string): boolean => {
  const [[program, first], [other, second]] = [headOf(rule), headOf(exception)]
  if (!program || !other || /[/=]/.test(other) || linePattern(rule).steps.length > 1) return false
  const [own, excepted] = [programNamed(program), programNamed(other)]
  if (!versionsOf(other).includes(program))
    return !(excepted?.starts || excepted?.subcommands || other === "find") || other === "git"
  return (
    !!own?.subcommands &&
    !!first &&
    !!second &&
    !usualNames(own, second).includes(usualNames(own, first)[0] ?? "") &&
    !second.startsWith(first)
  )
}

/** The literal folders at the start of a pattern that is tied to the project. */
const foldersOf = (pattern: string) => /^\/(?!\/)([^*?[\\]*\/)/.exec(pattern)?.[1]?.toLowerCase() ?? ""

/** Why an exception can never apply to its rule. */
const exceptionFault = (rule: Exclude<Rule, { kind: "faulty" }>, exception: Rule): Fault | undefined => {
  const own = faultOf(exception)
  if (own?.kind === "never" || exception.kind === "faulty") return own
  const apart = never(
    "it names nothing that its rule covers",
    "An exception narrows only its own rule. Move or remove it.",
  )
  if (exception.kind === "command" && linePattern(exception.pattern).steps.length > 1)
    return never("an exception is compared with one command at a time", "Write one exception for each command.")
  if (exception.kind === "path" && exception.pattern.startsWith("!"))
    return never("! has no meaning there", "Leave out the !.")
  if (rule.kind === "command" && exception.kind === "path")
    return never(
      "a rule for commands does not look at paths",
      "Write the exception as Bash(…), or the rule as Edit(…).",
    )
  if (rule.kind === "command" && exception.kind === "command" && areApart(rule.pattern, exception.pattern)) return apart
  if (rule.kind === "path" && exception.kind === "path") {
    const [a, b] = [foldersOf(rule.pattern), foldersOf(exception.pattern)]
    return (rule.tool === "edit" && exception.tool === "read") || !(a.startsWith(b) || b.startsWith(a))
      ? apart
      : undefined
  }
  const tools = [...TOOLS.keys(), rule.tool, exception.tool]
  const [first, second] = [rule, exception].map((one) => tools.filter((name) => concerns(one, "deny", name)))
  return first?.some((name) => second?.includes(name)) ? undefined : apart
}

/** Why a rule or one of its exceptions cannot match, or may not match what was meant. */
export const ruleFindings = ({ text, kind, except = [] }: RuleEntry): ReadonlyArray<Finding> => {
  const rule = readRule(text)
  const found = faultOf(rule)
  const named = `The ${kind} rule "${excerpt(text)}"`
  if (found?.kind === "never" || rule.kind === "faulty") {
    const code = rule.kind === "faulty" ? "bad-rule" : "rule-never-matches"
    return found ? [error(code, `${named} never matches: ${found.why}.`, found.fix)] : []
  }
  const findings = except.flatMap((exception) => {
    const { why, fix } = exceptionFault(rule, readRule(exception)) ?? {}
    const cause = `The exception "${excerpt(exception)}" to the rule "${excerpt(text)}" never applies: ${why}.`
    return fix ? [error("rule-never-matches", cause, fix)] : []
  })
  if (found?.kind === "absent")
    findings.push(note("rule-for-absent-tool", `${named} has no effect here: zot has no ${found.why}.`, found.fix))
  else if (found)
    findings.push(warning("doubtful-rule", `${named} may not match what you mean: ${found.why}.`, found.fix))
  return findings
}

/** Slips that people make in a rule, each with its repair. */
const REPAIRS: ReadonlyArray<(text: string) => string> = [
  (text) => text.replace(/^(\w+\([^()]*)$/, "$1)").replace(/\((:\*)?\)$/, ""),
  (text) => text.replace(/^(Bash|Read|Edit|Write):? +([^(]*)$/i, "$1($2)"),
  (text) => (/^[\w-]+ [^()]+$/.test(text) ? `Bash(${text.replace(/:?\s*\*$/, "")}:*)` : text),
  (text) => (/^[^\s()]*[/*~][^\s()]*$/.test(text) ? `Read(${text})` : text),
  (text) => text.replace(/^Glob\(/i, "Read(").replace(/^Bash\(.*> *([^\s>]+?)(:\*)?\)$/, "Edit($1)"),
  (text) => text.replace(/^(Bash\(.*\*.*):\*\)$/, "$1 *)").replace(/^(Bash\([\w-]+):\* /, "$1 * "),
  (text) => text.replace(/^((?:Read|Edit|Write)\(.*):\*\)$/, "$1*)").replace(/\(\$\{?\w+_PROJECT_DIR\}?\//, "(/"),
  (text) => text.replace(/^\w+/, (tool) => closestTool(tool) ?? tool),
]

/** Why a rule can never match, and the one that was probably meant. */
export const ruleFault = (text: string): (Fault & { readonly meant?: string }) | undefined => {
  const rule = readRule(text)
  // `.env` alone has the form of a tool's name.
  const isFileName = rule.kind === "tool" && /^[*]?\.\w/.test(rule.tool)
  const found = isFileName ? never("it names no tool", "Put a file's name in Read(…) or Edit(…).") : faultOf(rule)
  if (found?.kind !== "never") return undefined
  const repaired = isFileName ? [`Read(${text})`] : REPAIRS.map((repair) => repair(text.trim()))
  return { ...found, meant: repaired.find((one) => faultOf(readRule(one)) === undefined) }
}
