import { readdirSync, statSync } from "node:fs"
import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as FastCheck from "effect/FastCheck"
import { readDuration } from "../../src/commands/arguments.js"
import { SEEDED } from "../support/host.js"
import { cli, cliJson, fromFixture, type Sandbox, sandbox } from "../support/sandbox.js"

const HISTORY = "home/zot/zot-cluade-hooks/history"
const CURRENT = `${HISTORY}/current.jsonl`

const row = (box: Sandbox, fields: object = {}, hoursAgo = 0) => {
  const time = new Date(Date.now() - hoursAgo * 36e5).toISOString()
  const hook = { event: "PreToolUse", hook: "guard", file: "/f", line: 1 }
  return `${JSON.stringify({ time, project: box.project, ...hook, durationMs: 1, status: "exit 0", verdict: "pass", ...fields })}\n`
}

describe("log", () => {
  it("shows this project's runs, and holds no payload or output", async () => {
    const box = fromFixture("block-by-status")
    await cli(box, ["run", "PreToolUse", "--input", '{"command":"rm -rf SECRET"}'])
    expect(await cliJson(box, ["log", "--all"])).toMatchObject([
      { event: "PreToolUse", tool: "bash", hook: "sh guard.sh", status: "exit 2", verdict: "block" },
    ])
    expect(await cliJson(box, ["log", "--all", "--project", box.home])).toEqual([])
    expect(box.read(CURRENT)).not.toMatch(/SECRET|not allowed/)
    expect(statSync(box.path("home/zot/zot-cluade-hooks")).mode & 0o777).toBe(0o700)
  })

  const withRows = () => {
    const box = sandbox()
    const rows = [
      row(box, { durationMs: 1 }, 5),
      row(box, { durationMs: 2, id: "abc", session: "s1", call: "c1", verdict: "block" }, 1),
      row(box, { durationMs: 9, id: "abc", session: "s10", verdict: "failure" }),
      row(box, { durationMs: 0, id: "abc", verdict: "skipped", status: "if" }),
      row(box, { durationMs: 4, event: "Stop", dryRun: true }),
    ]
    box.write(CURRENT, rows.join(""))
    return box
  }

  it.each([
    ["", [1, 2, 9]],
    ["--all", [1, 2, 9, 0, 4]],
    ["--since 2h", [2, 9]],
    ["--event stop --all", [4]],
    ["--verdict Block", [2]],
    ["--verdict skipped", [0]],
    ["--session s1", [2]],
    ["--session s", [2, 9]],
    ["--event PreToolUse --limit 2", [2, 9]],
  ])("filters with %j", async (flags, durations) =>
    expect(await cliJson(withRows(), `log ${flags}`.trim().split(" "))).toMatchObject(
      durations.map((durationMs) => ({ durationMs })),
    ),
  )

  it("names the hook, session and call, and marks a dry run", async () =>
    expect((await cli(withRows(), ["log", "--all"])).stdout).toMatch(
      /guard\n.*\(id abc, session s1, call c1\)\n.*\(dry run\)\n$/s,
    ))

  it("counts each hook's runs, those of the first release too", async () =>
    expect(await cliJson(withRows(), ["log", "--stats"])).toMatchObject([
      { id: "abc", runs: 3, blocks: 1, failures: 1, medianMs: 2, totalMs: 12 },
    ]))

  it("hides the query and the credentials of a URL in an old row", async () => {
    const box = sandbox()
    box.write(CURRENT, row(box, { hook: "curl 'https://me:p@ss@example.invalid/a?token=1' -s" }))
    expect((await cliJson(box, ["log"]))[0].hook).toBe("curl 'https://example.invalid/a?…' -s")
  })

  it("loses only a last line that was torn", async () => {
    const box = fromFixture("block-by-status")
    box.write(CURRENT, row(box) + row(box).slice(0, 50))
    await cli(box, ["run", "PreToolUse"])
    expect(await cliJson(box, ["log", "--all"])).toMatchObject([
      { hook: "guard" },
      { hook: "sh guard.sh", dryRun: true },
    ])
  })

  it("keeps 20,000 runs, and not many more", async () => {
    const box = fromFixture("block-by-status")
    for (let round = 0; round < 4; round++) {
      box.write(CURRENT, row(box).repeat(8000))
      await cli(box, ["run", "PreToolUse"])
    }
    expect(readdirSync(box.path(HISTORY))).toHaveLength(3)
    expect(await cliJson(box, ["log", "--stats", "--verdict", "pass"])).toContainEqual(
      expect.objectContaining({ hook: "guard", runs: 24_000 }),
    )
  })
})

describe("a length of time", () => {
  const read = (text: string) => Effect.orElseSucceed(readDuration("--for", text), () => undefined)

  it.each([
    ["8h", 288e5],
    [" 2 Hours", 72e5],
    ["1h30m", 54e5],
    ["1.5d", 1296e5],
    ...["8", "", "0h", "-1h", "1,5h", "5ms", "1h 5x", "1h x", "99999999d"].map((text) => [text, undefined] as const),
  ])("%j is %s ms", async (text, ms) => expect(await Effect.runPromise(read(text))).toBe(ms))

  it.effect.prop(
    "is the sum of its parts",
    [FastCheck.nat(999), FastCheck.integer({ min: 1, max: 999 })],
    ([hours, seconds]) => Effect.map(read(`${hours}h ${seconds}s`), (ms) => ms === hours * 36e5 + seconds * 1000),
    SEEDED,
  )
})
