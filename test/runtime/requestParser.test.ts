import { expect, it } from "@effect/vitest"
import * as FastCheck from "effect/FastCheck"
import { makeRequestParser } from "../../src/runtime/protocol/requestParser.js"
import { soupOf } from "../support/arbitrary.js"
import { SEEDED } from "../support/host.js"

const { array, constant, nat, oneof, record } = FastCheck

const SYSTEM = { id: "system", text: "x".repeat(40_000) }
const lineOf = (id: number, messages: ReadonlyArray<object>) => {
  const segments = [SYSTEM, ...messages.map((fields, n) => ({ id: `m${n}.c0`, ...fields })), { id: "t0.description" }]
  return Buffer.from(JSON.stringify({ type: "request_transform", id: `r${id}`, segments, purpose: "chat" }))
}

const message = oneof(
  record({ text: soupOf(',{"id":"m', '"segments":[', "é", "😀") }),
  constant({ value: [0, { id: "m1.c0" }] }),
  constant({ value: { segments: [0, { id: "m1.c0" }] } }),
)

it.prop(
  "requests that grow, shrink and change are parsed as by JSON.parse",
  [array(record({ drop: nat(2), add: array(message, { maxLength: 3 }) }), { maxLength: 8 })],
  ([steps]) => {
    const parse = makeRequestParser()
    let messages: ReadonlyArray<object> = []
    for (const [id, { drop, add }] of steps.entries()) {
      messages = [...messages.slice(0, Math.max(0, messages.length - drop)), ...add]
      expect(parse(lineOf(id, messages))).toEqual(JSON.parse(lineOf(id, messages).toString()))
    }
  },
  { fastCheck: { ...SEEDED.fastCheck, numRuns: 100 } },
)

it("uses the last request's segments again, and leaves other lines alone", () => {
  const parse = makeRequestParser()
  const [first, second] = [2, 3].map(
    (count) => parse(lineOf(count, Array(count).fill({ text: "a" })))?.segments as Array<object>,
  )
  expect(second?.[1]).toBe(first?.[1])
  expect(parse(lineOf(4, [{}, {}]).subarray(0, -1))).toBeUndefined()
  expect(parse(Buffer.from(JSON.stringify({ type: "event", segments: [SYSTEM] })))).toBeUndefined()
})
