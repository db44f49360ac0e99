// vitest loads each file of src/ and of Effect by itself, in each worker, and reaches every import through a getter.
// Bundling them first saves about a sixth of the suite's time.
import { readdirSync, readFileSync, rmSync } from "node:fs"
import { dirname, relative, resolve } from "node:path"
import { build } from "esbuild"
import { common, REQUIRE_BANNER } from "../../scripts/targets.mjs"

const OUT = resolve("node_modules/.cache/prebuilt")
const IS_BUNDLED = /^@?effect\/\w|^\.\..*\/src\//

const nameOf = (specifier, importer) =>
  specifier.startsWith(".") ? relative(".", resolve(dirname(importer), specifier)).replace(/\.js$/, "") : specifier

const importsOf = (file) =>
  [...readFileSync(file, "utf8").matchAll(/(?:from |import\()"([^"]+)"/g)]
    .filter(([, specifier]) => IS_BUNDLED.test(specifier))
    .map(([, specifier]) => nameOf(specifier, file))

/** One build for all that the tests import, so that they share one copy of each module. */
const bundle = async () => {
  const names = readdirSync("test", { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .flatMap((file) => importsOf(`test/${file}`))
  rmSync(OUT, { recursive: true, force: true })
  await build({
    ...common,
    entryPoints: Object.fromEntries(names.map((name) => [name, name.startsWith("src/") ? `${name}.ts` : name])),
    outdir: OUT,
    outExtension: { ".js": ".mjs" },
    format: "esm",
    splitting: true,
    // Tests spy on the lock.
    external: ["vitest", "@vitest/*", "proper-lockfile"],
    banner: REQUIRE_BANNER,
    // By this the extension finds its own directory.
    define: { ...common.define, __dirname: JSON.stringify(resolve("src")) },
  })
}

/** A plugin for vitest. Coverage needs the files as they are, and so does watching them. */
export const prebuilt = {
  name: "prebuilt",
  enforce: "pre",
  apply: () => process.argv.includes("run") && !process.argv.includes("--coverage"),
  config: () => ({ test: { server: { deps: { external: [/\/\.cache\/prebuilt\//] } } } }),
  buildStart: bundle,
  resolveId: (specifier, importer) =>
    importer && IS_BUNDLED.test(specifier) ? `${OUT}/${nameOf(specifier, importer)}.mjs` : undefined,
}
