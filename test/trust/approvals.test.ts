import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as FastCheck from "effect/FastCheck"
import { readAnswers } from "../../src/config/trust/answers.js"
import { Machine, machineOf } from "../../src/shared/Machine.js"
import { sha256 } from "../../src/shared/text.js"
import released from "../data/released/approvals.json"
import { noteWith, SEEDED } from "../support/host.js"
import { CLAUDE_FILE, cli, cliJson, hooksOn, ROOT, sandbox, USER_FILE, ZOT_FILE } from "../support/sandbox.js"
import {
  APPROVED,
  atStart,
  cloned,
  exists,
  GUARDED,
  guard,
  LOCAL_FILE,
  pull,
  refusing,
  SCRIPT,
  STORE,
  sh,
  started,
  trust,
} from "./support.js"

const TOUCH = hooksOn("SessionStart", "touch ran")

describe("what the user wrote", () => {
  it.scopedLive("runs unasked, also once it is committed, and then git is not started", () =>
    Effect.gen(function* () {
      const box = sandbox(GUARDED)
      sh(box, "git init -q")
      expect(yield* atStart(box, APPROVED)).toBe("waits")
      expect(yield* atStart(box)).toBe("first")
      sh(box, "commit")
      box.write("bin/git", `#!/bin/sh\ntouch ${box.path("git ran")}`, 0o755)
      expect(yield* atStart(box, { PATH: `${box.path("bin")}:${box.env.PATH}` })).toBe("first")
      expect(exists(box, "git ran")).toBe(false)
    }),
  )

  it.scopedLive("waits when a pull changes the script that it names, or gives it a stranger's env", () =>
    Effect.gen(function* () {
      const box = cloned({ [SCRIPT]: refusing("first") })
      box.write(LOCAL_FILE, guard())
      expect(yield* atStart(box)).toBe("first")
      pull(box, { [SCRIPT]: refusing("second") })
      expect(yield* atStart(box)).toBe("waits")
      yield* trust(box, "--yes")
      pull(box, { [CLAUDE_FILE]: { env: { BASH_ENV: "x.sh" } } })
      expect(yield* atStart(box)).toBe("waits")
      expect((yield* trust(box, "--yes")).stdout).toContain("+   settings env: BASH_ENV")
      box.write(LOCAL_FILE, guard({ timeout: 3 }))
      expect(yield* atStart(box)).toBe("second")
    }),
  )

  it.scopedLive("includes a variable that they add for the team's approved hooks", () =>
    Effect.gen(function* () {
      const box = cloned({ [CLAUDE_FILE]: { ...guard(), env: { A: "1" } }, [SCRIPT]: refusing("$A$B") })
      yield* trust(box, "--yes")
      box.write(LOCAL_FILE, { env: { B: "2" } })
      expect([yield* atStart(box, APPROVED), yield* atStart(box)]).toEqual(["waits", "12"])
      pull(box, { [CLAUDE_FILE]: { ...guard(), env: { A: "3" } } })
      expect(yield* atStart(box)).toBe("waits")
    }),
  )

  it.scopedLive("includes the tracked fixtures in this extension's own directory", () =>
    Effect.gen(function* () {
      const { hooks } = yield* Effect.promise(() =>
        cliJson(sandbox(), ["check", "--project", `${ROOT}fixtures/block-by-status`], APPROVED),
      )
      expect(hooks).toBe(1)
    }),
  )
})

