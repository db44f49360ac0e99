import * as Path from "node:path"
import { partition } from "effect/Array"
import * as Effect from "effect/Effect"
import QuickLRU from "quick-lru"
import { type Hook, isGuard, nameOf } from "../../domain/hook/hook.js"
import type { Settings } from "../../domain/hook/settings.js"
import { isManaged } from "../../domain/hook/source.js"
import { inside, realPath, visitBelow } from "../../domain/match/links.js"
import { matchesEverything } from "../../domain/match/matcher.js"
import { SCRIPT_NAME } from "../../domain/shell/scripts.js"
import { handlerTypeOf } from "../../handlers/HookHandlers.js"
import { Disk, type DiskReader } from "../../runtime/Disk.js"
import { stableJson } from "../../shared/json.js"
import { Machine } from "../../shared/Machine.js"
import { sha256 } from "../../shared/text.js"
import { repositoryAt, repositoryOf } from "../discovery/repository.js"

/** One thing that trust follows: a project's hook, its turning off a plugin of the user's, or a guard of the user's. */
export interface Item extends Pick<Hook, "line" | "project" | "source"> {
  /** The same from one reading to the next, unless the command or the calls that it matches change. */
  readonly key: string
  readonly name: string
  /** What a review shows of its definition. */
  readonly lines: ReadonlyArray<string>
  readonly definition: string
  /** A digest of each script, by its path: from `project` inside the repository, and absolute outside. */
  readonly scripts: Readonly<Record<string, string>>
  /** A digest of all its scripts. */
  readonly state?: string
  readonly guard?: Pick<Hook, "matcher" | "condition">
  /** Where its answers are stored. */
  readonly repository: string
  /** A digest of what the project wrote, which is what an approval covers. The user's own guards have none. */
  readonly digest?: string
  /** A digest of the rest, which the user may change freely and the agent may not. */
  readonly own: string
  /** A digest of each variable that it gets from the project's settings. */
  readonly env?: ReadonlyArray<string>
}

/** In place of a repository, for the user's own guards. */
export const USER = "user"

export const digestOf = (...parts: ReadonlyArray<unknown>): string => sha256(JSON.stringify(parts))

export const envDigests = (repository: string, env: Hook["env"] = {}) =>
  Object.entries(env).map((variable) => digestOf(repository, variable))

/** A larger file is known by its size and time. */
const MAX_HASHED_BYTES = 64 * 1024 * 1024
const NO_SOURCES = /\/(\.?(\w+_)?caches?|logs?)$/
const hashed = new QuickLRU<string, string>({ maxSize: 2000 })

/** Scripts are compared before every run, so one that has been left alone for a while is read only once. */
const contentDigest = (disk: DiskReader, path: string) => {
  const info = disk.info(path)
  if (info?.kind !== "file") return undefined
  const stamp = `${path} ${info.ino} ${info.size} ${info.ctimeMs}`
  const content = () => (info.size > MAX_HASHED_BYTES ? `${info.size} ${info.mtimeMs}` : disk.bytes(path, 0, info.size))
  const digest = hashed.get(stamp) ?? sha256(content() ?? "")
  if (Date.now() - info.ctimeMs > 2000) hashed.set(stamp, digest)
  return digest
}

const hasRunBit = (disk: DiskReader, path: string) => ((disk.info(path)?.mode ?? 0) & 0o111) !== 0

export const hooksFolderOf = (script: string) => /^(.*\/)?hooks(?=(\/[^/]+){1,3}$)/.exec(script)?.[0]

/** The scripts in a folder and below it. Hooks keep their logs and counters there too, which must not count. */
const scriptsIn = (disk: DiskReader, folder: string) => {
  const scripts: Array<string> = []
  const runs = (path: string) => hasRunBit(disk, path) || disk.bytes(path, 0, 2)?.toString() === "#!"
  visitBelow(disk, folder, (path) => {
    if (SCRIPT_NAME.test(path) || (Path.extname(path) === "" && runs(path))) scripts.push(path)
    return !NO_SOURCES.test(path)
  })
  return scripts.sort()
}

/** A variable may lead to one script in mode `zot`, and to another with the settings `env` of mode `claude`. */
export const envsOf = ({ written: { env } }: Hook) => (Object.keys(env).length > 0 ? [{}, env] : [env])

/** The scripts that a hook's command names, in its order. */
export const namedScripts = Effect.fnUntraced(function* (hook: Hook, envs = envsOf(hook)) {
  const [disk, type, { project }] = [yield* Disk, yield* handlerTypeOf(hook), hook]
  const real = (path: string) => disk.realPath(path) ?? path
  const named: Array<string> = []
  for (const env of envs)
    if (type.files) named.push(...(yield* type.files(hook.handler, { hook: { ...hook, env }, project })))
  const nameOf = (path: string) =>
    inside(project, path) ??
    inside(real(project), real(path)) ??
    (inside(repositoryAt(disk, project).root, path) ? Path.relative(project, path) : path)
  return withDigests(disk, project, named.map(nameOf))
})

const withDigests = (disk: DiskReader, project: string, names: ReadonlyArray<string>) =>
  [...new Set(names)].flatMap((name) => {
    const digest = contentDigest(disk, Path.resolve(project, name))
    return digest === undefined ? [] : [[name, digest] as const]
  })

