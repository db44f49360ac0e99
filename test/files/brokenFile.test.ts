import { describe, expect, it } from "@effect/vitest"
import * as Either from "effect/Either"
import * as FastCheck from "effect/FastCheck"
import type { RuleEntry } from "../../src/domain/rules/rule.js"
import { soupOf } from "../support/arbitrary.js"
import { SEEDED } from "../support/host.js"
import { attempt, decode, OF_ZOT } from "./support.js"

const rulesIn = (text: string) => Either.getOrThrow(Either.flip(attempt(text, OF_ZOT))).rules ?? []
const brief = (rules: ReadonlyArray<RuleEntry>) =>
  rules.map(({ kind, text, reason, except = [] }) => [kind, text, reason ?? [], except].flat().join(" ")).sort()

describe("a file that does not parse", () => {
  it.each([
    ["a missing comma", '{"permissions": {"deny": ["A" "B"] "allow": ["X"] "ask": "C"}}', "ask C, deny A, deny B"],
    ["a missing bracket", '{"permissions": {"deny": ["A", "allow": ["X"], "ask": "C"]}}', "ask C, deny A"],
    ["a missing colon", '{"permissions" {"deny" ["A"], "allow" ["X"]}}', "deny A"],
    ["keys without quotes", '{permissions: {\'deny\': ["A"], allow: ["X"]}}', "deny A"],
    ["a rule that is cut short", '\uFEFF{"permissions": {"deny": ["A",\n"Bash(rm,\n"B", "Bash(git', "deny A, deny B"],
    ["lost quotes", '{"permissions: {\ndeny": [\nEdit(//**/a)",\n"A"],\n"allow: [\n"X"]}}', "deny A"],
    ["comments", '{"permissions": {"deny": ["A" // "X",\n/* "Y" */ "# Z" "B"]}}', "deny A, deny B"],
    ["a fault elsewhere", '{"hooks": {"Stop": [{]}, "Permissions": {"Deny": ["A"]}, "env": {"ask": "X"}', "deny A"],
    ["a hook's own data", '{"deny": ["A" "B"], "_permissions": {"deny": ["C"]}}', ""],
    [
      "an object that is not closed",
      '{"permissions": {"deny": [{"rule": "A", "except": ["E"], "B"]}}',
      "deny A E, deny B",
    ],
    ["too many values", `{"permissions": {"deny": ["A"]}, "a": [${"0,".repeat(250_000)}]}`, "deny A"],
  ])("keeps its rules after %s", (_, text, expected) => expect(brief(rulesIn(text)).join(", ")).toBe(expected))

  it("keeps both sides of a merge conflict, each in its own list and at its own line", () => {
    const lines = [
      '{"permissions": {"allow": ["X",',
      "<<<<<<< HEAD",
      '"Y"], "deny": ["A",',
      "||||||| base",
      '"Z"], "deny": ["Old",',
      "=======",
      '"W"], "deny": ["B",',
      '>>>>>>> 1a2b3c (Deny "Bash")',
      '"C"]}}',
    ]
    for (const end of ["\n", "\r\n"])
      expect(
        rulesIn(lines.join(end))
          .map(({ text, line }) => `${text}:${line}`)
          .sort(),
      ).toEqual(["A:3", "B:7", "C:9"])
  })

  const text = FastCheck.constantFrom("Read(.env)", "Bash", 'Bash(echo "a: [b]}")', "Bash(git push:*)", "Edit(//**)")
  const object = FastCheck.record(
    {
      reason: FastCheck.constantFrom("No.", "Bash", "deny"),
      rule: text,
      except: FastCheck.array(text, { minLength: 1 }),
    },
    { requiredKeys: ["rule"] },
  )
  const list = FastCheck.array(FastCheck.oneof(text, object), { minLength: 1, maxLength: 3 })
  const permissions = FastCheck.record({ deny: list, allow: FastCheck.constant(["Allowed"]), ask: list })

  it.prop(
    "gives exactly the whole file's rules, whichever comma, bracket or brace at a line's end is lost",
    [permissions, FastCheck.nat()],
    ([permissions, position]) => {
      const whole = JSON.stringify({ env: { A: "Bash" }, permissions, model: "Bash" }, undefined, 2)
      const marks = [...whole.matchAll(/[,[\]{}](?=,?$)/gm)]
      const index = marks[position % marks.length]?.index ?? 0
      const read = attempt(whole.slice(0, index) + whole.slice(index + 1), OF_ZOT)
      expect(brief(Either.merge(read).rules ?? [])).toEqual(brief(decode(whole, OF_ZOT).rules))
    },
    { fastCheck: { ...SEEDED.fastCheck, numRuns: 400 } },
  )

  it.prop(
    "never takes an allowed call for a rule, whatever comes before and after it",
    [soupOf('"permissions":', '"deny":', '"rule":', '"except":', "[", "]", "{", "}", ",", '"A"', "\n=======\n")],
    ([soup]) => {
      const read = attempt(`{${soup}\n>>>>>>> b\n"allow": ["Allowed"], ${soup}`, OF_ZOT)
      expect(Either.merge(read).rules?.map(({ text }) => text)).not.toContain("Allowed")
    },
    SEEDED,
  )
})
