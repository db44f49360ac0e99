import { randomUUID } from "node:crypto"
import * as Fs from "node:fs"
import * as Either from "effect/Either"
import { claudeInput } from "../domain/tool/spelling.js"
import { claudeNames, type ToolCall } from "../domain/tool/tools.js"
import { appendPrivate } from "../runtime/privateFile.js"
import type { JsonObject } from "../shared/json.js"
import { VERSION } from "../shared/product.js"
import { errorMessage } from "../shared/text.js"

const TAIL_BYTES = 64

/** `uuid` is written last, so that a resumed session finds its parent without reading the file. */
const lastUuid = (path: string): string | null => {
  const fd = Fs.openSync(path, Fs.constants.O_RDONLY | Fs.constants.O_NONBLOCK)
  try {
    const tail = Buffer.alloc(TAIL_BYTES)
    const length = Fs.readSync(fd, tail, 0, TAIL_BYTES, Math.max(0, Fs.fstatSync(fd).size - TAIL_BYTES))
    return /"uuid":"([\w-]+)"\}\n$/.exec(tail.toString("utf8", 0, length))?.[1] ?? null
  } finally {
    Fs.closeSync(fd)
  }
}

interface TranscriptOptions {
  readonly path: string
  readonly sessionId: string
  readonly cwd: string
  readonly model: () => string
  readonly onFault: (why: string) => void
}

/** A session's transcript in Claude Code's layout. Writes are synchronous, so each hook finds all that came before it. */
export const makeTranscript = ({ path, sessionId, cwd, model, onFault }: TranscriptOptions) => {
  let parentUuid = Either.getOrNull(Either.try(() => lastUuid(path)))
  let unwrittenText = ""
  /** A prompt is held back until it is known not to be a side question. */
  let unwrittenPrompt: JsonObject | undefined

  const write = (text: () => string) => {
    try {
      appendPrivate(path, text())
    } catch (error) {
      onFault(errorMessage(error))
    }
  }

  const flush = () => {
    const fields = unwrittenPrompt
    unwrittenPrompt = undefined
    if (fields) append("user", fields)
  }

  const append = (type: "user" | "assistant", fields: JsonObject) => {
    flush()
    const common = {
      parentUuid,
      isSidechain: false,
      userType: "external",
      cwd,
      sessionId,
      version: VERSION,
      gitBranch: "",
    }
    const uuid = randomUUID()
    write(() => `${JSON.stringify({ ...common, type, ...fields, timestamp: new Date().toISOString(), uuid })}\n`)
    parentUuid = uuid
  }

  const assistant = (block: JsonObject, stop_reason: string) => {
    const head = { id: `msg_${randomUUID()}`, type: "message", role: "assistant", model: model() }
    append("assistant", {
      message: { ...head, content: [block], stop_reason, usage: { input_tokens: 0, output_tokens: 0 } },
    })
  }

  /** A message is held back until the next event shows why the model stopped. */
  const endMessage = (stopReason: string) => {
    flush()
    if (unwrittenText !== "") assistant({ type: "text", text: unwrittenText }, stopReason)
    unwrittenText = ""
  }

  write(() => "")
  return {
    prompt: (content: string, isMeta: boolean) => {
      flush()
      unwrittenPrompt = { ...(isMeta && { isMeta }), message: { role: "user", content } }
    },
    flush,
    dropPrompt: () => {
      unwrittenPrompt = undefined
    },
    message: (text: string) => {
      endMessage("end_turn")
      unwrittenText = text
    },
    endMessage,
    call: (call: ToolCall) => {
      endMessage("tool_use")
      assistant(
        { type: "tool_use", id: call.id, name: claudeNames(call.name)[0], input: claudeInput(call, cwd) },
        "tool_use",
      )
    },
    result: (tool_use_id: string | undefined, content: string, is_error: boolean, toolUseResult: unknown) =>
      append("user", {
        message: { role: "user", content: [{ tool_use_id, type: "tool_result", content, is_error }] },
        toolUseResult,
      }),
  }
}
