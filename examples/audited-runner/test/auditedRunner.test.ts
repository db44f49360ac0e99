import { expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { makeTestHost, mockDiscovery, mockProcessRunner } from "zot-cluade-hooks/testing"
import { type AuditRecord, auditedRunner } from "../src/auditedRunner.js"

const settings = { hooks: { PreToolUse: [{ hooks: [{ type: "command", command: "guard" }] }] } }

const callWith = (write: (record: AuditRecord) => void) => {
  const runner = Layer.provide(
    auditedRunner(write),
    mockProcessRunner(() => ({ exit: 2, stderr: "No." })),
  )
  return Effect.flatMap(makeTestHost({ layer: Layer.merge(mockDiscovery({ settings }), runner) }), (zot) =>
    zot.toolCall("bash", { command: "echo SECRET" }),
  )
}

it.scoped("records a run without its payload", () =>
  Effect.gen(function* () {
    const records: Array<AuditRecord> = []
    yield* callWith((record) => records.push(record))
    expect(records).toMatchObject([{ event: "PreToolUse", exit: 2 }])
    expect(JSON.stringify(records)).not.toContain("SECRET")
  }),
)

it.scoped("keeps the block when the record cannot be written", () =>
  Effect.gen(function* () {
    const answer = yield* callWith(() => {
      throw new Error("The disk is full.")
    })
    expect(answer).toMatchObject({ blocked: true, reason: "No." })
  }),
)
