import * as Either from "effect/Either"
import { getNodeValue, type JSONVisitor, type Node, parseTree, printParseErrorCode, visit } from "jsonc-parser"
import { UnusableFile } from "../../domain/hook/settings.js"
import { LIMITS } from "../../shared/limits.js"

export interface Document {
  /** `undefined` when the file holds only blanks and comments. */
  readonly root: Node | undefined
  readonly lineOf: (node: Node) => number
}

/** By the parser's name for the fault, followed by the text at which it stopped. */
const FIXES: ReadonlyArray<readonly [RegExp, string]> = [
  [/^CommaExpected/, "Add the missing comma."],
  [/^(Colon|CloseBrace|CloseBracket)Expected/, "Add it."],
  [/^UnexpectedEndOfString/, "Close the string, and write a line break in it as \\n."],
  [/^InvalidEscapeCharacter/, "Write a backslash in a string as \\\\."],
  [/^InvalidCharacter/, "Write a tab in a string as \\t."],
  [/^InvalidSymbol ```/, "Remove the Markdown fence around it."],
  [/^InvalidSymbol <{7}/, "Resolve the merge conflict."],
  [/^InvalidSymbol #/, "Start a comment with //, not #."],
  [/^InvalidSymbol (True|False|None)\b/, "Write true, false or null, in lower case."],
  [/^InvalidSymbol -?(NaN|Infinity)\b/, "Write a number in digits."],
  [/^InvalidSymbol/, 'Put keys and text in straight double quotes ("), and use plain spaces.'],
]

const SYNTAX = { allowTrailingComma: true, allowEmptyContent: true }

/**
 * Gives the line of each key and value, and of each object's end, by offset. Throws at the first fault. Building the tree
 * recurses, takes some hundred bytes for each value and goes on after an error, so it only gets a text that has passed here.
 */
const validate = (path: string, text: string) => {
  const lines = new Uint32Array(text.length + 1)
  let [depth, values, line] = [0, 0, 1]
  const refuse = (problem: string, fix: string) => {
    throw new UnusableFile({ path, line, problem, fix })
  }
  const pass = (offset: number, linesBefore: number, isValue: boolean) => {
    lines[offset] = line = linesBefore + 1
    if (isValue && ++values > LIMITS.settingsValues)
      refuse("The file is over the limit of 250,000 values.", "Make it smaller.")
  }
  const enter = (offset: number, _: number, linesBefore: number) => {
    pass(offset, linesBefore, true)
    if (++depth > LIMITS.settingsDepth)
      refuse(`The JSON is nested over ${LIMITS.settingsDepth} levels deep.`, "Flatten it.")
  }
  const leave = (offset: number, length: number, linesBefore: number) => {
    pass(offset + length, linesBefore, false)
    depth--
  }
  const visitor: JSONVisitor = {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
    onObjectProperty: (_, offset, __, linesBefore) => pass(offset, linesBefore, false),
    onLiteralValue: (_, offset, __, linesBefore) => pass(offset, linesBefore, true),
    onError: (error, offset, _, linesBefore) => {
      pass(offset, linesBefore, false)
      const code = printParseErrorCode(error)
      const found = `${code} ${text.slice(offset, offset + 12)}`
      const words = / <{7}/.test(found) ? "merge conflict" : code.replace(/\B[A-Z]/g, " $&").toLowerCase()
      refuse(`The JSON is malformed: ${words}.`, FIXES.find(([it]) => it.test(found))?.[1] ?? "Correct this line.")
    },
  }
  visit(text, visitor, SYNTAX)
  return lines
}

export const BOM = "\uFEFF"

/** JSON as people save it: with a byte-order mark, comments and trailing commas. */
export const parseDocument = (path: string, saved: string): Either.Either<Document, UnusableFile> => {
  // A space keeps every offset as it is in the saved text. Trimming keeps a missing bracket's line a real one.
  const text = (saved.startsWith(BOM) ? ` ${saved.slice(1)}` : saved).trimEnd()
  try {
    const lines = validate(path, text)
    return Either.right({ root: parseTree(text, [], SYNTAX), lineOf: (node) => lines[node.offset] ?? 1 })
  } catch (error) {
    if (error instanceof UnusableFile) return Either.left(error)
    throw error
  }
}

export interface Member {
  readonly name: string
  readonly key: Node
  readonly value: Node
}

/** Every member of an object, repeated keys too, which a plain parse would drop. */
export const membersOf = (node: Node | undefined): ReadonlyArray<Member> =>
  (node?.type === "object" ? (node.children ?? []) : []).flatMap(({ children: [key, value] = [] }) =>
    key && value ? [{ name: String(key.value), key, value }] : [],
  )

export const memberOf = (node: Node | undefined, name: string): Node | undefined =>
  membersOf(node).findLast((member) => member.name === name)?.value

/** The items of a list. Any other value stands for a list of one. */
export const itemsOf = (node: Node | undefined): ReadonlyArray<Node> =>
  node?.type === "array" ? (node.children ?? []) : node ? [node] : []

export const nodeValue = (node: Node | undefined): unknown => node && getNodeValue(node)
