import { lstatSync, readdirSync, readlinkSync } from "node:fs"
import * as Context from "effect/Context"
import type { DiskView } from "../domain/match/links.js"

export const disk: DiskView = {
  entry: (path) => {
    try {
      const stats = lstatSync(path, { throwIfNoEntry: false })
      if (stats?.isSymbolicLink()) return { kind: "link", target: readlinkSync(path) }
      return stats && { kind: stats.isDirectory() ? "directory" : "file" }
    } catch {
      return undefined
    }
  },
  list: (directory) => {
    try {
      return readdirSync(directory)
    } catch {
      return []
    }
  },
}

/** The disk as rules see it. They decide a call without waiting, which the platform's `FileSystem` cannot do. */
export class Disk extends Context.Reference<Disk>()("zot-cluade-hooks/Disk", { defaultValue: () => disk }) {}
