/** The parts of src/, from the top. A file imports from its own row and from those below it. */
const LAYERS = [
  ["bin/", "testing/", "index.ts"],
  ["zot/", "cli/"],
  ["commands/"],
  ["app.ts"],
  ["session/"],
  ["calls/", "requests/", "secrets/"],
  ["engine/"],
  ["services.ts"],
  ["config/", "check/"],
  ["handlers/", "runtime/"],
  ["domain/"],
  ["shared/"],
]

const anyOf = (rows) => `^src/(${rows.flat().join("|")})`

module.exports = {
  forbidden: [
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    ...LAYERS.slice(1).map((row, at) => ({
      name: "imports-point-down",
      severity: "error",
      from: { path: anyOf([row]) },
      to: { path: anyOf(LAYERS.slice(0, at + 1)) },
    })),
    { name: "every-part-has-a-layer", severity: "error", from: {}, to: { path: "^src/", pathNot: anyOf(LAYERS) } },
    {
      name: "domain-is-pure",
      severity: "error",
      from: { path: "^src/domain/" },
      to: { dependencyTypes: ["core"], path: "^(fs|child_process|net|http)" },
    },
  ],
  options: {
    // An import of a type ties two files together as much as any other.
    tsPreCompilationDeps: true,
    exclude: "node_modules",
    doNotFollow: "node_modules",
  },
}
