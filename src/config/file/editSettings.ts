import * as Either from "effect/Either"
import type { Node } from "jsonc-parser"
import * as Jsonc from "jsonc-parser"
import { type EventName, eventNamed } from "../../domain/event/eventName.js"
import type { HookEntry, Mode } from "../../domain/hook/hook.js"
import { UnusableFile } from "../../domain/hook/settings.js"
import type { RuleEntry } from "../../domain/rules/rule.js"
import { stableJson } from "../../shared/json.js"
import { LIMITS } from "../../shared/limits.js"
import { BOM, itemsOf, memberOf, membersOf, nodeValue, parseDocument } from "./jsonc.js"
import { folded } from "./keys.js"

/** A path that ends in -1 adds to a list. */
type Assignment = readonly [path: Jsonc.JSONPath, value: unknown]

/** Sets one value in the file's own style, and leaves the rest of the text alone. */
const setValue = (saved: string, [path, value]: Assignment): string => {
  const bom = saved.startsWith(BOM) ? BOM : ""
  const text = saved.slice(bom.length)
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  "
  const insertSpaces = !indent.startsWith("\t")
  const style = { insertSpaces, tabSize: insertSpaces ? indent.length : 4, eol: text.includes("\r\n") ? "\r\n" : "\n" }
  // The library's own formatting would lay out anew the whole lines on which the edit starts and ends.
  const [insertion] = Jsonc.modify(text, path, value, {})
  if (insertion === undefined) return saved
  const changed = Jsonc.applyEdits(text, [insertion])
  const withEdges = { offset: Math.max(0, insertion.offset - 1), length: insertion.content.length + 2 }
  return bom + Jsonc.applyEdits(changed, Jsonc.format(changed, withEdges, style))
}

/** With repeated keys, this is the value that the editing library changes. */
const nodeAt = (root: Node | undefined, ...path: Jsonc.JSONPath) => root && Jsonc.findNodeAtLocation(root, path)

/** Makes the assignment that `choose` gives, if any. It refuses a file that has something else on the way there. */
const edit = (file: string, saved: string | undefined, choose: (root: Node | undefined) => Assignment | undefined) =>
  Either.gen(function* () {
    const refuse = (line: number, problem: string, fix: string) =>
      Either.left(new UnusableFile({ path: file, line, problem, fix }))
    const original = saved ?? ""
    const { root, lineOf } = yield* parseDocument(file, original)
    const assignment = choose(root)
    if (assignment === undefined) return original
    for (const [n, step] of assignment[0].entries()) {
      const [node, type] = [nodeAt(root, ...assignment[0].slice(0, n)), typeof step === "number" ? "array" : "object"]
      if (node && node.type !== type)
        return yield* refuse(lineOf(node), `This value is not an ${type}.`, `Make it an ${type}, or remove it.`)
    }
    const changed = setValue(root ? original : `${original.replace(/[^\n\uFEFF]$/, "$&\n")}{}\n`, assignment)
    if (Buffer.byteLength(changed) > LIMITS.settingsBytes)
      return yield* refuse(1, "The file would pass the limit of 5 MiB.", "Make it smaller.")
    yield* parseDocument(file, changed)
    return changed
  })

const holds = (list: Node | undefined, item: unknown) =>
  itemsOf(list).some((node) => stableJson(nodeValue(node)) === stableJson(item))

export interface NewHook {
  readonly event: EventName
  readonly matcher: string
  readonly command: string
  readonly if?: string
  readonly timeout?: number
}

/** Adds a command to the event's group with that matcher. The text comes back unchanged when the group already has it. */
export const withHook = (file: string, saved: string | undefined, { event, matcher, ...fields }: NewHook) =>
  edit(file, saved, (root) => {
    const member = membersOf(nodeAt(root, "hooks")).find(({ name }) => eventNamed(name) === event)
    const [path, groups] = [["hooks", member?.name ?? event], itemsOf(member?.value)]
    const handler = { type: "command", ...fields }
    // A group with an `if` of its own would narrow what is put in it.
    const index = groups.findIndex(
      (node) =>
        (nodeValue(memberOf(node, "matcher")) ?? ".*") === matcher &&
        nodeAt(node, "hooks")?.type === "array" &&
        !memberOf(node, "if"),
    )
    if (index < 0 || member?.value.type !== "array") return [[...path, -1], { matcher, hooks: [handler] }]
    return holds(nodeAt(groups[index], "hooks"), handler) ? undefined : [[...path, index, "hooks", -1], handler]
  })

export const withOption = (file: string, saved: string | undefined, name: string, value: string) =>
  edit(file, saved, () => [["options", name], value])

/** A key as this object spells it. */
const keyIn = (node: Node | undefined, name: string) =>
  membersOf(node).findLast((it) => folded(it.name) === name)?.name ?? name

