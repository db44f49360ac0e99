import { spawnSync } from "node:child_process"
import { writeFileSync } from "node:fs"
import { resolve } from "node:path"
import * as Effect from "effect/Effect"
import type { JsonObject } from "../../src/index.js"
import type { TestHost, ToolCallAnswer } from "../../src/testing/index.js"
import { flatten, type Message, mirrorOf, resultMessage, segmentsOf, summaryOf } from "./history.js"

export type { Message }

/** With `result`, the tool does not run, and these are the blocks of its result. */
export interface Call {
  readonly tool: string
  readonly args: JsonObject
  readonly result?: ReadonlyArray<string>
}

/** A text, a call, or the several calls of one step. */
export type Reply = string | Call | ReadonlyArray<Call>

export interface AgentOptions {
  /** Repeat results in a user message, as zot does for OpenAI providers. */
  readonly mirrors?: boolean
}

const execute = (project: string, { tool, result }: Call, args: JsonObject) => {
  if (result) return { texts: result, ok: true }
  if (tool === "write") {
    writeFileSync(resolve(project, String(args.path)), String(args.content))
    return { texts: [String(args.content)], ok: true }
  }
  const { stdout, status } = spawnSync("sh", ["-c", `exec 2>&1; ${args.command}`], { cwd: project, encoding: "utf8" })
  return { texts: [`$ ${args.command}\n${stdout && `\n${stdout}`}\n[exit ${status}]  Took 0.0s`], ok: status === 0 }
}

