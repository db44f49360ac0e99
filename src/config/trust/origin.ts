import { execFile } from "node:child_process"
import * as Path from "node:path"
import * as Effect from "effect/Effect"
import { inside, realPath } from "../../domain/match/links.js"
import { Disk, type DiskReader, type FileInfo } from "../../runtime/Disk.js"
import { Machine } from "../../shared/Machine.js"

/** `unpacked` came with the times of another machine. `tracked` is also what we say when nobody can tell. */
export type Origin = "yours" | "unpacked" | "tracked"

const SLACK_MS = 2000
const GIT_TIMEOUT_MS = 3000

const wasSavedHere = ({ birthtimeMs, mtimeMs, ctimeMs }: FileInfo) =>
  mtimeMs >= (birthtimeMs || ctimeMs) - SLACK_MS && mtimeMs <= ctimeMs + SLACK_MS

/** The file, and each link on the way to it from its project. */
const stepsTo = (disk: DiskReader, project: string, path: string) => {
  const links: Array<string> = []
  const entry = (step: string) => {
    const found = disk.entry(step)
    if (found?.kind === "link") links.push(step)
    return found
  }
  const below = inside(project, path)
  return [realPath({ ...disk, entry }, below ? Path.join(realPath(disk, project), below) : path), ...links]
}

/** An unpacked `.git/config` can name programs: a monitor of files, or a way to fetch what the index lacks. */
const gitKnows = (root: string, path: string) =>
  Effect.flatMap(Machine, ({ env: { PATH, HOME } }) =>
    Effect.async<boolean>((resume, signal) => {
      const env = { PATH, HOME, GIT_CEILING_DIRECTORIES: Path.dirname(root), GIT_ALLOW_PROTOCOL: "none" }
      const args = ["-C", root, "--work-tree=.", "-c", "core.fsmonitor=", "ls-files", "--", `:(icase,literal)${path}`]
      // Started elsewhere, so that a relative entry of PATH cannot lead to the project's own `git`.
      execFile("git", args, { cwd: "/", env, signal, timeout: GIT_TIMEOUT_MS }, (failure, listed) =>
        resume(Effect.succeed(failure !== null || listed !== "")),
      )
    }),
  )

const isTracked = (disk: DiskReader, path: string, below = path): Effect.Effect<boolean> => {
  const folder = Path.dirname(below)
  const has = (name: string) => disk.entry(Path.join(folder, name)) !== undefined
  if ([".hg", ".jj", ".svn"].some(has)) return Effect.succeed(true)
  if (has(".git")) return gitKnows(folder, Path.relative(folder, path))
  return folder === below ? Effect.succeed(false) : isTracked(disk, path, folder)
}

/** Where a project's file came from. The times are looked at first, so an unpacked repository never gets to run git. */
export const originOf = (project: string, path: string): Effect.Effect<Origin> =>
  Effect.gen(function* () {
    const disk = yield* Disk
    const steps = stepsTo(disk, project, path)
    const infos = steps.map((step) => disk.info(step, false))
    if (!infos.every((info) => info !== undefined && wasSavedHere(info))) return "unpacked"
    return (yield* Effect.exists(steps, (step) => isTracked(disk, step))) ? "tracked" : "yours"
  })
