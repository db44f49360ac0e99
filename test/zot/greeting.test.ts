import { expect, it } from "@effect/vitest"
import { build } from "esbuild"
import { PROGRAMS } from "../../scripts/targets.mjs"

it("what greets zot holds no library", async () => {
  const { metafile } = await build({ ...PROGRAMS, entryPoints: ["src/bin/start.ts"], write: false })
  const inputs = Object.entries(metafile.outputs["dist/start.cjs"]?.inputs ?? {})
  expect(inputs.map(([path]) => path)).toContain("src/zot/greeting.ts")
  expect(
    inputs.filter(([path, { bytesInOutput }]) => bytesInOutput > 0 && !/^(src\/|shared:node:)/.test(path)),
  ).toEqual([])
})