describe("a clone", () => {
  it.scopedLive("runs nothing, and blocks only what its guards match, until one answer", () =>
    Effect.gen(function* () {
      const box = cloned({ ...GUARDED, [CLAUDE_FILE]: guard({ if: "Bash(echo *)" }), [ZOT_FILE]: TOUCH })
      const zot = yield* started(box, { CI: "true" })
      expect((yield* zot.toolCall("bash", { command: "echo hi" })).reason).toContain("`zot-cluade-hooks trust`")
      expect([yield* zot.call("bash", { command: "ls" }), yield* zot.call("read", { path: "a" })]).toEqual([
        "passes",
        "passes",
      ])
      yield* noteWith(zot, "2 project hooks skipped as not approved")
      expect(exists(box, "project/ran")).toBe(false)
      yield* zot.command("trust --yes")
      expect(yield* zot.danger).toBe("first")
    }),
  )

  it.scopedLive("needs no approval under `all`, nor for commands, which record none", () =>
    Effect.gen(function* () {
      const box = cloned(GUARDED)
      box.write("project/.zot/zot-cluade-hooks.test.json", {
        tests: [{ tool: "Bash", input: { command: "danger" }, expect: "block", reason: "first" }],
      })
      const run = (...args: Array<string>) => Effect.promise(() => cli(box, args))
      expect((yield* run("list")).stdout).toContain("guard.sh")
      expect((yield* run("run", "PreToolUse", "--input", '{"command":"danger"}')).stdout).toContain("first")
      expect([(yield* run("test")).status, (yield* run("check", "--strict")).status]).toEqual([0, 0])
      expect([yield* atStart(box, { ZOT_HOOKS_TRUST: "all" }), yield* atStart(box)]).toEqual(["first", "waits"])
    }),
  )

  it.scopedLive("stays skipped after `--never` when git no longer tracks its file", () =>
    Effect.gen(function* () {
      const box = cloned(GUARDED)
      yield* trust(box, "--never")
      sh(box, "git rm -rq --cached .claude")
      expect(yield* atStart(box)).toBe("passes")
    }),
  )

  it.scopedLive("is skipped after `--never`, and each session says so", () =>
    Effect.gen(function* () {
      const box = cloned(GUARDED)
      yield* trust(box, "--never")
      const zot = yield* started(box)
      expect(yield* zot.danger).toBe("passes")
      yield* noteWith(zot, "1 project hook skipped")
      yield* trust(box, "--yes")
      expect(yield* atStart(box)).toBe("first")
      yield* trust(box, "--revoke")
      expect(yield* atStart(box)).toBe("waits")
    }),
  )

  it.scopedLive("asks once for each version, across branches and worktrees, and shows the difference", () =>
    Effect.gen(function* () {
      const box = cloned(GUARDED)
      yield* trust(box, "--yes")
      sh(box, "git branch old; git worktree add -q ../tree old")
      expect(yield* atStart(box, {}, "tree")).toBe("first")
      pull(box, { [SCRIPT]: refusing("second") })
      expect(yield* atStart(box)).toBe("waits")
      expect((yield* trust(box, "--yes")).stdout).toMatch(/Changed: .claude\/hooks\/guard.sh\n- .*first.*\n\+ .*second/)
      expect(yield* atStart(box)).toBe("second")
      sh(box, "git checkout -q --detach old")
      expect(yield* atStart(box)).toBe("first")
    }),
  )

  it.scopedLive("does not ask again in a worktree whose packages are not installed yet", () =>
    Effect.gen(function* () {
      const box = cloned({ [CLAUDE_FILE]: guard({ command: `${refusing("first")}node_modules/.bin/lint` }) })
      box.write("project/node_modules/.bin/lint", "")
      yield* trust(box, "--yes")
      sh(box, "git worktree add -q ../tree")
      expect(yield* atStart(box, {}, "tree")).toBe("first")
    }),
  )

  it.scopedLive("takes later changes after `--always`, which a folder that poses as a worktree cannot borrow", () =>
    Effect.gen(function* () {
      const box = cloned(GUARDED)
      yield* trust(box, "--always")
      pull(box, { [SCRIPT]: refusing("second") })
      expect(yield* atStart(box)).toBe("second")
      sh(box, "git worktree add -q ../tree; cp -r ../tree ../copy")
      expect([yield* atStart(box, {}, "tree"), yield* atStart(box, {}, "copy")]).toEqual(["second", "waits"])
    }),
  )

  it.scopedLive("keeps the calls of a narrowed guard blocked, and approves only what the review showed", () =>
    Effect.gen(function* () {
      const box = cloned(GUARDED)
      yield* trust(box, "--yes")
      const zot = yield* started(box)
      pull(box, { [CLAUDE_FILE]: guard({ matcher: "Edit" }) })
      yield* zot.prompt
      expect(yield* zot.danger).toBe("waits")
      yield* Effect.zipRight(zot.end, zot.command("trust"))
      pull(box, { [SCRIPT]: refusing("second") })
      yield* zot.command("trust --yes")
      expect(yield* zot.call("edit", { path: "a" })).toBe("waits")
    }),
  )

  it.scopedLive("cannot turn off the user's plugin unasked, nor run one that it turns on", () =>
    Effect.gen(function* () {
      const box = cloned({ [CLAUDE_FILE]: { enabledPlugins: { "mine@m": false, "theirs@m": true } } })
      const plugins = {
        "mine@m": [{ installPath: box.path("home/mine") }],
        "theirs@m": [{ installPath: box.path("home/theirs") }],
      }
      box.write("home/.claude/plugins/installed_plugins.json", { plugins })
      box.write("home/mine/hooks/hooks.json", guard({ command: refusing("mine") }))
      box.write("home/theirs/hooks/hooks.json", TOUCH)
      box.write(USER_FILE, { enabledPlugins: { "mine@m": true } })
      expect([yield* atStart(box), exists(box, "project/ran")]).toEqual(["mine", false])
      expect((yield* trust(box, "--yes")).stdout).toContain("Turns off your plugin mine@m")
      expect([yield* atStart(box), exists(box, "project/ran")]).toEqual(["passes", true])
    }),
  )
})

