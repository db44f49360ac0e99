import { error, type Finding, note, warning } from "../domain/hook/diagnostic.js"
import { linePattern } from "../domain/rules/commandPattern.js"
import { namesTool, type Rule, type RuleEntry, readRule } from "../domain/rules/rule.js"
import { AGENT_TYPE, FILE_TOOLS, fitsValue } from "../domain/rules/toolCalls.js"
import { claudeNames, TOOLS } from "../domain/tool/tools.js"
import { nearest } from "../shared/nearest.js"
import { excerpt } from "../shared/text.js"

/** Findings are made for a rule by its kind; this is how each says what is wrong. */
interface Say {
  readonly never: (why: string, fix: string) => Finding
  readonly doubt: (why: string, fix: string) => Finding
  readonly absent: (what: string, fix: string) => Finding
}

const FOR_INSTANCE = "such as Bash(git push *) or Read(.env)"

const commandFinding = (pattern: string, say: Say): Finding | undefined => {
  const { redirects, steps } = linePattern(pattern)
  if (redirects)
    return say.never("commands are compared without their redirections", "Protect the file with Edit(path) instead.")
  const starred = /(?<!\\)\*.*:\*$/s.test(pattern) && steps.length === 1
  if (starred) return say.never("before a final :*, a * is only a star", 'End the rule with " *" in place of ":*".')
  if (/^[\w-]+:\* /.test(pattern)) return say.never(":* is a prefix only at the end", 'Write " *" in its place.')
  return undefined
}

const pathFinding = (pattern: string, say: Say): Finding | undefined => {
  const plain = pattern.replace(/\\./gs, "_")
  if (pattern === "!" || plain.endsWith("\\") || /\[[^\]]*$/.test(plain))
    return say.never("its pattern is not complete", "Put \\ before a [ or ! that is part of the name.")
  if (/^!(~|\/\/)/.test(pattern))
    return say.never(
      "! makes exceptions only to relative rules",
      "Narrow the rule that it should make an exception to.",
    )
  if (/\{[^{}]*,[^{}]*\}/.test(plain)) return say.never("braces are not expanded", "Write one rule for each pattern.")
  if (plain.endsWith(":*")) return say.never(":* is for commands, not paths", "Write * in place of :*.")
  if (/^(\$(?!HOME\b|\{HOME\})[{A-Z]|~\w+\/)/.test(plain))
    return say.never("only ~ and $HOME are filled in", "Start with / for the project, or // for an absolute path.")
  if (/\\\w/.test(pattern)) return say.doubt("a backslash does not separate directories", "Write / between them.")
  if (/(^|\/)\[+(\.\.\.)?[a-zA-Z]{2,}\]+(\/|\.|$)/.test(plain))
    return say.doubt(
      "[…] stands for one of the letters in it",
      "If the brackets are part of the name, write \\[ and \\].",
    )
  return undefined
}

const zotHas = (tool: string) => [...TOOLS.keys(), ...FILE_TOOLS.keys()].some((name) => namesTool(tool, name))

const toolFinding = (rule: Exclude<Rule, { kind: "faulty" }>, say: Say): Finding | undefined => {
  const { tool } = rule
  if (zotHas(tool) || /^mcp__/i.test(tool)) return undefined
  if (/^grep$/i.test(tool)) return say.absent(`tool ${tool}`, "Read(path) covers grep and rg in the shell.")
  if (/^multiedit$/i.test(tool)) return say.absent(`tool ${tool}`, "Use Edit.")
  if (/^web(fetch|search)$/i.test(tool))
    return say.absent(`tool ${tool}`, "Bash(curl *) and Bash(wget *) come nearest.")
  const closest = nearest(tool, [...TOOLS.keys()].flatMap(claudeNames))
  if (closest.edits <= (tool.length > 5 ? 2 : 1) && !tool.includes("*"))
    return say.never(`there is no tool ${tool}`, `Did you mean ${closest.name}?`)
  return say.absent(`built-in tool ${excerpt(tool)}`, "The rule applies if an extension adds one.")
}

const argumentFinding = ({ tool, name, pattern }: Extract<Rule, { kind: "argument" }>, say: Say) => {
  if (name === "subagent_type")
    return fitsValue(pattern, AGENT_TYPE) ? undefined : say.absent("types of sub-agents", "Agent covers all of them.")
  const args = Object.entries(TOOLS.get(tool)?.args ?? {}).flatMap(([zot, { claude = zot }]) => [zot, claude])
  if (args.length === 0 || args.includes(name) || (tool === "swarm_spawn" && name === "description")) return undefined
  return say.absent(`argument ${name} for this tool`, "Keep the rule if Claude Code reads this file too.")
}

const findingOf = (rule: Rule, say: Say): Finding | undefined => {
  switch (rule.kind) {
    case "faulty":
      return rule.fault === "empty"
        ? say.never("its parentheses hold no pattern", "Leave them out to cover the whole tool.")
        : say.never("it is not of the form Tool or Tool(pattern)", `Write one rule, ${FOR_INSTANCE}.`)
    case "command":
    case "path":
      if (/\)\s*[|,]\s*[A-Z]\w*\(/.test(rule.pattern))
        return say.never("it holds several rules", "Make each an item of the list.")
      return (rule.kind === "path" ? pathFinding : commandFinding)(rule.pattern, say)
    case "tool":
      return toolFinding(rule, say)
    case "argument":
      return toolFinding(rule, say) ?? argumentFinding(rule, say)
    case "unused": {
      const fix = FILE_TOOLS.has(rule.tool)
        ? `Write Read(${excerpt(rule.pattern)}).`
        : "Name the tool alone, or write name:value."
      return toolFinding(rule, say) ?? say.never("this tool takes no pattern", fix)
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
