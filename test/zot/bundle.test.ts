import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs"
import { build } from "esbuild"
import { describe, expect, it, onTestFinished } from "vitest"
import { PROGRAMS } from "../../scripts/targets.mjs"
import { VERSION } from "../../src/shared/product.js"
import { sharedCodeCache } from "../support/codeCache.js"
import {
  fromFixture,
  hooksOn,
  isRunning,
  linesOf,
  type Sandbox,
  sandbox,
  USER_FILE,
  ZOT_FILE,
} from "../support/sandbox.js"
import { startExtension } from "../support/scriptedZot.mjs"

const PATIENT = { timeout: 30_000 }

const startedCold = async (box: Sandbox, env = {}) => {
  const zot = await startExtension(box, { env })
  onTestFinished(() => zot.destroy().then(() => {}))
  return zot
}
const warm = sharedCodeCache()
const started = (box: Sandbox, env = {}) => startedCold(warm(box), env)
type Zot = Awaited<ReturnType<typeof started>>

const blocks = async (zot: Zot) => (await zot.toolCall("bash", { command: "rm -rf x" })).block === true

describe("the shipped extension", () => {
  it("declares transforms, and never lets one fail a request", async () => {
    const plain = await started(sandbox())
    expect(plain.frames.slice(0, 4).map(({ type }) => type)).toEqual([
      "hello",
      "register_command",
      "subscribe",
      "ready",
    ])
    expect(plain.frames[0].request_transform).toEqual({ timeout_ms: 300_000, on_timeout: "pass" })
    await plain.shutdown()
    for (const file of ["package.json", "extension.json"])
      expect(JSON.parse(readFileSync(file, "utf8")).version).toBe(VERSION)
  })

  it("goes on guarding after junk and after a frame over 128 MiB, and logs no payload", async () => {
    const zot = await started(fromFixture("block-by-status"))
    for (const junk of ["SECRET", "null", "[]", '{"type":5}', '{"type":"new"}', '{"type":"event"}']) zot.send(junk)
    const mebibyte = Buffer.alloc(2 ** 20, "x")
    for (let n = 0; n < 129; n++) zot.child.stdin.write(mebibyte)
    zot.send("")
    expect(await blocks(zot)).toBe(true)
    expect(zot.notes().join()).toContain("128 MiB")
    await expect.poll(zot.log, PATIENT).toContain("rm -rf is not allowed")
    expect(zot.log()).not.toMatch(/SECRET|rm -rf x/)
  })

  it("still runs the user's guard once the project is deleted", async () => {
    const box = sandbox({ [USER_FILE]: hooksOn("PreToolUse", "exit 2") })
    const zot = await started(box)
    expect(await blocks(zot)).toBe(true)
    rmSync(box.project, { recursive: true })
    expect(await blocks(zot)).toBe(true)
  })

  it.each([
    ["shutdown", (zot: Zot) => zot.shutdown()],
    ["the end of its input", (zot: Zot) => zot.child.stdin.end()],
    ["a closed stdout", (zot: Zot) => zot.child.stdout.destroy() && zot.toolCall("read", {})],
  ])("runs SessionEnd and leaves no file or process behind on %s", async (_, end) => {
    const hooks = {
      SessionStart: "true",
      Stop: "trap '' TERM; echo $$ > pid.log; sleep 60",
      SessionEnd: "echo ended > end.log",
    }
    const box = sandbox({
      [ZOT_FILE]: {
        hooks: Object.assign({}, ...Object.entries(hooks).map(([event, command]) => hooksOn(event, command).hooks)),
      },
    })
    const zot = await started(box)
    zot.emit("session_start")
    zot.emit("turn_end", { stop: "end" })
    await expect.poll(() => linesOf(box, "project/pid.log"), PATIENT).toHaveLength(1)
    expect(readdirSync(box.tmp)).toHaveLength(1)
    end(zot)
    expect(await zot.exited).toBe(0)
    expect([linesOf(box, "project/end.log"), readdirSync(box.tmp)]).toEqual([["ended"], []])
    await expect.poll(() => linesOf(box, "project/pid.log").filter(isRunning), PATIENT).toEqual([])
  })

  it("passes a long number to the hook and back with all its digits", async () => {
    const rewrite = `sed 's/.*"channel":\\([0-9]*\\).*/{"hookSpecificOutput":{"updatedInput":{"to":\\1}}}/'`
    const zot = await started(sandbox({ [ZOT_FILE]: hooksOn("PreToolUse", rewrite) }))
    let sent = ""
    zot.child.stdout.on("data", (chunk) => {
      sent += chunk
    })
    const call = { type: "event_intercept", id: "n", event: "tool_call", tool_name: "mcp__chat__post", tool_args: 0 }
    zot.send(JSON.stringify(call).replace(":0}", ':{"channel":1234567890123456789}}'))
    await zot.answerTo("n")
    expect(sent).toContain('"to":1234567890123456789')
  })

  it("gives each of 30 overlapping calls its own verdict", async () => {
    const zot = await started(fromFixture("block-by-status"))
    const wanted = Array.from({ length: 30 }, (_, n) => n % 3 === 0)
    const answers = await Promise.all(wanted.map((bad) => zot.toolCall("bash", { command: bad ? "rm -rf x" : "ls" })))
    expect(answers.map(({ block }) => block === true)).toEqual(wanted)
  })

  it("guards behind a hook that floods stderr, in a small heap, and logs the start of the flood", async () => {
    const flood = "yes | head -c 2000000 >&2"
    const box = sandbox({ [ZOT_FILE]: hooksOn("PreToolUse", flood, "exit 2") })
    const zot = await started(box, { NODE_OPTIONS: "--max-old-space-size=48" })
    expect(await blocks(zot)).toBe(true)
    await expect.poll(() => zot.log().includes("[cut]"), PATIENT).toBe(true)
  })

  it("holds neither the command line nor a barrel's baggage", async () => {
    const { metafile } = await build({
      ...PROGRAMS,
      entryPoints: ["src/bin/extension.ts"],
      minify: false,
      write: false,
    })
    const inputs = Object.entries(metafile.outputs["dist/extension.cjs"]?.inputs ?? {}).filter(
      ([, { bytesInOutput }]) => bytesInOutput > 0,
    )
    expect(
      inputs
        .map(([path]) => path)
        .filter((path) => /undici|msgpackr|fast-check|@effect\/cli|src\/(cli|testing)/.test(path)),
    ).toEqual([])
  })
})

