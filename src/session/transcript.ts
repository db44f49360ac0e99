import { randomUUID } from "node:crypto"
import { hideInJson } from "../domain/secrets/Hide.js"
import { claudeInput } from "../domain/tool/spelling.js"
import { claudeNames, type ToolCall } from "../domain/tool/tools.js"
import type { DiskReader } from "../runtime/Disk.js"
import { appendPrivate } from "../runtime/files.js"
import type { JsonObject } from "../shared/json.js"
import { VERSION } from "../shared/product.js"
import { errorMessage } from "../shared/text.js"

const TAIL_BYTES = 64
const MAX_UNSAVED = 32

interface TranscriptOptions {
  readonly path: string
  readonly sessionId: string
  readonly cwd: string
  readonly model: () => string
  readonly hide?: (text: string) => string
  /** Whether any hook could read it. `undefined` while that is not known, and until then its lines are kept back. */
  readonly isWanted: () => boolean | undefined
  readonly onFault: (why: string) => void
}

/** A session's transcript in Claude Code's layout. Writes are synchronous, so each hook finds all that came before it. */
export const makeTranscript = (
  { path, sessionId, cwd, model, hide = (text) => text, isWanted, onFault }: TranscriptOptions,
  disk: DiskReader,
) => {
  const unsaved: Array<() => JsonObject> = []
  let parentUuid: string | null | undefined
  /** A message is held back until the next event shows why the model stopped. */
  let message = ""
  /** A prompt is held back until it is known not to be a side question. */
  let prompt: JsonObject | undefined

  /** `uuid` is written last, so that a resumed session finds its parent without reading the file. */
  const lastUuid = () => /"uuid":"([\w-]+)"\}\n$/.exec(String(disk.bytes(path, -TAIL_BYTES, TAIL_BYTES)))?.[1] ?? null

  const save = () => {
    if (parentUuid !== undefined && unsaved.length === 0) return
    parentUuid ??= lastUuid()
    const common = { isSidechain: false, userType: "external", cwd, sessionId, version: VERSION, gitBranch: "" }
    try {
      const lines = unsaved.splice(0).map((fields) => {
        const line = {
          parentUuid,
          ...common,
          ...hideInJson(hide, fields()),
          timestamp: new Date().toISOString(),
          uuid: randomUUID(),
        }
        parentUuid = line.uuid
        return `${JSON.stringify(line)}\n`
      })
      appendPrivate(path, lines.join(""))
    } catch (error) {
      onFault(errorMessage(error))
    }
  }

  const add = (fields?: () => JsonObject, canWait = false) => {
    const held = prompt
    prompt = undefined
    unsaved.push(...(held ? [() => held] : []), ...(fields ? [fields] : []))
    if (isWanted() === false) unsaved.length = 0
    else if (isWanted() && !(canWait && unsaved.length < MAX_UNSAVED)) save()
    // A flood during a slow load must not fill the memory.
    unsaved.splice(0, unsaved.length - MAX_UNSAVED)
  }

  const assistant = (block: () => JsonObject, stop_reason: string) =>
    add(() => {
      const head = { id: `msg_${randomUUID()}`, type: "message", role: "assistant", model: model() }
      const usage = { input_tokens: 0, output_tokens: 0 }
      return { type: "assistant", message: { ...head, content: [block()], stop_reason, usage } }
    }, stop_reason === "tool_use")

  const endMessage = (stopReason = "end_turn") => {
    const text = message
    message = ""
    if (text === "") add(undefined, stopReason === "tool_use")
    else assistant(() => ({ type: "text", text }), stopReason)
  }

  return {
    save,
    endMessage,
    prompt: (content: string, isMeta: boolean) => {
      add()
      prompt = { type: "user", ...(isMeta && { isMeta }), message: { role: "user", content } }
    },
    keepPrompt: () => add(),
    dropPrompt: () => {
      prompt = undefined
    },
    message: (text: string) => {
      endMessage()
      message = text
    },
    /** zot may be waiting, so it is written with the next `save`. */
    call: (call: ToolCall) => {
      endMessage("tool_use")
      const { id, name } = call
      assistant(() => ({ type: "tool_use", id, name: claudeNames(name)[0], input: claudeInput(call, cwd) }), "tool_use")
    },
    /** It is written with the next `save`, once the secrets that it may hold are known. */
    result: (tool_use_id: string | undefined, content: string, is_error: boolean, response: () => unknown) => {
      add()
      unsaved.push(() => ({
        type: "user",
        message: { role: "user", content: [{ tool_use_id, type: "tool_result", content, is_error }] },
        toolUseResult: response(),
      }))
    },
  }
}
