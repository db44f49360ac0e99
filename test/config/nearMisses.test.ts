import { describe, expect, it } from "@effect/vitest"
import * as Either from "effect/Either"
import * as FastCheck from "effect/FastCheck"
import { parseDocument } from "../../src/config/file/jsonc.js"
import { reporterFor } from "../../src/config/file/keys.js"
import { readStoredOptions } from "../../src/config/Options.js"
import { decode } from "../files/support.js"
import { SEEDED } from "../support/host.js"
import { kinds } from "./setups.js"

const handler = (more = "") => `{"type":"command","command":"g"${more}}`
const groups = (inGroup = "", inHandler = "") => `[{"matcher":"Bash",${inGroup}"hooks":[${handler(inHandler)}]}]`
const EVENT = `"PreToolUse":${groups()}`
const inGroup = (fields: string) => `{"hooks":{"PreToolUse":${groups(`${fields},`)}}}`
const inHandler = (fields: string) => `{"hooks":{"PreToolUse":${groups("", `,${fields}`)}}}`

describe("a near miss whose meaning is plain", () => {
  it.each([
    `{"Hooks":{${EVENT}}}`,
    `{"hooks ":{${EVENT}}}`,
    `{"\u200bhooks":{${EVENT}}}`,
    `{${EVENT}}`,
    `{"hooks":{},${EVENT}}`,
    `{"hooks":{${EVENT}},"hooks":{}}`,
    `{"hooks":{"hooks":{${EVENT}}}}`,
    `[{"hooks":{${EVENT}}}]`,
    `{"hooks":{"pre_tool_use":${groups()}}}`,
    '{"hooks":{"PreToolUse":[{"Matcher":"Bash","HOOKS":[{"Type":"Command","Command":"g"}]}]}}',
  ])("loads %s", (text) => {
    const { entries, diagnostics } = decode(text)
    expect(entries).toMatchObject([
      { event: "PreToolUse", matcher: "Bash", handler: { type: "command", command: "g" } },
    ])
    expect(diagnostics.filter(({ severity }) => severity !== "note")).toEqual([])
  })

  it("loads a handler's fields in any spelling", () =>
    expect(
      decode(inHandler('"on_failure":"block","Timeout":3,"IF":"Bash(x)","on-deadline":"wait"')).entries,
    ).toMatchObject([{ onFailure: "block", timeoutSeconds: 3, condition: "Bash(x)", onDeadline: "wait" }]))

  it("keeps each list with its own matcher when two groups ran together", () => {
    const { entries, diagnostics } = decode(inGroup(`"hooks":[${handler()}],"matcher":"Edit"`))
    expect([entries.map(({ matcher }) => matcher), kinds(diagnostics)]).toEqual([
      ["Bash", "Edit"],
      "warning repeated-key",
    ])
  })

  it.each([
    ['{"permissions":{"deny":" Read(a) ","ask":["Read(b)"]}}', ""],
    ['{"Permissions":{"Deny":["Read(a)"]},"permissions":{"ask":["Read(b)"]}}', "note near-miss, note near-miss"],
    ['{"permissions":{"deny":["Read(a)"],"deny":[],"ask":null,"ask":["Read(b)"]},"model":5}', ""],
    ['{"permissions":{"deny":[7,"Read(a)",{}],"ask":["Read(b)"]}}', "error bad-rule, error bad-rule"],
    ['{"hooks":7,"permissions":{"deny":["Read(a)"],"ask":["Read(b)"]}}', "error bad-entry"],
  ])("loads the rules of %s", (text, said) => {
    const { rules, diagnostics } = decode(text)
    expect([rules.map(({ kind, text }) => `${kind} ${text}`), kinds(diagnostics)]).toEqual([
      ["deny Read(a)", "ask Read(b)"],
      said,
    ])
  })
})

