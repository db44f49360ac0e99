import * as NodeFileSystem from "@effect/platform-node/NodeFileSystem"
import { expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { build } from "esbuild"
import { PROGRAMS } from "../../scripts/targets.mjs"
import { readOptions } from "../../src/config/Options.js"
import { Machine, machineOf } from "../../src/shared/Machine.js"
import { evidentMode } from "../../src/zot/greeting.js"
import { OPTIONS_FILE, sandbox } from "../support/sandbox.js"

const CLAUDE = '{"options": {"mode": "claude"}}'

for (const [text, variable, evident] of [
  [undefined, undefined, "zot"],
  [undefined, "claude", "claude"],
  [CLAUDE, "zot", "zot"],
  [CLAUDE, "", "claude"],
  [CLAUDE, "nonsense", undefined],
  [undefined, " Claude", undefined],
  ['{"hooks": {"Stop": [{"hooks": [{"command": "sh \\"$HOME/.claude/x.sh\\""}]}]}}', undefined, "zot"],
  ["{", undefined, "zot"],
  [`\uFEFF${CLAUDE}`, undefined, undefined],
  ['{"Options": {"Mode": " CLAUDE "}}', undefined, undefined],
  ['{"options": {"mode": "\\u0063laude"}}', undefined, "claude"],
  ['{"options": {"mode": "claude", "Mode": "zot"}}', undefined, undefined],
  ['{"mode": "claude"}', undefined, undefined],
] as const)
  it.effect(`the mode that is greeted with is the one that is read: ${text}, ${variable}`, () => {
    const box = sandbox(text === undefined ? {} : { [OPTIONS_FILE]: text })
    return Effect.map(readOptions, ({ mode }) => {
      expect(evidentMode(variable, box.path(OPTIONS_FILE))).toBe(evident)
      expect([mode, undefined]).toContain(evident)
    }).pipe(
      Effect.provide(NodeFileSystem.layer),
      Effect.provideService(Machine, machineOf({ ...box.env, ZOT_HOOKS_MODE: variable })),
    )
  })

it("what greets zot holds no library", async () => {
  const { metafile } = await build({ ...PROGRAMS, entryPoints: ["src/bin/start.ts"], write: false })
  const inputs = Object.entries(metafile.outputs["dist/start.cjs"]?.inputs ?? {})
  expect(inputs.map(([path]) => path)).toContain("src/zot/greeting.ts")
  expect(inputs.filter(([path, { bytesInOutput }]) => bytesInOutput > 0 && !path.startsWith("src/"))).toEqual([])
})
