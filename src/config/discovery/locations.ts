import * as Path from "node:path"
import { partition } from "effect/Array"
import * as Effect from "effect/Effect"
import { at, error, note, unsupported } from "../../domain/hook/diagnostic.js"
import type { Mode } from "../../domain/hook/hook.js"
import type { Found, Location, OffReason, Scope, Source } from "../../domain/hook/source.js"
import { Disk, type DiskReader, jsonAt } from "../../runtime/Disk.js"
import { LIMITS } from "../../shared/limits.js"
import { Machine, type MachineInfo, startDirectoryOr } from "../../shared/Machine.js"
import { NAME } from "../../shared/product.js"
import { findRepository, foldersAbove, isInIndex, type Repository } from "./repository.js"

export const optionsFile = ({ zotHome }: MachineInfo): string => Path.join(zotHome, `${NAME}.json`)

export const projectFile = (project: string): string => Path.join(project, ".zot", `${NAME}.json`)

export const claudeConfigDir = ({ env, home }: MachineInfo): string =>
  Path.resolve(home, env.CLAUDE_CONFIG_DIR || ".claude")

const place =
  (kind: Location["kind"]) =>
  (scope: Scope, family: Source["family"], from: string, path = "") =>
    ({ kind, scope, family, path: Path.resolve(from, path) }) satisfies Location
const [file, directory] = [place("file"), place("directory")]

const off = (hooksOff: OffReason) => (location: Location) => ({ ...location, hooksOff })

const SYSTEM_DIRECTORY = process.platform === "darwin" ? "/Library/Application Support/ClaudeCode" : "/etc/claude-code"

const managedIn = (scope: Scope, root: string) => [
  file(scope, "claude", root, "managed-settings.json"),
  directory(scope, "claude", root, "managed-settings.d"),
]

const placesIn = (folder: string) =>
  [
    file("project", "claude", folder, ".claude/settings.json"),
    file("project", "claude", folder, ".claude/settings.local.json"),
    file("project", "zot", projectFile(folder)),
    file("project", "zot", folder, `.zot/${NAME}.local.json`),
    directory("project", "zot", folder, ".agents/hooks"),
    directory("project", "claude", folder, ".claude/hooks"),
    directory("project", "zot", folder, ".zot/hooks"),
  ].map((location): Location => ({ ...location, folder }))

/** The files at a place of a worktree that only the main checkout has, since git does not carry them over. */
const fromMainCheckout = (disk: DiskReader, { root, mainCheckout }: Repository, place: Location) => {
  if (mainCheckout === undefined) return []
  const twin = (path: string) => Path.join(mainCheckout, Path.relative(root, path))
  const text = (path: string) => disk.text(path, LIMITS.settingsBytes)
  const names = place.kind === "file" ? [""] : disk.list(twin(place.path)).filter((name) => name.endsWith(".json"))
  return names.toSorted().flatMap((name): Location | [] => {
    const own = Path.join(place.path, name)
    const source = { ...place, kind: "file", path: twin(own), mainFolder: twin(place.folder ?? root) } as const
    if (!disk.entry(source.path)) return []
    if (!disk.entry(own)) return isInIndex(disk, mainCheckout, source.path) ? [] : source
    // Claude Code reads this one beside the worktree's own, so its rules must hold.
    const isLocal = own === Path.join(root, ".claude/settings.local.json")
    return isLocal && text(own) !== text(source.path) ? off("replaced")(source) : []
  })
}

/** The places of the start directory, and before them those of each folder from the repository's root on. */
const folderTree = (disk: DiskReader, start: string) => {
  const repository = findRepository(disk, start)
  const withMain = (place: Location) => (repository ? [...fromMainCheckout(disk, repository, place), place] : place)
  const outer = (repository ? foldersAbove(disk, repository.root, start) : [])
    .flatMap(placesIn)
    .flatMap(repository?.isForeign ? off("other-owner") : withMain)
  const [files, directories] = partition(placesIn(start), ({ kind }) => kind === "directory")
  return { files: [...outer, ...files.flatMap(withMain)], directories: directories.flatMap(withMain) }
}

const fixedLocations = (machine: MachineInfo, project: string, mode: Mode, tree: ReturnType<typeof folderTree>) => {
  const { env, home, zotHome } = machine
  const [named, added = ""] = [env.ZOT_HOOKS_PATH, env.ZOT_HOOKS_MANAGED_DIR]
  const inDir = { ...file("user", "claude", claudeConfigDir(machine), "settings.json"), inConfigDir: true } as const
  return [
    ...managedIn("managed", SYSTEM_DIRECTORY),
    // Its hooks need no trust, so a project must not choose where it leads.
    ...(Path.isAbsolute(added) ? managedIn("added-managed", added) : []),
    file("user", "claude", home, ".claude/settings.json"),
    ...(env.CLAUDE_CONFIG_DIR ? [mode === "zot" ? off("config-dir")(inDir) : inDir] : []),
    file("user", "zot", optionsFile(machine)),
    ...tree.files,
    // Whoever writes the project chooses what a relative path leads to.
    ...(named ? [file(Path.isAbsolute(named) ? "user" : "project", "zot", project, named)] : []),
    directory("user", "zot", home, ".agents/hooks"),
    directory("user", "claude", home, ".claude/hooks"),
    directory("user", "zot", zotHome, "hooks"),
    ...tree.directories,
  ]
}

