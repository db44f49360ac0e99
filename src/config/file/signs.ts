import type { Node } from "jsonc-parser"
import { BASE_EVENTS, isForeignEvent } from "../../domain/event/eventName.js"
import { EVENTS } from "../../domain/event/events.js"
import type { Mode } from "../../domain/hook/hook.js"
import { matchTool } from "../../domain/match/matcher.js"
import { TOOLS } from "../../domain/tool/tools.js"
import { excerpt } from "../../shared/text.js"
import { itemsOf, type Member, membersOf } from "./jsonc.js"
import { eventOfKey, folded } from "./keys.js"

/** Something that shows which agent a file was written for. */
interface Sign {
  readonly mode: Mode
  readonly node: Node
  readonly because: string
}

/** Claude Code has nearly 200 top-level keys and adds more every month. Most start with one of a few words. */
const CLAUDE_KEY = new RegExp(
  `^(permissions|env|model|modules|sandbox|agent|attribution|language|theme|worktree|voice|tui|verbose|statusLine|outputStyle|
  effortLevel|(advisor|allow|allowed|always|apiKey|auto|available|aws|blocked|claudeMd|cleanup|company|denied|disabled?|editor|
  enabled?|extraKnown|fallback|fast|feedback|file|force|http|ignore|include|mcp|model|otel|plans|plugin|policy|prefer\\w*|
  prompt|remote|respect|show|skill|skip|spinner|strict|subagent|teammate|terminal|voice)[A-Z]\\w*)$`.replace(/\s/g, ""),
)

const CLAUDE_TYPE = /^(http|prompt|agent|mcp_tool)$/i
const CLAUDE_FIELD = /^(if|args|shell|async|asyncrewake|rewakemessage|statusmessage|once)$/

/** The files are read before any guard runs, and one that has shown no sign by then has none. */
const MAX_EXAMINED = 1000

const namesSomeTools = (matcher: string) => {
  const matches = (tool: string) => matchTool(matcher, "zot", tool)
  const tools = [...TOOLS.keys()]
  return tools.some(matches) && !tools.every((tool) => matches(tool) === "zot")
}

function* handlerSigns(handler: Node): Generator<Sign> {
  for (const { name, key, value } of membersOf(handler)) {
    const field = folded(name)
    for (const node of field === "command" || field === "args" ? itemsOf(value) : []) {
      const [ofZot] = /\.zot\/|ZOT_\w*/.exec(node.value) ?? []
      if (ofZot) yield { mode: "zot", node, because: `${excerpt(ofZot, 40)} in a command` }
      if (/\.claude\//.test(node.value)) yield { mode: "claude", node, because: ".claude/ in a command" }
    }
    if (field === "type" && CLAUDE_TYPE.test(value.value))
      yield { mode: "claude", node: key, because: `a handler of type ${value.value}` }
    if (CLAUDE_FIELD.test(field)) yield { mode: "claude", node: key, because: `the field "${excerpt(name, 40)}"` }
  }
}

function* eventSigns({ name, key, value }: Member): Generator<Sign> {
  const event = eventOfKey(name)
  const groups = itemsOf(value).slice(0, MAX_EXAMINED)
  if (groups.length === 0 || !(event || isForeignEvent(name))) return
  const sign = { node: key, because: `a ${event ?? name} hook` }
  if (event === "TurnStart" || event === "BeforeAgentStart") yield { mode: "zot", ...sign }
  if (!BASE_EVENTS.some((base) => base === event)) yield { mode: "claude", ...sign }
  for (const { name, value: node } of groups.flatMap(membersOf)) {
    if (folded(name) === "hooks") for (const item of itemsOf(node).slice(0, MAX_EXAMINED)) yield* handlerSigns(item)
    if (folded(name) !== "matcher" || node.type !== "string") continue
    const because = `the matcher "${excerpt(node.value, 40)}"`
    if (/[A-Z]/.test(node.value)) yield { mode: "claude", node, because }
    else if (event && EVENTS[event].hasTool && namesSomeTools(node.value)) yield { mode: "zot", node, because }
  }
}

/** The first sign of zot among a file's top-level members, or else the first of Claude Code. Faulty hooks count too. */
export const decidingSign = (members: ReadonlyArray<Member>): Sign | undefined => {
  let first: Sign | undefined
  for (const member of members) {
    const { name, key, value } = member
    if (CLAUDE_KEY.test(name) || (name === "$schema" && /claude-code/.test(value.value)))
      first ??= { mode: "claude", node: key, because: `the key "${excerpt(name, 40)}"` }
    for (const event of folded(name) === "hooks" ? membersOf(value).slice(0, MAX_EXAMINED) : [member])
      for (const sign of eventSigns(event)) {
        if (sign.mode === "zot") return sign
        first ??= sign
      }
  }
  return first
}
