import * as Fs from "node:fs"
import * as Path from "node:path"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import type { ToolCallOutcome } from "../../calls/stages.js"
import { resultTexts, type ZotEvent } from "../../domain/event/zotEvent.js"
import { Notifier } from "../../engine/Notifier.js"
import { readSmallFile } from "../../runtime/privateFile.js"
import { listOr, objectOr, stringOf } from "../../shared/json.js"
import { LIMITS } from "../../shared/limits.js"
import type { Conversation } from "./conversation.js"

const CONSEQUENCE = "Commands run without its variables for the rest of this session."
const JAILED = `zot's /jail refuses to source CLAUDE_ENV_FILE. ${CONSEQUENCE}`
const NOT_RUN = `A command that sources CLAUDE_ENV_FILE did not run, as happens under /jail. ${CONSEQUENCE}`
const REPEAT = "The call was refused because of a line that a hook put in front of it. Repeat the call."

const quoted = (path: string) => `'${path.replaceAll("'", "'\\''")}'`

/** `tried`: a call has had the prefix since the last turn began. */
type State = "ready" | "tried" | "dropped"

/** Has each Bash call source a copy of what the hooks wrote to `CLAUDE_ENV_FILE`, and hides that from zot's events. */
export const makeEnvPrefix = (conversation: Conversation) =>
  Effect.map(Notifier, (notifier) => {
    const { envFiles } = conversation
    // An older zot reports no results. There the copy leaves a mark when it runs, and no mark means a refusal.
    const needsMark = conversation.sessionId === undefined
    let state: State = "ready"
    let copy: { readonly path: string; readonly line: string; readonly text: string } | undefined

    const markOf = (path: string) => `${path}.ran`
    const drop = (why: string) => {
      state = "dropped"
      return notifier.warnOnce(why)
    }

    /** The agent can write to the copy, and its content would run unchecked. So it is compared before each use. */
    const verifiedLine = Effect.gen(function* () {
      const directory = yield* envFiles.directory
      if (directory === undefined) return undefined
      const path = Path.join(directory, "env.sh")
      const text = `${needsMark ? `: > ${quoted(markOf(path))}\n` : ""}${envFiles.text()}\n`
      const onDisk = Either.getOrUndefined(Either.try(() => readSmallFile(path, Buffer.byteLength(text))))
      if (onDisk === text) return copy?.line
      if (copy?.text === text) yield* notifier.warnOnce("The copy of CLAUDE_ENV_FILE was changed, and is restored.")
      copy = { path, text, line: `. ${quoted(path)}` }
      const written = Either.try(() => {
        Fs.mkdirSync(directory, { recursive: true, mode: 0o700 })
        Fs.rmSync(path, { recursive: true, force: true })
        Fs.writeFileSync(path, text, { flag: "wx", mode: 0o600 })
      })
      if (Either.isRight(written)) return copy.line
      return yield* Effect.as(drop(`The copy of CLAUDE_ENV_FILE cannot be written. ${CONSEQUENCE}`), undefined)
    })

    const add = (outcome: ToolCallOutcome) =>
      Effect.gen(function* () {
        const { name, args } = outcome.call
        const command = name === "bash" && outcome.blocked === undefined ? stringOf(args.command) : undefined
        if (state === "dropped" || !command?.trim() || envFiles.text() === "") return outcome
        // No shell would take it, and the answer must fit in a frame.
        if (JSON.stringify(args).length > LIMITS.envFileBytes) return outcome
        const line = yield* verifiedLine
        if (line === undefined) return outcome
        state = "tried"
        return { ...outcome, rewrite: { ...args, command: `${line}\n${command}` } }
      })

    /** The event as it would be without the prefix. */
    const remove = (zotEvent: ZotEvent): ZotEvent => {
      if (copy === undefined || !("tool_name" in zotEvent) || zotEvent.tool_name !== "bash") return zotEvent
      const { line, path } = copy
      const without = (text: string) => text.replace(`${line}\n`, "").replaceAll(path, "$CLAUDE_ENV_FILE")
      if (zotEvent.event === "tool_confirmation_requested")
        return { ...zotEvent, tool_preview: zotEvent.tool_preview?.replace(line, "").trimStart() }
      if (zotEvent.event !== "tool_result") return zotEvent
      const args = objectOr(zotEvent.tool_args)
      const command = stringOf(args.command)
      const content = listOr(objectOr(zotEvent.result).content)
        .map(objectOr)
        .map((block) => (typeof block.text === "string" ? { ...block, text: without(block.text) } : block))
      return {
        ...zotEvent,
        ...(command?.startsWith(`${line}\n`) && { tool_args: { ...args, command: command.slice(line.length + 1) } }),
        ...(zotEvent.result && { result: { ...zotEvent.result, content } }),
      }
    }

    return {
      add,
      remove,
      /** Takes the event as zot sent it. */
      onResult: (sent: ZotEvent) => {
        const [text = ""] = sent.event === "tool_result" ? resultTexts(sent) : []
        if (copy === undefined || !text.startsWith("jailed") || !text.includes(copy.path)) return Effect.void
        return Effect.zipRight(drop(JAILED), conversation.addToNextRequest(REPEAT))
      },
      onTurn: (step: number) =>
        Effect.suspend(() => {
          if (state !== "tried" || copy === undefined || !needsMark) return Effect.void
          const mark = markOf(copy.path)
          state = "ready"
          const ran = Either.isRight(Either.try(() => Fs.rmSync(mark)))
          // At step 1, the user may have interrupted the call.
          return ran || step === 1 ? Effect.void : drop(NOT_RUN)
        }),
    }
  })
