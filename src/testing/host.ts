import * as Path from "node:path"
import { FileSystem } from "@effect/platform/FileSystem"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Layer from "effect/Layer"
import * as Queue from "effect/Queue"
import type * as Scope from "effect/Scope"
import { RunningTasks } from "../engine/Tasks.js"
import { logTo } from "../runtime/logger.js"
import { onPlatform } from "../runtime/platform.js"
import { type Frame, type Incoming, incomingOf, Protocol } from "../runtime/protocol/Protocol.js"
import { type Services, standardServices } from "../services.js"
import { type JsonObject, parseExactJson, stringifyJson } from "../shared/json.js"
import { type Variables, withVariables } from "../shared/Machine.js"
import { NAME } from "../shared/product.js"
import { makeWaitGroup } from "../shared/waitGroup.js"
import { serveOn } from "../zot/runExtension.js"
import { filesInMemory } from "./memory.js"

export interface TestHostOptions {
  /** Given the standard services, as in `runExtension`. */
  readonly layer?: Layer.Layer<never, unknown, Services>
  /** Default: an empty temporary directory. */
  readonly project?: string
  /** Files that exist only in memory, as text or JSON. A path starts in the project, at `~/` or at `/`. */
  readonly files?: Readonly<Record<string, JsonObject | string>>
  /**
   * The whole environment is this, `PATH`, and a temporary `HOME`, so the developer's own hooks never run. The
   * project's need no approval, unless this sets `ZOT_HOOKS_TRUST`.
   */
  readonly env?: Variables
  /** What the host lists in `hello_ack`. Default: request transforms and `prepend_user_context`. */
  readonly capabilities?: ReadonlyArray<string>
}

/** zot's view of the answer to a tool call. */
export interface ToolCallAnswer {
  readonly blocked: boolean
  readonly reason: string | undefined
  /** What the tool would get. */
  readonly args: JsonObject
}

/** An in-memory zot with the extension running against it. */
export interface TestHost {
  readonly project: string
  readonly home: string
  /** Sends a frame, or a raw line. */
  readonly send: (frame: Frame | string) => Effect.Effect<void>
  /** Sends a one-way event such as `session_start`. */
  readonly emit: (event: string, fields?: JsonObject) => Effect.Effect<void>
  /** Sends a frame with a fresh `id`, and waits for the answer with that `id`. */
  readonly request: (frame: Frame) => Effect.Effect<Frame>
  readonly toolCall: (tool: string, args: JsonObject) => Effect.Effect<ToolCallAnswer>
  /** Runs `/hooks` with these arguments. */
  readonly command: (args: string) => Effect.Effect<Frame>
  /** The first frame from the extension, past or future, that passes the test. */
  readonly waitFor: (test: (frame: Frame) => boolean) => Effect.Effect<Frame>
  /** All frames from the extension so far. */
  readonly frames: () => ReadonlyArray<Frame>
  /** The messages shown to the user so far. */
  readonly notes: () => ReadonlyArray<string>
  /** The extension's log so far. */
  readonly log: () => string
  /** Waits until the extension has read all that was sent, and no hook runs or waits in the queue. */
  readonly idle: Effect.Effect<void>
  /** Sends `shutdown` and waits for the extension to end. Hooks get only 1 s, so wait for `idle` first. */
  readonly shutdown: Effect.Effect<void>
}

const HELLO_ACK = { type: "hello_ack", protocol_version: 1, provider: "openai", model: "gpt-4o" }

const temporaryDirectory = Effect.flatMap(FileSystem, (fs) =>
  Effect.acquireRelease(Effect.flatMap(fs.makeTempDirectory({ prefix: "zot-hooks-test-" }), fs.realPath), (path) =>
    // A hook's background child may still be writing there.
    Effect.orDie(Effect.retry(fs.remove(path, { recursive: true, force: true }), { times: 3 })),
  ),
).pipe(Effect.orDie)

