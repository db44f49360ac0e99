import { existsSync, rmSync, symlinkSync, writeFileSync } from "node:fs"
import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as FastCheck from "effect/FastCheck"
import * as Layer from "effect/Layer"
import { Disk } from "../../src/runtime/Disk.js"
import { type Agent, forkOf, makeAgent, type Reply } from "../support/agent.js"
import { segmentsOf } from "../support/history.js"
import { hostIn } from "../support/host.js"
import { CLAUDE_FILE, cli, type Files, hooksOn, type Sandbox, sandbox } from "../support/sandbox.js"
import { allWritten, denying, ENCODINGS, MARKER, replacementsFor, reveals, TOKEN } from "./support.js"

const OTHER = "Zp4Hs8Jd2Mf6Tq1Yc5Gw"
const PROTECTED = { [CLAUDE_FILE]: denying(".env"), "project/.env": `NODE_ENV=production\nAPI_TOKEN=${TOKEN}\n` }

const open = (box: Sandbox, options: Parameters<typeof hostIn>[1] = {}, session_id = "s1") =>
  Effect.tap(hostIn(box, options), (zot) => zot.emit("session_start", { session_id }))

const started = (files: Files = {}, options: Parameters<typeof hostIn>[1] = {}) =>
  Effect.suspend(() => {
    const box = sandbox({ ...PROTECTED, ...files })
    return Effect.map(open(box, options), (zot) => ({ box, zot }))
  })

