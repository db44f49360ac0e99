import { error, type Finding, warning } from "../../domain/hook/diagnostic.js"
import { type Document, itemsOf, type Member, membersOf } from "./jsonc.js"
import { fieldReader, folded, ignoredKey, isComment, isOption, lostBelow, misspeltName, type Reporter } from "./keys.js"
import { OPTION_NAMES, OPTIONS, type OptionName, optionValue } from "./settingsSchema.js"

const readTop = fieldReader(["options"], "")
const readNames = fieldReader(OPTION_NAMES, "")

export const badOption = (name: OptionName): Finding => {
  const cause = `This value of the option ${name} is not valid, so it is ignored.`
  return error("bad-option", cause, `Use ${OPTIONS[name].literals.join(" or ")}.`)
}

/** The first option in a member, at any depth. In a list of hooks, `onFailure` is a handler's own. */
const optionIn = (member: Member): Member | undefined =>
  isOption(member) ? member : isComment(member.name) ? undefined : membersOf(member.value).map(optionIn).find(Boolean)

/** The options that the user's own file sets. */
export const readStoredOptions = ({ root }: Document, reporter: Reporter): ReadonlyMap<OptionName, string> => {
  const { report, toExamine } = reporter
  const top = readTop(itemsOf(root), reporter)
  const hasHooks = top.others.some(({ name }) => folded(name) === "hooks")
  // Beside hooks, "mode" is the mode of this file.
  for (const member of toExamine(top.others).filter(({ name }) => !hasHooks || folded(name) !== "mode")) {
    const option = optionIn(member)
    if (option === undefined) continue
    const fix = `Write "options": {"${option.name}": "${option.value.value}"} at the top level.`
    report(option.key, warning("bad-option", `The option ${option.name} is outside "options", so it is ignored.`, fix))
  }
  for (const value of top.all("options").filter(({ type }) => type !== "object"))
    report(value, error("bad-option", '"options" is not an object.', 'Write "options": {"mode": "zot"}.'))

  const { one, others } = readNames(top.all("options"), reporter)
  for (const { name, key } of toExamine(others).filter(({ name, value }) => !isComment(name) && !lostBelow(value))) {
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
