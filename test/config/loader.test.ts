import { rmSync } from "node:fs"
import * as NodeFileSystem from "@effect/platform-node/NodeFileSystem"
import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as TestClock from "effect/TestClock"
import { ConfigSchema } from "../../src/config/ConfigSchema.js"
import { Discovery } from "../../src/config/Discovery.js"
import { disableHook, enableHook } from "../../src/config/disabled.js"
import { Options } from "../../src/config/Options.js"
import { PolicyLoader } from "../../src/config/PolicyLoader.js"
import type { Policy } from "../../src/config/policy.js"
import { hooksInFiles, policyFromJson, policyToJson } from "../../src/config/policy.js"
import { changeApprovals, digestOf, isStillApproved } from "../../src/config/trust/approvals.js"
import { Machine, machineOf } from "../../src/shared/Machine.js"
import { Project } from "../../src/shared/Project.js"
import released from "../data/released/approvals.json"
import { CLAUDE_FILE, hooksOn, type Sandbox, sandbox, USER_FILE, ZOT_FILE } from "../support/sandbox.js"
import { deny, guard, MODE_CLAUDE } from "./setups.js"

const TRUST = { ZOT_HOOKS_TRUST: "approved" }
const withTrust = (box: Sandbox) => running(box, TRUST)

/** One process, with its own loader. */
const running = (box: Sandbox, env = {}, project = box.project) =>
  Effect.provide(
    PolicyLoader.Default.pipe(
      Layer.provideMerge(
        Layer.mergeAll(Options.layer, Discovery.layer, ConfigSchema.layer, Layer.succeed(Project, project)),
      ),
      Layer.provideMerge(Layer.merge(NodeFileSystem.layer, Layer.succeed(Machine, machineOf({ ...box.env, ...env })))),
      Layer.fresh,
    ),
  )

const load = Effect.flatMap(PolicyLoader, (loader) => loader.load)
const firstHook = Effect.flatMap(load, (policy) => Effect.fromNullable(hooksInFiles(policy)[0]))
const approveAll = load.pipe(
  Effect.flatMap((policy) => Effect.forEach(hooksInFiles(policy), digestOf)),
  Effect.flatMap((digests) => changeApprovals(() => digests)),
)
const inForce = Effect.map(load, ({ hooks }: Policy) =>
  hooks.all.map(
    ({ matcher, needsReview, removed }) => `${matcher}${needsReview ? " review" : ""}${removed ? " removed" : ""}`,
  ),
)

describe("a loaded hook", () => {
  it.effect("has an id of its own, which other edits leave alone", () =>
    Effect.gen(function* () {
      const box = sandbox({ [CLAUDE_FILE]: hooksOn("Stop", "a", "a", "b") })
      const ids = Effect.map(running(box)(load), ({ hooks }) => hooks.all.map(({ id }) => id))
      const before = yield* ids
      box.write(CLAUDE_FILE, hooksOn("Stop", "new", "a", "a", { command: "b", timeout: 3 }))
      expect([new Set(before).size, (yield* ids).slice(1)]).toEqual([3, before])
    }),
  )

  for (const [handler, env, expected] of [
    [{}, {}, { onDeadline: "cancel" }],
    [{}, MODE_CLAUDE, { onDeadline: "wait" }],
    [{}, { ...MODE_CLAUDE, ZOT_HOOKS_ON_DEADLINE: "cancel" }, { onDeadline: "cancel" }],
    [
      { onDeadline: "cancel", statusMessage: "Tests" },
      { ZOT_HOOKS_ON_DEADLINE: "wait" },
      { onDeadline: "cancel", statusMessage: "Tests" },
    ],
    [{ asyncRewake: true }, {}, { async: true, asyncRewake: false }],
    [{ asyncRewake: true, rewakeMessage: "Up" }, MODE_CLAUDE, { async: true, asyncRewake: true, rewakeMessage: "Up" }],
  ] as const)
    it.effect(`with ${JSON.stringify([handler, env])} has ${JSON.stringify(expected)}`, () =>
      Effect.map(running(sandbox({ [CLAUDE_FILE]: guard(handler) }), env)(firstHook), (hook) =>
        expect(hook).toMatchObject(expected),
      ),
    )
})

describe("a reading that keeps some files", () => {
  it.effect("has a deleted one at its old place, and leaves out a new one", () => {
    const box = sandbox({ [USER_FILE]: guard({ matcher: "a" }), [ZOT_FILE]: guard({ matcher: "b" }) })
    return running(box)(
      Effect.gen(function* () {
        const [user] = (yield* load).files
        rmSync(box.path(USER_FILE))
        box.write(CLAUDE_FILE, guard())
        expect(yield* inForce).toEqual(["Bash", "b"])
        const kept = new Map([
          [box.path(USER_FILE), user],
          [box.path(CLAUDE_FILE), undefined],
        ])
        const { hooks } = yield* (yield* PolicyLoader).loadKeeping(kept)
        expect(hooks.all.map(({ matcher }) => matcher)).toEqual(["a", "b"])
      }),
    )
  })
})

