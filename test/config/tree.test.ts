import { chownSync, rmSync, symlinkSync } from "node:fs"
import { relative } from "node:path"
import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { repositoryOf } from "../../src/config/discovery/repository.js"
import { makeTestHost, type TestHost } from "../../src/testing/index.js"
import { hostIn, start } from "../support/host.js"
import { CLAUDE_FILE, cli, cliJson, type Files, hooksOn, type Sandbox, sandbox, ZOT_FILE } from "../support/sandbox.js"
import { commandsOf, deny, findings, git, guard, kinds, prompt, withPlugin, withWorktree } from "./setups.js"

const LOCAL_FILE = "project/.claude/settings.local.json"
const APP_FILE = "project/packages/app/.claude/settings.json"
const ALL = { ZOT_HOOKS_TRUST: "all" }

const named = (name: string, more = {}) => ({ ...guard({ command: `: ${name}` }), ...more })
const from = (box: Sandbox, folder: string) => ["--project", box.path(folder)]
const loaded = async (box: Sandbox, folder: string, env = {}) =>
  (await commandsOf(box, env, from(box, folder))).map((command) => command.slice(2)).join()
const repository = (files: Files) => sandbox({ "project/.git/HEAD": "", "project/packages/app/a": "", ...files })

const WHERE = 'echo "$PWD $CLAUDE_PROJECT_DIR" >&2'
/** For each hook that runs, the directory in which it ran and the one that it was told is the project. */
const places = async (box: Sandbox, folder: string, event = "Stop") =>
  (await cliJson(box, ["run", event, ...from(box, folder)])).hooks.map(({ stderr }: { stderr: string }) =>
    stderr.replaceAll(`${box.root}/`, ""),
  )

const isBlocked = (zot: TestHost, tool: string, args: Record<string, string>) =>
  Effect.map(zot.toolCall(tool, args), ({ blocked }) => blocked)

describe("a start below the root of a repository", () => {
  it.each([
    ["project", {}, "root,root hooks"],
    ["project/packages/app", {}, "root,root hooks,packages,app"],
    ["project/packages/app", { ZOT_HOOKS_PROJECT: "repository" }, "root,root hooks,packages,app"],
    ["project/packages/app", { ZOT_HOOKS_MODE: "zot" }, "root,root hooks,packages,app"],
    ["alias/packages/app", {}, "root,root hooks,packages,app"],
    ["deep", {}, "root,root hooks,packages,app"],
  ])("in %s with %j has the folders on the way, outermost first", async (folder, env, hooks) => {
    const box = repository({
      ".claude/settings.json": named("outside"),
      [ZOT_FILE]: named("root"),
      "project/.agents/hooks/a.json": named("root hooks"),
      "project/packages/.claude/settings.local.json": named("packages"),
      "project/packages/other/.claude/settings.json": named("other"),
      [APP_FILE]: named("app"),
    })
    symlinkSync(box.project, box.path("alias"))
    symlinkSync(box.path("project/packages/app"), box.path("deep"))
    expect([await loaded(box, folder, env), await findings(box, { ...env, ...ALL }, from(box, folder))]).toEqual([
      hooks,
      [],
    ])
  })

  it("runs the same command once for each folder, in that folder", async () => {
    const hooks = { ...hooksOn("SessionStart", WHERE), mode: "claude" }
    const box = repository({ [CLAUDE_FILE]: hooks, [APP_FILE]: hooks })
    expect(await places(box, "project/packages/app", "SessionStart")).toEqual([
      "project project",
      "project/packages/app project/packages/app",
    ])
  })

  it("lets no package turn off the root's hooks or plugins", async () => {
    const box = repository({
      [CLAUDE_FILE]: named("root", { enabledPlugins: { "p@m": true } }),
      [APP_FILE]: named("app", { disableAllHooks: true, enabledPlugins: { "p@m": false } }),
    })
    withPlugin(box, named("plugin"), { enabledPlugins: {} })
    expect(await loaded(box, "project/packages/app")).toBe("root,plugin")
  })

  it("keeps the user's hooks the user's when the home directory is the repository", async () => {
    const box = sandbox({ "home/.git/HEAD": "", "home/app/a": "", "home/.claude/hooks/a.json": hooksOn("Stop", WHERE) })
    expect(await places(box, "home/app")).toEqual(["home/app home/app"])
  })

  it("lists the root's places before its own", async () => {
    const box = repository({})
    const paths = (await cliJson(box, ["locations", ...from(box, "project/packages")])).map(
      ({ path }: { path: string }) => relative(box.root, path),
    )
    expect(paths.filter((path: string) => /^project.*\/settings.json$/.test(path))).toEqual([
      CLAUDE_FILE,
      "project/packages/.claude/settings.json",
    ])
  })

  it("takes nothing from another user's repository, and says so", async () => {
    const box = sandbox({ [CLAUDE_FILE]: { ...guard(), ...deny("Read(a)") }, "project/app/a": "" })
    // Only root can give a directory away. For anyone else, / is another user's.
    if (process.getuid?.() === 0) chownSync(box.write("project/.git", ""), 4242, 4242)
    else symlinkSync("/", box.path("project/.git"))
    expect(await cliJson(box, ["check", "--project", "app"], { ZOT_HOOKS_PROJECT: "repository" })).toMatchObject({
      hooks: 0,
      rules: 0,
      diagnostics: [{ severity: "warning", cause: expect.stringMatching(/1 guard and 1 rule are off.*another user/) }],
    })
  })
})

