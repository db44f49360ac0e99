import { closeSync, fstatSync, openSync, readFileSync, writeFileSync } from "node:fs"
import * as Fc from "effect/FastCheck"
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest"
import { makeLineSplitter } from "../../src/runtime/protocol/lines.js"
import { makeTrafficRecord, requestInPieces, requestOf, unfinishedIn } from "../../src/runtime/protocol/traffic.js"
import { type Entry, type Journal, openJournal, recoveryOn } from "../../src/runtime/restart/journal.js"
import type { Launch } from "../../src/runtime/restart/launch.js"
import { sandbox } from "../support/sandbox.js"

beforeAll(() => void vi.useFakeTimers({ toFake: ["setTimeout"] }))
afterAll(() => void vi.useRealTimers())

const entry = (key: string, text: string): Entry => [key, Buffer.from(text)]

/** Two files as the launcher leaves them. Each `open` is a new process. */
const stateFiles = () => {
  const box = sandbox({ a: "\n", b: "\n" })
  const [a, b] = [openSync(box.path("a"), "r+"), openSync(box.path("b"), "r+")]
  onTestFinished(() => [a, b].forEach(closeSync))
  return {
    open: () => openJournal(a, b, (error) => expect.unreachable(String(error))),
    read: (name: string) => readFileSync(box.path(name)),
    write: (name: string, bytes: Buffer) => writeFileSync(box.path(name), bytes),
    size: () => fstatSync(a).size + fstatSync(b).size,
  }
}

describe("the journal", () => {
  const [first, second, third] = [entry("one", "1 x\n"), entry("two words", "é\n\n"), entry("three", "")]

  it("loses only the entry that a kill cut, at any byte, and goes on", () => {
    const files = stateFiles()
    const journal = files.open()
    journal.append(first)
    const whole = files.read("b").length
    journal.append(second)
    const bytes = files.read("b")
    for (let length = whole; length < bytes.length; length++) {
      files.write("b", bytes.subarray(0, length))
      files.open().append(third)
      expect(files.open().past).toEqual([first, third])
    }
  })

  it("has the old entries or the new when a kill cuts a replacement, at any byte", () => {
    const files = stateFiles()
    const journal = files.open()
    journal.append(first)
    const old = files.read("b")
    journal.replace([second, third])
    const fresh = files.read("a")
    for (let length = 0; length <= fresh.length; length++) {
      files.write("b", old)
      files.write("a", fresh.subarray(0, length))
      expect(files.open().past).toEqual(length < fresh.length ? [first] : [second, third])
    }
  })

  it("stays small under endless traffic, and keeps the values and the request that is never answered", () => {
    const [values, files] = [stateFiles(), stateFiles()]
    const { keep, traffic = expect.unreachable() } = recoveryOn({} as Launch, values.open(), files.open())
    const record = makeTrafficRecord(traffic, unfinishedIn([]))
    keep("kept", { a: 1 })
    keep("dropped", 2)
    keep("dropped", undefined)
    for (let n = 0; n < 1000; n++) {
      const request = { type: "event_intercept", id: `r${n}`, event: "tool_call" } as const
      record.read(Buffer.from(`${JSON.stringify({ ...request, text: "x".repeat(10_000) })}\n`))
      record.noted(request, "")
      keep("changing", `${n}`.repeat(1000))
      keep("changing", undefined)
      if (n > 0) record.answered(request.id)
      vi.runAllTimers()
    }
    expect(Math.max(files.size(), values.size())).toBeLessThan(1_000_000)
    const next = recoveryOn({} as Launch, values.open(), files.open())
    expect([...next.previous]).toEqual([["kept", '{"a":1}']])
    expect(unfinishedIn(next.traffic?.past ?? []).requests.map(({ id }) => id)).toEqual(["r0"])
  })
})

describe("the record of the traffic", () => {
  const frames = Fc.array(
    Fc.record({
      type: Fc.constantFrom("event", "event_intercept", "request_transform"),
      length: Fc.constantFrom(0, 500, 300_000),
      isIdLast: Fc.boolean(),
      isAnswered: Fc.boolean(),
    }),
    { minLength: 1, maxLength: 5 },
  )

  it("leaves exactly the unanswered requests, wherever the chunks and the kill fall", () =>
    Fc.assert(
      Fc.property(
        frames,
        Fc.integer({ min: 300, max: 65_536 }),
        Fc.nat(),
        Fc.boolean(),
        (wanted, step, at, shortens) => {
          const input = Buffer.from(
            wanted
              .map(({ type, length, isIdLast }, n) => {
                const args = { type: "command_invoked", id: "decoy", text: 'é",'.repeat(length / 5) }
                return `${JSON.stringify(isIdLast ? { type, args, id: `${n}` } : { type, id: `${n}`, args })}\n`
              })
              .join(""),
          )
          let past: Array<Entry> = []
          const journal: Journal = {
            past,
            append: (added) => {
              past = [...past, added]
            },
            replace: (entries) => {
              past = [...entries]
            },
            isLong: () => shortens,
          }
          const record = makeTrafficRecord(journal, unfinishedIn([]), () => lines.rest())
          const answered = new Set<string>()
          const lines: ReturnType<typeof makeLineSplitter> = makeLineSplitter(Number.POSITIVE_INFINITY, (text = "") => {
            const frame = JSON.parse(text)
            record.noted(frame, text)
            if (requestOf(frame) && wanted[frame.id]?.isAnswered) answered.add(frame.id)
          })
          let killedAt = 0
          while (killedAt < at % input.length) {
            const chunk = input.subarray(killedAt, killedAt + step)
            record.read(chunk)
            lines.write(chunk)
            answered.forEach(record.answered)
            vi.runAllTimers()
            killedAt += chunk.length
          }

          const { requests, toRepeat, halfRead } = unfinishedIn(past)
          const rest = Buffer.concat([halfRead, input.subarray(killedAt)])
            .toString()
            .split("\n")
          const repeated = Array.from(toRepeat.values(), (line) => JSON.parse(line))
          const left = [...requests, ...repeated, ...rest.map(requestInPieces)].flatMap((request) => request?.id ?? [])
          const open = wanted.flatMap(({ type }, n) => (type === "event" || answered.has(`${n}`) ? [] : `${n}`))
          expect(left.sort()).toEqual(open)
          for (const { id, args } of repeated) expect(args.text).toHaveLength(((wanted[id]?.length ?? 0) / 5) * 3)
        },
      ),
      { seed: 12, numRuns: 60 },
    ))
})
