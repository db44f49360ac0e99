import { readFileSync, writeFileSync } from "node:fs"
import { createRequire } from "node:module"

export const common = {
  bundle: true,
  platform: "node",
  target: "node20",
  // jsonc-parser's UMD build cannot be bundled.
  mainFields: ["module", "main"],
  // write-file-atomic hashes it into temporary names, and it exists in neither an ES module nor our cached script.
  define: { __filename: '"zot-cluade-hooks"' },
  legalComments: "none",
  metafile: true,
  logLevel: "warning",
}

/**
 * esbuild copies all of a Node module's exports for each file that imports it, which costs milliseconds at every start.
 * This puts one module in between, from which only the names in use are kept.
 */
const sharedNodeModules = {
  name: "shared-node-modules",
  setup: (build) => {
    build.onResolve({ filter: /^node:/ }, ({ path, kind }) =>
      kind === "import-statement" ? { path, namespace: "shared", sideEffects: false } : { path, external: true },
    )
    build.onLoad({ filter: /^/, namespace: "shared" }, ({ path }) => {
      const names = Object.keys(createRequire(import.meta.url)(path))
      const members = names.map((name) => `export const ${name} = /* @__PURE__ */ (() => all.${name})()`)
      return {
        contents: [`const all = /* @__PURE__ */ require("${path}")`, "export default all", ...members].join("\n"),
      }
    })
  },
}

/** One other character makes V8 hold the whole source in two bytes each. esbuild leaves them in regular expressions. */
const onlyAscii = {
  name: "only-ascii",
  setup: (build) =>
    build.onEnd(({ metafile }) => {
      if (build.initialOptions.write === false) return
      const escaped = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`
      for (const path of Object.keys(metafile?.outputs ?? {}))
        writeFileSync(path, readFileSync(path, "utf8").replace(/(?<!\\)[\x80-\uffff]/g, escaped))
    }),
}

/** jsonc-parser fills tables of indentation as it loads, which is 3% of a start. Past their end, it makes the same text. */
const noIndentTables = {
  name: "no-indent-tables",
  setup: (build) =>
    build.onLoad({ filter: /jsonc-parser.*\/(format|string-intern)\.js$/ }, ({ path }) => {
      const [old, now] = path.endsWith("format.js") ? ["Spaces > cached", "Spaces >= cached"] : ["= 200;", "= 0;"]
      const text = readFileSync(path, "utf8")
      if (!text.includes(old)) throw new Error(`${path} has changed.`)
      return { contents: text.replace(old, now) }
    }),
}

/** Minified CommonJS starts soonest, and the command line is apart so that the extension does not load it. */
export const PROGRAMS = {
  ...common,
  entryPoints: ["src/bin/start.ts", "src/bin/extension.ts", "src/bin/cli.ts"],
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
  format: "cjs",
  plugins: [sharedNodeModules, noIndentTables, onlyAscii],
  minify: true,
  lineLimit: 500,
}

/**
 * For the CommonJS packages in a bundle of ES modules. They require only Node's own modules, so any base will do, and
 * import.meta would be empty for a consumer who bundles to CommonJS.
 */
export const REQUIRE_BANNER = {
  js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(process.execPath);',
}
