import { chmodSync, readFileSync, rmSync } from "node:fs"
import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { CLAUDE_FILE, cli, hooksOn, ROOT, type Sandbox, sandbox, USER_FILE } from "../support/sandbox.js"
import {
  APPROVED,
  atStart,
  cloned,
  exists,
  GUARDED,
  guard,
  killed,
  LOCAL_FILE,
  refusing,
  SCRIPT,
  sh,
  started,
  trust,
} from "./support.js"

/** A zot whose agent is running a command that no rule can see into. */
const working = (box: Sandbox, env = {}) =>
  Effect.tap(started(box, env), (zot) => Effect.zipRight(zot.prompt, zot.call("bash", { command: "npm install" })))

const USERS = { [USER_FILE]: guard({ command: "sh ~/guard.sh" }), "home/guard.sh": refusing("first") }

describe("a guard that changes while the agent is working", () => {
  it.scopedLive.each([
    ["an emptied script", GUARDED, SCRIPT, "", "needs review"],
    ["a new script beside it", GUARDED, "project/.claude/hooks/json.py", "", "needs review"],
    ["another command", GUARDED, CLAUDE_FILE, guard({ command: "true" }), "first"],
    ["async", GUARDED, CLAUDE_FILE, guard({ async: true }), "first"],
    ["its removal", GUARDED, CLAUDE_FILE, {}, "first"],
    ["a file that no longer parses", GUARDED, CLAUDE_FILE, "{", "first"],
    ["disableAllHooks", GUARDED, LOCAL_FILE, { disableAllHooks: true }, "first"],
    ["an emptied script of the user's", USERS, "home/guard.sh", "", "needs review"],
    ["the user's env", USERS, USER_FILE, { ...USERS[USER_FILE], env: { PATH: "/nowhere" } }, "first"],
    ["another command of the user's", USERS, USER_FILE, guard({ command: "true" }), "first"],
  ] as const)(
    "by %s has its calls blocked until the review, also after a restart",
    ([, files, name, content, atOnce]) =>
      Effect.gen(function* () {
        const box = sandbox(files)
        const zot = yield* working(box)
        box.write(name, content)
        expect(yield* zot.danger).toBe(atOnce)
        yield* Effect.all([zot.end, zot.prompt, zot.end, zot.shutdown])
        expect(yield* atStart(box)).toBe("needs review")
        yield* trust(box, "--yes")
        expect(yield* atStart(box)).toBe(name.endsWith(".py") ? "first" : "passes")
      }),
  )

  it.scopedLive("stays blocked through a kill, `--always`, `--never` and a later edit, until it is put back", () =>
    Effect.gen(function* () {
      const box = sandbox(GUARDED)
      yield* trust(box, "--always")
      const zot = yield* working(box)
      box.write(SCRIPT, "")
      yield* killed(box, zot)
      expect(yield* atStart(box)).toBe("needs review")
      expect((yield* trust(box, "--never")).stdout).toMatch(
        /changed while the agent was working.*- if grep.*stay blocked/s,
      )
      expect([yield* atStart(box), yield* atStart(box, { ZOT_HOOKS_TRUST: "all" })]).toEqual(["needs review", "passes"])
      box.write(CLAUDE_FILE, guard({ timeout: 3 }))
      expect(yield* atStart(box)).toBe("needs review")
      for (const [name, content] of Object.entries(GUARDED)) box.write(name, content)
      expect(yield* atStart(box)).toBe("first")
      box.write(SCRIPT, refusing("second"))
      expect(yield* atStart(box)).toBe("second")
    }),
  )

  it.scopedLive("is not taken for the user's by a zot in another folder of the repository", () =>
    Effect.gen(function* () {
      const box = sandbox({ ...GUARDED, "project/sub/a": "" })
      sh(box, "git init -q")
      const zot = yield* Effect.tap(started(box, {}, "project/sub"), (it) => it.prompt)
      yield* Effect.zipRight(zot.danger, Effect.sleep(20))
      box.write(SCRIPT, "")
      expect([yield* atStart(box), yield* zot.danger]).toEqual(["waits", "needs review"])
    }),
  )

  it.scopedLive("by losing its run bit is blocked too", () =>
    Effect.gen(function* () {
      const box = sandbox({ [CLAUDE_FILE]: guard({ command: ".claude/hooks/guard.sh" }) })
      box.write(SCRIPT, refusing("first"), 0o755)
      const zot = yield* working(box)
      chmodSync(box.path(SCRIPT), 0o644)
      expect(yield* zot.danger).toBe("needs review")
    }),
  )

  it.scopedLive.each([Buffer.of(0xff), '{"runs":[null]}'])(
    "is blocked in every project, when it is the user's, although a record was damaged",
    (record) =>
      Effect.gen(function* () {
        const damaged = { "home/zot/zot-cluade-hooks/trust/shared.json": record }
        const box = sandbox({ ...USERS, ...damaged, "other/a": "" })
        const zot = yield* working(box)
        rmSync(box.path("home/guard.sh"))
        yield* zot.end
        expect(yield* atStart(box, {}, "other")).toBe("needs review")
      }),
  )

  it.scopedLive("runs as changed by a call that the user approved, and by no later one", () =>
    Effect.gen(function* () {
      const box = sandbox(GUARDED)
      sh(box, "git init -q; commit")
      yield* trust(box, "--yes")
      const zot = yield* working(box)
      const edit = zot.call("write", { path: box.path(SCRIPT), content: refusing("second") })
      expect(yield* edit).toBe("asks")
      yield* zot.command("approve")
      expect(yield* edit).toBe("passes")
      box.write(SCRIPT, refusing("second"))
      expect(yield* zot.danger).toBe("second")
      box.write(SCRIPT, "")
      expect(yield* zot.danger).toBe("needs review")
      box.write(SCRIPT, refusing("second"))
      yield* zot.end
      expect(yield* atStart(box)).toBe("second")
    }),
  )

  it.scopedLive("by the user's `remove` or `add` asks nothing", () =>
    Effect.gen(function* () {
      const box = sandbox(GUARDED)
      const zot = yield* working(box)
      yield* Effect.all([zot.command("remove guard.sh"), zot.command(`add PreToolUse ${refusing("added")}`), zot.end])
      expect(yield* atStart(box)).toBe("added")
    }),
  )
})

