import * as Path from "node:path"
import { FileSystem } from "@effect/platform/FileSystem"
import * as Effect from "effect/Effect"
import type { Hook } from "../../domain/hook/hook.js"
import { UnusableFile } from "../../domain/hook/settings.js"
import { inside } from "../../domain/match/pathCondition.js"
import { handlerTypeOf } from "../../handlers/HookHandlers.js"
import { readText, realPathOf, statOf } from "../../runtime/files.js"
import { updateFile } from "../../runtime/store.js"
import { isObject, listOr, objectOr, parseJson, stableJson } from "../../shared/json.js"
import { Machine } from "../../shared/Machine.js"
import { Project } from "../../shared/Project.js"
import { sha256 } from "../../shared/text.js"

/** A larger file is known by its size and time, since its content is hashed before every run. */
const MAX_HASHED_BYTES = 64 * 1024 * 1024

const storePath = Effect.map(Machine, ({ stateDir }) => Path.join(stateDir, "trust.json"))

const scriptsWith = (hook: Hook, env: Hook["env"]) =>
  Effect.gen(function* () {
    const scripts = new Map<string, string>()
    const [fs, project, type] = yield* Effect.all([FileSystem, Project, handlerTypeOf(hook)])
    const realProject = yield* realPathOf(project)
    for (const path of type.files ? yield* type.files(hook.handler, { hook: { ...hook, env }, project }) : []) {
      const info = yield* statOf(path)
      if (info?.type !== "File") continue
      const name = inside(project, path) ?? inside(realProject, yield* realPathOf(path))
      if (name === undefined) continue
      const content = info.size > MAX_HASHED_BYTES ? Effect.succeed(`${info.size} ${info.mtime}`) : fs.readFile(path)
      scripts.set(
        name,
        sha256(yield* Effect.orElseSucceed<string | Uint8Array, unknown, never, string>(content, () => "")),
      )
    }
    return scripts
  })

/** A variable may lead to one script in mode `zot`, and to another with the settings `env` of mode `claude`. */
const envsOf = ({ written: { env } }: Hook) => (Object.keys(env).length > 0 ? [{}, env] : [env])

/** The project's scripts that a hook's command names in either mode, each with a digest of its content. */
export const projectScripts = (hook: Hook) =>
  Effect.map(
    Effect.forEach(envsOf(hook), (env) => scriptsWith(hook, env)),
    (found) => new Map(found.flatMap((scripts) => [...scripts])),
  )

/**
 * What an approval covers: what the project wrote, and nothing of the user's. The line is left out, so that moving a
 * hook in its file does not ask again.
 */
export const digestOf = (hook: Hook) =>
  Effect.map(projectScripts(hook), (scripts) => {
    const { event, matcher, condition, timeoutSeconds, rewakeMessage, source, written } = hook
    const { env: _, ...byFile } = written
    const definition = { event, matcher, condition, timeoutSeconds, rewakeMessage, ...byFile }
    return sha256(stableJson({ format: 2, definition, root: source.owner?.root, scripts: [...scripts] }))
  })

/** Version 0.1.0 hashed the hook with the options and the mode applied. These are all that it may have stored. */
const olderDigestsOf = (hook: Hook) =>
  Effect.forEach(envsOf(hook), (env) =>
    Effect.map(scriptsWith(hook, env), (scripts) => {
      const { event, matcher, condition, handler, timeoutSeconds, source, written } = hook
      return (written.onFailure ? [written.onFailure] : ["continue", "block"]).map((onFailure) => {
        const definition = { event, matcher, condition, handler, timeoutSeconds, async: written.async, onFailure, env }
        return sha256(stableJson({ definition, root: source.owner?.root, scripts: [...scripts] }))
      })
    }),
  ).pipe(Effect.map((digests) => digests.flat()))

/** Whether a hook may still run. The files are not read again during a run, but its scripts may have changed. */
export const isStillApproved = (hook: Hook) =>
  hook.needsReview || hook.approvedAs === undefined
    ? Effect.succeed(!hook.needsReview)
    : Effect.map(digestOf(hook), (digest) => digest === hook.approvedAs)

const projectsIn = (path: string, text: string | undefined) => {
  const { projects = undefined } = text === undefined ? { projects: {} } : objectOr(parseJson(text))
  const fix = "Delete it and approve your projects again."
  return isObject(projects)
    ? Effect.succeed(projects)
    : Effect.fail(new UnusableFile({ path, line: 1, problem: "The list of approvals is damaged.", fix }))
}

export const approvedDigests = Effect.gen(function* () {
  const path = yield* storePath
  const projects = yield* projectsIn(path, yield* readText(path))
  return new Set(listOr(projects[yield* realPathOf(yield* Project)]))
})

export const changeApprovals = (change: (digests: ReadonlyArray<unknown>) => ReadonlyArray<unknown>) =>
  Effect.gen(function* () {
    const path = yield* storePath
    const project = yield* realPathOf(yield* Project)
    yield* updateFile(path, "private", (text) =>
      Effect.map(projectsIn(path, text), (projects) => {
        const digests = [...new Set(change(listOr(projects[project])))]
        const changed = { ...projects, [project]: digests.length > 0 ? digests : undefined }
        return `${JSON.stringify({ version: 1, projects: changed }, null, 2)}\n`
      }),
    )
  })

/** An older digest counts once: one made in mode `zot` would otherwise cover any `env` that the project adds later. */
const spent = (digest: string) => `upgraded:${digest}`

/** Each hook with its digest and whether that is approved. Approvals of version 0.1.0 are upgraded on the way. */
export const approvalsOf = (hooks: ReadonlyArray<Hook>, stored: ReadonlySet<unknown>) =>
  Effect.gen(function* () {
    const upgrades: Array<string> = []
    const approvals = yield* Effect.forEach(hooks, (hook) =>
      Effect.gen(function* () {
        const digest = yield* digestOf(hook)
        const older = stored.size === 0 || stored.has(digest) ? [] : yield* olderDigestsOf(hook)
        const valid = older.filter((it) => stored.has(it) && !stored.has(spent(it)))
        if (valid.length > 0) upgrades.push(digest, ...valid.map(spent))
        return { hook, digest, approved: stored.has(digest) || valid.length > 0 }
      }),
    )
    // Another process may have revoked them meanwhile.
    const upgrade = (now: ReadonlyArray<unknown>) =>
      [...stored].every((it) => now.includes(it)) ? [...now, ...upgrades] : now
    if (upgrades.length > 0) yield* Effect.ignore(changeApprovals(upgrade))
    return approvals
  })

/** For a hook that the user removes, so that a running session does not take that for an edit to review. */
export const withdrawApproval = (hook: Hook) =>
  hook.approvedAs === undefined
    ? Effect.void
    : changeApprovals((digests) => digests.filter((digest) => digest !== hook.approvedAs))
