import * as Path from "node:path"
import * as Effect from "effect/Effect"
import type { Hook } from "../../domain/hook/hook.js"
import { UnusableFile } from "../../domain/hook/settings.js"
import { inside } from "../../domain/match/links.js"
import { handlerTypeOf } from "../../handlers/HookHandlers.js"
import { Disk } from "../../runtime/Disk.js"
import { readText, realPathOf, updateFile } from "../../runtime/files.js"
import { isObject, listOr, objectOr, parseJson, stableJson } from "../../shared/json.js"
import { Machine } from "../../shared/Machine.js"
import { Project } from "../../shared/Project.js"
import { sha256 } from "../../shared/text.js"

/** A larger file is known by its size and time, since its content is hashed before every run. */
const MAX_HASHED_BYTES = 64 * 1024 * 1024

const storePath = Effect.map(Machine, ({ stateDir }) => Path.join(stateDir, "trust.json"))

export const scriptsWith = (hook: Hook, env: Hook["env"]) =>
  Effect.gen(function* () {
    const [disk, type, { project }] = [yield* Disk, yield* handlerTypeOf(hook), hook]
    const real = (path: string) => disk.realPath(path) ?? path
    const paths = type.files ? yield* type.files(hook.handler, { hook: { ...hook, env }, project }) : []
    return new Map(
      paths.flatMap((path) => {
        const [info, name] = [disk.info(path), inside(project, path) ?? inside(real(project), real(path))]
        if (info?.kind !== "file" || name === undefined) return []
        const content = info.size > MAX_HASHED_BYTES ? `${info.size} ${info.mtimeMs}` : disk.bytes(path, 0, info.size)
        return [[name, sha256(content ?? "")] as const]
      }),
    )
  })

/** A variable may lead to one script in mode `zot`, and to another with the settings `env` of mode `claude`. */
export const envsOf = ({ written: { env } }: Hook) => (Object.keys(env).length > 0 ? [{}, env] : [env])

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

/** For a hook that the user removes, so that a running session does not take that for an edit to review. */
export const withdrawApproval = (hook: Hook) =>
  hook.approvedAs === undefined
    ? Effect.void
    : changeApprovals((digests) => digests.filter((digest) => digest !== hook.approvedAs))
