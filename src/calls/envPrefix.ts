import * as Path from "node:path"
import { FileSystem } from "@effect/platform/FileSystem"
import * as Effect from "effect/Effect"
import type { ToolCall } from "../domain/tool/tools.js"
import { Notifier } from "../engine/Notifier.js"
import { readText } from "../runtime/files.js"
import { stringOf } from "../shared/json.js"
import { LIMITS } from "../shared/limits.js"
import { shellQuote } from "../shared/text.js"

const CONSEQUENCE = "Commands run without its variables for the rest of this session."
const JAILED = `zot's /jail refuses to source CLAUDE_ENV_FILE. ${CONSEQUENCE}`
const NOT_RUN = `A command that sources CLAUDE_ENV_FILE did not run, as happens under /jail. ${CONSEQUENCE}`

interface Written {
  /** What the hooks wrote to `CLAUDE_ENV_FILE`: shell code, or nothing. */
  readonly text: () => string
  readonly directory: Effect.Effect<string | undefined>
}

/**
 * Has each Bash call source a copy of what the hooks wrote to `CLAUDE_ENV_FILE`. An older zot reports no results, so
 * there the copy leaves a mark when it runs, and no mark means that zot refused it.
 */
export const makeEnvPrefix = (written: Written, isOlderZot: () => boolean) =>
  Effect.zipWith(Notifier, FileSystem, (notifier, fs) => {
    /** `tried`: a call has had the prefix since the last turn began. */
    let state: "ready" | "tried" | "dropped" = "ready"
    let copy: { readonly path: string; readonly text: string } | undefined

    const drop = (why: string) => {
      state = "dropped"
      return notifier.warnOnce(why)
    }

    /** The agent can write to the copy, and its content would run unchecked. So it is compared before each use. */
    const verifiedCopy = Effect.gen(function* () {
      const directory = yield* Effect.flatMap(written.directory, Effect.fromNullable)
      const path = Path.join(directory, "env.sh")
      const text = `${isOlderZot() ? `: > ${shellQuote(`${path}.ran`)}\n` : ""}${written.text()}\n`
      if ((yield* Effect.orElseSucceed(readText(path), () => undefined)) === text) return path
      if (copy?.text === text) yield* notifier.warnOnce("The copy of CLAUDE_ENV_FILE was changed, and is restored.")
      copy = { path, text }
      yield* fs.makeDirectory(directory, { recursive: true, mode: 0o700 })
      yield* fs.remove(path, { recursive: true, force: true })
      yield* fs.writeFileString(path, text, { flag: "wx", mode: 0o600 })
      return path
    }).pipe(
      Effect.orElse(() => Effect.as(drop(`The copy of CLAUDE_ENV_FILE cannot be written. ${CONSEQUENCE}`), undefined)),
      Effect.unsafeMakeSemaphore(1).withPermits(1),
    )

    return {
      /** The arguments with the prefix, for a call that gets one. */
      add: Effect.fnUntraced(function* ({ name, args }: ToolCall) {
        const command = name === "bash" ? stringOf(args.command) : undefined
        if (state === "dropped" || !command?.trim() || written.text() === "") return undefined
        // No shell would take a longer one, and the answer must fit in a frame.
        const path = JSON.stringify(args).length > LIMITS.envFileBytes ? undefined : yield* verifiedCopy
        if (path === undefined) return undefined
        state = "tried"
        return { ...args, command: `. ${shellQuote(path)}\n${command}` }
      }),
      /** A text as it would be without the prefix. */
      remove: (text: string) =>
        copy ? text.replace(`. ${shellQuote(copy.path)}\n`, "").replaceAll(copy.path, "$CLAUDE_ENV_FILE") : text,
      /** Takes the start of a call's result. Gives whether the prefix was why zot refused the call. */
      wasRefused: (result = "") =>
        copy && result.startsWith("jailed") && result.includes(copy.path)
          ? Effect.as(drop(JAILED), true)
          : Effect.succeed(false),
      onTurn: Effect.fnUntraced(function* (step: number) {
        if (state !== "tried" || copy === undefined || !isOlderZot()) return
        state = "ready"
        const ran = yield* Effect.isSuccess(fs.remove(`${copy.path}.ran`))
        // At step 1, the user may have interrupted the call.
        if (!ran && step > 1) yield* drop(NOT_RUN)
      }),
    }
  })

export type EnvPrefix = Effect.Effect.Success<ReturnType<typeof makeEnvPrefix>>
