import { readFileSync } from "node:fs"
import { join } from "node:path"
import * as NodeFileSystem from "@effect/platform-node/NodeFileSystem"
import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { onTestFinished, vi } from "vitest"
import { ruleFindings } from "../../src/check/rules.js"
import { ConfigSchema } from "../../src/config/ConfigSchema.js"
import { Discovery } from "../../src/config/Discovery.js"
import { Options, readOptions } from "../../src/config/Options.js"
import { PolicyLoader } from "../../src/config/PolicyLoader.js"
import { EMPTY_DISK } from "../../src/domain/match/links.js"
import { makeRuleSet } from "../../src/domain/rules/ruleSet.js"
import { Machine, machineOf, Project } from "../../src/shared/Machine.js"
import { hostIn, SEEDED, start } from "../support/host.js"
import { CLAUDE_FILE, hooksOn, linesOf, type Sandbox, sandbox, ZOT_FILE } from "../support/sandbox.js"
import { ruleSoup } from "./soup.js"
import { entriesOf, link, projectSource, verdictOf } from "./support.js"

interface Case {
  readonly name: string
  readonly files: Record<string, string>
  readonly symlinks?: Record<string, string>
  readonly cwd?: string
  readonly init?: true
  readonly calls: ReadonlyArray<{ tool: string; args: Record<string, unknown>; expect: string }>
}

const casesIn = (name: string): ReadonlyArray<Case> => JSON.parse(readFileSync(`test/data/${name}.json`, "utf8"))

const inSandbox = (name: string) =>
  name.replace(/^(~\/|\$Z\/)?/, (start) => ({ "~/": "home/", "$Z/": "home/zot/" })[start] ?? "project/")

/** Gives the verdict on each call, for a session that starts in `project`. */
type Replay = (
  box: Sandbox,
  project: string,
  env: Record<string, string>,
  calls: Case["calls"],
) => Effect.Effect<ReadonlyArray<string>, unknown>

const byLoadedRules: Replay = (box, project, env, calls) =>
  PolicyLoader.pipe(
    Effect.flatMap((loader) => loader.load),
    Effect.map(({ rules }) => calls.map(({ tool, args }) => verdictOf(rules.match({ name: tool, args }, project)))),
    Effect.provide(PolicyLoader.Default),
    Effect.provide([Layer.effect(Options, readOptions), Discovery.layer, ConfigSchema.layer]),
    Effect.provideService(Project, project),
    Effect.provideService(Machine, machineOf({ ...box.env, ...env })),
    Effect.provide(NodeFileSystem.layer),
  )

const byExtension: Replay = (box, project, env, calls) =>
  hostIn(box, { project, env }).pipe(
    Effect.flatMap((zot) => Effect.forEach(calls, ({ tool, args }) => zot.toolCall(tool, args))),
    Effect.map((all) =>
      all.map(({ blocked, reason = "" }) => (!blocked ? "pass" : /approv/.test(reason) ? "ask" : "deny")),
    ),
    Effect.scoped,
  )

// Starting the extension costs far more than a case, so only one case of each kind gets that. REPLAY=all gives it to all.
const THROUGH_EXTENSION =
  /^(typical-settings|bare-ask-star|bare-deny-read|path-symlinks-ask|subdir-project-at-git-root|file-comment|an allow-list|code on the line)$/

describe.each([
  ["the calls that were measured on Claude Code", casesIn("permission-cases"), 1147],
  ["other spellings, exceptions and the starter policy", casesIn("rule-cases"), 196],
])("%s", (_, cases, count) => {
  it("are all there", () => expect(cases.flatMap(({ calls }) => calls)).toHaveLength(count))

  for (const template of cases)
    it.live(`${template.name}, in both modes`, () =>
      Effect.gen(function* () {
        const box = sandbox()
        const filled = JSON.stringify(template).replaceAll("<PROJECT>", box.project).replaceAll("<HOME>", box.home)
        const { name, files, symlinks = {}, cwd = ".", init, calls }: Case = JSON.parse(filled)
        for (const [name, text] of Object.entries(files)) box.write(inSandbox(name), text)
        if (init) box.write(ZOT_FILE, readFileSync("starter/policy.json", "utf8"))
        for (const [name, target] of Object.entries(symlinks)) link(box, inSandbox(name), target)

        const replay = process.env.REPLAY === "all" || THROUGH_EXTENSION.test(name) ? byExtension : byLoadedRules
        for (const mode of ["zot", "claude"]) {
          const got = yield* replay(box, join(box.project, cwd), { ZOT_HOOKS_MODE: mode }, calls)
          const results = calls.map((call, at) => ({ mode, ...call, got: got[at] }))
          expect(results.filter((call) => call.got !== call.expect)).toEqual([])
        }
      }),
    )
})

it.scopedLive("parses a call's line once for all rules and every if", () =>
  Effect.gen(function* () {
    const command = "ls -l && git status"
    const guards = ["rm", "ls", "git"].map((name) => ({ if: `Bash(${name} *)`, command: `echo ${name} >> ran` }))
    const permissions = { deny: ["Bash(git push *)", "Bash(rm *)", "Read(.env)"] }
    const { box, zot } = yield* start({ [CLAUDE_FILE]: { permissions, ...hooksOn("PreToolUse", ...guards) } })
    // Each parse begins by measuring its text.
    const measure = vi.spyOn(Buffer, "byteLength")
    onTestFinished(() => measure.mockRestore())
    yield* zot.toolCall("bash", { command })
    expect(linesOf(box, "project/ran")).toEqual(["ls", "git"])
    expect(measure.mock.calls.filter(([text]) => text === command)).toHaveLength(1)
  }),
)

it.prop(
  "gives a verdict, with no limit reached, for any short rule and call",
  [ruleSoup, ruleSoup],
  ([pattern, text]) => {
    const texts = [pattern, `Bash(${pattern})`, `Read(${pattern})`, `Read(!${pattern})`, `Skill(${pattern})`]
    const entries = entriesOf(texts, projectSource("/p"))
    const rules = makeRuleSet(
      [...entries, ...entries.map((entry) => ({ ...entry, except: texts }))],
      { home: "/h", project: "/p" },
      EMPTY_DISK,
    )
    for (const name of ["bash", "read", "glob", "skill"])
      expect(
        rules.match({ name, args: { command: text, path: text, pattern: text, name: text } }, "/p").limit,
      ).toBeUndefined()
    for (const entry of rules.all) expect(ruleFindings(entry).length).toBeLessThan(2 + (entry.except?.length ?? 0))
  },
  SEEDED,
)
