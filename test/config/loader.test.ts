import { rmSync } from "node:fs"
import * as NodeFileSystem from "@effect/platform-node/NodeFileSystem"
import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as TestClock from "effect/TestClock"
import { ConfigSchema } from "../../src/config/ConfigSchema.js"
import { Discovery } from "../../src/config/Discovery.js"
import { disableHook, enableHook } from "../../src/config/disabled.js"
import { Options, readOptions } from "../../src/config/Options.js"
import { PolicyLoader } from "../../src/config/PolicyLoader.js"
import { hooksInFiles, policyFromJson, policyToJson } from "../../src/config/policy.js"
import { Machine, machineOf, Project } from "../../src/shared/Machine.js"
import { CLAUDE_FILE, hooksOn, type Sandbox, sandbox, USER_FILE, ZOT_FILE } from "../support/sandbox.js"
import { deny, guard, MODE_ZOT } from "./setups.js"

/** One process, with its own loader. */
const running = (box: Sandbox, env = {}, project = box.project) =>
  Effect.provide(
    PolicyLoader.Default.pipe(
      Layer.provideMerge(
        Layer.mergeAll(
          Layer.effect(Options, readOptions),
          Discovery.layer,
          ConfigSchema.layer,
          Layer.succeed(Project, project),
        ),
      ),
      Layer.provideMerge(Layer.merge(NodeFileSystem.layer, Layer.succeed(Machine, machineOf({ ...box.env, ...env })))),
      Layer.fresh,
    ),
  )

const load = Effect.flatMap(PolicyLoader, (loader) => loader.load)
const firstHook = Effect.flatMap(load, (policy) => Effect.fromNullable(hooksInFiles(policy)[0]))
const inForce = Effect.map(load, ({ hooks }) => hooks.all.map(({ matcher }) => matcher))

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
    [{}, MODE_ZOT, { onDeadline: "cancel" }],
    [{}, {}, { onDeadline: "wait" }],
    [{}, { ZOT_HOOKS_ON_DEADLINE: "cancel" }, { onDeadline: "cancel" }],
    [
      { onDeadline: "cancel", statusMessage: "Tests" },
      { ZOT_HOOKS_ON_DEADLINE: "wait" },
      { onDeadline: "cancel", statusMessage: "Tests" },
    ],
    [{ asyncRewake: true }, MODE_ZOT, { async: true, asyncRewake: false }],
    [{ asyncRewake: true, rewakeMessage: "Up" }, {}, { async: true, asyncRewake: true, rewakeMessage: "Up" }],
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

it.effect("the last good files and the directories changed to survive a policy's trip through JSON", () =>
  Effect.gen(function* () {
    const box = sandbox({ [USER_FILE]: deny("Read(.env)"), "other/.claude/settings.json": guard() })
    const enter = Effect.map(PolicyLoader, (loader) => loader.enter(box.path("other")))
    const restored = policyFromJson(
      JSON.parse(JSON.stringify(policyToJson(yield* running(box)(Effect.zipRight(enter, load))))),
    )
    expect(restored.rules.match({ name: "read", args: { path: ".env" } }, box.project).rules).toHaveLength(1)
    box.write(USER_FILE, "{")
    const restore = Effect.map(PolicyLoader, (loader) => loader.remember(restored))
    const next = yield* running(box)(Effect.zipRight(restore, load))
    expect([next.rules.all.length, hooksInFiles(next).length]).toEqual([1, 1])
  }),
)