/** Claude Code keeps there the settings that it last fetched for the account of an organisation. */
const remoteSettings = (disk: DiskReader, machine: MachineInfo) => {
  const path = Path.join(claudeConfigDir(machine), "remote-settings.json")
  const text = disk.text(path, LIMITS.settingsBytes) ?? ""
  const cause = "Your organisation's remote settings for Claude Code are not in force."
  const fix = "Copy its hooks and rules to your own settings, or have them installed as managed settings."
  const finding = unsupported("remote settings", /"(PreToolUse|deny|ask)"/.test(text), "not-in-force", cause, fix)
  return text.includes(":") ? [at(path, 1, finding)] : []
}

/** A missing source is normal, but one that a variable names by its full path is more likely a slip. */
const variableFaults = (disk: DiskReader, { env }: MachineInfo) =>
  ["ZOT_HOOKS_PATH", "ZOT_HOOKS_MANAGED_DIR"].flatMap((name) => {
    const path = env[name] ?? ""
    const missing = note("missing-source", `${path} does not exist, so nothing loads from it.`, "Correct the path.")
    const relative = error("bad-option", "This path is relative, so it is not read.", "Give an absolute path.")
    if (Path.isAbsolute(path)) return disk.entry(path) ? [] : [at(`$${name}`, 1, missing)]
    return path && name === "ZOT_HOOKS_MANAGED_DIR" ? [at(`$${name}`, 1, relative)] : []
  })

const LIKELY_NAME = /^(settings?|hooks?|zot[-_]?(cl[au]{2}de[-_]?)?hooks?)([-_.]local)?\.json(c|5|\.json|\.txt)?$/i

/** A directory gives only the files that end in exactly `.json`. */
const NEARLY_JSON = /\.(JSON|Json|jsonc|json5|json\.txt)$/

/** Files that are named almost like a source, or lie one directory away from it. */
const misnamedFiles = (disk: DiskReader, machine: MachineInfo, known: ReadonlyArray<Location>) => {
  const named = (pattern: RegExp, { scope, family, path }: Location) =>
    disk.list(path).flatMap((name) => (pattern.test(name) ? file(scope, family, path, name) : []))
  const projects = [...new Set(known.flatMap(({ folder, hooksOff }) => (folder && !hooksOff ? folder : [])))]
  const folders = [
    directory("user", "claude", machine.home, ".claude"),
    directory("user", "zot", machine.zotHome),
    directory("user", "zot", machine.home, ".zot"),
    ...projects.map((it) => directory("project", "claude", it, ".claude")),
    ...projects.map((it) => directory("project", "zot", it, ".zot")),
  ]
  const ofHooks = known.filter(({ path, hooksOff, owner }) => path.endsWith("/hooks") && !hooksOff && !owner)
  return [
    ...folders.flatMap((folder) => named(LIKELY_NAME, folder)),
    ...ofHooks.flatMap((folder) => named(NEARLY_JSON, folder)),
    ...projects.map((it) => file("project", "zot", it, `${NAME}.json`)),
  ].filter(({ path }) => !known.some((location) => location.path === path) && disk.entry(path))
}

/** This extension may be installed under any name, so its manifest counts too. */
const extensionLocations = (disk: DiskReader, parent: string) =>
  [...disk.list(parent)].sort().flatMap((name): ReadonlyArray<Location> => {
    const root = Path.join(parent, name)
    if (name === NAME || jsonAt(disk, `${root}/extension.json`).name === NAME) return []
    return [{ ...directory("user", "zot", root, "hooks"), owner: { kind: "extension", name, root } }]
  })

/** Every place where hooks may be, in the order in which they run. */
export const standardLocations = (project: string, mode: Mode): Effect.Effect<Found<Location>> =>
  Effect.map(Effect.all([Disk, Machine, startDirectoryOr(project)]), ([disk, machine, start]) => {
    const parent = Path.join(machine.zotHome, "extensions")
    // Taken as a source, a folder that is closed to us is reported like any other.
    const isClosed = disk.info(parent)?.kind === "directory" && !disk.entry(`${parent}/.`)
    const fixed = fixedLocations(machine, project, mode, folderTree(disk, start))
    const known = [...fixed, ...(isClosed ? [directory("user", "zot", parent)] : extensionLocations(disk, parent))]
    return {
      items: [...known, ...misnamedFiles(disk, machine, known).map(off("misnamed"))],
      diagnostics: [...variableFaults(disk, machine), ...remoteSettings(disk, machine)],
    }
  })
