import { mkdirSync, symlinkSync } from "node:fs"
import { dirname } from "node:path"
import { onTestFinished } from "vitest"
import type { Source } from "../../src/domain/hook/source.js"
import type { RuleEntry } from "../../src/domain/rules/rule.js"
import { makeRuleSet, type RuleMatch } from "../../src/domain/rules/ruleSet.js"
import { Disk } from "../../src/runtime/Disk.js"
import type { Files, Sandbox } from "../support/sandbox.js"
import { makeSandbox } from "../support/scriptedZot.mjs"

/** The shared one loads the whole product, which costs more than all the tests of a file here. */
export const sandbox = (files: Files = {}): Sandbox => {
  const box = makeSandbox(files)
  onTestFinished(box.remove)
  return box
}

export const projectSource = (project: string): Source => ({
  path: `${project}/.claude/settings.json`,
  family: "claude",
  scope: "project",
})

export const entriesOf = (texts: ReadonlyArray<string>, source: Source, kind: RuleEntry["kind"] = "deny") =>
  texts.map((text, index): RuleEntry => ({ kind, text, source, line: index + 1 }))

export const verdictOf = ({ rules, limit }: RuleMatch) =>
  rules.some(({ kind }) => kind === "deny") ? "deny" : rules.length > 0 || limit ? "ask" : "pass"

/** Decides calls by deny rules in a sandbox's project file. */
export const denying = (box: Sandbox, ...texts: ReadonlyArray<string>) => {
  const { home, project } = box
  const rules = makeRuleSet(
    entriesOf(texts, projectSource(project)),
    { home, project, repository: project },
    Disk.defaultValue(),
  )
  const tool = (name: string, args: Record<string, unknown>) => verdictOf(rules.match({ name, args }, project))
  return { rules, tool, bash: (command: string) => tool("bash", { command }) }
}

export const link = (box: Sandbox, name: string, target: string) => {
  mkdirSync(dirname(box.path(name)), { recursive: true })
  symlinkSync(target, box.path(name))
}

/** The inputs that got the wrong verdict. */
export const mistakes = (
  decide: (input: string) => string,
  stops: ReadonlyArray<string>,
  passes: ReadonlyArray<string>,
) => [
  ...stops.filter((input) => decide(input) !== "deny").map((input) => `missed: ${input}`),
  ...passes.filter((input) => decide(input) !== "pass").map((input) => `wrongly stopped: ${input}`),
]
