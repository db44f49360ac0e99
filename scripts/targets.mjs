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

/** Minified CommonJS starts soonest, and the command line is apart so that the extension does not load it. */
export const PROGRAMS = {
  ...common,
  entryPoints: ["src/bin/start.ts", "src/bin/extension.ts", "src/bin/cli.ts"],
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
  format: "cjs",
  minify: true,
  lineLimit: 500,
}
