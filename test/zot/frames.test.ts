import { expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { makeLineSplitter } from "../../src/runtime/protocol/lines.js"
import { ZOT_MODE } from "../../src/session/zotMode.js"
import * as Schema from "../../src/shared/schema.js"
import { makeTestHost, mockDiscovery, mockProcessRunner } from "../../src/testing/index.js"
import { anyBytes, soupOf } from "../support/arbitrary.js"
import { SEEDED } from "../support/host.js"
import { hooksOn } from "../support/sandbox.js"

it.prop(
  "lines come whole however the bytes are cut, and a long one costs only itself",
  [soupOf("\n", "é", "😀", "a long stretch"), Schema.toArbitrary(Schema.Int.pipe(Schema.between(1, 9)))],
  ([text, size]) => {
    const lines: Array<string | undefined> = []
    const splitter = makeLineSplitter(12, (line) => lines.push(line))
    const bytes = Buffer.from(text)
    for (let at = 0; at < bytes.length; at += size) splitter.write(bytes.subarray(at, at + size))
    splitter.end()
    expect(lines).toEqual(
      text
        .split("\n")
        .filter(Boolean)
        .map((line) => (Buffer.byteLength(line) > 12 ? undefined : line)),
    )
  },
  SEEDED,
)

const Value = Schema.Union(
  Schema.Literal("bash", "edit", "end", "s1", "chat", 1, null),
  Schema.String,
  Schema.Boolean,
  Schema.Array(Schema.Null),
  Schema.Struct({ edits: Schema.Array(Schema.JsonNumber), command: Schema.JsonNumber }),
)
const FIELDS = "tool_name tool_args session_id step stop text result status system_prompt purpose segments key".split(
  " ",
)
const Frame = Schema.Struct({
  type: Schema.Literal("event", "event_intercept", "request_transform", "panel_key", "hello_ack", "new"),
  event: Schema.Literal("before_agent_start", ...Object.keys(ZOT_MODE.raises)),
  ...Object.fromEntries(FIELDS.map((name) => [name, Schema.optional(Value)])),
})

for (const mode of ["zot", "claude"])
  it.scopedLive.prop(
    `in mode ${mode}, whatever zot sends, each request gets exactly one answer and the guard still works`,
    [Schema.toArbitrary(Schema.Array(Frame)), anyBytes],
    ([frames, junk]) =>
      Effect.gen(function* () {
        const hooks = Object.assign(
          {},
          ...["PreToolUse", "PostToolUse", "Stop", "BeforeAgentStart"].map((event) => hooksOn(event, "true").hooks),
        )
        const layer = Layer.merge(
          mockDiscovery({ settings: { hooks } }),
          mockProcessRunner(() => ({ exit: 2 })),
        )
        const zot = yield* makeTestHost({ layer, env: { ZOT_HOOKS_MODE: mode } })
        yield* zot.send(Buffer.from(junk).toString())
        for (const [id, frame] of frames.entries()) yield* zot.send({ ...frame, id })
        expect((yield* zot.toolCall("bash", { command: "ls" })).blocked).toBe(true)
        yield* zot.shutdown
        const asked = [...frames.entries()].filter(
          ([, { type }]) => type === "event_intercept" || type === "request_transform",
        )
        const answered = zot.frames().flatMap(({ id }) => (typeof id === "number" ? [id] : []))
        expect(answered.sort((a, b) => a - b)).toEqual(asked.map(([id]) => id))
        expect(zot.log()).not.toContain("Internal error")
      }),
    { fastCheck: { ...SEEDED.fastCheck, numRuns: 20 } },
  )