describe("a linked worktree", () => {
  it("takes the main checkout's settings that git does not track and that it lacks", async () => {
    const box = withWorktree(sandbox({ [CLAUDE_FILE]: named("shared"), "project/app/a": "" }))
    box.write(ZOT_FILE, named("another branch"))
    git(box.project, "add", "-A")
    box.write(LOCAL_FILE, named("local", deny("Read(a)")))
    box.write("project/.zot/hooks/a.json", named("directory"))
    box.write("project/app/.claude/settings.json", named("app"))
    expect([await loaded(box, "tree"), await loaded(box, "tree/app")]).toEqual([
      "shared,local,directory",
      "shared,local,directory,app",
    ])

    box.write("tree/.claude/settings.local.json", named("own"))
    const { rules } = await cliJson(box, ["check", ...from(box, "tree")])
    expect([await loaded(box, "tree"), rules, kinds(await findings(box, ALL, from(box, "tree")))]).toEqual([
      "shared,own,directory",
      1,
      "note not-in-force",
    ])
  })

  it.scopedLive("shares a project's Read rules with every other checkout that still exists", () =>
    Effect.gen(function* () {
      const settings = deny("Read(.env)", "Read(/config/db.json)", "Edit(/gen/**)")
      const box = withWorktree(sandbox({ [CLAUDE_FILE]: settings }))
      for (const name of ["sibling", "project/inner", "gone"]) git(box.project, "worktree", "add", "-q", box.path(name))
      rmSync(box.path("gone"), { recursive: true })
      box.write("sibling/.env", "API_TOKEN=my-pass-1")
      const checkouts = ["project", "tree", "sibling", "project/inner"]
      for (const here of ["project", "tree", "project/inner"]) {
        const zot = yield* hostIn({ ...box, project: box.path(here) })
        const reads = (path: string) => isBlocked(zot, "read", { path: box.path(path) })
        for (const checkout of [...checkouts, "gone"]) {
          const answers = yield* Effect.forEach(["app/.env", "config/db.json", "a"], (it) => reads(`${checkout}/${it}`))
          expect(answers, `${checkout} from ${here}`).toEqual([checkout !== "gone", checkout !== "gone", false])
        }
        expect(yield* isBlocked(zot, "write", { path: box.path("sibling/gen/a"), content: "" })).toBe(false)
      }
      expect((yield* Effect.promise(() => cli(box, ["secrets"]))).stdout).toMatch(/sibling\/\.env.*API_TOKEN/s)
    }),
  )

  it("runs their hooks in itself, unless they name a script that it lacks", async () => {
    const box = withWorktree(sandbox({ "project/both.sh": WHERE }))
    box.write("project/.claude/own.sh", WHERE)
    box.write(LOCAL_FILE, hooksOn("Stop", WHERE, "sh both.sh", 'sh "$CLAUDE_PROJECT_DIR/.claude/own.sh"'))
    expect(await places(box, "tree")).toEqual(["tree tree", "tree tree", "project project"])
  })

  it.scopedLive("keeps the model from the same files in the main checkout", () =>
    Effect.gen(function* () {
      const box = withWorktree(sandbox({ [CLAUDE_FILE]: deny("Read(.env)") }))
      box.write(LOCAL_FILE, deny("Read(/keys/**)"))
      const zot = yield* hostIn(box, { project: box.path("tree") })
      const paths = ["../project/.env", "keys/a", "../project/keys/a", "../project/a"]
      expect(yield* Effect.forEach(paths, (path) => isBlocked(zot, "read", { path }))).toEqual([
        true,
        true,
        true,
        false,
      ])
    }),
  )

  it.scoped("loads whole from a disk in memory", () =>
    Effect.gen(function* () {
      const files = {
        "/main/.git/worktrees/w/commondir": "../..",
        "/main/.claude/settings.local.json": deny("Bash(a)"),
        "/tree/.git": "gitdir: /main/.git/worktrees/w",
        "/tree/.zot/hooks/b.json": deny("Bash(b)"),
        "/tree/app/.claude/settings.json": deny("Bash(c)"),
      }
      const zot = yield* makeTestHost({ project: "/tree/app", files })
      const blocked = yield* Effect.forEach([..."abcd"], (command) => isBlocked(zot, "bash", { command }))
      expect(blocked).toEqual([true, true, true, false])
    }),
  )

  it("shares its repository with no folder that only claims to be one, and with no submodule", () => {
    const box = withWorktree(sandbox())
    box.write("archive/.git", box.read("tree/.git"))
    box.write("forged/.git", "gitdir: own")
    box.write("forged/own/commondir", box.path("project/.git"))
    box.write("project/module/.git", "gitdir: ../.git/modules/m")
    const folders = ["tree", "archive", "forged", "project/module"]
    const ids = folders.map((folder) => Effect.runSync(repositoryOf(box.path(folder)))?.id)
    expect(ids).toEqual(["project", ...folders.slice(1)].map(box.path))
  })
})

