import * as Either from "effect/Either"
import { applyEdits, format, type JSONPath, modify, type Node } from "jsonc-parser"
import { type EventName, eventNamed } from "../../domain/event/eventName.js"
import { UnusableFile } from "../../domain/hook/settings.js"
import { stableJson } from "../../shared/json.js"
import { LIMITS } from "../../shared/limits.js"
import { BOM, memberOf, membersOf, nodeValue, parseDocument } from "./jsonc.js"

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
