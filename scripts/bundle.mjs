// Builds everything in dist/. The output is the same on every machine, so CI can rebuild it and compare.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { createRequire } from "node:module"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { build } from "esbuild"
import { writeNotices } from "./notices.mjs"
import { common, PROGRAMS, REQUIRE_BANNER } from "./targets.mjs"
import { writeTypes } from "./types.mjs"

rmSync("dist", { recursive: true, force: true })

const programs = await build(PROGRAMS)

const library = await build({
  ...common,
  entryPoints: { index: "src/index.ts", cli: "src/cli/index.ts", testing: "src/testing/index.ts" },
  outdir: "dist/lib",
  format: "esm",
  splitting: true,
  // The consumer's copy of effect is the only one.
  external: ["effect"],
  banner: REQUIRE_BANNER,
})
writeFileSync("dist/lib/package.json", '{ "type": "module" }\n')
writeTypes(["src/index.ts", "src/cli/index.ts", "src/testing/index.ts"], "dist/lib/types")

const scratch = mkdtempSync(join(tmpdir(), "bundle-"))
for (const [name, entryPoint] of [
  ["settings", "src/config/file/settingsSchema.ts"],
  ["tests", "src/commands/test/cases.ts"],
]) {
  const outfile = join(scratch, `${name}.cjs`)
  await build({ ...common, entryPoints: [entryPoint], format: "cjs", outfile })
  writeFileSync(`dist/${name}.schema.json`, createRequire(import.meta.url)(outfile)[`${name}JsonSchema`]())
}
rmSync(scratch, { recursive: true })

writeNotices([programs.metafile, library.metafile], "dist/THIRD-PARTY-NOTICES.txt")