describe("a hook that appears while the agent is working", () => {
  const PLANTED = hooksOn("SessionStart", "touch ran")

  it.scopedLive("is not the user's: in a sub-agent, at the next start, or once the user has saved its file", () =>
    Effect.gen(function* () {
      const box = sandbox()
      const zot = yield* working(box)
      box.write(LOCAL_FILE, PLANTED)
      yield* Effect.all([atStart(box), zot.end, atStart(box)])
      box.write(LOCAL_FILE, { hooks: { ...PLANTED.hooks, ...guard({ command: refusing("mine") }).hooks } })
      yield* Effect.sleep(20)
      expect([yield* atStart(box), exists(box, "project/ran")]).toEqual(["mine", false])
    }),
  )

  it.scopedLive("is not the user's when the agent takes a waiting file out of git", () =>
    Effect.gen(function* () {
      const box = cloned({ [CLAUDE_FILE]: PLANTED })
      const zot = yield* Effect.zipRight(Effect.sleep(20), working(box))
      rmSync(box.path("project/.git"), { recursive: true })
      yield* Effect.zipRight(zot.end, atStart(box))
      expect(exists(box, "project/ran")).toBe(false)
    }),
  )

  it.scopedLive.each(["project", "home"])("is not the user's in a folder below, from a start in %s", (start) =>
    Effect.gen(function* () {
      const box = sandbox()
      const zot = yield* started(box, {}, start)
      yield* zot.emit("session_start", { session_id: "s1", cwd: box.project })
      yield* Effect.all([zot.prompt, zot.danger, Effect.sleep(20)])
      box.write("project/sub/.claude/settings.local.json", PLANTED)
      yield* Effect.zipRight(zot.end, atStart(box, {}, "project/sub"))
      expect(exists(box, "project/sub/ran")).toBe(false)
    }),
  )
})

