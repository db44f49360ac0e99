import { expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { withHandlers } from "zot-cluade-hooks"
import { makeTestHost, mockDiscovery } from "zot-cluade-hooks/testing"
import { maxLines } from "../src/maxLines.js"

const settings = { hooks: { PreToolUse: [{ matcher: "Write", hooks: [{ type: "max-lines", limit: 2 }] }] } }

it.scoped("blocks only a file that is too long", () =>
  Effect.gen(function* () {
    const zot = yield* makeTestHost({ layer: Layer.merge(withHandlers(maxLines), mockDiscovery({ settings })) })
    expect((yield* zot.toolCall("write", { path: "a", content: "1\n2\n" })).blocked).toBe(false)
    expect((yield* zot.toolCall("write", { path: "a", content: "1\n2\n3\n" })).reason).toContain("3 lines")
  }),
)