/** Starts the extension against an in-memory host, and completes the handshake. It stops when the scope closes. */
export const makeTestHost = (options: TestHostOptions = {}): Effect.Effect<TestHost, never, Scope.Scope> =>
  Effect.gen(function* () {
    const home = options.env?.HOME ?? (yield* temporaryDirectory)
    const project = options.project === undefined ? yield* temporaryDirectory : Path.resolve(options.project)
    const files = Object.entries(options.files ?? {}).map(([path, content]): [string, string] => [
      path.startsWith("~/") ? Path.join(home, path.slice(2)) : Path.resolve(project, path),
      typeof content === "string" ? content : JSON.stringify(content, null, 2),
    ])
    const memory = yield* filesInMemory(new Map(files))
    const inbox = yield* Queue.unbounded<Incoming>()
    const frames: Array<Frame> = []
    const waiters = new Set<(frame: Frame) => void>()
    const log: Array<string> = []
    let requests = 0
    // Each frame counts as work until the extension asks for the next.
    const running = makeWaitGroup()
    const unhandled: Array<() => void> = []
    let endLast: (() => void) | undefined

    const protocol = Protocol.of({
      receive: Effect.suspend(() => {
        endLast?.()
        return Effect.tap(Queue.take(inbox), () => {
          endLast = unhandled.shift()
        })
      }),
      send: (sent) =>
        Effect.sync(() => {
          const frame = parseExactJson(stringifyJson(sent)) as Frame
          frames.push(frame)
          for (const waiter of [...waiters]) waiter(frame)
        }),
    })

    const send: TestHost["send"] = (frame) =>
      Effect.flatMap(Clock.currentTimeMillis, (now) => {
        const text = typeof frame === "string" ? frame : stringifyJson(frame)
        if (typeof frame === "string" || frame.type !== "shutdown") unhandled.push(running.add())
        return Effect.asVoid(Queue.offer(inbox, incomingOf(text, Buffer.byteLength(text), now)))
      })

    const waitFor: TestHost["waitFor"] = (test) =>
      Effect.async<Frame>((resume) => {
        const look = (frame: Frame) => test(frame) && waiters.delete(look) && resume(Effect.succeed(frame))
        const past = frames.find(test)
        if (past) resume(Effect.succeed(past))
        else waiters.add(look)
      })

    const request: TestHost["request"] = (frame) =>
      Effect.suspend(() => {
        const id = `request-${++requests}`
        return Effect.zipRight(
          send({ ...frame, id }),
          waitFor((answer) => answer.id === id),
        )
      })

    const extension = yield* serveOn(options.layer ?? Layer.empty, NAME).pipe(
      Effect.provideService(Protocol, protocol),
      Effect.provide(standardServices),
      logTo((line) => log.push(line)),
      Effect.provide(memory),
      withVariables({ PATH: process.env.PATH, ZOT_HOOKS_TRUST: "all", ...options.env, HOME: home }),
      Effect.provideService(RunningTasks, running),
      Effect.forkScoped,
    )
    const { capabilities = ["request_transform", "prepend_user_context"] } = options
    yield* send({ ...HELLO_ACK, cwd: project, capabilities })
    yield* waitFor(({ type }) => type === "ready")

    return {
      project,
      home,
      send,
      request,
      waitFor,
      emit: (event, fields) => send({ ...fields, type: "event", event }),
      toolCall: (tool_name, tool_args) =>
        Effect.suspend(() =>
          request({ type: "event_intercept", event: "tool_call", tool_id: `call-${requests}`, tool_name, tool_args }),
        ).pipe(
          Effect.map(({ block, reason, modified_args }) => ({
            blocked: block === true,
            reason: reason as string | undefined,
            args: (modified_args as JsonObject | undefined) ?? tool_args,
          })),
        ),
      command: (args) => request({ type: "command_invoked", name: "hooks", args }),
      frames: () => frames,
      notes: () =>
        frames.filter(({ type, message }) => type === "notify" && message !== "").map(({ message }) => String(message)),
      log: () => log.join(""),
      idle: running.wait,
      shutdown: Effect.zipRight(send({ type: "shutdown" }), Fiber.join(extension)),
    } satisfies TestHost
  }).pipe(onPlatform)
