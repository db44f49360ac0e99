import { readdirSync } from "node:fs"
import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Logger from "effect/Logger"
import { Hide } from "../../src/domain/secrets/Hide.js"
import { type Hook, type ProcessRequest, ProcessRunner } from "../../src/index.js"
import { Machine, machineOf } from "../../src/shared/Machine.js"
import { eventually } from "../support/host.js"
import { isRunning, linesOf, sandbox } from "../support/sandbox.js"

const hook = { source: { path: "/s.json" }, line: 1 } as Hook
const env = { PATH: process.env.PATH }

const run = (command: string, more: Partial<ProcessRequest> = {}) =>
  Effect.flatMap(ProcessRunner, (runner) =>
    runner.run({ hook, argv: ["/bin/sh", "-c", command], cwd: "/", env, stdin: "input\n", timeoutMs: 30_000, ...more }),
  )

const withRunner = <A, E>(test: Effect.Effect<A, E, ProcessRunner>) =>
  test.pipe(Effect.provide(ProcessRunner.layer), Effect.provide(Logger.remove(Logger.defaultLogger)))

describe("a hook", () => {
  const cases: ReadonlyArray<readonly [string, string, object, Partial<ProcessRequest>?]> = [
    [
      "reads its input and gives both outputs",
      "cat; echo err >&2; exit 3",
      { exit: 3, stdout: "input\n", stderr: "err\n" },
    ],
    [
      "opens its streams by name",
      "sleep 0.1; cat /dev/stdin >/dev/stdout; echo a >/dev/stderr; echo b >/dev/stderr",
      { stdout: "input\n", stderr: "a\nb\n" },
    ],
    [
      "keeps quotes, newlines and $0",
      `printf '%s|' "it's" '$(x)' "$0" $#\n# comment`,
      { stdout: "it's|$(x)|/bin/sh|0|" },
    ],
    ["has no descriptor of ours", "{ true <&3; } 2>/dev/null && echo open", { stdout: "" }],
    ["leaves 5 MB unread", "exit 2", { exit: 2 }, { stdin: "x".repeat(5_000_000) }],
    ["dies by a signal", "kill -9 $$", { exit: "SIGKILL" }],
    ["prints bytes that are not text", "printf '\\377a'", { stdout: "\uFFFDa" }],
    [
      "floods and then blocks",
      "head -c 30000000 /dev/zero; exit 2",
      { exit: 2, truncated: true, stdout: "\0".repeat(2 ** 21) },
    ],
    ["prints exactly the limit", "head -c 2097152 /dev/zero", { truncated: false }],
    ["has a child that prints soon after", "(sleep 0.1; echo late) &", { stdout: "late\n" }],
  ]
  for (const [name, command, result, more] of cases)
    it.live(name, () => withRunner(Effect.map(run(command, more), (got) => expect(got).toMatchObject(result))))

  it.live("leaves a background child running, whose output reaches no later hook", () =>
    Effect.gen(function* () {
      const box = sandbox()
      const child = "until [ -f go ]; do sleep 0.05; done; echo stray; echo alive > done.log"
      expect((yield* run(`(${child}) & echo own`, { cwd: box.project })).stdout).toBe("own\n")
      expect((yield* run("touch go; until [ -f done.log ]; do sleep 0.05; done", { cwd: box.project })).stdout).toBe("")
    }).pipe(withRunner),
  )

  it.live("loses its whole group when interrupted, even if that ignores SIGTERM", () =>
    Effect.gen(function* () {
      const box = sandbox()
      const fiber = yield* Effect.fork(
        run(`trap '' TERM; sleep 60 & printf '%s\\n' $! $$ > pids; wait`, { cwd: box.project }),
      )
      yield* eventually(() => linesOf(box, "project/pids").length, 2)
      yield* Fiber.interrupt(fiber)
      yield* eventually(() => linesOf(box, "project/pids").filter(isRunning), [])
    }).pipe(withRunner),
  )
})

describe("the runner", () => {
  it.live("logs the start of a long stderr at once, and says that it is cut, with secrets hidden", () =>
    Effect.gen(function* () {
      const records: Array<string> = []
      const logger = Logger.replace(
        Logger.defaultLogger,
        Logger.make(({ message }) => records.push(String(message))),
      )
      const runs = Effect.all([run("echo größe s3cret >&2"), run("true"), run("yes € | head -c 3000000 >&2")])
      yield* runs.pipe(
        Effect.provide(ProcessRunner.layer),
        Effect.provide(logger),
        Effect.provideService(Hide, (text) => text.replace("s3cret", "[hidden]")),
      )
      expect(records).toEqual([
        "stderr of /s.json:1: größe [hidden]",
        expect.stringMatching(/^[^\uFFFD]{8000,9000}… \[cut\]$/),
      ])
    }),
  )

  for (const [more, reason] of [
    [{ argv: ["no-such-program"] }, "no-such-program was not found"],
    [{ argv: ["/bin/sh", "-c", "a\0b"] }, "NUL byte"],
    [{ argv: ["/bin/sh", "-c", "x".repeat(3_000_000)] }, "too large"],
    [{ cwd: "/no/such/place" }, "/no/such/place no longer exists"],
  ] as const)
    it.live(`says "${reason}"`, () =>
      withRunner(Effect.map(Effect.flip(run("true", more)), ({ message }) => expect(message).toContain(reason))),
    )

  it.live("runs hooks as ever when the temporary directory is missing", () =>
    Effect.gen(function* () {
      const results = yield* Effect.replicateEffect(run("cat /dev/stdin; exit 2"), 20, { concurrency: 10 })
      expect(results[0]).toMatchObject({ exit: 2, stdout: "input\n", caveat: undefined })
      expect(new Set(results.map((result) => JSON.stringify(result))).size).toBe(1)
    }).pipe(withRunner, Effect.provideService(Machine, machineOf({ TMPDIR: "/no/such/place" }))),
  )

  it.live("keeps overlapping results apart, and closes every descriptor", () =>
    Effect.gen(function* () {
      const open = () => readdirSync("/dev/fd").length
      const burst = withRunner(
        Effect.forEach(
          Array.from({ length: 24 }, (_, n) => `${n}\n`),
          (stdin) => Effect.map(run("cat", { stdin }), ({ stdout }) => stdout === stdin),
          { concurrency: 12 },
        ),
      )
      yield* burst
      const before = open()
      expect(yield* burst).not.toContain(false)
      yield* eventually(() => open() <= before, true)
    }),
  )
})
