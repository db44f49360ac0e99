import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as Layer from "effect/Layer"
import { ConfigSchema, type HandlerType, ProcessRunner, withHandlers } from "../../src/index.js"
import { makeTestHost, mockDiscovery, mockProcessRunner } from "../../src/testing/index.js"
import { noteWith, start } from "../support/host.js"
import { hooksOn, specific, ZOT_FILE } from "../support/sandbox.js"

const exited = (exit: number, stdout = "", stderr = "") => ({ exit, stdout, stderr, truncated: false })

const append: HandlerType<{ readonly text: string }> = {
  type: "append",
  decode: ({ text }) =>
    typeof text === "string" ? Either.right({ text }) : Either.left({ field: "text", fix: "Give text." }),
  describe: ({ text }) => `append ${text}`,
  run: ({ text }, { event }) =>
    Effect.sync(() =>
      exited(0, JSON.stringify(specific({ updatedInput: { command: event.call?.args.command + text } }))),
    ),
}

const hostWith = (
  type: HandlerType,
  handlers: ReadonlyArray<string | object>,
  more: Layer.Layer<never, never, ConfigSchema> = Layer.empty,
) =>
  makeTestHost({
    layer: Layer.mergeAll(withHandlers(type), mockDiscovery({ settings: hooksOn("PreToolUse", ...handlers) }), more),
  })

describe("a team's handler type", () => {
  it.scoped("runs in the file's order among commands, and is among a ConfigSchema's entries", () =>
    Effect.gen(function* () {
      const seen: Array<string> = []
      const watching = Layer.effect(
        ConfigSchema,
        Effect.map(ConfigSchema, ({ load }) => ({
          load: (source) =>
            Effect.tap(load(source), ({ entries }) => seen.push(...entries.map(({ handler }) => handler.type))),
        })),
      )
      const runner = mockProcessRunner((_, { tool_input }) => ({
        exit: JSON.stringify(tool_input).includes('"lsA"') ? 0 : 2,
      }))
      const handlers = [{ type: "append", text: "A" }, "between", { type: "append", text: "B" }]
      const zot = yield* hostWith(append, handlers, Layer.merge(watching, runner))
      expect(yield* zot.toolCall("bash", { command: "ls" })).toMatchObject({
        blocked: false,
        args: { command: "lsAB" },
      })
      expect(seen).toEqual(["append", "command", "append"])
    }),
  )

  it.scoped("gets the team's own ProcessRunner", () =>
    Effect.gen(function* () {
      const viaProcess: HandlerType = {
        ...append,
        run: (_, { hook, cwd, env, payload, timeoutMs }) =>
          Effect.flatMap(ProcessRunner, ({ run }) => run({ hook, argv: ["x"], cwd, env, stdin: payload, timeoutMs })),
      }
      const runner = mockProcessRunner(({ hook }) => ({ exit: 2, stderr: hook.handler.type }))
      const zot = yield* hostWith(viaProcess, [{ type: "append", text: "A" }], runner)
      expect((yield* zot.toolCall("bash", { command: "ls" })).reason).toBe("append")
    }),
  )

  it.scopedLive("is named when a field is wrong, and follows onFailure when it throws", () =>
    Effect.gen(function* () {
      const throwing = { ...append, run: () => Effect.dieMessage("a bug") }
      const zot = yield* hostWith(throwing, [{ type: "append" }, { type: "append", text: "A", onFailure: "block" }])
      expect((yield* zot.toolCall("bash", { command: "ls" })).reason).toContain("`append A` could not start")
      expect(yield* noteWith(zot, '"text" is missing')).toContain("Give text.")
    }),
  )

  it.scopedLive("has the files that it names covered by trust", () =>
    Effect.gen(function* () {
      const layer = withHandlers({ ...append, files: (_, { project }) => Effect.succeed([`${project}/rules.txt`]) })
      const files = { [ZOT_FILE]: hooksOn("PreToolUse", { type: "append", text: "A" }), "project/rules.txt": "one" }
      const { box, zot } = yield* start(files, { layer, env: { ZOT_HOOKS_TRUST: "approved" } })
      yield* zot.command("trust --yes")
      expect((yield* zot.toolCall("bash", { command: "ls" })).args).toEqual({ command: "lsA" })
      box.write("project/rules.txt", "two")
      yield* zot.toolCall("bash", { command: "ls" })
      yield* noteWith(zot, "changed after you approved it")
    }),
  )

  it.scopedLive("cannot replace command", () =>
    Effect.gen(function* () {
      yield* noteWith(yield* hostWith({ ...append, type: "command" }, []), "command cannot be replaced")
    }),
  )
})

it.scoped("a handler with args gets the directory that it runs in as PWD, and not zot's", () =>
  Effect.gen(function* () {
    const layer = mockProcessRunner(({ env }) => ({ exit: 2, stderr: env.PWD }))
    const files = { "~/.claude/settings.json": hooksOn("PreToolUse", { command: "guard", args: [] }) }
    const zot = yield* makeTestHost({ layer, files, env: { PWD: "/where/zot/was" } })
    expect((yield* zot.toolCall("bash", { command: "ls" })).reason).toBe(zot.project)
  }),
)