export const withMode = (file: string, saved: string | undefined, mode: Mode) =>
  edit(file, saved, (root) => [[keyIn(root, "mode")], mode])

export interface NewRule extends Pick<RuleEntry, "kind" | "reason" | "except"> {
  readonly rule: string
}

const textOfRule = (item: Node) => String((memberOf(item, keyIn(item, "rule")) ?? item).value).trim()

/** Adds a rule, as text unless it has a reason or exceptions. It takes the place of an item with the same text. */
export const withRule = (file: string, saved: string | undefined, { kind, rule, reason, except }: NewRule) =>
  edit(file, saved, (root) => {
    const item = reason || except?.length ? { rule, reason, except: except?.length ? except : undefined } : rule
    const permissions = keyIn(root, "permissions")
    const path = [permissions, keyIn(nodeAt(root, permissions), kind)]
    const list = nodeAt(root, ...path)
    if (holds(list, item)) return undefined
    const index = itemsOf(list).findIndex((node) => textOfRule(node) === rule)
    if (list?.type === "string") return [path, index < 0 ? [list.value, item] : [item]]
    return [[...path, index], item]
  })

const endOf = ({ offset, length }: Node) => offset + length

/** Cuts a stretch out, and with it its line if nothing else is on that. */
const cut = (text: string, start: number, end: number): string => {
  let from = start
  while (text[from - 1] === " " || text[from - 1] === "\t") from--
  const rest = /^[ \t]*(\r\n?|\n)/.exec(text.slice(end))
  if (rest && /[\r\n]/.test(text[from - 1] ?? "")) return text.slice(0, from) + text.slice(end + rest[0].length)
  return text.slice(0, start) + text.slice(end)
}

const commaAfter = (text: string, node: Node | undefined): number | undefined => {
  if (node === undefined) return undefined
  const scanner = Jsonc.createScanner(text, true)
  scanner.setPosition(endOf(node))
  scanner.scan()
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined
}

/** The library's own removal also takes the comments beside an item, and lays its neighbours out anew. */
const withoutItem = (text: string, node: Node): string => {
  const after = commaAfter(text, node)
  if (after !== undefined) return cut(cut(text, after, after + 1), node.offset, endOf(node))
  const before = commaAfter(text, node.parent?.children?.at(-2))
  const shorter = cut(text, node.offset, endOf(node))
  return before === undefined ? shorter : cut(shorter, before, before + 1)
}

/** The handler, or the group and the event that would be empty without it, unless they hold a comment or more keys. */
const outermost = (text: string, handler: Node): Node => {
  const isBare = (outer: Node) =>
    [text.slice(outer.offset, handler.offset), text.slice(endOf(handler), endOf(outer))].every(
      (part) => Jsonc.stripComments(part) === part,
    )
  const isAlone = (node: Node) => node.parent?.children?.length === 1
  const group = handler.parent?.parent?.parent
  const keys = group && memberOf(group, "matcher") ? 2 : 1
  if (group?.parent?.type !== "array" || !isAlone(handler) || group.children?.length !== keys || !isBare(group))
    return handler
  const event = group.parent.parent
  return event && isAlone(group) && isBare(event) ? event : group
}

const nodesIn = (node: Node | undefined): ReadonlyArray<Node> =>
  (node?.children ?? []).flatMap((child) => [...nodesIn(child), child])

export const withoutRule = (file: string, text: string, rule: Pick<RuleEntry, "kind" | "text" | "line">) =>
  Either.flatMap(parseDocument(file, text), ({ root, lineOf }) => {
    const lists = nodesIn(root).filter((node) => folded(String(node.children?.[0]?.value)) === rule.kind)
    const item = lists
      .flatMap((list) => itemsOf(list.children?.[1]))
      .find((node) => lineOf(node) === rule.line && textOfRule(node) === rule.text)
    if (item) return Either.right(withoutItem(text, item.parent?.type === "property" ? item.parent : item))
    const [problem, fix] = ["This rule is not written here.", "Try again, or edit the file by hand."]
    return Either.left(new UnusableFile({ path: file, line: rule.line, problem, fix }))
  })

/** Several handlers can share a line, so this gives the text without each that may be the hook's. */
export const withoutHandlerAt = (file: string, text: string, { line, handler }: Pick<HookEntry, "line" | "handler">) =>
  Either.map(parseDocument(file, text), ({ root, lineOf }) => {
    const isOnLine = (node: Node) => lineOf(node) <= line && line <= lineOf({ ...node, offset: endOf(node) })
    const mayBeIt = (node: Node) => [undefined, handler.command].includes(memberOf(node, "command")?.value)
    return nodesIn(root)
      .filter((node) => node.type === "object" && node.parent?.type === "array" && isOnLine(node))
      .filter((node) => !("command" in handler) || mayBeIt(node))
      .map((node) => () => withoutItem(text, outermost(text, node)))
  })
