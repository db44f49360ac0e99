import { createScanner } from "jsonc-parser"
import type { Source } from "../../domain/hook/source.js"
import type { RuleEntry } from "../../domain/rules/rule.js"
import { folded } from "./keys.js"
import { MAX_RULES } from "./permissions.js"

/** Each side of the file's merge conflicts, with the other's lines left empty. One side's list may end where the other's goes on. */
const sidesOf = (text: string): ReadonlyArray<string> => {
  if (!/^(<{7}|={7}|>{7})/m.test(text)) return [text]
  return ["<", "="].map((side) => {
    let part = ">"
    return text.replace(/^.+/gm, (line) => {
      const mark = /^([<|=>])\1{6}/.exec(line)?.[1]
      part = mark ?? part
      return !mark && (part === side || part === ">") ? line : ""
    })
  })
}

/** A word counts as a key when a colon or a list follows it, however it is quoted. */
function* tokensOf(text: string) {
  const scanner = createScanner(text, true)
  for (scanner.scan(); scanner.getTokenOffset() < text.length; ) {
    const [first, line] = [text[scanner.getTokenOffset()], scanner.getTokenStartLine() + 1]
    const [value, isText] = [scanner.getTokenValue().trim(), first === '"' && !scanner.getTokenError()]
    // In a rule that lost its quote, the /* of a pattern starts no comment.
    while (/[^"{}[\]:,]/.test(first ?? "") && text[scanner.getPosition()] === "/")
      scanner.setPosition(scanner.getPosition() + 1)
    scanner.scan()
    const next = text[scanner.getTokenOffset()]
    const isKey = next === ":" || (isText && (next === "[" || /^(permissions|rule|reason|except)$/.test(value)))
    const [withoutQuote] = (!isText && /^(permissions|deny|ask|allow)\b/.exec(value)) || []
    yield { first, line, value, isText, key: isKey ? folded(value.replace(/['"“”]/g, "")) : withoutQuote }
  }
}

/** Goes by the keys and brackets that it meets, and needs no comma. */
const scanRules = (source: Source, text: string) => {
  const rules: Array<{ -readonly [Key in keyof RuleEntry]: RuleEntry[Key] } & { except?: Array<string> }> = []
  /** The last key, the last one that opened an object, and the last one in the rule object that is open, if any is. */
  let [lastKey, owner, field]: ReadonlyArray<string | undefined> = []
  let kind: RuleEntry["kind"] | undefined
  for (const { first, line, value, isText, key } of tokensOf(text)) {
    if (rules.length >= MAX_RULES) break
    if (key === "permissions" || (first === "{" && !kind)) owner = key ?? lastKey
    lastKey = key ?? lastKey
    const lacksBrace =
      field === undefined ? /^(rule|reason|except)$/.test(key ?? "") : key === "rule" && rules.at(-1)?.text
    if (kind && (first === "{" || lacksBrace)) {
      rules.push({ kind, text: "", source, line })
      field = ""
    }
    const rule = rules.at(-1)
    if (key !== undefined && field !== undefined && !/^(deny|ask|allow|hooks)$/.test(key)) field = key
    else if (key !== undefined || (first === "]" && field !== "except")) {
      kind = owner === "permissions" && (key === "deny" || key === "ask") ? key : undefined
      field = undefined
    } else if (first === "}") field = undefined
    else if (first === "]") field = ""
    else if (!isText || !kind) continue
    else if (!field || !rule) rules.push({ kind, text: value, source, line })
    else if (field !== "except") {
      if (field === "rule" || field === "reason") rule[field === "rule" ? "text" : field] = value
      field = ""
    } else if (!rule.except?.push(value)) rule.except = [value]
  }
  return rules.filter((rule) => /^[\w*-]+(\(.*\))?$/s.test(rule.text))
}

/** The deny and ask rules that can be read in a text that is not JSON. */
export const rulesInBrokenFile = (source: Source, text: string): ReadonlyArray<RuleEntry> => {
  const rules = /permissions/i.test(text) ? sidesOf(text).flatMap((side) => scanRules(source, side)) : []
  return [...new Map(rules.map((rule) => [`${rule.line} ${rule.kind} ${rule.text}`, rule])).values()]
}
