import { lstatSync, readdirSync, readlinkSync } from "node:fs"
import type { Disk } from "../domain/match/links.js"

export const disk: Disk = {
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