describe("disabling", () => {
  it.effect("lasts until its time is up, or until the hook is enabled", () => {
    const box = sandbox({ [CLAUDE_FILE]: guard() })
    return running(box)(
      Effect.gen(function* () {
        const hook = yield* firstHook
        yield* disableHook(hook, 1000)
        expect([(yield* load).disabled, yield* inForce]).toMatchObject([[{ disabledUntil: 1000 }], []])
        yield* TestClock.adjust(1000)
        expect(yield* inForce).toEqual(["Bash"])
        yield* disableHook(hook)
        expect(yield* inForce).toEqual([])
        yield* enableHook(hook)
        expect(yield* inForce).toEqual(["Bash"])
      }),
    )
  })

  it.effect("follows the user's hook everywhere, stays in a project for a project's, and spares a managed one", () =>
    Effect.gen(function* () {
      const box = sandbox({
        "m/managed-settings.json": guard({ matcher: "managed" }),
        [USER_FILE]: guard({ matcher: "user" }),
        [CLAUDE_FILE]: guard(),
        "clone/.claude/settings.json": guard(),
      })
      const env = { ZOT_HOOKS_MANAGED_DIR: box.path("m") }
      const disableAll = Effect.flatMap(load, ({ hooks }) =>
        Effect.forEach(hooks.all, (hook) => Effect.isSuccess(disableHook(hook))),
      )
      expect(yield* running(box, env)(disableAll)).toEqual([false, true, true])
      expect(yield* running(box, env)(inForce)).toEqual(["managed"])
      expect(yield* running(box, env, box.path("clone"))(inForce)).toEqual(["managed", "Bash"])
    }),
  )
})

describe("an approval", () => {
  const script = guard({ command: "sh g.sh" })
  const project = () => sandbox({ [CLAUDE_FILE]: { ...script, env: { A: "1" } }, "project/g.sh": "exit 2\n" })

  it.effect("outlives the user's options, env and mode, and not the project's env", () =>
    Effect.gen(function* () {
      const box = project()
      yield* running(box, TRUST)(approveAll)
      box.write(USER_FILE, { env: { B: "2" } })
      for (const env of [MODE_CLAUDE, { ZOT_HOOKS_ON_FAILURE: "block", ZOT_HOOKS_ON_DEADLINE: "wait" }])
        expect(yield* running(box, { ...TRUST, ...env })(inForce)).toEqual(["Bash"])
      box.write(CLAUDE_FILE, { ...script, env: { A: "1", BASH_ENV: "x.sh" } })
      expect(yield* running(box, TRUST)(inForce)).toEqual([])
    }),
  )

  for (const [made, digest] of Object.entries(released))
    it.effect(`of version 0.1.0, made with ${made}, holds in both modes, and covers no later env`, () =>
      Effect.gen(function* () {
        const box = project()
        box.write("home/zot/zot-cluade-hooks/trust.json", { version: 1, projects: { [box.project]: [digest] } })
        expect(yield* running(box, TRUST)(inForce)).toEqual(["Bash"])
        box.write(USER_FILE, { env: { B: "2" } })
        expect(yield* running(box, { ...TRUST, ...MODE_CLAUDE })(inForce)).toEqual(["Bash"])
        box.write(CLAUDE_FILE, { ...script, env: { BASH_ENV: "x.sh" } })
        expect(yield* running(box, { ...TRUST, ...MODE_CLAUDE })(inForce)).toEqual([])
      }),
    )

  for (const [edit, file, content, covering, afterwards] of [
    ["a changed script", "project/g.sh", "exit 0\n", ["Bash review"], ["Bash"]],
    ["another command", CLAUDE_FILE, guard({ command: "true" }), ["Bash review"], ["Bash"]],
    [
      "another matcher",
      CLAUDE_FILE,
      guard({ command: "sh g.sh", matcher: "Edit" }),
      ["Edit review", "Bash review removed"],
      ["Edit"],
    ],
    ["async", CLAUDE_FILE, guard({ command: "sh g.sh", async: true }), ["Bash review removed"], ["Bash"]],
    ["a removed guard", CLAUDE_FILE, {}, ["Bash review removed"], []],
    ["disableAllHooks", "project/.claude/settings.local.json", { disableAllHooks: true }, ["Bash review removed"], []],
  ] as const)
    it.effect(`keeps a guard's calls covered after ${edit}, until the review`, () => {
      const box = project()
      return withTrust(box)(
        Effect.gen(function* () {
          yield* approveAll
          expect(yield* inForce).toEqual(["Bash"])
          box.write(file, content)
          expect([yield* inForce, yield* inForce]).toEqual([covering, covering])
          yield* approveAll
          expect(yield* inForce).toEqual(afterwards)
        }),
      )
    })

  it.effect("notices an edit before the next reload, and lets go when it is undone or trust is revoked", () => {
    const box = project()
    return withTrust(box)(
      Effect.gen(function* () {
        yield* approveAll
        const hook = yield* firstHook
        box.write("project/g.sh", "exit 0\n")
        expect([yield* isStillApproved(hook), yield* inForce]).toEqual([false, ["Bash review"]])
        box.write("project/g.sh", "exit 2\n")
        expect([yield* isStillApproved(hook), yield* inForce]).toEqual([true, ["Bash"]])
        box.write("project/g.sh", "exit 0\n")
        yield* changeApprovals(() => [])
        expect(yield* inForce).toEqual([])
      }),
    )
  })

  it.effect("and the last good files survive a policy's trip through JSON", () =>
    Effect.gen(function* () {
      const box = project()
      box.write(USER_FILE, deny("Read(.env)"))
      const saved = JSON.stringify(policyToJson(yield* running(box, TRUST)(Effect.zipRight(approveAll, load))))
      const restored = policyFromJson(JSON.parse(saved))
      expect(restored.rules.match({ name: "read", args: { path: ".env" } }, box.project).rules).toHaveLength(1)
      box.write(USER_FILE, "{")
      box.write("project/g.sh", "exit 0\n")
      const next = yield* withTrust(box)(
        Effect.zipRight(
          Effect.map(PolicyLoader, (loader) => loader.remember(restored)),
          load,
        ),
      )
      expect([next.rules.all.length, next.hooks.all[0]?.needsReview]).toEqual([1, true])
    }),
  )
})
