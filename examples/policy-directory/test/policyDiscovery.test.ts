import { resolve } from "node:path"
import { expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { makeTestHost } from "zot-cluade-hooks/testing"
import { policyDiscovery } from "../src/policyDiscovery.js"

it.scopedLive("blocks a force push in a project that has no hooks of its own", () =>
  Effect.gen(function* () {
    const zot = yield* makeTestHost({ layer: policyDiscovery(resolve("policy")) })
    const forced = yield* zot.toolCall("bash", { command: "git push --force" })
    const plain = yield* zot.toolCall("bash", { command: "git push origin main" })
    expect(forced.reason).toBe("Force pushes are against policy.")
    expect(plain.blocked).toBe(false)
  }),
)

it.scopedLive("tells the user when the policy is missing", () =>
  Effect.gen(function* () {
    const zot = yield* makeTestHost({ layer: policyDiscovery(resolve("nowhere")) })
    const { message } = yield* zot.waitFor(({ type }) => type === "notify")
    expect(message).toContain("The policy directory is missing.")
  }),
)
