import * as Either from "effect/Either"
import { createScanner, type Node, stripComments } from "jsonc-parser"
import type { HookEntry } from "../../domain/hook/hook.js"
import { memberOf, parseDocument } from "./jsonc.js"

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
  const scanner = createScanner(text, true)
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
      (part) => stripComments(part) === part,
    )
  const isAlone = (node: Node) => node.parent?.children?.length === 1
  const group = handler.parent?.parent?.parent
  const keys = group && memberOf(group, "matcher") ? 2 : 1
  if (group?.parent?.type !== "array" || !isAlone(handler) || group.children?.length !== keys || !isBare(group))
    return handler
  const event = group.parent.parent
  return event && isAlone(group) && isBare(event) ? event : group
}

const listItems = (node: Node | undefined): ReadonlyArray<Node> =>
  (node?.children ?? []).flatMap((child) => [...listItems(child), ...(node?.type === "array" ? [child] : [])])

/** Several handlers can share a line, so this gives the text without each that may be the hook's. */
export const withoutHandlerAt = (file: string, text: string, { line, handler }: Pick<HookEntry, "line" | "handler">) =>
  Either.map(parseDocument(file, text), ({ root, lineOf }) =>
    listItems(root)
      .filter(
        (node) => node.type === "object" && lineOf(node) <= line && line <= lineOf({ ...node, offset: endOf(node) }),
      )
      .filter(
        (node) => !("command" in handler) || (memberOf(node, "command")?.value ?? handler.command) === handler.command,
      )
      .map((node) => () => withoutItem(text, outermost(text, node))),
  )
