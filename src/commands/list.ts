import * as Effect from "effect/Effect"
import type { Hook } from "../domain/hook/hook.js"
import { isManaged } from "../domain/hook/source.js"
import type { Given } from "./arguments.js"
import { describeRule } from "./dryRun/describe.js"
import { withWarnings } from "./load.js"

/** A hook as the commands report it. */
export const describeHook = (hook: Hook) => ({
  id: hook.id,
  event: hook.event,
  matcher: hook.matcher,
  source: hook.source.path,
  line: hook.line,
  command: hook.description,
  type: hook.handler.type,
  scope: hook.source.scope === "project" ? "project" : "user",
  managed: isManaged(hook.source),
  owner: hook.source.owner?.name ?? null,
  mode: hook.mode,
  if: hook.condition ?? null,
  timeout: hook.timeoutMs / 1000,
  async: hook.async,
  onFailure: hook.onFailure,
})

export type HookDescription = ReturnType<typeof describeHook>

const table = (data: unknown, rows: ReadonlyArray<ReadonlyArray<string>>) =>
  Effect.succeed({ data, lines: rows.map((cells) => ({ text: cells.join("  "), cells })) })

export const list = ({ flags }: Given) =>
  withWarnings(({ hooks, rules }) =>
    flags.rules
      ? table(
          rules.all.map(describeRule),
          rules.all.map(({ kind, text, source, line }) => [kind, text, source.path, String(line)]),
        )
      : table(
          hooks.all.map(describeHook),
          hooks.all.map(({ event, matcher, source, description }) => [event, matcher, source.path, description]),
        ),
  )
