import { spawnSync } from "node:child_process"
import { writeFileSync } from "node:fs"
import { resolve } from "node:path"
import * as Effect from "effect/Effect"
import type { JsonObject } from "../../src/index.js"
import type { TestHost, ToolCallAnswer } from "../../src/testing/index.js"

export type Reply = string | { readonly tool: string; readonly args: JsonObject }

export interface Message {
  readonly text: string
  readonly isResult?: boolean
}

const execute = (project: string, tool: string, args: JsonObject) => {
  if (tool === "write") {
    writeFileSync(resolve(project, String(args.path)), String(args.content))
    return { text: String(args.content), ok: true }
  }
  const { stdout, status } = spawnSync("sh", ["-c", `exec 2>&1; ${args.command}`], { cwd: project, encoding: "utf8" })
  return { text: `$ ${args.command}\n${stdout && `\n${stdout}`}\n[exit ${status}]  Took 0.0s`, ok: status === 0 }
}

/** The loop of a zot that has request transforms, with a scripted model. `history` is what zot itself stores. */
export const makeAgent = (
  zot: TestHost,
  replies: Array<Reply> = [],
  history: Array<Message> = [],
  session_id = "s1",
) => {
  /** The text of each message of each request, as the model got it. */
  const requests: Array<Array<string>> = []
  const calls: Array<ToolCallAnswer> = []
  const refusals: Array<string> = []
  const emit = (event: string, fields: JsonObject = {}) => zot.emit(event, { session_id, cwd: zot.project, ...fields })
  const intercept = (event: string, fields: JsonObject) =>
    zot.request({ type: "event_intercept", event, session_id, ...fields })

  const transform = (purpose: string, messages: ReadonlyArray<Message>) =>
    Effect.gen(function* () {
      const segments = messages.map(({ text, isResult }, at) => ({
        id: `m${at}.c0${isResult ? ".r.c0" : ""}`,
        kind: "text",
        text,
      }))
      const all = [
        { id: "system", kind: "text", text: "You are zot." },
        ...segments,
        { id: "t0.description", kind: "text", text: "bash" },
      ]
      const answer = yield* zot.request({
        type: "request_transform",
        session_id,
        purpose,
        deadline_ms: Date.now() + 300_000,
        segments: all,
      })
      const replaced = answer.replacements as Record<string, string>
      return [
        ...(answer.prepend_user_context ? [String(answer.prepend_user_context)] : []),
        ...segments.map(({ id, text }) => replaced[id] ?? text),
      ]
    })

  const useTool = ({ tool, args }: Exclude<Reply, string>) =>
    Effect.gen(function* () {
      const call = { tool_id: `call-${history.length}`, tool_name: tool, tool_args: args }
      yield* emit("tool_call", call)
      yield* emit("turn_end", { stop: "tool_use" })
      const answer = yield* intercept("tool_call", call)
      const [blocked, reason, tool_args] = [
        answer.block === true,
        answer.reason as string,
        (answer.modified_args ?? args) as JsonObject,
      ]
      calls.push({ blocked, reason, args: tool_args })
      const { text, ok } = blocked ? { text: reason, ok: false } : execute(zot.project, tool, tool_args)
      const status = blocked ? "blocked" : ok ? "completed" : "failed"
      history.push({ text: "" }, { text, isResult: true })
      yield* emit("tool_result", {
        ...call,
        tool_args,
        status,
        executed: !blocked,
        result: { content: [{ type: "text", text }], is_error: !ok },
      })
    })

  /** One prompt, to the end of its run. */
  const prompt = (text: string, isClaudeMode = true) =>
    Effect.gen(function* () {
      yield* emit("user_prompt_submit", { text })
      history.push({ text })
      for (let step = 1; ; step++) {
        yield* emit("turn_start", { step })
        const turn = isClaudeMode ? yield* intercept("turn_start", { step }) : { block: false, reason: "" }
        if (turn.block) {
          refusals.push(String(turn.reason))
          return yield* emit("turn_end", { stop: "error", error: turn.reason })
        }
        requests.push(isClaudeMode ? yield* transform("chat", history) : history.map(({ text }) => text))
        const reply = replies.shift() ?? "Done."
        yield* emit("assistant_message", typeof reply === "string" ? { text: reply } : {})
        if (typeof reply !== "string") yield* useTool(reply)
        else {
          history.push({ text: reply })
          return yield* emit("turn_end", { stop: "end" })
        }
      }
    })

  let taken = 0
  const submits = () => zot.frames().filter(({ type }) => type === "submit")

  /** Waits for the extension to submit a prompt, and runs it. */
  const takeSubmit = Effect.suspend(() => zot.waitFor(() => submits().length > taken)).pipe(
    Effect.flatMap(() => prompt(String(submits()[taken++]?.text))),
  )

  return {
    requests,
    calls,
    refusals,
    history,
    emit,
    transform,
    prompt,
    submits,
    takeSubmit,
    last: () => requests.at(-1)?.join("\n") ?? "",
  }
}