describe("the code cache", () => {
  const CACHE = "home/zot/zot-cluade-hooks/cache"

  it("is accepted as it is at the next start, and made again when it is damaged", async () => {
    const box = fromFixture("block-by-status")
    const session = async () => {
      const zot = await startedCold(box)
      expect([await blocks(zot), await zot.shutdown()]).toEqual([true, 0])
      const names = readdirSync(box.path(CACHE))
      const file = box.path(`${CACHE}/${names[0]}`)
      const { ino, mtimeMs } = statSync(file)
      return { names, file, ino, mtimeMs }
    }
    // A start that finds no cache, or whose V8 rejects it, writes a new one before it ends.
    const first = await session()
    expect(await session()).toEqual(first)

    const bytes = readFileSync(first.file)
    for (const damaged of [Buffer.from(bytes).fill(0, 8192, 12_288), bytes.subarray(0, 10)]) {
      writeFileSync(first.file, damaged)
      await session()
      expect(readFileSync(first.file).equals(damaged)).toBe(false)
    }
  })

  it("is harmless when the state directory cannot be written", async () => {
    const zot = await startedCold(fromFixture("block-by-status", { "home/zot/zot-cluade-hooks": "a file" }))
    expect([await blocks(zot), await zot.shutdown()]).toEqual([true, 0])
  })
})
