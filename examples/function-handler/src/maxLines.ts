import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import type { HandlerType } from "zot-cluade-hooks"

/** `{"type": "max-lines", "limit": 500}` blocks a write of more lines than that. It starts no process. */
export const maxLines: HandlerType<{ readonly limit: number }> = {
  type: "max-lines",
  mainField: "limit",
  decode: ({ limit }) =>
    typeof limit === "number" && limit > 0
      ? Either.right({ limit })
      : Either.left({ field: "limit", fix: 'Give a number of lines: "limit": 500.' }),
  describe: ({ limit }) => `at most ${limit} lines`,
  run: ({ limit }, { event }) =>
    Effect.sync(() => {
      const content = event.call?.args.content
      const lines = typeof content === "string" ? content.trimEnd().split("\n").length : 0
      const reason = lines > limit ? `The file has ${lines} lines, and the limit is ${limit}. Split it.` : ""
      return { exit: reason ? 2 : 0, stdout: "", stderr: reason, truncated: false }
    }),
  check: (_, { hook }) =>
    Effect.succeed(
      hook.event === "PreToolUse"
        ? []
        : [
            {
              severity: "error",
              code: "too-late",
              cause: "max-lines can block only before the write.",
              fix: "Move it to PreToolUse.",
            },
          ],
    ),
}