describe("a protected file's values", () => {
  it.scopedLive("are hidden in every kind of segment, and the user is told once", () =>
    Effect.gen(function* () {
      const { zot } = yield* started({}, { env: { GH_TOKEN: OTHER, API_TOKEN: TOKEN } })
      const segments = [
        { id: "system", kind: "text", text: `Use ${OTHER}.` },
        { id: "m1.c0", kind: "json", value: { command: `curl -u ${TOKEN}`, list: [1, TOKEN, null] } },
        { id: "m1.c1", kind: "json", value: { command: "ls production" } },
        { id: "m1.c2", kind: "text", skipped: "signed" },
        `API_TOKEN=${TOKEN}`,
      ]
      for (const _ of [1, 2])
        expect(yield* replacementsFor(zot, segments)).toEqual({
          system: "Use [hidden: GH_TOKEN in the environment].",
          "m1.c0": { command: `curl -u ${MARKER}`, list: [1, MARKER, null] },
          "m4.c0.r.c0": `API_TOKEN=${MARKER}`,
        })
      expect(zot.notes().filter((note) => note.includes("Hidden from"))).toEqual([
        "Hidden from the model: GH_TOKEN in the environment, API_TOKEN in .env.",
      ])
    }),
  )

  it.scopedLive("count from the next request when the file is new, changed or behind a link", () =>
    Effect.gen(function* () {
      const { box, zot } = yield* started({ "project/a/b/readme": "", "home/vault": "LINKED_KEY=linked-1" })
      const texts = ["changed-1", "brand-new-1", "linked-1", "in-modules-1", "the-example-1", TOKEN]
      yield* Effect.sleep(60)
      expect(Object.keys((yield* replacementsFor(zot, texts.slice(0, -1))) as object)).toEqual([])
      box.write("project/.env", "A_KEY=changed-1\nB_KEY=the-example-1")
      box.write("project/.env.example", "B_KEY=the-example-1")
      box.write("project/a/b/.env", "A_KEY=brand-new-1")
      box.write("project/node_modules/x/.env", "A_KEY=in-modules-1")
      symlinkSync(box.path("home/vault"), box.path("project/a/.env"))
      expect(Object.values((yield* replacementsFor(zot, texts)) as object)).toEqual([
        "[hidden: A_KEY in .env]",
        "[hidden: A_KEY in a/b/.env]",
        "[hidden: LINKED_KEY in a/.env]",
        MARKER,
      ])
    }),
  )

  it.scopedLive("cannot be written over with a marker that the session has made", () =>
    Effect.gen(function* () {
      const { box, zot } = yield* started()
      const edit = { path: "compose.yml", edits: [{ oldText: "a", newText: `token: ${MARKER}` }] }
      expect((yield* zot.toolCall("edit", edit)).blocked).toBe(false)
      yield* replacementsFor(zot, [TOKEN])
      expect((yield* zot.toolCall("edit", edit)).reason).toContain(`holds ${MARKER}`)
      expect((yield* zot.toolCall("bash", { command: "echo '[hidden: X in y]'" })).blocked).toBe(false)
      expect((yield* (yield* open(box)).toolCall("mcp__a__b", { text: MARKER })).blocked).toBe(true)
    }),
  )

  it.scopedLive("are in no file of ours, whatever the hooks print", () =>
    Effect.gen(function* () {
      const long = "cat .env; seq 5000"
      const replaces = `cat .env >&2; printf '{"hookSpecificOutput":{"updatedToolOutput":"%s"}}' "$(cat new/.env)"`
      const hooks = {
        ...hooksOn("SessionStart", "cat .env").hooks,
        ...hooksOn("UserPromptSubmit", long).hooks,
        ...hooksOn("PostToolUse", replaces).hooks,
      }
      const { box, zot } = yield* started(
        { [CLAUDE_FILE]: { ...denying(".env"), hooks } },
        { env: { ZOT_HOOKS_MODE: "claude" } },
      )
      const agent = makeAgent(zot, [{ tool: "bash", args: { command: "sh make.sh" } }])
      box.write("project/make.sh", `mkdir new; echo A_KEY=${OTHER} | tee new/.env; base64 .env`)
      yield* agent.prompt(`Try ${TOKEN}.`)
      yield* zot.idle
      expect(agent.last()).toContain("A_KEY=[hidden: A_KEY in new/.env]")
      const written = allWritten(box)
      for (const part of ["tool_result", "context-", '"is":"front"']) expect(written).toContain(part)
      for (const value of [TOKEN, OTHER]) expect(reveals(written + zot.log() + agent.last(), value)).toBe(false)
    }),
  )

  it.scopedLive(
    "stay hidden in an import right after a compaction, and are stored by too little to tell their end",
    () =>
      Effect.gen(function* () {
        const { box, zot } = yield* started()
        const agent = makeAgent(zot, [{ tool: "x", args: {}, result: [TOKEN] }])
        yield* Effect.all([agent.prompt("Go."), agent.compact(3)])
        rmSync(box.path("project/.env"))
        const fork = yield* forkOf(agent, "import", undefined, yield* hostIn(box))
        yield* fork.prompt("Go on.")
        expect(fork.last()).toContain(MARKER)
        expect(Math.abs(Number(/"tail":(-?\d+)/.exec(allWritten(box))?.[1]) % 4096)).toBe(0)
      }),
  )

  it.scopedLive("are looked for up to a limit, which is named", () =>
    Effect.gen(function* () {
      const { box, zot } = yield* started({ [CLAUDE_FILE]: denying(".env", "keys/**"), "project/keys/deep/a": "" })
      for (let n = 0; n < 5000; n++) writeFileSync(box.path(`project/keys/${n}`), "")
      expect(yield* replacementsFor(zot, [TOKEN])).toEqual({ "m0.c0.r.c0": MARKER })
      expect(zot.notes().join()).toContain("The search for secrets stopped at keys/")
    }),
  )

  it.scopedLive("count in a package below, once a call has led to its settings", () =>
    Effect.gen(function* () {
      const zot = yield* open(
        sandbox({ "project/app/.claude/settings.json": denying(".env"), "project/app/.env": `A_KEY=${TOKEN}` }),
      )
      yield* zot.toolCall("bash", { command: "cd app && npm start" })
      expect(yield* replacementsFor(zot, [TOKEN])).toEqual({ "m0.c0.r.c0": "[hidden: A_KEY in app/.env]" })
    }),
  )

  it.scopedLive("are shown again in a new session once the rule is gone", () =>
    Effect.gen(function* () {
      const { box, zot } = yield* started()
      yield* replacementsFor(zot, [TOKEN])
      rmSync(box.path(CLAUDE_FILE))
      yield* zot.emit("session_start", { session_id: "s2" })
      expect(yield* replacementsFor(zot, [TOKEN], { session_id: "s2" })).toEqual({})
    }),
  )

  it.scopedLive("do not get out through a fault of ours: what could not be checked becomes a placeholder", () =>
    Effect.gen(function* () {
      let isBroken = false
      const real = Disk.defaultValue()
      const info: typeof real.info = (path) => (isBroken ? expect.unreachable("The disk is gone.") : real.info(path))
      const { zot } = yield* started({}, { layer: Layer.succeed(Disk, { ...real, info }) })
      const before = ["Hello.", TOKEN]
      yield* replacementsFor(zot, before)
      isBroken = true
      const schema = { id: "t0.schema", kind: "json", value: { type: "object" } }
      const unchecked = expect.stringContaining("could not be checked")
      expect(
        yield* replacementsFor(zot, [
          ...before,
          "New.",
          { id: "m3.c0", kind: "json", value: { a: TOKEN, n: 1 } },
          schema,
        ]),
      ).toEqual({
        "m0.c0.r.c0": "Hello.",
        "m1.c0.r.c0": MARKER,
        "m2.c0.r.c0": unchecked,
        "m3.c0": { a: unchecked, n: 1 },
      })
      isBroken = false
      expect(yield* replacementsFor(zot, [...before, "New."])).toEqual({ "m1.c0.r.c0": MARKER })
    }),
  )

  it("are listed by name, with no value", async () => {
    const box = sandbox({
      ...PROTECTED,
      [CLAUDE_FILE]: denying(".env", "dist/**", "~/.aws/**"),
      "home/.aws/big": "x".repeat(300_000),
      "project/dist/app.js": `const password = "${OTHER}"`,
      "project/dist/manifest.json": { main: OTHER },
    })
    expect((await cli(box, ["secrets"], { GH_TOKEN: OTHER })).stdout.split("\n").sort()).toEqual([
      "",
      ".env: API_TOKEN",
      "3 protected files, 1 with values to hide from the model.",
      "The environment: GH_TOKEN",
      "dist/manifest.json: no secret value",
      "~/.aws/big: not read, since it is over 256 KiB",
    ])
  })
})

