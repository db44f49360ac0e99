import * as Either from "effect/Either"
import { applyEdits, createScanner, format, type JSONPath, modify, type Node, stripComments } from "jsonc-parser"
import { type EventName, eventNamed } from "../../domain/event/eventName.js"
import type { HookEntry } from "../../domain/hook/hook.js"
import { UnusableFile } from "../../domain/hook/settings.js"
import { stableJson } from "../../shared/json.js"
import { LIMITS } from "../../shared/limits.js"
import { BOM, memberOf, membersOf, nodeValue, parseDocument } from "./jsonc.js"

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

type Edited = Either.Either<string, UnusableFile>

/** Sets one value in the file's own style, and leaves the rest of the text alone. */
const setValue = (saved: string, path: JSONPath, value: unknown): string => {
  const bom = saved.startsWith(BOM) ? BOM : ""
  const text = saved.slice(bom.length)
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  "
  const eol = text.includes("\r\n") ? "\r\n" : "\n"
  const formattingOptions = {
    insertSpaces: !indent.startsWith("\t"),
    tabSize: indent.startsWith("\t") ? 4 : indent.length,
    eol,
  }
  // The library's own formatting would lay out anew the whole lines on which the edit starts and ends.
  const [insertion] = modify(text, path, value, {})
  if (insertion === undefined) return saved
  const changed = applyEdits(text, [insertion])
  const withEdges = { offset: Math.max(0, insertion.offset - 1), length: insertion.content.length + 2 }
  return bom + applyEdits(changed, format(changed, withEdges, formattingOptions))
}

const edit = (
  file: string,
  saved: string | undefined,
  change: (
    text: string,
    root: Node | undefined,
    expect: (node: Node | undefined, type: Node["type"]) => Edited,
  ) => Edited,
): Edited =>
  Either.gen(function* () {
    const refuse = (line: number, problem: string, fix: string) =>
      Either.left(new UnusableFile({ path: file, line, problem, fix }))
    const original = saved ?? ""
    const blank = (yield* parseDocument(file, original)).root === undefined
    const text = blank ? `${original}${/[^\n\uFEFF]$/.test(original) ? "\n" : ""}{}\n` : original
    const { root, lineOf } = yield* parseDocument(file, text)
    const expect = (node: Node | undefined, type: Node["type"]) =>
      node === undefined || node.type === type
        ? Either.right(text)
        : refuse(lineOf(node), `This value is not an ${type}.`, `Make it an ${type}, or remove it.`)
    yield* expect(root, "object")
    const changed = yield* change(text, root, expect)
    if (Buffer.byteLength(changed) > LIMITS.settingsBytes)
      return yield* refuse(1, "The file would pass the limit of 5 MiB.", "Make it smaller.")
    yield* parseDocument(file, changed)
    return changed
  })

/** With repeated keys, this is the one that the editing library changes. */
const firstMember = (node: Node | undefined, name: string) => membersOf(node).find((it) => it.name === name)?.value

export interface NewHook {
  readonly event: EventName
  readonly matcher: string
  readonly command: string
  readonly if?: string
  readonly timeout?: number
}

/** Adds a command to the event's group with that matcher. The text comes back unchanged when the group already has it. */
export const withHook = (file: string, saved: string | undefined, { event, matcher, ...fields }: NewHook): Edited =>
  edit(file, saved, (text, root, expect) =>
    Either.gen(function* () {
      const hooks = firstMember(root, "hooks")
      const member = membersOf(hooks).find(({ name }) => eventNamed(name) === event)
      yield* expect(hooks, "object")
      yield* expect(member?.value, "array")
      const handler = { type: "command", ...fields }
      const group = { matcher, hooks: [handler] }
      if (member === undefined) return setValue(text, ["hooks", event], [group])

      const groups = member.value.children ?? []
      // A group with an `if` of its own would narrow what is put in it.
      const index = groups.findIndex(
        (node) =>
          (nodeValue(memberOf(node, "matcher")) ?? ".*") === matcher &&
          firstMember(node, "hooks")?.type === "array" &&
          !memberOf(node, "if"),
      )
      if (index < 0) return setValue(text, ["hooks", member.name, -1], group)
      const present = firstMember(groups[index], "hooks")?.children?.some(
        (node) => stableJson(nodeValue(node)) === stableJson(handler),
      )
      return present ? text : setValue(text, ["hooks", member.name, index, "hooks", -1], handler)
    }),
  )

export const withOption = (file: string, saved: string | undefined, name: string, value: string): Edited =>
  edit(file, saved, (text, root, expect) =>
    Either.map(expect(firstMember(root, "options"), "object"), () => setValue(text, ["options", name], value)),
  )
