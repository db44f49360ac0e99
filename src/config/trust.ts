import * as Path from "node:path"
import { FileSystem } from "@effect/platform/FileSystem"
import * as Effect from "effect/Effect"
import type { LoadedHook } from "../domain/hook/hook.js"
import { UnusableFile } from "../domain/hook/settings.js"
import { inside } from "../domain/match/pathCondition.js"
import { handlerTypeOf, hookInfo } from "../handlers/HookHandlers.js"
import { readText, realPathOf, statOf } from "../runtime/files.js"
import { updateFile } from "../runtime/store.js"
import { isObject, listOr, objectOr, parseJson, stableJson } from "../shared/json.js"
import { Machine } from "../shared/Machine.js"
import { Project } from "../shared/Project.js"
import { sha256 } from "../shared/text.js"

/** A larger file is known by its size and time, since its content is hashed before every run. */
const MAX_HASHED_BYTES = 64 * 1024 * 1024

const storePath = Effect.map(Machine, ({ stateDir }) => Path.join(stateDir, "trust.json"))

/** The project's scripts that a hook's command names, each with a digest of its content. */
export const projectScripts = (hook: LoadedHook) =>
  Effect.gen(function* () {
    const scripts = new Map<string, string>()
    const [fs, project, type] = yield* Effect.all([FileSystem, Project, handlerTypeOf(hook)])
    const realProject = yield* realPathOf(project)
    for (const path of type.files ? yield* type.files(hook.handler, yield* hookInfo(hook)) : []) {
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

/** What an approval covers. The line is left out, so that moving a hook in its file does not ask again. */
export const digestOf = (hook: LoadedHook) =>
  Effect.map(projectScripts(hook), (scripts) => {
    const { event, matcher, condition, handler, timeoutSeconds, async, onFailure, env, source } = hook
    const definition = { event, matcher, condition, handler, timeoutSeconds, async, onFailure, env }
    return sha256(stableJson({ definition, root: source.owner?.root, scripts: [...scripts] }))
  })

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
