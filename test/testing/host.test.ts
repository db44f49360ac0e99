import { execFileSync } from "node:child_process"
import { expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { Discovery, type Location } from "../../src/index.js"
import { makeTestHost, mockProcessRunner } from "../../src/testing/index.js"
import { CLAUDE_FILE, hooksOn, sandbox } from "../support/sandbox.js"

const refusing = mockProcessRunner(() => ({ exit: 2, stderr: "No." }))

it.scopedLive("a team's Discovery can add settings that are only text", () =>
  Effect.gen(function* () {
    const text = JSON.stringify(hooksOn("PreToolUse", { matcher: "Bash", if: "Bash(rm *)", command: "refuse" }))
    const teamRules: Location = { kind: "file", path: "team rules", text, scope: "user", family: "zot" }
    const discovery = Effect.map(Discovery, (standard) =>
      Discovery.of({
        ...standard,
        locations: (project, mode) =>
          Effect.map(standard.locations(project, mode), (found) => ({ ...found, items: [teamRules, ...found.items] })),
      }),
    )
    const zot = yield* makeTestHost({ layer: Layer.merge(Layer.effect(Discovery, discovery), refusing) })
    expect((yield* zot.toolCall("bash", { command: "rm notes.txt" })).reason).toBe("No.")
    expect((yield* zot.toolCall("bash", { command: "ls" })).blocked).toBe(false)
  }),
)

it.scopedLive("the hooks of a project that git tracks run without an approval, unless the test asks for one", () =>
  Effect.gen(function* () {
    const { project, env } = sandbox({ [CLAUDE_FILE]: hooksOn("PreToolUse", "refuse") })
    execFileSync("sh", ["-c", "git init -q && git add -A"], { cwd: project, env })
    const reasonWith = (variables: Record<string, string>) =>
      makeTestHost({ project, layer: refusing, env: variables }).pipe(
        Effect.flatMap((zot) => zot.toolCall("bash", { command: "ls" })),
        Effect.map(({ reason }) => reason),
      )
    expect(yield* reasonWith({})).toBe("No.")
    expect(yield* reasonWith({ ZOT_HOOKS_TRUST: "auto" })).toContain("trust")
  }),
)
