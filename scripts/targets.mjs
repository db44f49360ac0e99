export const common = {
  bundle: true,
  platform: "node",
  target: "node20",
  // jsonc-parser's UMD build cannot be bundled.
  mainFields: ["module", "main"],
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
  define: { __filename: '"zot-cluade-hooks"' },
}