it.scopedLive("a session with nothing to add or hide changes nothing and writes no file", () =>
  Effect.gen(function* () {
    const box = sandbox({ "project/.env": `API_TOKEN=${TOKEN}` })
    const agent = makeAgent(yield* open(box, { env: { GH_TOKEN: OTHER } }), [
      { tool: "x", args: {}, result: [TOKEN, OTHER] },
    ])
    yield* Effect.all([agent.prompt("Go."), agent.compact(3), agent.prompt("Go on.")])
    expect(agent.last()).toContain(`${TOKEN}\n${OTHER}`)
    for (const folder of ["sessions", "transcripts"])
      expect(existsSync(box.path(`home/zot/zot-cluade-hooks/${folder}`))).toBe(false)
  }),
)

// Random sessions. For a long run: HISTORIES=2000 SEED=1.

const { array, boolean, constant, constantFrom, nat, oneof, record } = FastCheck
const value = array(constantFrom(..."abcdXYZ0189+/&=é"), { minLength: 12, maxLength: 40 }).map((it) => it.join(""))
const print = record({
  is: constant("print" as const),
  which: nat(),
  encoding: constantFrom(...Object.keys(ENCODINGS)),
})
const action = oneof(
  { weight: 4, arbitrary: print },
  { weight: 2, arbitrary: record({ is: constant("fork" as const), elsewhere: boolean() }) },
  { weight: 2, arbitrary: record({ is: constant("compact" as const), keep: nat(4), inPlace: boolean() }) },
  { weight: 4, arbitrary: record({ is: constantFrom("rotate" as const, "restart" as const, "chat" as const) }) },
)
const story = record({ seed: value, hasHooks: boolean(), actions: array(action, { minLength: 4, maxLength: 12 }) })

const play = (
  box: Sandbox,
  { seed, hasHooks, actions }: typeof story extends FastCheck.Arbitrary<infer A> ? A : never,
) =>
  Effect.gen(function* () {
    const values: Array<string> = []
    const rotate = () =>
      box.write("project/.env", `API_TOKEN='${values[values.push(`k${seed}${values.length}`) - 1]}'\n`)
    rotate()
    box.write(CLAUDE_FILE, {
      ...denying(".env"),
      ...(hasHooks && hooksOn("PostToolUse", { matcher: "Nothing", command: "true" })),
    })
    const replies: Array<Reply> = []
    let [id, zot] = ["s1", yield* open(box)]
    let agent: Agent = makeAgent(zot, replies, [], id, { mirrors: true })
    /** The values that this conversation has hidden, which may come up again. */
    let printed = new Set<string>()
    const hasSecret = (text: string) => values.some((it) => reveals(text, it))

    for (const [n, action] of actions.entries()) {
      if (action.is === "rotate") rotate()
      else if (action.is === "restart") {
        zot = yield* open(box, {}, id)
        agent = makeAgent(zot, replies, agent.history, id, { mirrors: true })
      } else if (action.is === "fork") {
        zot = action.elsewhere ? yield* hostIn(box) : zot
        id = `fork${n}`
        agent = yield* forkOf(agent, id, undefined, zot)
        // A summary that no request has held yet leads to no session.
        if (agent.history[0]?.text.startsWith("## Context")) printed = new Set()
      } else if (action.is === "compact") {
        if (agent.history.length <= action.keep) continue
        const sent = yield* agent.compact(action.keep, action.inPlace ? "compaction_in_place" : "compaction_side")
        expect(hasSecret(sent.join("\n"))).toBe(false)
      } else {
        if (action.is === "print") {
          const possible = [...printed, values.at(-1) ?? ""]
          const text = possible[action.which % possible.length] ?? ""
          printed.add(text)
          replies.push({ tool: "x", args: {}, result: [`Output ${n}: ${ENCODINGS[action.encoding]?.(text)}`] })
        }
        yield* agent.prompt(`Step ${n} in production, é %41 aGVsbG8gd29ybGQ=`)
        const stored = segmentsOf(agent.history.slice(0, -1)).map(({ text }) => text)
        const isMarked = expect.stringMatching(/^Output \d+: .*\[hidden: API_TOKEN in \.env\]/s)
        expect(agent.requests.at(-1)).toEqual(stored.map((text) => (text.startsWith("Output") ? isMarked : text)))
        expect(hasSecret(agent.last())).toBe(false)
      }
      yield* zot.idle
    }
    expect(hasSecret(allWritten(box) + zot.log() + zot.notes().join())).toBe(false)
  }).pipe(Effect.scoped)

it("no request and no file holds a secret, and a text without one is unchanged", { timeout: 600_000 }, () =>
  FastCheck.assert(
    FastCheck.asyncProperty(story, async (each) => {
      const box = sandbox({}, () => {})
      await Effect.runPromise(play(box, each)).finally(box.remove)
    }),
    {
      seed: Number(process.env.SEED ?? 20261231),
      numRuns: Number(process.env.HISTORIES ?? 6),
      includeErrorInReport: true,
    },
  ),
)