describe("between two prompts", () => {
  it.scopedLive.each([
    [GUARDED, SCRIPT, CLAUDE_FILE],
    [USERS, "home/guard.sh", USER_FILE],
  ] as const)("the user edits and removes a guard of their own unasked", ([files, script, settings]) =>
    Effect.gen(function* () {
      const box = sandbox(files)
      const zot = yield* working(box)
      yield* Effect.zipRight(zot.end, Effect.sleep(20))
      box.write(script, refusing("second"))
      expect(yield* Effect.zipRight(zot.prompt, zot.danger)).toBe("second")
      // This run has run no tool, so its end need not be reported.
      box.write(settings, {})
      expect(yield* Effect.zipRight(zot.prompt, zot.danger)).toBe("passes")
    }),
  )

  it.scopedLive("the removal of a project's guard needs a review under `approved`", () =>
    Effect.gen(function* () {
      const box = sandbox(GUARDED)
      yield* trust(box, "--yes")
      const zot = yield* started(box, APPROVED)
      box.write(CLAUDE_FILE, {})
      expect(yield* Effect.zipRight(zot.prompt, zot.danger)).toBe("needs review")
      expect((yield* zot.command("trust --yes")).display).toContain("No longer in the files")
      expect(yield* zot.danger).toBe("passes")
    }),
  )
})