describe("a near miss that cannot be loaded", () => {
  it.each([
    [`{"hook":{${EVENT}}}`, 'Did you mean "hooks"?'],
    [`{"settings":{"hooks":{${EVENT}}}}`, "at the top level"],
    [`{"permissions":{"hooks":{${EVENT}}}}`, "at the top level"],
    [`{"env":{"hooks":{${EVENT}}}}`, "at the top level"],
    [`{"hooks.PreToolUse":${groups()}}`, "at the top level"],
    [`{"PreTooUse":${groups()}}`, "at the top level"],
    [groups(), "has no event"],
    [handler(), "has no event"],
    ['"{}"', "not a JSON object"],
    [`{"hooks":{"Stop":[{"hooks":[],${EVENT}}]}}`, '"PreToolUse" are not read'],
    [inGroup('"matcher":"Edit"'), "more than once"],
    [inGroup('"if":"Bash(git *)"'), "into each handler"],
    [inGroup('"onFailure":"block"'), "into each handler"],
    [inGroup('"matchers":"Edit"'), 'Did you mean "matcher"?'],
    [inGroup('"tools":["Edit"]'), 'Use "matcher"'],
    [inHandler('"matcher":"Edit"'), "on the group"],
    [inHandler('"command":"h"'), "more than once"],
    [inHandler('"onFaliure":"block"'), 'Did you mean "onFailure"?'],
    [inHandler('"failClosed":true'), "onFailure"],
    [inHandler('"timeoutMs":500'), "seconds"],
    [inHandler('"enabled":false'), "/hooks disable"],
    [inHandler('"onDeadline":"hold"'), '"cancel" or "wait"'],
    ['{"hooks":{"permissions":{"deny":["Read(.env)"]}}}', "at the wrong level"],
    ['{"hooks":{"disableAllHooks":true}}', "top level"],
    ['{"deny":["Read(.env)"]}', "The rules under"],
    ['{"disallowedTools":["Bash"]}', "The rules under"],
    ['{"permission":{"deny":["Read(.env)"]}}', 'Did you mean "permissions"?'],
    ['{"permissions":["Read(.env)"]}', "not an object"],
    ['{"permissions":{"denny":["Read(.env)"]}}', '"deny" or "ask"'],
    ['{"permissions":{"permissions":{"ask":"Bash"}}}', "at the wrong level"],
    ['{"disableAllHooks":"true"}', "without quotes"],
    ['{"enabledPlugins":["p@m"]}', "NAME@MARKETPLACE"],
    ['{"enabledPlugins":{"p@m":"true"}}', "only true enables"],
    ['{"enablePlugins":{"p@m":true}}', 'Did you mean "enabledPlugins"?'],
    ['{"allowManagedHooksOnly":true}', "only in managed settings"],
    ['{"trust":"approved"}', "Options count only"],
    ['{"mode":"cluade"}', '"zot" or "claude"'],
    ['{"mdoe":"claude"}', 'Did you mean "mode"?'],
    [inHandler('"mode":"claude"'), "top level"],
    ['{"denyInsteadOfPrompting":true}', 'into "permissions"'],
    ['{"permissions":{"blockWriteOutsideWorkingDirectories":true}}', "Did you mean"],
    ['{"policyHelper":{"path":"/bin/policy"}}', "policyHelper"],
    ['{"Options":{"on_failure":"block"}}', "Options count only"],
    ['{"env":{"ZOT_HOOKS_MODE":"claude"}}', "shell that starts zot"],
  ])("%s is named", (text, said) => {
    const named = decode(text).diagnostics.filter(({ severity }) => severity !== "note")
    expect(named.map(({ cause, fix }) => `${cause} ${fix}`)).toEqual([expect.stringContaining(said)])
  })

  it.each([
    ['{"name":"x","scripts":{"test":"a"},"husky":{"hooks":{"pre-commit":"a"}},"options":{"a":1},"modules":false}'],
    ['{"mode":"strict","deny":["*.pem","rm -rf"],"permissions":["read"],"env":{"A":"1"},"command":"x"}'],
    ['[{"hook_event_name":"Stop","command":"ls"},"x"]'],
    ['{"PreToolUse":3,"Stop":[1]}'],
  ])("a hook's own data is left alone: %s", (text) =>
    expect(decode(text, { path: "/p/.claude/hooks/data.json" })).toMatchObject({
      entries: [],
      rules: [],
      diagnostics: [],
    }),
  )

  it.each([
    ['{"$schema":"x","model":"opus","cleanupPeriodDays":3,"permissions":{"allow":[]},"sandbox":{"enabled":false}}', ""],
    ['{"skillOverrides":{"a":"on"},"model":"claude","env":{"CLAUDE_CODE_SUBPROCESS_ENV_SCRUB":"0"}}', ""],
    ['{"skillOverrides":{"a":"off"}}', "note unsupported-feature"],
    ['{"availableModels":["opus"]}', "note unsupported-feature"],
    ['{"env":{"CLAUDE_CODE_SUBPROCESS_ENV_SCRUB":"1"}}', "note unsupported-feature"],
    [`{"_hooks":{${EVENT}}}`, "note misplaced-hooks"],
    ['{"sandbox":{"enabled":true},"modules":["a.ts"]}', "note unsupported-feature, note unsupported-feature"],
    ['{"permissions":{"allow":["Bash"],"defaultMode":"plan"}}', "note no-effect, note unsupported-feature"],
    ['{"hooks":{"Stop":[{"hooks":[{"type":"mcp_tool"}]}]}}', "note unsupported-type"],
    [inHandler('"shell":"powershell"'), "warning unsupported-type"],
  ])("what Claude Code takes is no error: %s", (text, said) => expect(kinds(decode(text).diagnostics)).toBe(said))

  const KEYS = ["hooks", "PreToolUse", "matcher", "type", "command", "onFailure", "permissions", "deny"]
  const WHOLE = `{"permissions":{"deny":["Read(a)"]},"hooks":{"PreToolUse":${groups("", ',"onFailure":"block"')}}}`

  it.prop(
    "no slip of the finger in a key passes in silence",
    [FastCheck.constantFrom(...KEYS), FastCheck.nat(), FastCheck.nat(4)],
    ([key, position, kind]) => {
      const at = position % (key.length - 1)
      const [head, a = "", b = "", tail] = [key.slice(0, at), key[at], key[at + 1], key.slice(at + 2)]
      const slip = [b, a + a + b, b + a, a.toUpperCase() + b, `${a}x`][kind]
      const { entries, rules, diagnostics } = decode(WHOLE.replace(`"${key}":`, `"${head}${slip}${tail}":`))
      const isWhole = entries[0]?.matcher === "Bash" && entries[0].onFailure === "block" && rules.length === 1
      expect(isWhole || diagnostics.some(({ severity }) => severity !== "note")).toBe(true)
    },
    SEEDED,
  )
})

