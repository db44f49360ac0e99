import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Layer from "effect/Layer"
import { ProcessRunner } from "zot-cluade-hooks"

/** One run of a hook. It leaves out `stdin`, `env` and the output, which can hold secrets. */
export interface AuditRecord {
  readonly time: string
  readonly event: string
  readonly source: string
  readonly exit: number | string
  readonly durationMs: number
}

/** Wraps the runner that it is given, and hands a record of each run to `write`. */
export const auditedRunner = (write: (record: AuditRecord) => void) =>
  Layer.effect(
    ProcessRunner,
    Effect.map(ProcessRunner, (inner) =>
      ProcessRunner.of({
        run: (request) =>
          Effect.flatMap(Clock.currentTimeMillis, (start) =>
            Effect.onExit(inner.run(request), (exit) =>
              Effect.gen(function* () {
                const { event, source, line } = request.hook
                const record: AuditRecord = {
                  time: new Date(start).toISOString(),
                  event,
                  source: `${source.path}:${line}`,
                  exit: Exit.isSuccess(exit) ? exit.value.exit : Exit.isInterrupted(exit) ? "cancelled" : "not started",
                  durationMs: (yield* Clock.currentTimeMillis) - start,
                }
                // A fault in the audit must not cost the hook's verdict.
                yield* Effect.orElse(
                  Effect.try(() => write(record)),
                  () => Effect.logWarning("The audit record could not be written."),
                )
              }),
            ),
          ),
      }),
    ),
  )
