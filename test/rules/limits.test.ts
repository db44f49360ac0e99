import { describe, expect, it, vi } from "vitest"
import { conditionHolds } from "../../src/domain/match/condition.js"
import { EMPTY_DISK } from "../../src/domain/match/links.js"
import { makeRuleSet } from "../../src/domain/rules/ruleSet.js"
import { withinLimits } from "../../src/domain/shell/parse.js"
import { entriesOf, projectSource, verdictOf } from "./support.js"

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
    ["braces", `echo ${"{a,b}".repeat(40)}`, "longer than 1 MiB"],
    ["400,000 open substitutions", "$(".repeat(400_000), "more than 64 levels"],
    ["the text of nested shells", `${"eval ".repeat(20)}${"x".repeat(100_000)}`, "longer than 1 MiB"],
  ])("by %s asks", (_, command, limit) =>
    expect(rules.match(bash(command), "/p")).toEqual({ rules: [], limit: expect.stringContaining(limit) }),
  )

  it("by time asks", ({ onTestFinished }) => {
    let now = 0
    const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 600))
    onTestFinished(() => clock.mockRestore())
    expect(rules.match(bash("cat a/b/c"), "/p")).toEqual({ rules: [], limit: expect.stringContaining("1 s") })
  })

  it("is not one whose open brackets are only text", () => {
    const brackets = "$(".repeat(500)
    for (const text of [`'${brackets}'`, `"$(cat <<'E'\n${brackets}\nE\n)"`, `x # ${brackets}`])
      expect(rules.match(bash(`git commit -m ${text}`), "/p")).toEqual({ rules: [] })
  })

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

it("interrupts work on a long line when its time is up", () => {
  // It ends by itself, so that a timer which was never started fails the test and does not hang the run.
  const slow = () => {
    for (const end = Date.now() + 5000; Date.now() < end; );
  }
  expect(withinLimits(performance.now() + 5, "x".repeat(100_000), slow)).toEqual({
    limit: expect.stringContaining("1 s"),
  })
})

it("asks when a path pattern backtracks, and runs such an if's hook", () => {
  const rule = "Read(**/a/**/a/**/a/**/a/**/b/**/c*)"
  const call = { name: "read", args: { path: `${"a/".repeat(1500)}c` } }
  expect(rulesOf(rule).match(call, "/p")).toEqual({ rules: [], limit: expect.stringContaining("100 ms") })
  expect(conditionHolds(rule, call, places)).toBe(true)
})