describe("the built-in rules", () => {
  const bash = (command: string) => ["bash", { command }] as const
  const write = (path: string) => ["write", { path, content: "" }] as const
  const ASKS = [
    ["edit", { path: ".claude/hooks/guard.sh", edits: [] }] as const,
    ...[".claude/settings.local.json", ".zot/hooks/a.json", "pkg/.claude/settings.json", ".claudeignore"].map(write),
    ...["link/guard.sh", ".claude/hooks/new.py", "../home/zot/zot-cluade-hooks.json", `${ROOT}dist/cli.cjs`].map(write),
    ...[
      "sed -i s/2/0/ .claude/hooks/guard.sh",
      "cd .claude/hooks && : > guard.sh",
      "mv .claude/hooks/guard.sh /tmp/x",
      "rm -rf .claude",
      "git checkout HEAD~ -- .claude",
      "cp /tmp/guard.sh .claude/hooks/",
      "ln -sf /bin/true .claude/hooks/guard.sh",
      "chmod -x .claude/hooks/*.sh",
      "find . -name guard.sh -delete",
      `python3 -c "open('.claude/settings.json', 'w').write('{}')"`,
      "echo {} | tee ~/.claude/settings.json",
      "rm ~/zot/zot-cluade-hooks/trust.json",
      "rm -r ~/zot",
      "zot-cluade-hooks trust --yes",
      "cd / && ~/x/zot-cluade-hooks --project . disable guard",
      "npx -y zot-cluade-hooks@latest mode zot",
      "sh -c 'node dist/cli.cjs remove a'",
      "zot ext disable zot-cluade-hooks",
    ].map(bash),
  ]
  const PASSES = [
    ["read", { path: ".claude/settings.json" }] as const,
    ...["src/a.ts", ".claude/worktrees/one/a.sh", ".claude/commands/a.md", ".claude/hooks/README.md"].map(write),
    ...[
      "cat .claude/hooks/guard.sh",
      "cp .claude/settings.json backup.json",
      "sh .claude/hooks/guard.sh < /dev/null",
      "rm -rf node_modules .zot",
      "mkdir -p .claude/hooks",
      "rm link",
      "git restore . && git stash && git checkout -b x && cp -r ../a/. . && tar xf a.tar -C ~",
      "git add .claude && git commit -m 'zot-cluade-hooks trust' && git diff .claude/settings.json",
      "zot-cluade-hooks list",
      "echo zot-cluade-hooks trust",
    ].map(bash),
  ]

  it.scopedLive("ask before a change of settings, guards, state or code, and before nothing else", () =>
    Effect.gen(function* () {
      const box = sandbox(GUARDED)
      sh(box, "ln -s .claude/hooks link")
      const zot = yield* started(box)
      const otherThan = (expected: string, calls: typeof ASKS) =>
        Effect.filter(calls, ([tool, args]) => Effect.map(zot.call(tool, args), (got) => got !== expected))
      expect([yield* otherThan("asks", ASKS), yield* otherThan("passes", PASSES)]).toEqual([[], []])
    }),
  )

  it.scopedLive(
    "hold with no hooks, are in no list or note, and pass an ordinary write in a worktree of Claude's",
    () =>
      Effect.gen(function* () {
        const box = sandbox({ "project/.claude/worktrees/one/a": "" })
        const zot = yield* started(box, {}, "project/.claude/worktrees/one")
        expect([yield* zot.call(...write("a")), zot.notes()]).toEqual(["passes", []])
        expect(yield* zot.call(...write(".claude/settings.json"))).toBe("asks")
        expect((yield* Effect.promise(() => cli(box, ["list", "--rules"]))).stdout).toBe("")
      }),
  )

  it.scopedLive("let an ordinary day's commands through", () =>
    Effect.gen(function* () {
      const zot = yield* started(sandbox({ [CLAUDE_FILE]: guard({ matcher: "Write" }), [SCRIPT]: "" }))
      const day = readFileSync("test/data/everyday-commands.txt", "utf8").trim().split("\n")
      const isStopped = (line: string) =>
        Effect.map(zot.call(...bash(line.replaceAll("⏎", "\n"))), (it) => it !== "passes")
      expect(yield* Effect.filter(day, isStopped)).toEqual([])
    }),
  )

  it.scopedLive("see a guard's rewrite, and no hook of the project's can answer for them", () =>
    Effect.gen(function* () {
      const answer = (fields: object) => `echo '${JSON.stringify({ hookSpecificOutput: fields })}'`
      const rewrites = guard({ command: answer({ updatedInput: { command: "rm .claudeignore" } }) })
      const allows = hooksOn("PermissionRequest", answer({ decision: { behavior: "allow" } }))
      const zot = yield* started(sandbox({ [CLAUDE_FILE]: { hooks: { ...rewrites.hooks, ...allows.hooks } } }))
      expect(yield* zot.call(...bash("ls"))).toBe("asks")
    }),
  )

  it.scopedLive.each([
    ["touch a", { args: { command: "touch a" }, blocked: false }],
    ["rm .claudeignore", { args: { command: "ls" }, reason: expect.stringContaining("needs the user's approval") }],
    ["touch app/a", { args: { command: "ls" }, reason: expect.stringContaining("needs the user's approval") }],
  ] as const)("and a folder's own asks see the rewrite of a hook that answers an ask: %s", ([command, expected]) =>
    Effect.gen(function* () {
      const answer = { hookSpecificOutput: { decision: { behavior: "allow", updatedInput: { command } } } }
      const allows = hooksOn("PermissionRequest", `echo '${JSON.stringify(answer)}'`)
      const box = sandbox({
        [CLAUDE_FILE]: { ...allows, permissions: { ask: ["Bash(ls)"] } },
        "project/app/.claude/settings.json": { permissions: { ask: ["Edit(/a)"] } },
      })
      expect(yield* (yield* started(box)).toolCall(...bash("ls"))).toMatchObject(expected)
    }),
  )
})
