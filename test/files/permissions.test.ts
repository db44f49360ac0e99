import { describe, expect, it } from "@effect/vitest"
import * as Either from "effect/Either"
import { withMode, withoutRule, withRule } from "../../src/config/file/editSettings.js"
import { promptingDeniedAt } from "../../src/domain/hook/settings.js"
import { deny, kinds } from "../config/setups.js"
import { soupOf } from "../support/arbitrary.js"
import { SEEDED } from "../support/host.js"
import { decode, OF_ZOT } from "./support.js"

describe("a rule that is an object", () => {
  it.each([
    [
      { rule: " Bash ", reason: "No.", except: ["Bash(ls)"] },
      { text: "Bash", reason: "No.", except: ["Bash(ls)"] },
      "",
    ],
    [
      { Rule: "Bash", except: "Bash(ls)", reason: null, "//": 1 },
      { text: "Bash", except: ["Bash(ls)"] },
      "note near-miss",
    ],
    [
      { rule: "Bash", reason: 5, except: [5, "Bash(ls)"] },
      { except: ["Bash(ls)"] },
      "warning bad-entry, warning bad-entry",
    ],
    [{ rule: "Bash", unless: ["Bash(ls)"] }, { text: "Bash", except: undefined }, "warning ignored-key"],
  ])("%j holds", (item, rule, said) => {
    const { rules, diagnostics } = decode(deny(item), OF_ZOT)
    expect([rules, kinds(diagnostics)]).toMatchObject([[{ kind: "deny", line: 4, ...rule }], said])
  })

  it("costs only itself when it has no rule", () =>
    expect(decode(deny({ reason: "No." }, "Bash"), OF_ZOT)).toMatchObject({
      rules: [{ text: "Bash" }],
      diagnostics: [{ severity: "error", line: 4 }],
    }))

  it("holds in Claude's files too, and is reported there", () =>
    expect(decode(deny({ rule: "Bash" }))).toMatchObject({
      rules: [{ text: "Bash" }],
      diagnostics: [{ severity: "error", cause: expect.stringContaining("Claude Code refuses") }],
    }))
})

it("denyInsteadOfPrompting is on when any file says so", () => {
  const file = (denyInsteadOfPrompting: unknown) => decode({ permissions: { denyInsteadOfPrompting } })
  expect([[file(false)], [file("false")], [file(true), file(false)], [file("true")]].map(promptingDeniedAt)).toEqual([
    ...[undefined, undefined],
    ...["/p/.claude/settings.json:3", "/p/.claude/settings.json:3"],
  ])
})

describe("editing rules", () => {
  const add = (text: string | undefined, rule: string, reason?: string) =>
    Either.getOrThrow(withRule("/s.json", text, { kind: "deny", rule, reason }))
  const remove = (text: string, rule: string) =>
    withoutRule(
      "/s.json",
      text,
      decode(text, OF_ZOT).rules.find((it) => it.text === rule) ?? { kind: "deny", text: rule, line: 1 },
    )

  it.each([
    [undefined, undefined, deny("A")],
    ['{"permissions":{"deny":"B"}}', undefined, deny("B", "A")],
    ['{"Permissions":{"Deny":["B"]}}', undefined, { Permissions: { Deny: ["B", "A"] } }],
    ['{"permissions":{"deny":["A","B"]}}', "No.", deny({ rule: "A", reason: "No." }, "B")],
    ['{"permissions":{"deny":[{"rule":"A","reason":"Old."}]}}', "No.", deny({ rule: "A", reason: "No." })],
  ])("adds to %s with the reason %s", (text, reason, expected) => {
    const after = add(text, "A", reason)
    expect([JSON.parse(after), add(after, "A", reason)]).toEqual([expected, after])
  })

  it.each(["{", "[]", '{"permissions":[]}', '{"permissions":{"deny":{}}}'])("refuses %s", (text) =>
    expect(Either.isLeft(withRule("/s.json", text, { kind: "deny", rule: "A" }))).toBe(true),
  )

  it.each([
    ['{"permissions":{"allow":["A"],"deny":["B",/* b */"A"]}}', '{"permissions":{"allow":["A"],"deny":["B"/* b */]}}'],
    ['{"permissions":{"deny":"A","ask":"B"}}', '{"permissions":{"ask":"B"}}'],
    ['{"permissions":{"ask":[\n  {"rule":"A"},\n  "B"]}}', '{"permissions":{"ask":[\n  "B"]}}'],
    [
      '{"permissions":{"deny":[{"rule":"B","except":["A"]},"A"]}}',
      '{"permissions":{"deny":[{"rule":"B","except":["A"]}]}}',
    ],
  ])("removes from %s", (text, expected) => expect(remove(text, "A")).toEqual(Either.right(expected)))

  it("refuses to remove a rule that is not there", () => expect(Either.isLeft(remove("{}", "A"))).toBe(true))

  it.prop(
    "gives the file back when a rule is added and removed",
    [soupOf('"', "\\", "\n", "//", "$&")],
    ([soup]) => {
      const before = '\uFEFF{\r\n\t// mine\r\n\t"permissions": {\r\n\t\t"deny": [\r\n\t\t\t"B"\r\n\t\t]\r\n\t}\r\n}\r\n'
      const rule = `Bash(${soup})`
      for (const reason of [undefined, `${soup}.`])
        expect(remove(add(before, rule, reason), rule)).toEqual(Either.right(before))
    },
    SEEDED,
  )

  it.each([undefined, '{"Mode": "zot"} // mine', '{"hooks": {},}'])("sets the mode of %s", (text) =>
    expect(decode(Either.getOrThrow(withMode("/s.json", text, "claude")))).toMatchObject({
      mode: { mode: "claude", stated: true },
      diagnostics: text?.includes("Mode") ? [{ severity: "note" }] : [],
    }),
  )
})
