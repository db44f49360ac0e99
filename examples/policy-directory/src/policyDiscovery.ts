import { existsSync } from "node:fs"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { type Diagnostic, Discovery, type Location } from "zot-cluade-hooks"

/** Puts the `.json` files of one directory in front of all the standard sources. */
export const policyDiscovery = (path: string) => {
  // As the user's and as zot's files, they are out of the reach of trust and of `disableAllHooks`.
  const policy: Location = { kind: "directory", path, scope: "user", family: "zot" }

  // Other sources may be absent, but a policy that is absent is a fault, and errors are shown to the user.
  const missing: Diagnostic = {
    file: path,
    line: 1,
    severity: "error",
    code: "missing-policy",
    cause: "The policy directory is missing.",
    fix: "Create it, or set HOOKS_POLICY_DIR.",
  }

  return Layer.effect(
    Discovery,
    Effect.map(Discovery, (standard) =>
      Discovery.of({
        ...standard,
        locations: (project, mode) =>
          Effect.map(standard.locations(project, mode), ({ items, diagnostics }) => ({
            items: [policy, ...items],
            diagnostics: existsSync(path) ? diagnostics : [missing, ...diagnostics],
          })),
      }),
    ),
  )
}
