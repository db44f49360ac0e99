import * as Path from "node:path"
import * as Effect from "effect/Effect"
import { at, error, note } from "../../domain/hook/diagnostic.js"
import type { Mode } from "../../domain/hook/hook.js"
import type { OffReason, Source } from "../../domain/hook/source.js"
import { allFound, type Found, type Location } from "../../domain/hook/source.js"
import { disk } from "../../runtime/Disk.js"
import { Machine, type MachineInfo } from "../../shared/Machine.js"
import { NAME } from "../../shared/product.js"
import { readObject } from "../file/jsonc.js"
import { findRepository, startDirectoryOr } from "./repository.js"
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

const SYSTEM_DIRECTORY = process.platform === "darwin" ? "/Library/Application Support/ClaudeCode" : "/etc/claude-code"

const managedIn = (scope: Source["scope"], root: string): ReadonlyArray<Location> => [
  file(scope, "claude", root, "managed-settings.json"),
  directory(scope, "claude", root, "managed-settings.d"),
]

const managedLocations = ({ env }: MachineInfo): Found<Location> => {
  const added = env.ZOT_HOOKS_MANAGED_DIR
  const system = managedIn("managed", SYSTEM_DIRECTORY)
  if (!added) return { items: system, diagnostics: [] }
  if (Path.isAbsolute(added)) return { items: [...system, ...managedIn("added-managed", added)], diagnostics: [] }
  // Its hooks need no trust, so a project must not choose where it leads.
  const relative = error("bad-option", "This path is relative, so its settings are not read.", "Give an absolute path.")
  return { items: system, diagnostics: [at("$ZOT_HOOKS_MANAGED_DIR", 1, relative)] }
}

/** A missing source is normal, but one that a variable names by its full path is more likely a slip. */
const missingNamed = ({ env }: MachineInfo) =>
  ["ZOT_HOOKS_PATH", "ZOT_HOOKS_MANAGED_DIR"].flatMap((name) => {
    const path = env[name] ?? ""
    const finding = note("missing-source", `${path} does not exist, so nothing loads from it.`, "Correct the path.")
    return Path.isAbsolute(path) && !disk.entry(path) ? [at(`$${name}`, 1, finding)] : []
  })

const claudeFilesIn = (root: string) =>
  [
    file("project", "claude", root, ".claude/settings.json"),
    file("project", "claude", root, ".claude/settings.local.json"),
  ] as const

const zotFilesIn = (root: string) => [
  file("project", "zot", projectFile(root)),
  file("project", "zot", root, `.zot/${NAME}.local.json`),
]

const directoriesIn = (root: string) => [
  directory("project", "zot", root, ".agents/hooks"),
  directory("project", "claude", root, ".claude/hooks"),
  directory("project", "zot", root, ".zot/hooks"),
]

const fixedLocations = (machine: MachineInfo, project: string, mode: Mode, mainCheckout: string | undefined) => {
  const { env, home, zotHome } = machine
  const named = env.ZOT_HOOKS_PATH
  const forClaude = (location: Location, hooksOff: OffReason) =>
    mode === "claude" ? location : { ...location, hooksOff }
  const configured = file("user", "claude", claudeConfigDir(machine), "settings.json")
  const [shared, local] = claudeFilesIn(project)
  return [
    file("user", "claude", home, ".claude/settings.json"),
    ...(env.CLAUDE_CONFIG_DIR ? [forClaude(configured, "config-dir")] : []),
    file("user", "zot", optionsFile(machine)),
    shared,
    ...(mainCheckout && mainCheckout !== project ? [forClaude(claudeFilesIn(mainCheckout)[1], "main-checkout")] : []),
    local,
    ...zotFilesIn(project),
    // Whoever writes the project chooses what a relative path leads to.
    ...(named ? [file(Path.isAbsolute(named) ? "user" : "project", "zot", project, named)] : []),
    directory("user", "zot", home, ".agents/hooks"),
    directory("user", "claude", home, ".claude/hooks"),
    directory("user", "zot", zotHome, "hooks"),
    ...directoriesIn(project),
  ]
}

/** The places of a directory that could have been the project. The rules of its two `.claude` files count, unless it is another user's. */
const outsideProject = (root: string, hooksOff: OffReason): ReadonlyArray<Location> => [
  ...claudeFilesIn(root).map(
    (location): Location => ({ ...location, hooksOff, ...(hooksOff === "other-owner" && { rulesOff: true }) }),
  ),
  ...[...zotFilesIn(root), ...directoriesIn(root)]
    .filter(({ path }) => disk.entry(path))
    .map((location): Location => ({ ...location, hooksOff, rulesOff: true })),
]

const LIKELY_NAME = /^(settings?|hooks?|zot[-_]?(cl[au]{2}de[-_]?)?hooks?)([-_.]local)?\.json(c|5|\.json|\.txt)?$/i

/** A directory gives only the files that end in exactly `.json`. */
const NEARLY_JSON = /\.(JSON|Json|jsonc|json5|json\.txt)$/

const filesNamed =
  (pattern: RegExp) =>
  ({ scope, family, path }: Location) =>
    disk.entry(path)
      ? disk.list(path).flatMap((name) => (pattern.test(name) ? [file(scope, family, path, name)] : []))
      : []

/** Files that are named almost like a source, or lie one directory away from it. */
const misnamedFiles = ({ home, zotHome }: MachineInfo, project: string, known: ReadonlyArray<Location>) => {
  const folders = [
    directory("user", "claude", home, ".claude"),
    directory("user", "zot", zotHome),
    directory("user", "zot", home, ".zot"),
    directory("project", "claude", project, ".claude"),
    directory("project", "zot", project, ".zot"),
  ]
  const ofHooks = known.filter(({ kind, hooksOff, owner }) => kind === "directory" && !hooksOff && !owner)
  return [
    ...folders.flatMap(filesNamed(LIKELY_NAME)),
    ...ofHooks.flatMap(filesNamed(NEARLY_JSON)),
    file("project", "zot", project, `${NAME}.json`),
  ]
    .filter(({ path }) => !known.some((location) => location.path === path) && disk.entry(path))
    .map((location): Location => ({ ...location, hooksOff: "misnamed", rulesOff: true }))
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
    const start = yield* startDirectoryOr(project)
    const repository = findRepository(project)
    const fixed = fixedLocations(machine, project, mode, repository?.mainCheckout)
    const aboveUs = repository?.isForeign ? "other-owner" : "repository"
    const outside = [
      ...(repository && repository.root !== project ? outsideProject(repository.root, aboveUs) : []),
      ...(start !== project ? outsideProject(start, "start-directory") : []),
    ]
    const used = [...fixed, ...extensions.flat()]
    const known = [...used, ...outside.filter(({ path }) => !used.some((location) => location.path === path))]
    return allFound([
      managedLocations(machine),
      {
        items: [...known, ...misnamedFiles(machine, project, known)],
        diagnostics: [...roots.diagnostics, ...missingNamed(machine)],
      },
    ])
  })
