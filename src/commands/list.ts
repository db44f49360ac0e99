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

export const list = ({ hooks }: Snapshot): ReadonlyArray<HookDescription> => hooks.all.map(describeHook)
