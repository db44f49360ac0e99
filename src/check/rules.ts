import { error, type Finding, note, warning } from "../domain/hook/diagnostic.js"
import { linePattern } from "../domain/rules/commandPattern.js"
import { namesTool, type Rule, type RuleEntry, readRule } from "../domain/rules/rule.js"
import { AGENT_TYPE, FILE_TOOLS, fitsValue } from "../domain/rules/toolCalls.js"
import { claudeNames, TOOLS } from "../domain/tool/tools.js"
import { excerpt, nearest } from "../shared/text.js"

/** Makes a finding about one rule. */
interface Report {
  readonly never: (why: string, fix: string) => Finding
  readonly doubt: (why: string, fix: string) => Finding
  readonly absent: (what: string, fix: string) => Finding
}

const FOR_INSTANCE = "such as Bash(git push *) or Read(.env)"

const commandFinding = (pattern: string, report: Report): Finding | undefined => {
  const { redirects, steps } = linePattern(pattern)
  if (redirects)
    return report.never("commands are compared without their redirections", "Protect the file with Edit(path) instead.")
  const starred = /(?<!\\)\*.*:\*$/s.test(pattern) && steps.length === 1
  if (starred) return report.never("before a final :*, a * is only a star", 'End the rule with " *" in place of ":*".')
  if (/^[\w-]+:\* /.test(pattern)) return report.never(":* is a prefix only at the end", 'Write " *" in its place.')
  return undefined
}

const pathFinding = (pattern: string, report: Report): Finding | undefined => {
  const plain = pattern.replace(/\\./gs, "_")
  if (pattern === "!" || plain.endsWith("\\") || /\[[^\]]*$/.test(plain))
    return report.never("its pattern is not complete", "Put \\ before a [ or ! that is part of the name.")
  if (/^!(~|\/\/)/.test(pattern))
    return report.never(
      "! makes exceptions only to relative rules",
      "Narrow the rule that it should make an exception to.",
    )
  if (/\{[^{}]*,[^{}]*\}/.test(plain))
    return report.never("braces are not expanded", "Write one rule for each pattern.")
  if (plain.endsWith(":*")) return report.never(":* is for commands, not paths", "Write * in place of :*.")
  if (/^(\$(?!HOME\b|\{HOME\})[{A-Z]|~\w+\/)/.test(plain))
    return report.never("only ~ and $HOME are filled in", "Start with / for the project, or // for an absolute path.")
  if (/\\\w/.test(pattern)) return report.doubt("a backslash does not separate directories", "Write / between them.")
  if (/(^|\/)\[+(\.\.\.)?[a-zA-Z]{2,}\]+(\/|\.|$)/.test(plain))
    return report.doubt(
      "[…] stands for one of the letters in it",
      "If the brackets are part of the name, write \\[ and \\].",
    )
  return undefined
}

const zotHas = (tool: string) => [...TOOLS.keys(), ...FILE_TOOLS.keys()].some((name) => namesTool(tool, name))

const toolFinding = (rule: Exclude<Rule, { kind: "faulty" }>, report: Report): Finding | undefined => {
  const { tool } = rule
  if (zotHas(tool) || /^mcp__/i.test(tool)) return undefined
  if (/^grep$/i.test(tool)) return report.absent(`tool ${tool}`, "Read(path) covers grep and rg in the shell.")
  if (/^multiedit$/i.test(tool)) return report.absent(`tool ${tool}`, "Use Edit.")
  if (/^web(fetch|search)$/i.test(tool))
    return report.absent(`tool ${tool}`, "Bash(curl *) and Bash(wget *) come nearest.")
  const closest = nearest(tool, [...TOOLS.keys()].flatMap(claudeNames))
  if (closest.edits <= (tool.length > 5 ? 2 : 1) && !tool.includes("*"))
    return report.never(`there is no tool ${tool}`, `Did you mean ${closest.name}?`)
  return report.absent(`built-in tool ${excerpt(tool)}`, "The rule applies if an extension adds one.")
}

const argumentFinding = ({ tool, name, pattern }: Extract<Rule, { kind: "argument" }>, report: Report) => {
  if (name === "subagent_type")
    return fitsValue(pattern, AGENT_TYPE)
      ? undefined
      : report.absent("types of sub-agents", "Agent covers all of them.")
  const args = Object.entries(TOOLS.get(tool)?.args ?? {}).flatMap(([zot, { claude = zot }]) => [zot, claude])
  if (args.length === 0 || args.includes(name) || (tool === "swarm_spawn" && name === "description")) return undefined
  return report.absent(`argument ${name} for this tool`, "Keep the rule if Claude Code reads this file too.")
}

const findingOf = (rule: Rule, report: Report): Finding | undefined => {
  switch (rule.kind) {
    case "faulty":
      return rule.fault === "empty"
        ? report.never("its parentheses hold no pattern", "Leave them out to cover the whole tool.")
        : report.never("it is not of the form Tool or Tool(pattern)", `Write one rule, ${FOR_INSTANCE}.`)
    case "command":
    case "path":
      if (/\)\s*[|,]\s*[A-Z]\w*\(/.test(rule.pattern))
        return report.never("it holds several rules", "Make each an item of the list.")
      return (rule.kind === "path" ? pathFinding : commandFinding)(rule.pattern, report)
    case "tool":
      return toolFinding(rule, report)
    case "argument":
      return toolFinding(rule, report) ?? argumentFinding(rule, report)
    case "unused": {
      const fix = FILE_TOOLS.has(rule.tool)
        ? `Write Read(${excerpt(rule.pattern)}).`
        : "Name the tool alone, or write name:value."
      return toolFinding(rule, report) ?? report.never("this tool takes no pattern", fix)
    }
  }
}

/** Why a rule cannot match, or may not match what was meant. */
export const ruleFindings = ({ text, kind }: RuleEntry): ReadonlyArray<Finding> => {
  const rule = readRule(text)
  const named = `The ${kind} rule "${excerpt(text)}"`
  const code = rule.kind === "faulty" ? "bad-rule" : "rule-never-matches"
  const found = findingOf(rule, {
    never: (why, fix) => error(code, `${named} never matches: ${why}.`, fix),
    doubt: (why, fix) => warning("doubtful-rule", `${named} may not match what you mean: ${why}.`, fix),
    absent: (what, fix) => note("rule-for-absent-tool", `${named} has no effect here: zot has no ${what}.`, fix),
  })
  return found ? [found] : []
}
