import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as Logger from "effect/Logger"
import type { Hook } from "../../src/index.js"
import { makeStderrLog } from "../../src/runtime/process/stderrLog.js"
import { eventually } from "../support/host.js"

const hook = { source: { path: "/s.json" }, line: 1 } as Hook

const recording = Effect.map(makeStderrLog, (log) => {
  const records: Array<string> = []
  const logger = Logger.make(({ message }) => records.push(String(message).replace("stderr of /s.json:1: ", "")))
  const write = (...chunks: Array<Buffer>) =>
    Effect.provide(log(hook, chunks), Logger.replace(Logger.defaultLogger, logger))
  return { records, write }
})

describe("a hook's stderr in the log", () => {
  it.scopedLive("is one record when it is short, however it arrived", () =>
    Effect.gen(function* () {
      const { records, write } = yield* recording
      yield* write()
      yield* write(...[...Buffer.from("größe\n")].map((byte) => Buffer.of(byte)))
      expect(records).toEqual(["größe"])
    }),
  )

  it.scopedLive("follows in the background when it is long, with no character split", () =>
    Effect.gen(function* () {
      const { records, write } = yield* recording
      const text = "a€😀".repeat(30_001)
      const bytes = Buffer.from(text)
      yield* write(bytes.subarray(0, 65_538), bytes.subarray(65_538))
      expect(records.join("").length).toBeLessThan(text.length / 2)
      yield* eventually(() => records.join(""), text)
    }),
  )

  it.scopedLive("is cut, and says so, when 16 runs are waiting", () =>
    Effect.gen(function* () {
      const { records, write } = yield* recording
      for (let run = 0; run < 17; run++) yield* write(Buffer.alloc(2 ** 21, "x"))
      expect(records.filter((record) => record.endsWith("[cut, since the log is behind]"))).toHaveLength(1)
    }),
  )
})
