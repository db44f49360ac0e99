import * as Either from "effect/Either"
import type { Node } from "jsonc-parser"
import { eventNamed } from "../../domain/event/eventName.js"
import { at, type Diagnostic, error, warning } from "../../domain/hook/diagnostic.js"
import type { Source } from "../../domain/hook/hook.js"
import { hasStandardHandler } from "../../domain/hook/hook.js"
import type { Settings, UnusableFile } from "../../domain/hook/settings.js"
import type { HandlerTable } from "../../handlers/HookHandlers.js"
import { listOr, objectOr } from "../../shared/json.js"
import { NAME } from "../../shared/product.js"
import { readEntries } from "./entries.js"
import { type Document, memberOf, membersOf, nodeValue, parseDocument } from "./jsonc.js"

const strings = (node: Node | undefined) =>
  node?.type === "array" ? listOr(nodeValue(node)).filter((item) => typeof item === "string") : undefined

const scalars = (node: Node | undefined) =>
  Object.entries(objectOr(nodeValue(node))).filter(([, value]) => typeof value !== "object")

/** The keys beside `hooks` that look as if they did something, and do not. */
const misplacedKeys = (source: Source, { lineOf }: Document, root: Node | undefined): ReadonlyArray<Diagnostic> =>
  membersOf(root).flatMap(({ name, key, value }) => {
    const here = (finding: Parameters<typeof at>[2]) => [at(source.path, lineOf(key), finding)]
    const claude = source.family === "claude"
    if ((eventNamed(name) && value.type === "array") || (name !== "hooks" && name.toLowerCase() === "hooks"))
      return here(warning("misplaced-hooks", `"${name}" is ignored here.`, 'Put the events inside a "hooks" key.'))
    if (name === "permissions" && claude && strings(memberOf(value, "deny"))?.length) {
      const fix = 'To block those calls here, add a PreToolUse hook with "if": RULE and "command": "exit 2".'
      return here(error("permissions-deny", "zot does not enforce permissions.deny.", fix))
    }
    if (name === "disableAllHooks" && value.value === true && !claude)
      return here(warning("ignored-key", "disableAllHooks counts only in Claude's files.", "Remove the hooks instead."))
    const isOptionsFile = source.scope === "user" && source.path.endsWith(`/${NAME}.json`)
    if (name === "options" && !isOptionsFile && ["mode", "onFailure", "trust"].some((key) => memberOf(value, key)))
      return here(warning("ignored-key", "Options are ignored in this file.", `Move them to $ZOT_HOME/${NAME}.json.`))
    return []
  })

export const decodeSettings = (
  source: Source,
  text: string,
  handlers: HandlerTable,
): Either.Either<Settings, UnusableFile> =>
  Either.map(parseDocument(source.path, text), (document) => {
    const root = source.under === undefined ? document.root : memberOf(document.root, source.under)
    const read = membersOf(root)
      .filter(({ name }) => name === "hooks")
      .map(({ value }) => readEntries(source, document, value, handlers))
    const all = read.flatMap(({ entries }) => entries)
    const claudeKey = (name: string) => (source.family === "claude" && !source.owner ? memberOf(root, name) : undefined)
    const disable = claudeKey("disableAllHooks")
    return {
      source,
      blank: document.root === undefined,
      entries: all.filter(hasStandardHandler),
      otherEntries: all.flatMap((entry, position) => (hasStandardHandler(entry) ? [] : [{ ...entry, position }])),
      diagnostics: [...read.flatMap(({ diagnostics }) => diagnostics), ...misplacedKeys(source, document, root)],
      disableAllHooks:
        disable?.type === "boolean" ? { value: disable.value, line: document.lineOf(disable) } : undefined,
      env: Object.fromEntries(scalars(claudeKey("env")).map(([name, value]) => [name, String(value)])),
      plugins: membersOf(claudeKey("enabledPlugins")).map(({ name, key, value }) => ({
        id: name,
        enabled: value.value === true,
        source,
        line: document.lineOf(key),
      })),
      allowedHttpHookUrls: strings(claudeKey("allowedHttpHookUrls")),
      httpHookAllowedEnvVars: strings(claudeKey("httpHookAllowedEnvVars")),
    }
  })
