import * as Either from "effect/Either"
import { decodeSettings } from "../../src/config/file/decodeSettings.js"
import type { Source } from "../../src/domain/hook/source.js"
import { HookHandlers } from "../../src/handlers/HookHandlers.js"

const OF_CLAUDE: Source = { path: "/p/.claude/settings.json", family: "claude", scope: "project" }
export const OF_ZOT: Source = { path: "/p/.zot/zot-cluade-hooks.json", family: "zot", scope: "project" }

/** An object is written with one key to a line. */
export const attempt = (content: unknown, source: Partial<Source> = {}) => {
  const text = typeof content === "string" ? content : JSON.stringify(content, undefined, 2)
  return decodeSettings({ ...OF_CLAUDE, ...source }, text, HookHandlers.defaultValue())
}

export const decode = (content: unknown, source?: Partial<Source>) => Either.getOrThrow(attempt(content, source))
