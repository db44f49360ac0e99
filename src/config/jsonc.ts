import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { createScanner, getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser"
import { type JsonObject, objectOr } from "../domain/json.js"
import { LIMITS } from "../domain/limits.js"
import { UnusableFile } from "../domain/settings.js"
import { readText } from "./files.js"

export interface Document {
  /** `undefined` when the file holds only blanks and comments. */
  readonly root: Node | undefined
  readonly lineOf: (node: Node) => number
}

const FIXES: Readonly<Record<string, string>> = {
  CommaExpected: "Add the missing comma.",
  ColonExpected: "Add the missing colon.",
  CloseBraceExpected: "Add the missing }.",
  CloseBracketExpected: "Add the missing ].",
  EndOfFileExpected: "Remove what follows the top-level object.",
  UnexpectedEndOfString: "Close the string, and write a line break in it as \\n.",
  UnexpectedEndOfComment: "Close the comment.",
  InvalidEscapeCharacter: "Write a backslash in a string as \\\\.",
  InvalidCharacter: "Write a tab in a string as \\t.",
  InvalidSymbol: 'Put keys and text in straight double quotes ("), and use plain spaces.',
}

const lineFinder = (text: string) => {
  const starts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)]
  return (offset: number) => {
    let [low, high] = [0, starts.length]
    while (high - low > 1) {
      const middle = (low + high) >>> 1
      if ((starts[middle] ?? 0) <= offset) low = middle
      else high = middle
    }
    return low + 1
  }
}

/** The parser recurses, so depth is measured first, on tokens. */
const tooDeepAt = (text: string): number | undefined => {
  const scanner = createScanner(text, true)
  for (let depth = 0; scanner.getPosition() < text.length; ) {
    scanner.scan()
    const first = text[scanner.getTokenOffset()]
    if (first === "}" || first === "]") depth = Math.max(0, depth - 1)
    else if ((first === "{" || first === "[") && ++depth > LIMITS.settingsDepth) return scanner.getTokenOffset()
  }
  return undefined
}

export const BOM = "\uFEFF"

/** JSON as people save it: with a byte-order mark, comments and trailing commas. */
export const parseDocument = (path: string, saved: string): Either.Either<Document, UnusableFile> => {
  // A space keeps every offset as it is in the saved text.
  const text = saved.startsWith(BOM) ? ` ${saved.slice(1)}` : saved
  const lineAt = lineFinder(text)
  const fault = (offset: number, problem: string, fix: string) =>
    Either.left(new UnusableFile({ path, line: lineAt(offset), problem, fix }))
  const tooDeep = `The JSON is nested over ${LIMITS.settingsDepth} levels deep.`

  const deepAt = tooDeepAt(text)
  if (deepAt !== undefined) return fault(deepAt, tooDeep, "Flatten it.")
  const errors: Array<ParseError> = []
  // Mismatched brackets can hide depth from the count above.
  const root = Either.try(() => parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true }))
  const [first] = errors
  if (first !== undefined) {
    const code = printParseErrorCode(first.error)
    const words = code.replace(/\B[A-Z]/g, " $&").toLowerCase()
    return fault(first.offset, `The JSON is malformed: ${words}.`, FIXES[code] ?? "Correct the JSON on this line.")
  }
  if (Either.isLeft(root)) return fault(0, tooDeep, "Flatten it.")
  return Either.right({ root: root.right, lineOf: (node) => lineAt(node.offset) })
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

export const plain = (node: Node | undefined): unknown => node && getNodeValue(node)

/** A file's top-level object, or `undefined` when there is no file. */
export const readObject = (path: string, maxBytes?: number) =>
  Effect.gen(function* () {
    const text = yield* readText(path, maxBytes)
    if (text === undefined) return undefined
    const object: JsonObject = objectOr(plain((yield* parseDocument(path, text)).root))
    return object
  })
