import { mkdirSync, symlinkSync } from "node:fs"
import { dirname } from "node:path"
import type { Source } from "../../src/domain/hook/source.js"
import type { RulePlaces } from "../../src/domain/rules/pathPattern.js"
import type { RuleEntry } from "../../src/domain/rules/rule.js"
import { makeRuleSet, type RuleMatch } from "../../src/domain/rules/ruleSet.js"
import { Disk } from "../../src/runtime/Disk.js"
import { type Files, type Sandbox, sandbox } from "../support/sandbox.js"

export { sandbox }

export const projectSource = (project: string): Source => ({
  path: `${project}/.claude/settings.json`,
  family: "claude",
  scope: "project",
})

export const entriesOf = (texts: ReadonlyArray<string>, source: Source, kind: RuleEntry["kind"] = "deny") =>
  texts.map((text, index): RuleEntry => ({ kind, text, source, line: index + 1 }))

export const verdictOf = ({ rules, limit }: RuleMatch) =>
  rules.some(({ kind }) => kind === "deny") ? "deny" : rules.length > 0 || limit ? "ask" : "pass"

export const denying = (box: Sandbox, ...deny: ReadonlyArray<string>) => judging(box, { deny })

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

/** Lines of text, or items with ¦ between them. ⏎ is a line break inside one. */
export const list = (text: string) =>
  text
    .trim()
    .split(/\s*(?:\n|¦)\s*/)
    .map((item) => item.replaceAll("⏎", "\n"))

export type Verdicts = Partial<Record<ReturnType<typeof verdictOf>, string>>

/** The inputs that did not get the verdict under which they are listed. */
export const misjudged = (decide: (input: string) => string, verdicts: Verdicts) =>
  Object.entries(verdicts).flatMap(([wanted, inputs]) =>
    list(inputs).flatMap((input) => (decide(input) === wanted ? [] : [`${decide(input)}, not ${wanted}: ${input}`])),
  )

type Written = string | ({ readonly rule: string } & Pick<RuleEntry, "except" | "reason" | "within" | "only">)
export type Permissions = Partial<Record<RuleEntry["kind"], ReadonlyArray<Written>>>

/** Decides calls by the `permissions` of a sandbox's project file. */
export const judging = (box: Sandbox, permissions: Permissions, more: Partial<RulePlaces> = {}) => {
  const places = { home: box.home, project: box.project, repository: box.project, zotHome: box.env.ZOT_HOME, ...more }
  const entries = (["deny", "ask"] as const).flatMap((kind) =>
    (permissions[kind] ?? []).map((written, line): RuleEntry => {
      const { rule, ...rest } = typeof written === "string" ? { rule: written } : written
      return { kind, text: rule, source: projectSource(places.project), line, ...rest }
    }),
  )
  const rules = makeRuleSet(entries, places, Disk.defaultValue())
  const tool = (name: string, args: Record<string, unknown>) => verdictOf(rules.match({ name, args }, places.project))
  return { rules, tool, bash: (command: string) => tool("bash", { command }) }
}

/** A sandbox whose project has these empty files. */
export const projectWith = (names: string, more: Files = {}) =>
  sandbox({ ...Object.fromEntries(names.split(" ").map((name) => [`project/${name}`, ""])), ...more })
