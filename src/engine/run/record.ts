import * as Effect from "effect/Effect"
import type { LoadedHook } from "../../domain/hook/hook.js"
import type { RuleEntry } from "../../domain/rules/rule.js"
import type { HistoryEntry } from "../../runtime/History.js"
import { History } from "../../runtime/History.js"
import { Project } from "../../shared/Project.js"
import { clipBytes, withoutUrlSecrets } from "../../shared/text.js"
import type { EventRequest } from "./request.js"

/** How the history states a hook. */
export const historyName = (hook: LoadedHook): string => clipBytes(withoutUrlSecrets(hook.description), 200)

type Row = Pick<HistoryEntry, "verdict" | "status"> & { readonly durationMs?: number }

/** Adds a row about a hook or a rule to the history. The call is known there only by its id. */
export const record = (subject: LoadedHook | RuleEntry, row: Row, { event, dryRun }: EventRequest) =>
  Effect.zipWith(History, Project, (history, project) =>
    history.record({
      time: new Date().toISOString(),
      project,
      event: event.name,
      tool: event.call && clipBytes(event.call.name, 100),
      ...("text" in subject
        ? { hook: clipBytes(withoutUrlSecrets(subject.text), 200), rule: true }
        : { hook: historyName(subject), id: subject.id }),
      file: subject.source.path,
      line: subject.line,
      durationMs: 0,
      ...row,
      session: event.sessionId && clipBytes(event.sessionId, 100),
      call: event.call?.id && clipBytes(event.call.id, 100),
      dryRun: dryRun || undefined,
    }),
  )