/** Those, and the other scripts of a `hooks` folder that holds one, since they load each other. */
export const scriptsOf = Effect.fnUntraced(function* (
  hook: Hook,
  listed: Map<string, ReturnType<typeof withDigests>> = new Map(),
) {
  const [disk, named] = [yield* Disk, yield* namedScripts(hook)]
  const beside = [...new Set(named.flatMap(([name]) => hooksFolderOf(name) ?? []))].flatMap((name) => {
    const folder = Path.resolve(hook.project, name)
    // The hooks of one reading share a few folders.
    const all = listed.get(folder) ?? withDigests(disk, folder, scriptsIn(disk, folder))
    listed.set(folder, all)
    return all.map(([path, digest]) => [name + path.slice(folder.length), digest] as const)
  })
  const scripts = Object.fromEntries([...named, ...beside])
  // Without its run bit a guard fails, and lets calls through.
  const runBits = named.map(([name]) => hasRunBit(disk, Path.resolve(hook.project, name)))
  return { scripts, runBits, state: digestOf(scripts, runBits) }
})

/** What the file says of a hook. Its line is left out, so that moving it asks nothing, and so is all of the user's. */
export const definitionOf = ({ event, matcher, condition, timeoutSeconds, rewakeMessage, written }: Hook) => {
  const { env: _, ...byFile } = written
  return { event, matcher, condition, timeoutSeconds, rewakeMessage, ...byFile }
}

const linesOf = ({ event, matcher, description, condition, timeoutSeconds: timeout, written }: Hook) => {
  const { async, asyncRewake, onFailure, onDeadline } = written
  const env = Object.keys(written.byProject.env).join(", ")
  const more = { "only if": condition, timeout, async, asyncRewake, onFailure, onDeadline, "settings env": env }
  const set = Object.entries(more).flatMap(([name, value]) => (value ? `  ${name}: ${value}` : []))
  return [`${event}${matchesEverything(matcher) ? "" : ` (${matcher})`}: ${description}`, ...set]
}

/** The directory with this extension's manifest. `__dirname` is missing only where the library is imported unbundled. */
export const ownDirectory = Effect.zipWith(Machine, Disk, ({ program }, disk) => {
  const here = typeof __dirname === "string" ? __dirname : Path.dirname(program)
  const above = ["", "..", "../..", "../../.."].map((up) => Path.resolve(disk.realPath(here) ?? here, up))
  return above.find((folder) => disk.entry(Path.join(folder, "extension.json")))
})

export const keyOf = ({ source, id }: Pick<Hook, "source" | "id">) => `${source.path} ${id}`

/** The items of those hooks that trust follows. */
export const hookItems = Effect.fnUntraced(function* (hooks: ReadonlyArray<Hook>) {
  const [disk, own] = [yield* Disk, yield* ownDirectory]
  // What lies in this extension's own directory came with code that already runs.
  const isInOwn = yield* Effect.cachedFunction((path: string) =>
    Effect.succeed(own && inside(own, realPath(disk, path))),
  )
  const repositoryFor = yield* Effect.cachedFunction(repositoryOf)
  const [items, listed] = [new Map<Hook, Item>(), new Map()]
  for (const hook of hooks) {
    const { source, project, matcher, condition, written } = hook
    const isProjects = source.scope === "project" && !(yield* isInOwn(source.path))
    if (!isProjects && (!isGuard(hook) || isManaged(source))) continue
    const { root, id: repository } = isProjects ? yield* repositoryFor(project) : { root: project, id: USER }
    const { scripts, runBits, state } = yield* scriptsOf(hook, listed)
    const [within, outside] = partition(Object.entries(scripts), ([name]) => Path.isAbsolute(name))
    const [env, byProject] = [envDigests(repository, written.byProject.env), written.byProject.allowedVariables]
    const definition = digestOf(
      stableJson({ ...definitionOf(hook), byProject }),
      source.owner?.root,
      inside(root, project),
    )
    items.set(hook, {
      key: keyOf(hook),
      name: nameOf(hook),
      source: { ...source, text: undefined },
      line: hook.line,
      project,
      repository,
      lines: linesOf(hook),
      definition,
      scripts,
      state,
      guard: isGuard(hook) ? { matcher, condition } : undefined,
      digest: isProjects ? digestOf(repository, definition, within, env.toSorted()) : undefined,
      own: isProjects ? digestOf(outside, runBits) : digestOf(definition, state, stableJson(written.env)),
      env,
    })
  }
  return items
})

/** The keys of a project's `enabledPlugins` that turn off a plugin which the user has turned on. */
export const switchItems = (disk: DiskReader, files: ReadonlyArray<Settings>, start: string) => {
  const all = files.flatMap(({ plugins = [] }) => plugins)
  const users = new Set(all.flatMap(({ id, enabled, source }) => (enabled && source.scope === "user" ? id : [])))
  return all.flatMap(({ id, enabled, line, source }): ReadonlyArray<Item> => {
    if (enabled || source.scope !== "project" || !users.has(id)) return []
    const [project, name] = [source.folder ?? start, `Turns off your plugin ${id}`]
    const repository = repositoryAt(disk, project).id
    const place = { key: keyOf({ source, id }), source: { ...source, text: undefined }, line, project, repository }
    return [{ ...place, name, lines: [name], definition: id, scripts: {}, digest: digestOf(repository, id), own: "" }]
  })
}
