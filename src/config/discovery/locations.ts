import * as Path from "node:path"
import * as Effect from "effect/Effect"
import type { Mode, Source } from "../../domain/hook/hook.js"
import type { Found, Location } from "../../domain/hook/location.js"
import { Machine, type MachineInfo } from "../../shared/Machine.js"
import { NAME } from "../../shared/product.js"
import { readObject } from "../file/jsonc.js"
import { listDirectory } from "./sources.js"

export const optionsFile = ({ zotHome }: MachineInfo): string => Path.join(zotHome, `${NAME}.json`)

export const projectFile = (project: string): string => Path.join(project, ".zot", `${NAME}.json`)

export const claudeConfigDir = ({ env, home }: MachineInfo): string =>
  Path.resolve(home, env.CLAUDE_CONFIG_DIR || ".claude")

const place =
  (kind: Location["kind"]) =>
  (scope: Source["scope"], family: Source["family"], ...parts: ReadonlyArray<string>): Location => ({
    kind,
    scope,
    family,
    path: Path.resolve(...parts),
  })
const file = place("file")
const directory = place("directory")

const fixedLocations = (machine: MachineInfo, project: string, mode: Mode): ReadonlyArray<Location> => {
  const { env, home, zotHome } = machine
  const named = env.ZOT_HOOKS_PATH
  const configured = mode === "claude" && env.CLAUDE_CONFIG_DIR
  return [
    file("user", "claude", home, ".claude/settings.json"),
    ...(configured ? [file("user", "claude", claudeConfigDir(machine), "settings.json")] : []),
    file("user", "zot", optionsFile(machine)),
    file("project", "claude", project, ".claude/settings.json"),
    file("project", "claude", project, ".claude/settings.local.json"),
    file("project", "zot", projectFile(project)),
    file("project", "zot", project, `.zot/${NAME}.local.json`),
    // Whoever writes the project chooses what a relative path leads to.
    ...(named ? [file(Path.isAbsolute(named) ? "user" : "project", "zot", project, named)] : []),
    directory("user", "zot", home, ".agents/hooks"),
    directory("user", "claude", home, ".claude/hooks"),
    directory("user", "zot", zotHome, "hooks"),
    directory("project", "zot", project, ".agents/hooks"),
    directory("project", "claude", project, ".claude/hooks"),
    directory("project", "zot", project, ".zot/hooks"),
  ]
}

const extensionLocation = (root: string) =>
  readObject(Path.join(root, "extension.json")).pipe(
    Effect.orElseSucceed(() => undefined),
    Effect.map((manifest): ReadonlyArray<Location> => {
      const name = Path.basename(root)
      if (name === NAME || manifest?.name === NAME) return []
      return [{ ...directory("user", "zot", root, "hooks"), owner: { kind: "extension", name, root } }]
    }),
  )

/** Every place where hooks may be, in the order in which they run. */
export const standardLocations = (project: string, mode: Mode) =>
  Effect.gen(function* () {
    const machine = yield* Machine
    const roots = yield* listDirectory(Path.join(machine.zotHome, "extensions"))
    const extensions = yield* Effect.forEach(roots.items, extensionLocation, { concurrency: 8 })
    const found: Found<Location> = {
      items: [...fixedLocations(machine, project, mode), ...extensions.flat()],
      diagnostics: roots.diagnostics,
    }
    return found
  })
