import * as Effect from "effect/Effect"
import type { TestHostOptions } from "../../src/testing/index.js"
import { type AgentOptions, type Message, makeAgent, type Reply } from "../support/agent.js"
import { CLAUDE_MODE, hostIn, RECORD } from "../support/host.js"
import { CLAUDE_FILE, hooksOn, type Sandbox, sandbox } from "../support/sandbox.js"

export const STATE = "home/zot/zot-cluade-hooks"

export const bash = (command: string) => ({ tool: "bash", args: { command } })

export const settingsOf = (...parts: ReadonlyArray<{ hooks: object }>) => ({
  hooks: Object.assign({}, ...parts.map(({ hooks }) => hooks)),
})

export const withHooks = (...parts: ReadonlyArray<{ hooks: object }>) =>
  sandbox({ [CLAUDE_FILE]: settingsOf(...parts) })

export const recording = (...events: ReadonlyArray<string>) =>
  withHooks(...events.map((event) => hooksOn(event, RECORD)))

/** A session in mode `claude` that has started. */
export const session = (
  box: Sandbox,
  replies: Array<Reply> = [],
  options: TestHostOptions & AgentOptions = {},
  history: Array<Message> = [],
  id = "s1",
) =>
  Effect.gen(function* () {
    const zot = yield* hostIn(box, { ...options, env: { ...CLAUDE_MODE.env, ...options.env } })
    const agent = makeAgent(zot, replies, history, id, options)
    yield* agent.emit("session_start")
    return { box, zot, agent }
  })