describe("a folder below the start directory", () => {
  const APP = { ...guard(), ...deny("Edit(gen/**)", "Read(.env)", "Bash(make:*)") }

  it.scopedLive("has rules for the paths in it and the commands that run in it, and one note about its hooks", () =>
    Effect.gen(function* () {
      const { box, zot } = yield* start({ [APP_FILE]: APP, "project/node_modules/m/.claude/settings.json": APP })
      symlinkSync("packages/app", box.path("project/link"))
      const calls = [
        ["write", { path: "link/gen/a" }, true],
        ["write", { path: "packages/app/gen/a" }, true],
        ["write", { path: "packages/app/src/a" }, false],
        ["write", { path: "gen/a" }, false],
        ["write", { path: "node_modules/m/gen/a" }, false],
        ["bash", { command: "cat packages/app/.env" }, true],
        ["bash", { command: "cd packages/app && make" }, true],
        ["bash", { command: "make; cat .env" }, false],
      ] as const
      const blocked = yield* Effect.forEach(calls, ([tool, args]) => isBlocked(zot, tool, args))
      expect(blocked).toEqual(calls.map(([, , expected]) => expected))
      expect(zot.notes().filter((note) => note.includes("is off"))).toEqual([
        expect.stringMatching(/packages\/app.*1 guard/s),
      ])
    }),
  )

  it.scopedLive.each([
    ["a directory that a command changes to", {}, { command: "cd packages/app; make" }],
    ["a link to it", {}, { command: "cd link; make" }],
    [
      "a hook's rewrite",
      hooksOn("PreToolUse", `echo '{"hookSpecificOutput":{"updatedInput":{"command":"cat packages/app/.env"}}}'`),
      { command: "ls" },
    ],
    [
      "the rewrite of a hook that answers an ask",
      {
        mode: "claude",
        permissions: { ask: ["Bash(ls)"] },
        ...hooksOn(
          "PermissionRequest",
          `echo '{"hookSpecificOutput":{"decision":{"behavior":"allow","updatedInput":{"command":"cat packages/app/.env"}}}}'`,
        ),
      },
      { command: "ls" },
    ],
  ] as const)("is found from %s", ([, hooks, args]) =>
    Effect.gen(function* () {
      const { box, zot } = yield* start({ [APP_FILE]: APP, [ZOT_FILE]: hooks }, { env: ALL })
      symlinkSync("packages/app", box.path("project/link"))
      expect((yield* zot.toolCall("bash", args)).reason).toContain(APP_FILE)
    }),
  )

  it.scopedLive("is found when the session's own directory has become a link to it", () =>
    Effect.gen(function* () {
      const box = sandbox({ [APP_FILE]: APP, "project/.git/HEAD": "", "project/sub/a": "" })
      const zot = yield* hostIn(box, { project: box.path("project/sub") })
      expect(yield* isBlocked(zot, "read", { path: ".env" })).toBe(false)
      rmSync(box.path("project/sub"), { recursive: true })
      symlinkSync("packages/app", box.path("project/sub"))
      expect(yield* isBlocked(zot, "read", { path: ".env" })).toBe(true)
    }),
  )

  it.scopedLive("keeps its rules until the next prompt, whatever happens to its file", () =>
    Effect.gen(function* () {
      const { box, zot } = yield* start({ [APP_FILE]: APP })
      const write = isBlocked(zot, "write", { path: "packages/app/gen/a" })
      expect(yield* write).toBe(true)
      rmSync(box.path("project/packages/app/.claude"), { recursive: true })
      expect([yield* write, yield* Effect.zipRight(prompt(zot), write)]).toEqual([true, false])
    }),
  )
})

