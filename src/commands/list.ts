import * as Effect from "effect/Effect"
import type { Snapshot } from "../config/HookLoader.js"
import type { LoadedHook } from "../domain/hook/hook.js"

/** A hook as the commands report it. */
export const describeHook = (hook: LoadedHook) => ({
  event: hook.event,
  matcher: hook.matcher,
  source: hook.source.path,
  line: hook.line,
  command: hook.description,
  type: hook.handler.type,
  scope: hook.source.scope,
  owner: hook.source.owner?.name ?? null,
  mode: hook.mode,
  if: hook.condition ?? null,
  timeout: hook.timeoutMs / 1000,
  async: hook.async,
  onFailure: hook.onFailure,
})

export type HookDescription = ReturnType<typeof describeHook>

export const list = ({ hooks }: Snapshot) => {
  const data = hooks.all.map(describeHook)
  const rows = data.map(({ event, matcher, source, command }) => [event, matcher, source, command])
  return Effect.succeed({ data, lines: rows.map((cells) => ({ text: cells.join("  "), cells })) })
}
