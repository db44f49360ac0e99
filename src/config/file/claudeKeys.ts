import type { Node } from "jsonc-parser"
import { type Finding, NO_FIX, note, unsupported, warning } from "../../domain/hook/diagnostic.js"
import type { Switch } from "../../domain/hook/settings.js"
import { isManaged, type Source } from "../../domain/hook/source.js"
import { unusableVariable } from "../../domain/hook/variables.js"
import { excerpt } from "../../shared/text.js"
import { itemsOf, type Member, memberOf, membersOf, nodeValue } from "./jsonc.js"
import { type Fields, folded, ignoredKey, ignoredValue, OPTIONS_PLACE, type Reporter, reportLost } from "./keys.js"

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

const TRUE_OR_FALSE = "Use true or false, without quotes."

/** Reads the top-level keys that only Claude's own settings have. `hasHooks` tells settings from other JSON. */
export const readClaudeKeys = (source: Source, { all, one }: Fields<Key>, hasHooks: boolean, reporter: Reporter) => {
  const { report, lineOf } = reporter
  const reportIfSet = (key: Key, where: string, fix: string) => {
    for (const node of all(key).filter(({ value }) => value !== false))
      report(node, warning("ignored-key", `${key} counts only in ${where}.`, fix))
  }
  if (source.family !== "claude" || source.owner) {
    for (const key of CLAUDE_KEYS)
      if (key !== "env" || hasHooks) reportIfSet(key, "Claude's files", "Move it to .claude/settings.json.")
    return {}
  }
  if (!isManaged(source)) reportIfSet("allowManagedHooksOnly", "managed settings", "Move it there.")

  const members = (key: Key, form: string) => {
    for (const node of all(key))
      if (node.type !== "object") report(node, ignoredValue(`"${key}"`, `Write "${key}": ${form}.`))
    return all(key).flatMap(membersOf)
  }

  const strings = (key: Key) => {
    const items = all(key).flatMap(itemsOf)
    for (const item of items)
      if (item.type !== "string") report(item, ignoredValue(`A value of "${key}"`, "Give a list of strings."))
    return all(key)[0] && items.filter(({ type }) => type === "string").map(({ value }) => String(value))
  }

  const readSwitch = (key: Key, whenInvalid?: true): Switch | undefined => {
    const node = one(key)
    if (node === undefined || node.type === "boolean") return node && { value: node.value, line: lineOf(node) }
    const consequence = whenInvalid ? "it counts as true" : "it is ignored"
    report(node, warning("bad-entry", `"${key}" is not valid, so ${consequence}.`, TRUE_OR_FALSE))
    return whenInvalid && { value: true, line: lineOf(node) }
  }

  const env = members("env", '{"NAME": "value"}').flatMap((member) => {
    const { name, key, value } = member
    if (!isScalar(value)) {
      if (value.type !== "null" && !reportLost(member, reporter))
        report(key, ignoredValue(`The variable ${excerpt(name)}`, "Give it as text."))
      return []
    }
    const why = unusableVariable(name, String(value.value))
    if (why) report(key, note("ignored-key", `The variable ${excerpt(name)} is ignored: ${why}.`, "Remove it."))
    if (name.startsWith("ZOT_HOOKS_"))
      report(key, ignoredKey(name, `Set it in the shell that starts zot, or use "options" in ${OPTIONS_PLACE}.`))
    return [[name, String(value.value)] as const]
  })

  const plugins = members("enabledPlugins", '{"NAME@MARKETPLACE": true}').map(({ name, key, value }) => {
    const cause = `The plugin ${excerpt(name)} is off: only true enables it.`
    if (value.type !== "boolean" && value.type !== "null") report(key, warning("bad-entry", cause, TRUE_OR_FALSE))
    return { id: name, enabled: value.value === true, source, line: lineOf(key) }
  })

  const pluginOptions = members("pluginConfigs", '{"NAME@MARKETPLACE": {"options": {}}}').flatMap((plugin) => {
    const options = membersOf(memberOf(plugin.value, "options")).filter(
      (it) => isScalar(it.value) || it.value.type === "array",
    )
    if (options.length > 0 && source.scope === "project") {
      const fix = "Move them to ~/.claude/settings.json."
      report(plugin.key, note("ignored-key", "A project cannot set a plugin's options.", fix))
      return []
    }
    const stray = membersOf(plugin.value).find((it) => it.name !== "options" && it.name !== "mcpServers")
    if (stray) report(stray.key, ignoredKey(stray.name, 'Put the plugin\'s options inside "options".'))
    const values = options.map(({ name, value }) => [name, [nodeValue(value)].flat().join(",")] as const)
    return [[plugin.name, Object.fromEntries(values)] as const]
  })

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

/** What to say of a key of Claude Code's that does less here. */
type Feature = (key: string, value: Node) => Finding | undefined

const isSet = ({ type, value, children }: Node) => type !== "null" && value !== false && children?.length !== 0

const absent =
  (what: string, fix: string, isOn = isSet): Feature =>
  (key, value) =>
    isOn(value) ? unsupported(key, false, "unsupported-feature", `"${key}" ${what}.`, fix) : undefined

/** It protects nothing, so only `check` mentions it. */
const harmless =
  (what: string, fix = NO_FIX): Feature =>
  (key, value) =>
    isSet(value) ? note("no-effect", `"${key}" ${what}.`, fix) : undefined

const MODULES_CAUSE = 'The hooks in "modules" do not run in zot.'
export const MODULES = unsupported("modules", false, "unsupported-feature", MODULES_CAUSE, "Use a command handler.")

const CONFIRM = "Start zot with --no-yolo to confirm each call."
const NOT_RUN = harmless("has a command that does not run in zot")

const isEnabled = (node: Node) =>
  isSet(node) && !membersOf(node).some(({ name, value }) => folded(name) === "enabled" && value.value === false)

const table = (features: Record<string, Feature>) => {
  const byKey = new Map(Object.keys(features).map((key) => [folded(key), key]))
  return ({ name, value }: Member) => {
    const key = byKey.get(folded(name))
    return key === undefined ? undefined : features[key]?.(key, value)
  }
}

export const topLevelFeature = table({
  sandbox: absent("is not enforced: commands run with all your rights", "Run zot in a container.", isEnabled),
  modules: (_, value) => (isSet(value) ? MODULES : undefined),
  statusLine: NOT_RUN,
  fileSuggestion: NOT_RUN,
  apiKeyHelper: NOT_RUN,
  ignorePatterns: absent("hides no file in zot", "Put Read(PATTERN) in permissions.deny."),
  deniedMcpServers: absent("is not enforced", "Put mcp__SERVER in permissions.deny."),
  allowedMcpServers: absent("is not enforced", "Deny the other servers as mcp__SERVER."),
  strictPluginOnlyCustomization: absent("is not enforced", "Use allowManagedHooksOnly."),
  allowManagedPermissionRulesOnly: harmless("has no effect: the deny and ask rules of other files always stay"),
})

export const permissionFeature = table({
  allow: harmless("has no effect: zot runs every call that no rule or guard stops", CONFIRM),
  defaultMode: (key, node) =>
    /^(plan|dontAsk)$/.test(node.value)
      ? absent(`is not enforced: in spite of ${node.value}, calls run unless a rule stops them`, CONFIRM)(key, node)
      : harmless("has no effect in zot", CONFIRM)(key, node),
  disableBypassPermissionsMode: absent("does not make zot ask", CONFIRM),
  additionalDirectories: harmless("has no effect: zot can reach every directory"),
})
