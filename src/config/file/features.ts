import type { Node } from "jsonc-parser"
import { type Finding, NO_FIX, note, unsupported } from "../../domain/hook/diagnostic.js"
import { type Member, membersOf } from "./jsonc.js"
import { folded } from "./keys.js"

const absent = (feature: string, cause: string, fix: string) =>
  unsupported(feature, false, "unsupported-feature", cause, fix)

/** It protects nothing, so only `check` mentions it. */
const harmless = (cause: string, fix = NO_FIX) => note("no-effect", cause, fix)

export const MODULES = absent("modules", 'The hooks in "modules" do not run in zot.', "Use a command handler.")

const CONFIRM = "Start zot with --no-yolo to confirm each call."

type Feature = (value: Node) => Finding | undefined

const isSet = ({ type, value, children }: Node) => type !== "null" && value !== false && children?.length !== 0

const whenSet =
  (finding: Finding): Feature =>
  (value) =>
    isSet(value) ? finding : undefined

const sandbox: Feature = (value) =>
  isSet(value) && !membersOf(value).some((it) => folded(it.name) === "enabled" && it.value.value === false)
    ? absent("sandbox", '"sandbox" is not enforced: commands run with all your rights.', "Run zot in a container.")
    : undefined

const notRun = (key: string) => whenSet(harmless(`The command in "${key}" does not run in zot.`))

const table = (features: Record<string, Feature>) => {
  const byKey = new Map(Object.entries(features).map(([key, feature]) => [folded(key), feature]))
  return ({ name, value }: Member) => byKey.get(folded(name))?.(value)
}

/** What to say about a top-level key of Claude Code's that does less here. */
export const topLevelFeature = table({
  sandbox,
  modules: whenSet(MODULES),
  statusLine: notRun("statusLine"),
  fileSuggestion: notRun("fileSuggestion"),
  apiKeyHelper: notRun("apiKeyHelper"),
  ignorePatterns: whenSet(
    absent("ignorePatterns", '"ignorePatterns" hides no file in zot.', "Put Read(PATTERN) in permissions.deny."),
  ),
  deniedMcpServers: whenSet(
    absent("deniedMcpServers", '"deniedMcpServers" is not enforced.', "Put mcp__SERVER in permissions.deny."),
  ),
  allowedMcpServers: whenSet(
    absent("allowedMcpServers", '"allowedMcpServers" is not enforced.', "Deny the other servers as mcp__SERVER."),
  ),
  strictPluginOnlyCustomization: whenSet(
    absent(
      "strictPluginOnlyCustomization",
      '"strictPluginOnlyCustomization" is not enforced.',
      "Use allowManagedHooksOnly.",
    ),
  ),
  allowManagedPermissionRulesOnly: whenSet(
    harmless('"allowManagedPermissionRulesOnly" has no effect: the deny and ask rules of other files always stay.'),
  ),
})

/** The same for a key of `permissions`. */
export const permissionFeature = table({
  allow: whenSet(harmless('"allow" has no effect: zot runs every call that no rule or guard stops.', CONFIRM)),
  defaultMode: ({ value }) =>
    value === "plan" || value === "dontAsk"
      ? absent(
          "defaultMode",
          `The permission mode ${value} is not enforced: calls run unless a rule stops them.`,
          CONFIRM,
        )
      : harmless('"defaultMode" has no effect in zot.', CONFIRM),
  disableBypassPermissionsMode: whenSet(
    absent("disableBypassPermissionsMode", '"disableBypassPermissionsMode" does not make zot ask.', CONFIRM),
  ),
  additionalDirectories: whenSet(harmless('"additionalDirectories" has no effect: zot can reach every directory.')),
})
