import type { Node } from "jsonc-parser"
import { type Finding, NO_FIX, note, unsupported, warning } from "../../domain/hook/diagnostic.js"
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

export const readStrings = (key: string, values: ReadonlyArray<Node>, { report }: Reporter) => {
  const items = values.flatMap(itemsOf)
  for (const item of items)
    if (item.type !== "string") report(item, ignoredValue(`A value of "${key}"`, "Give a list of strings."))
  return values[0] && items.filter(({ type }) => type === "string").map(({ value }) => String(value))
}

/** A switch that `protects` is on when its value is not valid, unless that value is plainly a no. */
export const readSwitch = (key: string, node: Node | undefined, reporter: Reporter, protects = false) => {
  if (node === undefined) return undefined
  const line = reporter.lineOf(node)
  if (node.type === "boolean") return { value: node.value === true, line }
  const isOn = protects && (key === "allowManagedHooksOnly" || !/^(false|no|off|0)$/i.test(node.value))
  const cause = `"${key}" is not valid, so ${isOn ? "it counts as true" : "it is ignored"}.`
  reporter.report(node, warning("bad-entry", cause, TRUE_OR_FALSE))
  return isOn ? { value: true, line } : undefined
}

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

  const env = members("env", '{"NAME": "value"}').flatMap((member) => {
    const { name, key, value } = member
    if (!isScalar(value)) {
      if (value.type !== "null" && !reportLost(member, reporter))
        report(key, ignoredValue(`The variable ${excerpt(name)}`, "Give it as text."))
      return []
    }
    const why = unusableVariable(name, String(value.value))
    if (why) report(key, note("ignored-key", `The variable ${excerpt(name)} is ignored: ${why}.`, "Remove it."))
    const feature = name.startsWith("CLAUDE_CODE_") && featureFinding(member)
    if (feature) report(key, feature)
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

  const strings = (key: Key) => readStrings(key, all(key), reporter)
  const managedOnly = isManaged(source) ? one("allowManagedHooksOnly") : undefined
  return {
    disableAllHooks: readSwitch("disableAllHooks", one("disableAllHooks"), reporter),
    allowManagedHooksOnly: readSwitch("allowManagedHooksOnly", managedOnly, reporter, true),
    env: Object.fromEntries(env),
    plugins,
    pluginOptions: Object.fromEntries(pluginOptions),
    allowedHttpHookUrls: strings("allowedHttpHookUrls"),
    httpHookAllowedEnvVars: strings("httpHookAllowedEnvVars"),
  }
}

const CONFIRM = "Start zot with --no-yolo to confirm each call."

/** Claude Code's keys that protect something there and not here: what to say after the key, and what to do. */
const NOT_IN_FORCE: ReadonlyArray<readonly [keys: string, what: string, fix: string]> = [
  ["sandbox", "is not enforced: commands run with all your rights", "Run zot in a container."],
  ["modules prependPlugins appendPlugins", "has hooks that do not run in zot", "Use command handlers."],
  ["policyHelper forceRemoteSettingsRefresh", "gives zot no policy", "Put the policy in managed-settings.json."],
  ["ignorePatterns", "hides no file in zot", "Put Read(PATTERN) in permissions.deny."],
  ["skillOverrides", "hides no skill in zot", "Put Skill(NAME) in permissions.deny."],
  ["deniedMcpServers disabledMcpjsonServers", "is not enforced", "Put mcp__SERVER in permissions.deny."],
  ["allowedMcpServers allowManagedMcpServersOnly", "is not enforced", "Deny the other servers as mcp__SERVER."],
  ["strictPluginOnlyCustomization strictKnownMarketplaces", "is not enforced", "Use allowManagedHooksOnly."],
  ["blockedMarketplaces disableSideloadFlags disableCommandPluginSources", "is not enforced", "Limit enabledPlugins."],
  ["availableModels deniedModels maxEffortLevel", "does not limit zot's models", "Limit them at the provider."],
  ["allowedProviders forceLoginMethod forceLoginOrgUUID", "does not limit zot's logins", "Limit them by other means."],
  ["claudeMd claudeMdExcludes", "does not change what zot tells the model", "Use AGENTS.md."],
  ["agent autoMode", "stops no call in zot", "Put what it forbids in permissions.deny."],
  ["defaultMode disableBypassPermissionsMode", "is not enforced: calls run unless a rule stops them", CONFIRM],
  ["CLAUDE_CODE_SUBPROCESS_ENV_SCRUB", "keeps no credential from commands in zot", "Start zot without them."],
]

/** These protect nothing, so only `check --all` mentions them. */
const NO_EFFECT: typeof NOT_IN_FORCE = [
  ["statusLine fileSuggestion apiKeyHelper processWrapper", "has a command that does not run in zot", NO_FIX],
  ["allowManagedPermissionRulesOnly", "has no effect: the deny and ask rules of other files always stay", NO_FIX],
  ["allow defaultMode", "has no effect: zot runs every call that no rule or guard stops", CONFIRM],
]

const asksForSomething = (node: Node) =>
  ![null, false, "0"].includes(node.value) &&
  !node.children?.every((it) => it.children?.[1]?.value === "on") &&
  !membersOf(node).some(({ name, value }) => folded(name) === "enabled" && value.value === false)

/** What to say of a key of Claude Code's that does less here. */
export const featureFinding = ({ name, value }: Member): Finding | undefined => {
  const typed = folded(name)
  const isHarmless = typed === "defaultmode" && !/^(plan|dontAsk)$/.test(value.value)
  for (const table of isHarmless ? [NO_EFFECT] : [NOT_IN_FORCE, NO_EFFECT])
    for (const [keys, what, fix] of table) {
      const key = keys.split(" ").find((known) => known.replaceAll("_", "").toLowerCase() === typed)
      if (key === undefined || !asksForSomething(value)) continue
      const cause = `"${key}" ${what}.`
      // A helper's policy may hold guards.
      const isGuard = key === "policyHelper"
      return table === NO_EFFECT
        ? note("no-effect", cause, fix)
        : unsupported(key, isGuard, "unsupported-feature", cause, fix)
    }
  return undefined
}
