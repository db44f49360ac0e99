import type { Node } from "jsonc-parser"
import { note, warning } from "../../domain/hook/diagnostic.js"
import { unusableVariable } from "../../domain/hook/envFile.js"
import type { Settings, Switch } from "../../domain/hook/settings.js"
import type { Source } from "../../domain/hook/source.js"
import { isManaged } from "../../domain/hook/source.js"
import { excerpt } from "../../shared/text.js"
import { memberOf, membersOf, nodeValue } from "./jsonc.js"
import { type Fields, ignoredKey, OPTIONS_PLACE, type Reporter, reportLost } from "./keys.js"

export const CLAUDE_KEYS = [
  "disableAllHooks",
  "allowManagedHooksOnly",
  "env",
  "enabledPlugins",
  "pluginConfigs",
  "allowedHttpHookUrls",
  "httpHookAllowedEnvVars",
] as const

type Key = (typeof CLAUDE_KEYS)[number]

const isScalar = ({ type }: Node) => type === "string" || type === "number" || type === "boolean"

/** Reads the top-level keys that only Claude's own settings have. `hasHooks` tells settings from other JSON. */
export const readClaudeKeys = (
  source: Source,
  { all, one }: Fields<Key>,
  hasHooks: boolean,
  reporter: Reporter,
): Partial<Settings> => {
  const { report, lineOf } = reporter
  const invalid = (node: Node, what: string, fix: string) =>
    report(node, warning("bad-entry", `${what} is not valid, so it is ignored.`, fix))

  if (source.family !== "claude" || source.owner) {
    for (const key of CLAUDE_KEYS)
      for (const node of all(key).filter(({ value }) => value !== false && (key !== "env" || hasHooks)))
        report(
          node,
          warning("ignored-key", `${key} counts only in Claude's files.`, "Move it to .claude/settings.json."),
        )
    return {}
  }

  const members = (key: Key, form: string) => {
    for (const node of all(key)) if (node.type !== "object") invalid(node, `"${key}"`, `Write "${key}": ${form}.`)
    return all(key).flatMap(membersOf)
  }

  const strings = (key: Key) => {
    const items = all(key).flatMap((node) => (node.type === "array" ? (node.children ?? []) : [node]))
    for (const item of items)
      if (item.type !== "string") invalid(item, `A value of "${key}"`, "Give a list of strings.")
    return all(key).length > 0
      ? items.flatMap(({ type, value }) => (type === "string" ? [String(value)] : []))
      : undefined
  }

  const readSwitch = (key: Key, whenInvalid?: true): Switch | undefined => {
    const node = one(key)
    if (node === undefined || node.type === "boolean") return node && { value: node.value, line: lineOf(node) }
    const consequence = whenInvalid ? "it counts as true" : "it is ignored"
    report(
      node,
      warning("bad-entry", `"${key}" is not valid, so ${consequence}.`, "Use true or false, without quotes."),
    )
    return whenInvalid && { value: true, line: lineOf(node) }
  }

  const env = members("env", '{"NAME": "value"}').flatMap((member) => {
    const { name, key, value } = member
    if (!isScalar(value)) {
      if (value.type !== "null" && !reportLost(member, reporter))
        invalid(key, `The variable ${excerpt(name)}`, "Give it as text.")
      return []
    }
    const why = unusableVariable(name, String(value.value))
    if (why) report(key, note("ignored-key", `The variable ${excerpt(name)} is ignored: ${why}.`, "Remove it."))
    if (name.startsWith("ZOT_HOOKS_"))
      report(key, ignoredKey(name, `Set it in the shell that starts zot, or use "options" in ${OPTIONS_PLACE}.`))
    return [[name, String(value.value)] as const]
  })

  const plugins = members("enabledPlugins", '{"NAME@MARKETPLACE": true}').map(({ name, key, value }) => {
    if (value.type !== "boolean" && value.type !== "null")
      report(
        key,
        warning(
          "bad-entry",
          `The plugin ${excerpt(name)} is off: only true enables it.`,
          "Write true, without quotes.",
        ),
      )
    return { id: name, enabled: value.value === true, source, line: lineOf(key) }
  })

  const configs = members("pluginConfigs", '{"NAME@MARKETPLACE": {"options": {}}}')
  const pluginOptions = configs.flatMap(({ name, key, value }) => {
    const options = membersOf(memberOf(value, "options")).filter(
      (it) => isScalar(it.value) || it.value.type === "array",
    )
    if (options.length > 0 && source.scope === "project") {
      report(
        key,
        note("ignored-key", "A project cannot set a plugin's options.", "Move them to ~/.claude/settings.json."),
      )
      return []
    }
    const stray = membersOf(value).find((it) => it.name !== "options" && it.name !== "mcpServers")
    if (stray) report(stray.key, ignoredKey(stray.name, 'Put the plugin\'s options inside "options".'))
    return [[name, Object.fromEntries(options.map((it) => [it.name, [nodeValue(it.value)].flat().join(",")]))] as const]
  })

  if (!isManaged(source))
    for (const node of all("allowManagedHooksOnly").filter(({ value }) => value !== false))
      report(node, warning("ignored-key", "allowManagedHooksOnly counts only in managed settings.", "Move it there."))

  return {
    disableAllHooks: readSwitch("disableAllHooks"),
    allowManagedHooksOnly: isManaged(source) ? readSwitch("allowManagedHooksOnly", true) : undefined,
    env: Object.fromEntries(env),
    plugins,
    pluginOptions: Object.fromEntries(pluginOptions),
    allowedHttpHookUrls: strings("allowedHttpHookUrls"),
    httpHookAllowedEnvVars: strings("httpHookAllowedEnvVars"),
  }
}
