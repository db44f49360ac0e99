import { describe, expect, it } from "@effect/vitest"
import { conditionHolds } from "../../src/domain/match/condition.js"
import { matchTool, matchValue } from "../../src/domain/match/matcher.js"
import { ruleSoup } from "../rules/soup.js"
import { SEEDED } from "../support/host.js"

const LONG_NAME = `mcp__cloud-admin__${"delete_".repeat(8)}all`
const SHORTENED = `${LONG_NAME.replace("-", "_").slice(0, 55)}_1f0c9e2a`

describe("the spelling that a matcher chooses", () => {
  it.each([
    // matcher, tool, in Claude's file, in zot's file
    ["*", "bash", "claude", "zot"],
    ["Bash|bash", "bash", "claude", "zot"],
    ["as.", "bash", "claude", "zot"],
    ["Bash", "bash", "claude", "claude"],
    ["^bash$", "bash", "zot", "zot"],
    ["Edit|write", "write", "zot", "zot"],
    ["^(?!Bash)", "bash", undefined, undefined],
    ["^(?!Bash)", "read", "claude", "claude"],
    ["gent", "swarm_spawn", undefined, undefined],
    ["mcp__my-srv__Get", "mcp__my_srv__Get", "claude", "zot"],
    ["mcp__[a-z]+-srv", "mcp__my_srv__get", "claude", "zot"],
    [`^${LONG_NAME}$`, SHORTENED, "claude", "zot"],
    [`Bash|${LONG_NAME}`, SHORTENED, "claude", "zot"],
    [LONG_NAME.replace("delete", "create"), SHORTENED, undefined, undefined],
    ["(", "bash", undefined, undefined],
    ["Bash | mcp__.*", "bash", "claude", "claude"],
    ["Bash | mcp__.*", "mcp__a__b", "claude", "zot"],
    ["^(bash | read)$", "read", "zot", "zot"],
    ["bash | ", "bash", "zot", "zot"],
    ["bash | ", "read", undefined, undefined],
    ["mcp__(\\w+_?)+__delete", "mcp__a__delete", "claude", "zot"],
    ["mcp__(\\w+_?)+__delete", "mcp__github__create_pull_request_review_comment", "too slow", "too slow"],
    [`${".*".repeat(20)}!`, "mcp__github__create_pull_request_review", "too slow", "too slow"],
    [`${"(.|.)".repeat(40)}!`, "x".repeat(40), "too slow", "too slow"],
  ])("%s on %s", (matcher, tool, claude, zot) => {
    expect([matchTool(matcher, "claude", tool), matchTool(matcher, "zot", tool)]).toEqual([claude, zot])
  })
})

it("gives up on a matcher that backtracks on a value", () =>
  expect(matchValue("(\\w+_?)+!", true, ["a_notification_type_with_a_very_long_name"])).toBe("too slow"))

it("still answers harmless matchers after many slow ones", () => {
  const slow = Array.from({ length: 200 }, (_, n) => matchTool(`(\\w+_?)+${n}!`, "zot", "a".repeat(60)))
  expect(new Set(slow)).toEqual(new Set(["too slow"]))
  expect(matchTool("mcp__.*__get", "zot", "mcp__a__get")).toBe("zot")
})

describe("if", () => {
  const places = { project: "/p", home: "/h", cwd: "/p/sub" }

  it.each(
    [
      ["Bash(git push *)", "git $VERB", true],
      ["Bash(git push *)", "git {push,} origin", true],
      ["Bash(git push *)", "g\\it pu'sh'", true],
      ["Bash(git *)", "sudo -u root $X", true],
      ["Bash(git *)", "g?t push", true],
      ["Bash(git *)", "f() { git push; }; f", true],
      ["Bash(git *)", "cat <(git log)", true],
      ["Bash(git *)", "cat <<'EOF'\ngit push\nEOF", false],
      ["Bash(git *)", "[ -f x ] && ls *.ts", false],
      ["Bash(* --force)", "git push --force", true],
      ["Bash(* --force)", "echo $HOME", false],
      ["Bash(git *)", `${"(".repeat(20_000)}ls`, true],
      ["Bash(git *)", `echo ${"x".repeat(100_000)}`, false],
      ["Bash(git *)", `echo ${"x".repeat(1024 * 1024)}`, true],
      ["Bash(git *)", `${"( ".repeat(64)}ls${" )".repeat(64)}`, false],
      ["Bash(git *)", `${"( ".repeat(65)}ls${" )".repeat(65)}`, true],
      ["Bash(git push *)", "/usr/bin/env git push", true],
      ["Bash(git push *)", "/usr/bin/git push", false],
    ].map(([rule, command, runs]) => ({
      rule: String(rule),
      command: String(command),
      runs,
      shown: String(command).slice(0, 30),
    })),
  )("$rule on $shown", ({ rule, command, runs }) =>
    expect(conditionHolds(rule, { name: "bash", args: { command } }, places)).toBe(runs),
  )

  it.each([
    ["Edit(sub/*.ts)", "edit", { path: "a.ts" }, true],
    ["Edit(*.TS)", "edit", { path: "/p/a.ts" }, true],
    ["Edit(*.TS)", "edit", { path: "/h/a.ts" }, false],
    ["Edit(~/*.ts)", "edit", { path: "/h/a.ts" }, true],
    ["Edit(src/**)", "edit", { path: "/src/a.ts" }, false],
    ["Read(#notes)", "read", { path: "#notes" }, true],
    ["Task", "swarm_spawn", {}, true],
    ["Skill(deploy)", "skill", { name: "other" }, false],
    ["Skill(deploy)", "skill", { name: "deploy" }, true],
    ["Bash(git push *) or Bash(rm *)", "bash", { command: "rm x" }, true],
    ["Bash(git push *), Edit", "edit", { path: "a" }, true],
    ["Bash(a *) || Bash(b *)", "bash", { command: "b" }, true],
    ["Bash or Edit", "edit", { path: "a" }, true],
    ["Bash(a *)|Bash(b *)", "bash", { command: "b" }, false],
    ["Bash(echo $(a) or B)", "bash", { command: "b" }, false],
    [LONG_NAME, SHORTENED, {}, true],
    ["mcp__my-srv", "mcp__my_srv__get", {}, true],
    ["mcp__my-srv__put", "mcp__my_srv__get", {}, false],
  ])("%s on %s %j", (rule, name, args, runs) => expect(conditionHolds(rule, { name, args }, places)).toBe(runs))

  it.prop(
    "gives an answer for any rule and any call",
    [ruleSoup, ruleSoup],
    ([rule, text]) => {
      for (const [name, tool] of [
        ["bash", "Bash"],
        ["read", "Read"],
      ] as const)
        for (const condition of [rule, `${tool}(${rule})`])
          expect(conditionHolds(condition, { name, args: { command: text, path: text } }, places)).toBeTypeOf("boolean")
    },
    SEEDED,
  )
})