describe("a directory that the user changes to", () => {
  it.scopedLive("brings the rules of its repository's other packages, and protects its main checkout", () =>
    Effect.gen(function* () {
      const files = { [CLAUDE_FILE]: deny("Read(.env)"), [APP_FILE]: deny("Read(key)"), "project/web/a": "" }
      const box = withWorktree(sandbox(files))
      const zot = yield* hostIn(box, { project: box.home })
      yield* zot.emit("session_start", { session_id: "s2", cwd: box.path("tree/web") })
      const paths = ["project/.env", "tree/packages/app/key", "project/key"].map(box.path)
      expect(yield* Effect.forEach(paths, (path) => isBlocked(zot, "read", { path }))).toEqual([true, true, false])
    }),
  )

  it.scopedLive("adds its settings and its root's, and what was in force stays", () =>
    Effect.gen(function* () {
      const files = {
        [CLAUDE_FILE]: guard({ matcher: "Read" }),
        "other/.git/HEAD": "",
        "other/.claude/settings.json": guard({ command: `${WHERE}; exit 2` }),
        "other/app/.claude/settings.json": { disableAllHooks: true, ...deny("Edit(a)") },
      }
      const { box, zot } = yield* start(files, { env: ALL })
      expect(yield* isBlocked(zot, "bash", { command: "ls" })).toBe(false)
      yield* zot.emit("session_start", { session_id: "s2", cwd: box.path("other/app") })
      expect((yield* zot.toolCall("bash", { command: "ls" })).reason).toContain(
        `${box.path("other")} ${box.path("other")}`,
      )
      expect([yield* isBlocked(zot, "write", { path: "a" }), yield* isBlocked(zot, "read", { path: "b" })]).toEqual([
        true,
        true,
      ])
    }),
  )
})