describe("options as people write them", () => {
  it.each([
    ['{"Options":{"Trust":" Approved "}}', "approved", "note near-miss, note near-miss"],
    ['{"options":{"trust":"approved"},"options":{}}', "approved", ""],
    ['[{"options":{"trust":"approved"}}]', "approved", ""],
    ['{"options":{"trust":"all","trust":"approved"}}', "approved", "warning repeated-key"],
    ['{"trust":"approved"}', undefined, "warning bad-option"],
    ['{"option":{"trust":"approved"}}', undefined, "warning bad-option"],
    ['{"hooks":{"options":{"trust":"approved"}}}', undefined, "warning bad-option"],
    ['{"options":{"options":{"trust":"approved"}}}', undefined, "warning ignored-key"],
    ['{"options":{"trsut":"approved"}}', undefined, "warning ignored-key"],
    ['{"options":{"trust":true}}', undefined, "error bad-option"],
    ['{"mode":"claude"}', undefined, "warning bad-option"],
    ['{"mode":"claude","hooks":{}}', undefined, ""],
    ['{"options":["trust"]}', undefined, "error bad-option"],
    [`{"options":{"//":"x"},${inHandler('"onFailure":"block"').slice(1)}`, undefined, ""],
  ])("%s", (text, trust, said) => {
    const document = Either.getOrThrow(parseDocument("/o.json", text))
    const reporter = reporterFor("/o.json", document)
    expect([readStoredOptions(document, reporter).get("trust"), kinds(reporter.diagnostics)]).toEqual([trust, said])
  })
})
