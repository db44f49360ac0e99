import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as Logger from "effect/Logger"
import { type Hook, ProcessRunner } from "../../src/index.js"
import { LIMITS } from "../../src/shared/limits.js"
import { sandbox } from "../support/sandbox.js"

const PRINT = `process.stdout.write("x".repeat(${LIMITS.outputBytes})); process.exit(0)`

/** Runs one hook several times, in a project that has a Node guard and ways to reach it. */
const results = (command: string, times = 1) =>
  Effect.gen(function* () {
    const box = sandbox({ "project/my hooks/guard.cjs": PRINT })
    box.write("project/bin/guard", `#!/usr/bin/env node\n${PRINT}`, 0o755)
    box.write("project/my hooks/outer.sh", 'sh "$(dirname "$0")/inner.sh"')
    box.write("project/my hooks/inner.sh", 'exec node "$(dirname "$0")/guard.cjs"')
    const env = { PATH: `${box.project}/bin:${process.env.PATH}`, PROJECT: box.project, N: "no" }
    const hook = { source: { path: "/s.json" }, line: 1 } as Hook
    const request = {
      hook,
      argv: ["/bin/sh", "-c", command] as const,
      cwd: box.project,
      env,
      stdin: "",
      timeoutMs: 60_000,
    }
    return yield* Effect.replicateEffect((yield* ProcessRunner).run(request), times)
  }).pipe(Effect.provide(ProcessRunner.layer), Effect.provide(Logger.remove(Logger.defaultLogger)))

describe("a Node hook that prints up to the limit and exits at once loses nothing", () => {
  for (const command of [`node -e '${PRINT}'`, "guard", '"$PROJECT"/bin/guard', 'sh "my hooks/outer.sh"'])
    it.live(command, () =>
      Effect.map(results(command), ([result]) =>
        expect([result?.stdout.length, result?.truncated]).toEqual([LIMITS.outputBytes, false]),
      ),
    )

  it.live("from its second run on, when its text does not show that it starts Node", () =>
    Effect.map(results('$(echo "$N"de) "my hooks/guard.cjs"', 2), ([, second]) =>
      expect(second?.stdout.length).toBe(LIMITS.outputBytes),
    ),
  )
})

describe("a hook that mentions Node", () => {
  const cases: ReadonlyArray<readonly [string, string, object]> = [
    ["erases nothing by opening stdout", "echo a; echo b >/dev/stdout", { stdout: "a\nb\n" }],
    [
      "erases nothing by opening stderr",
      "echo a >&2; echo b >/dev/stderr; echo c",
      { stderr: "a\nb\n", stdout: "c\n" },
    ],
    ["erases nothing when the two are one", "exec 2>&1; echo a; echo b >/dev/stderr", { stdout: "a\nb\n" }],
    ["is waited for when its child prints soon after", "(sleep 0.05; echo late) &", { stdout: "late\n" }],
    [
      "has its flood dropped while it runs, and still blocks",
      // It goes on only once the file behind its stdout has been cut back.
      `head -c 20000000 /dev/zero; exec 3>&1; while [ $(wc -c </dev/fd/3) -gt 3000000 ]; do sleep 0.02; done; exit 2`,
      { exit: 2, truncated: true, stdout: "\0".repeat(LIMITS.outputBytes) },
    ],
  ]
  for (const [name, command, wanted] of cases)
    it.live(name, () => Effect.map(results(`: node; ${command}`), ([result]) => expect(result).toMatchObject(wanted)))
})
