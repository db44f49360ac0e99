import * as Path from "node:path"
import * as Effect from "effect/Effect"
import QuickLRU from "quick-lru"
import { type Hook, isGuard, nameOf } from "../../domain/hook/hook.js"
import type { PluginSwitch, Settings } from "../../domain/hook/settings.js"
import { isManaged, SCOPES, type Source } from "../../domain/hook/source.js"
import { inside, realPath } from "../../domain/match/links.js"
import { SCRIPT_NAME } from "../../domain/shell/scripts.js"
import { handlerTypeOf } from "../../handlers/HookHandlers.js"
import { Disk, type DiskReader } from "../../runtime/Disk.js"
import { stableJson } from "../../shared/json.js"
import { Machine } from "../../shared/Machine.js"
import { sha256 } from "../../shared/text.js"
import { findRepository } from "../discovery/repository.js"

/** One thing that trust follows: a project's hook, its turning off a plugin of the user's, or a guard of the user's. */
export interface Item extends Pick<Hook, "id" | "line" | "project"> {
  /** The same from one reading to the next, unless the command or the calls that it matches change. */
  readonly key: string
  readonly name: string
  readonly source: Omit<Source, "text">
  /** What a review shows of its definition. */
  readonly lines: ReadonlyArray<string>
  readonly definition: string
  /** A digest of each script, by its path: from `project` inside the repository, and absolute outside. */
  readonly scripts: Readonly<Record<string, string>>
  readonly guard?: Pick<Hook, "matcher" | "condition">
  /** Where its answers are stored. */
  readonly repository: string
  /** A digest of what the project wrote, which is what an approval covers. The user's own guards have none. */
  readonly digest?: string
  /** A digest of the rest, which the user may change freely and the agent may not. */
  readonly own: string
  /** A digest of the project's settings `env`, if any reaches it. */
  readonly env?: string
}

/** In place of a repository, for the user's own guards. */
export const USER = "user"

export const digestOf = (...parts: ReadonlyArray<unknown>): string => sha256(stableJson(parts))

/** A larger file is known by its size and time. */
const MAX_HASHED_BYTES = 64 * 1024 * 1024
const MAX_NEIGHBOURS = 2000
const NO_SOURCES = /^(\.git|\.?venv|node_modules|__pycache__|\.?(\w+_)?caches?|logs?)$/
const hashed = new QuickLRU<string, string>({ maxSize: MAX_NEIGHBOURS })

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

export const hooksFolderOf = (script: string) => /^(.*\/)?hooks(?=(\/[^/]+){1,3}$)/.exec(script)?.[0]

/** The scripts in a folder and below it. Hooks keep their logs and counters there too, which must not count. */
const scriptsIn = (disk: DiskReader, folder: string) => {
  const [paths, scripts] = [[folder], [] as Array<string>]
  // The list grows while it is read.
  for (const path of paths) {
    const info = disk.info(path)
    const runs = () => ((info?.mode ?? 0) & 0o111) !== 0 || disk.bytes(path, 0, 2)?.toString() === "#!"
    if (info?.kind !== "directory") {
      if (SCRIPT_NAME.test(path) || (Path.extname(path) === "" && runs())) scripts.push(path)
    } else if (paths.length < MAX_NEIGHBOURS && !NO_SOURCES.test(Path.basename(path)))
      paths.push(...disk.list(path).map((name) => Path.join(path, name)))
  }
  return scripts.sort()
}

/** The repository's top folder, and the name under which its worktrees share their answers. */
export const repositoryAt = (disk: DiskReader, folder: string) => {
  const found = findRepository(disk, folder)
  return found && !found.isForeign ? found : { root: folder, id: disk.realPath(folder) ?? folder }
}

/** A variable may lead to one script in mode `zot`, and to another with the settings `env` of mode `claude`. */
export const envsOf = ({ written: { env } }: Hook) => (Object.keys(env).length > 0 ? [{}, env] : [env])

/** The scripts that a hook's command names, in its order. */
export const namedScripts = (hook: Hook, envs = envsOf(hook)) =>
  Effect.gen(function* () {
    const [disk, type, { project }] = [yield* Disk, yield* handlerTypeOf(hook), hook]
    const real = (path: string) => disk.realPath(path) ?? path
    const named = yield* Effect.forEach(envs, (env) =>
      type.files ? type.files(hook.handler, { hook: { ...hook, env }, project }) : Effect.succeed([]),
    )
    const nameOf = (path: string) =>
      inside(project, path) ??
      inside(real(project), real(path)) ??
      (inside(repositoryAt(disk, project).root, path) ? Path.relative(project, path) : path)
    return withDigests(disk, project, named.flat().map(nameOf))
  })

