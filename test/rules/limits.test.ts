import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { parse } from "unbash"
import { vi } from "vitest"
import { ruleFindings } from "../../src/check/rules.js"
import { conditionHolds } from "../../src/domain/match/condition.js"
import { EMPTY_DISK } from "../../src/domain/match/links.js"
import { makeRuleSet } from "../../src/domain/rules/ruleSet.js"
import { SEEDED, start } from "../support/host.js"
import { CLAUDE_FILE, hooksOn, linesOf } from "../support/sandbox.js"
import { entriesOf, projectSource, ruleSoup, verdictOf } from "./support.js"

vi.mock("unbash", { spy: true })

const places = { home: "/h", project: "/p", cwd: "/p" }
const rulesOf = (...texts: ReadonlyArray<string>) =>
  makeRuleSet(entriesOf(texts, projectSource("/p")), places, EMPTY_DISK)
const bash = (command: string) => ({ name: "bash", args: { command } })
const nested = (levels: number) => `${"echo $(".repeat(levels)}git push${")".repeat(levels)}`

describe("a line past a limit", () => {
  const rules = rulesOf("Bash(git push *)", "Read(.env)")

  it.each([
    ["its length", `echo ${"é".repeat(512 * 1024)}`, "longer than 1 MiB"],
    ["substitutions", nested(65), "more than 64 levels"],
    ["unclosed substitutions", `rm -rf x\n${"$(".repeat(300)}`, "more than 64 levels"],
    ["wrappers", `${"sudo ".repeat(65)}git push`, "more than 64 levels"],
    ["nested shells", `${"eval ".repeat(65)}git push`, "more than 64 levels"],
    ["a variable that doubles", `X=a; ${"X=$X$X; ".repeat(40)}`, "longer than 1 MiB"],
    ["braces", `echo ${"{a,b}".repeat(40)}`, "more than 1 s"],
  ])("by %s asks", (_, command, limit) =>
    expect(rules.match(bash(command), "/p")).toEqual({ rules: [], limit: expect.stringContaining(limit) }),
  )

  it("is still denied by a rule for the whole tool", () =>
    expect(verdictOf(rulesOf("Bash", "Bash(ls)").match(bash(nested(65)), "/p"))).toBe("deny"))

  it("passes when no rule needs to read it", () =>
    expect(rulesOf("Write").match(bash(nested(65)), "/p")).toEqual({ rules: [] }))

  it("is checked in full just inside the limit", () => {
    expect(verdictOf(rules.match(bash(nested(64)), "/p"))).toBe("deny")
    expect(verdictOf(rules.match(bash(`cat <<'E'\n${"x".repeat(1_000_000)}\nE\ngit push`), "/p"))).toBe("deny")
    expect(verdictOf(rules.match(bash("for i in {1..100000}; do echo $i; done"), "/p"))).toBe("pass")
  })
})

it("asks when a path pattern backtracks, and runs such an if's hook", () => {
  const rule = "Read(**/a/**/a/**/a/**/a/**/b/**/c*)"
  const call = { name: "read", args: { path: `${"a/".repeat(1500)}c` } }
  expect(rulesOf(rule).match(call, "/p")).toEqual({ rules: [], limit: expect.stringContaining("100 ms") })
  expect(conditionHolds(rule, call, places)).toBe(true)
})

it.scopedLive("parses a call's line once for all rules and every if", () =>
  Effect.gen(function* () {
    const command = "ls -l && git status"
    const guards = ["rm", "ls", "git"].map((name) => ({ if: `Bash(${name} *)`, command: `echo ${name} >> ran` }))
    const permissions = { deny: ["Bash(git push *)", "Bash(rm *)", "Read(.env)"] }
    const { box, zot } = yield* start({ [CLAUDE_FILE]: { permissions, ...hooksOn("PreToolUse", ...guards) } })
    yield* zot.toolCall("bash", { command })
    expect(linesOf(box, "project/ran")).toEqual(["ls", "git"])
    expect(vi.mocked(parse).mock.calls.filter(([text]) => text === command)).toHaveLength(1)
  }),
)

it.prop(
  "gives a verdict, with no limit reached, for any short rule and call",
  [ruleSoup, ruleSoup],
  ([pattern, text]) => {
    const rules = rulesOf(pattern, `Bash(${pattern})`, `Read(${pattern})`, `Read(!${pattern})`, `Skill(${pattern})`)
    for (const name of ["bash", "read", "glob", "skill"])
      expect(
        rules.match({ name, args: { command: text, path: text, pattern: text, name: text } }, "/p").limit,
      ).toBeUndefined()
    for (const entry of rules.all) expect(ruleFindings(entry).length).toBeLessThan(2)
  },
  SEEDED,
)
