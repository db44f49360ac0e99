import * as Either from "effect/Either"
import type { Node } from "jsonc-parser"
import { memberOf, membersOf, parseDocument } from "../../config/file/jsonc.js"
import { EVENT_NAMES, type EventName, eventNamed } from "../../domain/event/eventName.js"
import { EVENTS } from "../../domain/event/events.js"
import { objectOr, parseExactJson } from "../../shared/json.js"
import { NAME } from "../../shared/product.js"
import * as Schema from "../../shared/schema.js"
import { decoderOf, described, NonBlank } from "../../shared/schema.js"
import { excerpt, nearest } from "../../shared/text.js"

const Fields = Schema.Record({ key: Schema.String, value: Schema.Unknown })

/** A key's description is for editors, and is also the fix when its value is wrong. */
const Case = Schema.Struct({
  name: described(Schema.String, "Give the text that the report calls this case."),
  event: described(Schema.Literal(...EVENT_NAMES), 'Name an event. Default: "PreToolUse".'),
  tool: described(NonBlank, 'Name one tool, in either spelling: "Bash" or "bash".'),
  input: described(Fields, `Give the tool's arguments, or else the payload's fields, as an object: {"command": "ls"}.`),
  output: described(NonBlank, "In place of a call, give a text that a tool prints."),
  outputOf: described(NonBlank, "In place of a call, name a file whose text a tool prints."),
  expect: Schema.Literal("allow", "block", "ask", "hidden", "shown").annotations({
    description: 'Use "allow", "block" or "ask". For an output, use "hidden" or "shown".',
  }),
  reason: described(NonBlank, "Give a part of the reason for the block or the ask, as text."),
  rewrite: described(Fields, "Give some of the arguments that the tool must get, in either spelling, as an object."),
  context: described(NonBlank, "Give a part of what the model must be told, as text."),
})

const fixFor = (key: string) => {
  const { properties } = objectOr(Schema.toJsonSchema(Schema.typeSchema(Case)))
  return objectOr(objectOr(properties)[key]).description
}

/** For editors. */
export const testsJsonSchema = (): string => {
  const file = Schema.Struct({ $schema: Schema.optional(Schema.String), tests: Schema.Array(Schema.typeSchema(Case)) })
  // The library gives each field of any type one and the same $id, which validators refuse.
  const withoutIds = (key: string, value: unknown) => (key === "$id" ? undefined : value)
  return `${JSON.stringify({ title: `${NAME} tests`, ...Schema.toJsonSchema(file) }, withoutIds, 2)}\n`
}

export type TestCase = typeof Case.Type & { readonly event: EventName; readonly line: number }

export interface CaseFault {
  readonly line: number
  readonly problem: string
}

const KEYS = Object.keys(Case.fields)
const FORM = '{"tool": "Bash", "input": {"command": "ls"}, "expect": "allow"}'
const decode = decoderOf(Case, {})

/** How people write comments in strict JSON. */
const isComment = (key: string) => /^[_/#$]|^(comment|description|note)$/.test(key)

const tidy = (key: string, value: unknown) => {
  if (typeof value !== "string") return value
  if (key === "event") return eventNamed(value) ?? value
  return key === "expect" ? value.trim().toLowerCase() : key === "tool" ? value.trim() : value
}

/** With every digit of a long number, as a hook would get it from zot. */
const exactValue = (node: Node, text: string): unknown => {
  if (node.type === "array") return (node.children ?? []).map((item) => exactValue(item, text))
  if (node.type === "object")
    return Object.fromEntries(membersOf(node).map(({ name, value }) => [name, exactValue(value, text)]))
  return node.type === "number" ? parseExactJson(text.slice(node.offset, node.offset + node.length)) : node.value
}

/** A key that is misspelt or repeated is a fault, since the case would otherwise pass without checking it. */
const readCase = (node: Node, text: string, lineOf: (node: Node) => number): Either.Either<TestCase, CaseFault> => {
  const fault = (at: Node, problem: string) => Either.left({ line: lineOf(at), problem })
  if (node.type !== "object") return fault(node, `This is not a case. Write ${FORM}.`)
  const values = new Map<string, Node>()
  for (const { name, key, value } of membersOf(node)) {
    const field = KEYS.find((it) => it.toLowerCase() === name.trim().toLowerCase()) ?? name.trim().toLowerCase()
    if (isComment(field)) continue
    if (!KEYS.includes(field)) {
      const closest = nearest(field, KEYS)
      const fix = closest.edits <= 2 ? `Did you mean ${closest.name}?` : "Remove it, or start it with _ as a comment."
      return fault(key, `"${excerpt(name, 40)}" is not a key of a case. ${fix}`)
    }
    if (values.has(field)) return fault(key, `"${field}" is given twice. Keep one.`)
    values.set(field, value)
  }
  const fields = Object.fromEntries([...values].map(([key, value]) => [key, tidy(key, exactValue(value, text))]))
  const at = (field: string) => values.get(field) ?? node
  if (typeof fields.event === "string" && !eventNamed(fields.event)) {
    const meant = nearest(fields.event, EVENT_NAMES).name
    return fault(at("event"), `"${excerpt(fields.event, 40)}" is not an event. Did you mean ${meant}?`)
  }
  const decoded = decode(fields)
  if (Either.isLeft(decoded)) {
    const { field } = decoded.left
    return fault(at(field), `"${field}" is ${values.has(field) ? "not valid" : "missing"}. ${fixFor(field)}`)
  }
  const { event = "PreToolUse", tool, expect, output, outputOf } = decoded.right
  const isOutput = expect === "hidden" || expect === "shown"
  const keys = [...values.keys()].filter((field) => field !== "name" && field !== "expect")
  if (isOutput !== Boolean(output ?? outputOf) || (isOutput && keys.length > 1))
    return fault(node, 'A case of an output has "output" or "outputOf" alone, and expects "hidden" or "shown".')
  if (tool === undefined && !isOutput && EVENTS[event].hasTool && event !== "Notification")
    return fault(node, `"tool" is missing. ${fixFor("tool")}`)
  if (tool !== undefined && !EVENTS[event].hasTool) return fault(at("tool"), `${event} has no tool. Remove "tool".`)
  return Either.right({ ...decoded.right, event, line: lineOf(node) })
}

/** The cases of one file, in order, each read or faulty. A file with none is a fault too. */
export const readCases = (path: string, text: string): ReadonlyArray<Either.Either<TestCase, CaseFault>> => {
  const document = parseDocument(path, text)
  if (Either.isLeft(document))
    return [Either.left({ line: document.left.line, problem: `${document.left.problem} ${document.left.fix}` })]
  const { root, lineOf } = document.right
  const fault = (at: Node | undefined, problem: string) => [Either.left({ line: at ? lineOf(at) : 1, problem })]
  const casesIn = (list: Node) => (list.children ?? []).map((node) => readCase(node, text, lineOf))
  const found = membersOf(root).flatMap(({ name, key, value }) => {
    if (name.trim().toLowerCase() === "tests")
      return value.type === "array" ? casesIn(value) : fault(value, `"tests" is not a list. Put the cases in [ ].`)
    const holdsCases = !isComment(name) && [value, ...(value.children ?? [])].some((node) => memberOf(node, "expect"))
    return holdsCases ? fault(key, `The cases under "${excerpt(name, 40)}" would not run. Move them to "tests".`) : []
  })
  if (root?.type === "array") found.push(...casesIn(root))
  return found.length > 0 ? found : fault(root, `The file has no case. Write {"tests": [${FORM}]}.`)
}