const withDigests = (disk: DiskReader, project: string, names: ReadonlyArray<string>) =>
  [...new Set(names)].flatMap((name) => {
    const digest = contentDigest(disk, Path.resolve(project, name))
    return digest === undefined ? [] : [[name, digest] as const]
  })

/** Those, and the other scripts of a `hooks` folder that holds one, since they load each other. */
export const scriptsOf = (hook: Hook) =>
  Effect.zipWith(Disk, namedScripts(hook), (disk, named): Item["scripts"] => {
    const beside = [...new Set(named.flatMap(([name]) => hooksFolderOf(name) ?? []))].flatMap((name) => {
      const folder = Path.resolve(hook.project, name)
      return scriptsIn(disk, folder).map((path) => name + path.slice(folder.length))
    })
    return Object.fromEntries([...named, ...withDigests(disk, hook.project, beside)])
  })

/** What the file says of a hook. Its line is left out, so that moving it asks nothing, and so is all of the user's. */
export const definitionOf = ({ event, matcher, condition, timeoutSeconds, rewakeMessage, written }: Hook) => {
  const { env: _, ...byFile } = written
  return { event, matcher, condition, timeoutSeconds, rewakeMessage, ...byFile }
}

const linesOf = ({ event, matcher, description, condition, timeoutSeconds, written }: Hook) => {
  const { async, asyncRewake, onFailure, onDeadline, byProject } = written
  const env = Object.keys(byProject.env).join(", ")
  const more = { "only if": condition, timeout: timeoutSeconds, async, asyncRewake, onFailure, onDeadline }
  return [
    `${event}${/^(\.?\*)?$/.test(matcher) ? "" : ` (${matcher})`}: ${description}`,
    ...Object.entries({ ...more, "with the settings env": env }).flatMap(([name, it]) =>
      it ? `  ${name}: ${it}` : [],
    ),
  ]
}

/** The directory with this extension's manifest. `__dirname` is missing only where the library is imported unbundled. */
export const ownDirectory = Effect.zipWith(Machine, Disk, ({ program }, disk) => {
  const here = typeof __dirname === "string" ? __dirname : Path.dirname(program)
  const above = ["", "..", "../..", "../../.."].map((up) => Path.resolve(disk.realPath(here) ?? here, up))
  return above.find((folder) => disk.entry(Path.join(folder, "extension.json")))
})

export const keyOf = ({ source, id }: Pick<Hook, "source" | "id">) => `${source.path} ${id}`

/** `undefined` for a hook that trust leaves alone. */
export const hookItem = (hook: Hook) =>
  Effect.gen(function* () {
    const [{ id, line, project, matcher, condition }, { text: _, ...source }] = [hook, hook.source]
    const [disk, own] = [yield* Disk, yield* ownDirectory]
    // What lies in this extension's own directory came with code that already runs.
    const isProjects = SCOPES[source.scope].needsTrust && !(own && inside(own, realPath(disk, source.path)))
    if (!isProjects && (!isGuard(hook) || isManaged(source))) return undefined
    const scripts = yield* scriptsOf(hook)
    const { root, id: repository } = isProjects ? repositoryAt(disk, project) : { root: project, id: USER }
    const definition = digestOf(definitionOf(hook), source.owner?.root, inside(root, project))
    const part = (isOutside: boolean) => Object.entries(scripts).filter(([name]) => Path.isAbsolute(name) === isOutside)
    const { env } = hook.written.byProject
    const item: Item = {
      ...{ id, line, project, source, scripts, definition, repository },
      key: keyOf(hook),
      name: nameOf(hook),
      lines: linesOf(hook),
      guard: isGuard(hook) ? { matcher, condition } : undefined,
      digest: isProjects ? digestOf(repository, definition, part(false)) : undefined,
      own: isProjects ? digestOf(part(true)) : digestOf(definition, scripts),
      env: Object.keys(env).length > 0 ? digestOf(repository, env) : undefined,
    }
    return item
  })

/** The keys of a project's `enabledPlugins` that turn off a plugin which the user has turned on. */
export const switchItems = (files: ReadonlyArray<Settings>, start: string) =>
  Effect.map(Disk, (disk) => {
    const all = files.flatMap(({ plugins = [] }) => plugins)
    const weakens = ({ id, enabled, source }: PluginSwitch) =>
      !enabled &&
      source.scope === "project" &&
      all.some((it) => it.id === id && it.enabled && it.source.scope === "user")
    return all.filter(weakens).map(({ id, line, source: { text: _, ...source } }): Item => {
      const project = source.folder ?? start
      const repository = repositoryAt(disk, project).id
      const [lines, name] = [[`Turns off your plugin ${id}`], `setting that turns off your plugin ${id}`]
      const digests = { definition: id, digest: digestOf(repository, "plugin off", id), own: "" }
      return { id, line, project, source, repository, lines, name, key: keyOf({ source, id }), scripts: {}, ...digests }
    })
  })
