import type { Node } from "jsonc-parser"
import { error, type Finding, note, warning } from "../../domain/hook/diagnostic.js"
import { excerpt } from "../../shared/text.js"
import { type Document, type Member, membersOf } from "./jsonc.js"
import { fieldReader, folded, ignoredKey, isComment, isOption, lostBelow, misspeltName, type Reporter } from "./keys.js"
import { OPTION_NAMES, OPTIONS, type OptionName, optionValue } from "./settingsSchema.js"

const readAs = (key: string, name: string) =>
  note("near-miss", `"${excerpt(key, 60)}" is read as "${name}".`, `Write "${name}".`)
const readTop = fieldReader(["options"], readAs)
const readNames = fieldReader(OPTION_NAMES, readAs)

const FORM = '"options": {"mode": "claude"}'

export const badOption = (name: OptionName): Finding =>
  error(
    "bad-option",
    `This value of the option ${name} is not valid, so it is ignored.`,
    `Use ${OPTIONS[name].literals.join(" or ")}.`,
  )

/** The first option anywhere in a member. A handler's own `onFailure` is none. */
const optionIn = (member: Member): Member | undefined => {
  if (isOption(member)) return member
  return isComment(member.name) || folded(member.name) === "hooks" || lostBelow(member.value)
    ? undefined
    : optionBelow(member.value)
}

const optionBelow = (node: Node): Member | undefined =>
  (node.type === "array" ? (node.children ?? []).map(optionBelow) : membersOf(node).map(optionIn)).find(Boolean)

/** The options that the user's own file sets. */
export const readStoredOptions = ({ root }: Document, reporter: Reporter): ReadonlyMap<OptionName, string> => {
  const { report } = reporter
  const top = readTop(root?.type === "array" ? (root.children ?? []) : root ? [root] : [], reporter)
  for (const member of reporter.toExamine(top.others)) {
    const option = folded(member.name) === "hooks" ? optionBelow(member.value) : optionIn(member)
    const meant = misspeltName(member.name, ["options"])
    const fix = meant
      ? 'Write "options".'
      : `Write "options": {"${option?.name}": "${option?.value.value}"} at the top level.`
    // Inside "hooks", these two are fields of a handler.
    if (option && !(folded(member.name) === "hooks" && /^on/i.test(option.name)))
      report(
        option.key,
        warning("bad-option", `The option ${option.name} is outside "options", so it is ignored.`, fix),
      )
  }
  for (const value of top.all("options").filter(({ type }) => type !== "object"))
    report(value, error("bad-option", '"options" is not an object, so it is ignored.', `Write ${FORM}.`))

  const { one, others } = readNames(top.all("options"), reporter)
  for (const { name, key } of reporter
    .toExamine(others)
    .filter(({ name, value }) => !isComment(name) && !lostBelow(value))) {
    const meant = misspeltName(name.replace(/^ZOT_HOOKS_/i, ""), OPTION_NAMES)
    report(key, ignoredKey(name, meant ? `Did you mean "${meant}"?` : `The options are ${OPTION_NAMES.join(", ")}.`))
  }
  const stored = new Map<OptionName, string>()
  for (const name of OPTION_NAMES) {
    const node = one(name)
    const value = optionValue(name, node?.value)
    if (value) stored.set(name, value)
    else if (node) report(node, badOption(name))
  }
  return stored
}