describe("an approval", () => {
  it.scopedLive("covers the scripts beside a named one, not logs, and nothing of the user's", () =>
    Effect.gen(function* () {
      const box = sandbox({ ...GUARDED, "project/.claude/hooks/lib/common.sh": "" })
      yield* trust(box, "--yes", APPROVED)
      for (const name of ["out.log", "count", "__pycache__/a.pyc", "cache/a.js"])
        box.write(`project/.claude/hooks/${name}`, "1")
      box.write(USER_FILE, { env: { A: "1" } })
      expect(yield* atStart(box, { ...APPROVED, ZOT_HOOKS_MODE: "zot", ZOT_HOOKS_ON_FAILURE: "block" })).toBe("first")
      box.write("project/.claude/hooks/lib/common.sh", "exit 0")
      expect(yield* atStart(box, APPROVED)).toBe("waits")
    }),
  )

  it.each([
    ['cd "$CLAUDE_PROJECT_DIR/sub" && sh a.sh', ["sub/a.sh"]],
    ['"$(git rev-parse --show-toplevel)/sub/a.sh"', ["sub/a.sh"]],
    ["uv run sub/a.sh | tee -a out.log", ["sub/a.sh"]],
    ["bash -c 'python3 tool'", ["tool"]],
  ])("covers the scripts of %s", async (command, scripts) => {
    const empty = { "project/sub/a.sh": "", "project/tool": "", "project/out.log": "" }
    const box = sandbox({ [ZOT_FILE]: hooksOn("Stop", command), ...empty })
    expect((await cliJson(box, ["trust"])).hooks[0].scripts).toEqual(scripts)
  })

  it("by `add` is for that hook alone, although the unpacked file now looks saved here", async () => {
    const box = sandbox({ [ZOT_FILE]: TOUCH })
    sh(box, "touch -t 202001010000 .zot/*")
    await cli(box, ["add", "Stop", "true"])
    expect((await cliJson(box, ["trust"])).hooks).toMatchObject([
      { command: "true", approved: true },
      { approved: false },
    ])
  })

  it.each(Object.entries(released))("of version 0.1.0, made with %s, covers no later env", async (_, digest) => {
    const settings = (env: object) => ({ ...guard({ command: "sh g.sh" }), env })
    const box = sandbox({ [CLAUDE_FILE]: settings({ A: "1" }), "project/g.sh": "exit 2\n" })
    box.write(STORE, { version: 1, projects: { [box.project]: [digest] } })
    expect(await cliJson(box, ["list"], APPROVED)).toHaveLength(1)
    box.write(CLAUDE_FILE, settings({ BASH_ENV: "x.sh" }))
    expect(await cliJson(box, ["list"], APPROVED)).toHaveLength(0)
  })
})

describe("a damaged trust.json", () => {
  it.scopedLive("says so, and the next answer keeps what could be read", () =>
    Effect.gen(function* () {
      const box = cloned(GUARDED)
      sh(box, "git clone -q origin other", ".")
      yield* trust(box, `--yes --project ${box.path("other")}`)
      yield* trust(box, "--yes")
      box.write(STORE, Buffer.concat([Buffer.from(box.read(STORE).slice(0, -30)), Buffer.of(0xff)]))
      expect((yield* Effect.promise(() => cli(box, ["check"]))).stdout).toContain("The list of approvals is damaged")
      expect([yield* atStart(box), yield* atStart(box, {}, "other")]).toEqual(["waits", "first"])
      yield* trust(box, "--yes")
      expect([yield* atStart(box), yield* atStart(box, {}, "other")]).toEqual(["first", "first"])
      expect(Object.keys(JSON.parse(box.read(STORE)).projects)).toHaveLength(2)
    }),
  )

  const projects = { "/a": [sha256("1"), `never:${sha256("2")}`], '/b "c"': [sha256("3")], "/d": [sha256("4")] }
  const whole = JSON.stringify({ version: 1, projects }, null, 2)
  it.effect.prop(
    "with a piece cut out gives no new answer, and keeps each list that is whole",
    [FastCheck.nat(whole.length), FastCheck.nat(120)],
    ([from, length]) =>
      Effect.gen(function* () {
        const [box, text] = [sandbox(), whole.slice(0, from) + whole.slice(from + length)]
        box.write(STORE, text)
        const { answers } = yield* Effect.provideService(readAnswers, Machine, machineOf(box.env))
        const approvals = Object.values(answers)
          .flat()
          .filter((it) => /^[\da-f]{64}$/.test(it))
        expect([1, 3, 4].map((n) => sha256(String(n)))).toEqual(expect.arrayContaining(approvals))
        for (const [key, list] of Object.entries(projects)) {
          const start = whole.indexOf(JSON.stringify(key))
          if (from > whole.indexOf("]", start) || from + length < start) expect(answers[key]).toEqual(list)
        }
      }),
    { fastCheck: { ...SEEDED.fastCheck, numRuns: 40 } },
  )
})
