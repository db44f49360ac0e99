import { error, type Finding, note, warning } from "../domain/hook/diagnostic.js"
import { linePattern } from "../domain/rules/commandPattern.js"
import { FILE_TOOLS } from "../domain/rules/inspect.js"
import { AGENT_TYPE, fitsValue, namesTool, type Rule, type RuleEntry, readRule } from "../domain/rules/rule.js"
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
  if (/^(\$(?!HOME\b|\{HOME\})[{A-Z]|~\w+\/)/.test(plain))
    return never("only ~ and $HOME are filled in", "Start with / for the project, or // for an absolute path.")
  if (/\\\w/.test(pattern)) return doubt("a backslash does not separate directories", "Write / between them.")
  if (/(^|\/)\[+(\.\.\.)?[a-zA-Z]{2,}\]+(\/|\.|$)/.test(plain))
    return doubt("[…] stands for one of the letters in it", "If the brackets are part of the name, write \\[ and \\].")
  return undefined
}

const zotHas = (tool: string) => [...TOOLS.keys(), ...FILE_TOOLS.keys()].some((name) => namesTool(tool, name))

const toolFault = (rule: Exclude<Rule, { kind: "faulty" }>): Fault | undefined => {
  const { tool } = rule
  if (zotHas(tool) || /^mcp__/i.test(tool)) return undefined
  if (/^grep$/i.test(tool)) return absent(`tool ${tool}`, "Read(path) covers grep and rg in the shell.")
  if (/^multiedit$/i.test(tool)) return absent(`tool ${tool}`, "Use Edit.")
  if (/^web(fetch|search)$/i.test(tool)) return absent(`tool ${tool}`, "Bash(curl *) and Bash(wget *) come nearest.")
  const closest = nearest(tool, [...TOOLS.keys()].flatMap(claudeNames))
  if (closest.edits <= (tool.length > 5 ? 2 : 1) && !tool.includes("*"))
    return never(`there is no tool ${tool}`, `Did you mean ${closest.name}?`)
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

/** Why a rule cannot match, or may not match what was meant. */
export const ruleFindings = ({ text, kind }: RuleEntry): ReadonlyArray<Finding> => {
  const rule = readRule(text)
  const found = faultOf(rule)
  if (found === undefined) return []
  const { why, fix } = found
  const named = `The ${kind} rule "${excerpt(text)}"`
  if (found.kind === "absent")
    return [note("rule-for-absent-tool", `${named} has no effect here: zot has no ${why}.`, fix)]
  if (found.kind === "doubt") return [warning("doubtful-rule", `${named} may not match what you mean: ${why}.`, fix)]
  return [error(rule.kind === "faulty" ? "bad-rule" : "rule-never-matches", `${named} never matches: ${why}.`, fix)]
}

/** Why a rule can never match, and the one that was probably meant. */
export const ruleFault = (text: string): (Fault & { readonly meant?: string }) | undefined =>
  [faultOf(readRule(text))].find((found) => found?.kind === "never")
