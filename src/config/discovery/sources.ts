import * as Effect from "effect/Effect"
import { Disk } from "../../runtime/Disk.js"

/** The paths in a directory, sorted by name. */
export const listDirectory = (path: string) =>
  Effect.map(Disk, (disk) => ({ items: [...disk.list(path)].sort().map((name) => `${path}/${name}`) }))