/** The loop of a zot that has request transforms, with a scripted model. `history` is what zot itself stores. */
export const makeAgent = (
  zot: TestHost,
  replies: Array<Reply> = [],
  history: Array<Message> = [],
  session_id = "s1",
  options: AgentOptions = {},
) => {
  /** The texts of each request, as the model got them. */
  const requests: Array<Array<string>> = []
  const calls: Array<ToolCallAnswer> = []
  const refusals: Array<string> = []
  let isPrepared = false
  const emit = (event: string, fields: JsonObject = {}) => zot.emit(event, { session_id, cwd: zot.project, ...fields })
  const intercept = (event: string, fields: JsonObject) =>
    zot.request({ type: "event_intercept", event, session_id, ...fields })

  const transform = (purpose: string, messages: ReadonlyArray<Message>) =>
    Effect.gen(function* () {
      const segments = segmentsOf(messages)
      const all = [
        { id: "system", kind: "text", text: "You are zot." },
        ...segments,
        { id: "t0.description", kind: "text", text: "bash" },
      ]
      const deadline_ms = Date.now() + 300_000
      const answer = yield* zot.request({ type: "request_transform", session_id, purpose, deadline_ms, segments: all })
      const replaced = answer.replacements as Record<string, string>
      return [
        ...(answer.prepend_user_context ? [String(answer.prepend_user_context)] : []),
        ...segments.map(({ id, text }) => replaced[id] ?? text),
      ]
    })

  const useTools = (step: ReadonlyArray<Call>, messages: Array<Message>) =>
    Effect.gen(function* () {
      const frameOf = ({ tool, args }: Call, n: number) => ({
        tool_id: `call-${messages.length}${n > 0 ? `-${n}` : ""}`,
        tool_name: tool,
        tool_args: args,
      })
      for (const [n, call] of step.entries()) yield* emit("tool_call", frameOf(call, n))
      yield* emit("turn_end", { stop: "tool_use" })
      const results: Array<ReadonlyArray<string>> = []
      for (const [n, call] of step.entries()) {
        const answer = yield* intercept("tool_call", frameOf(call, n))
        const [blocked, reason] = [answer.block === true, answer.reason as string]
        const tool_args = (answer.modified_args ?? call.args) as JsonObject
        calls.push({ blocked, reason, args: tool_args })
        const { texts, ok } = blocked ? { texts: [reason], ok: false } : execute(zot.project, call, tool_args)
        results.push(texts)
        const status = blocked ? "blocked" : ok ? "completed" : "failed"
        const result = { content: texts.map((text) => ({ type: "text", text })), is_error: !ok }
        yield* emit("tool_result", { ...frameOf(call, n), tool_args, status, executed: !blocked, result })
      }
      messages.push(
        { text: "", role: "assistant" },
        resultMessage(results),
        ...(options.mirrors ? mirrorOf(results) : []),
      )
    })

  /** A run, from step 1 to its end. `asks` says which of its requests zot makes of the extension. */
  const run = (messages: Array<Message>, asks: { readonly turns: boolean; readonly transforms: boolean }) =>
    Effect.gen(function* () {
      if (asks.turns && !isPrepared) yield* intercept("before_agent_start", { system_prompt: "You are zot." })
      isPrepared ||= asks.turns
      for (let step = 1; ; step++) {
        yield* emit("turn_start", { step })
        const turn = asks.turns ? yield* intercept("turn_start", { step }) : { block: false, reason: "" }
        if (turn.block) {
          refusals.push(String(turn.reason))
          return yield* emit("turn_end", { stop: "error", error: turn.reason })
        }
        requests.push(
          asks.transforms ? yield* transform("chat", messages) : segmentsOf(messages).map(({ text }) => text),
        )
        const reply = replies.shift() ?? "Done."
        yield* emit("assistant_message", typeof reply === "string" ? { text: reply } : {})
        if (typeof reply !== "string") yield* useTools([reply].flat(), messages)
        else {
          messages.push({ text: reply, role: "assistant" })
          return yield* emit("turn_end", { stop: "end" })
        }
      }
    })

  const send = (text: string, messages = history) =>
    Effect.tap(emit("user_prompt_submit", { text }), () => void messages.push({ text }))

  /** One prompt, to the end of its run. */
  const prompt = (text: string) => Effect.zipRight(send(text), run(history, { turns: true, transforms: true }))

  /** Replaces all but the last `keep` messages with a summary. Gives what the model got to summarise. */
  const compact = (keep = 0, purpose: "compaction_side" | "compaction_in_place" = "compaction_side") =>
    Effect.gen(function* () {
      yield* emit("pre_compact", { message_count: history.length })
      const old = history.slice(0, history.length - keep)
      const inPlace = [...old, { text: "Summarize the preceding conversation now." }]
      const sent = yield* transform(purpose, purpose === "compaction_side" ? [{ text: flatten(old) }] : inPlace)
      // A result whose call is gone goes too. Its mirror stays.
      history.splice(0, old.length + (history[old.length]?.isResult ? 1 : 0), summaryOf(old))
      yield* emit("post_compact", { status: "completed", message_count: history.length })
      return sent
    })

  let taken = 0
  const submits = () => zot.frames().filter(({ type }) => type === "submit")

  return {
    requests,
    calls,
    refusals,
    history,
    emit,
    intercept,
    transform,
    prompt,
    compact,
    submits,
    /** Waits for the extension to submit a prompt, and runs it. */
    takeSubmit: Effect.suspend(() => zot.waitFor(() => submits().length > taken)).pipe(
      Effect.flatMap(() => prompt(String(submits()[taken++]?.text))),
    ),
    /** `/btw`, which runs on a copy of the history. */
    sideQuestion: (text: string) =>
      Effect.suspend(() => {
        const copy = [...history]
        return Effect.zipRight(send(text, copy), run(copy, { turns: false, transforms: false }))
      }),
    /** A prompt in a session of over 10,000 segments or 16 MiB. */
    oversizedPrompt: (text: string) => Effect.zipRight(send(text), run(history, { turns: true, transforms: false })),
    /** A prompt whose request overflows the context. zot compacts, and starts again by itself. */
    overflowingPrompt: (text: string) =>
      Effect.gen(function* () {
        yield* send(text)
        yield* emit("turn_start", { step: 1 })
        yield* intercept("turn_start", { step: 1 })
        yield* transform("chat", history)
        yield* emit("turn_end", { stop: "error", error: "http 400: the maximum context length is exceeded" })
        yield* compact(1)
        yield* run(history, { turns: true, transforms: true })
      }),
    /** The user presses Esc while zot waits for our answer to step 1. */
    escapedPrompt: (text: string) =>
      Effect.gen(function* () {
        yield* send(text)
        yield* emit("turn_start", { step: 1 })
        yield* zot.send({ type: "event_intercept", id: "abandoned", event: "turn_start", session_id, step: 1 })
        yield* emit("turn_end", { stop: "error", error: "context canceled" })
      }),
    reportSubagents: prompt("[auto-swarm update] 1 sub-agent(s) finished:"),
    /** `/clear`. */
    clear: Effect.sync(() => {
      history.length = 0
      isPrepared = false
    }),
    /** A fork, a branch of the tree or an import: the first `length` messages, under a new id. */
    fork: (id: string, length = history.length, host = zot) =>
      Effect.gen(function* () {
        if (host === zot) yield* emit("session_end", { reason: "session_switch" })
        yield* host.emit("session_start", { session_id: id, cwd: host.project })
        return [host, replies, history.slice(0, length), id, options] as const
      }),
    last: () => requests.at(-1)?.join("\n") ?? "",
  }
}

export type Agent = ReturnType<typeof makeAgent>

/** The agent of a fork. With `host`, it opens in another process, as an import does. */
export const forkOf = (agent: Agent, ...where: Parameters<Agent["fork"]>) =>
  Effect.map(agent.fork(...where), (parts) => makeAgent(...parts))
