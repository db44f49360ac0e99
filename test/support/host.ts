import * as Effect from "effect/Effect"
import { expect, vi } from "vitest"
import { makeTestHost, type TestHost, type TestHostOptions } from "../../src/testing/index.js"
import { type Files, type Sandbox, sandbox } from "./sandbox.js"

export const CLAUDE_MODE = { env: { ZOT_HOOKS_MODE: "claude" } }

export const hostIn = (box: Sandbox, options: TestHostOptions = {}) =>
  makeTestHost({
    ...options,
    project: options.project ?? box.project,
    env: { ...box.env, ZOT_HOOKS_TRUST: "auto", ...options.env },
  })

/** The extension on real files and real shells, against the in-memory host. */
export const start = (files: Files, options: TestHostOptions = {}) =>
  Effect.suspend(() => {
    const box = sandbox(files)
    return Effect.map(hostIn(box, options), (zot) => ({ box, zot }))
  })

export const noteWith = (zot: TestHost, text: string) =>
  Effect.map(
    zot.waitFor(({ type, message }) => type === "notify" && String(message).includes(text)),
    ({ message }) => String(message),
  )

export const eventually = (read: () => unknown, expected: unknown) =>
  Effect.promise(() => vi.waitFor(() => expect(read()).toEqual(expected), 15_000))

/** A hook that appends its payload to project/seen.log. */
export const RECORD = 'cat >> "$ZOT_PROJECT_DIR/seen.log"'
export const SEEN = "project/seen.log"

export const SEEDED = { fastCheck: { seed: 20261225, numRuns: 100 } }
