import { Path } from "@effect/platform/Path"
import * as Effect from "effect/Effect"
import { Disk } from "../runtime/Disk.js"
import type { Command } from "./arguments.js"
import { load } from "./load.js"
import { line } from "./output.js"

/** Every candidate source in order. An extension's or a plugin's place is listed only when it is there. */
const locations = Effect.map(Effect.all([load, Disk, Path]), ([policy, disk, { dirname }]) => {
  const paths = policy.files.map(({ source }) => source.path)
  const all = policy.locations.map(({ path, kind, scope, family, owner, text }) => ({
    path,
    kind,
    exists: text !== undefined || disk.info(path) !== undefined,
    scope,
    family,
    owner: owner?.name ?? null,
    files: paths.filter((file) => (kind === "file" ? file : dirname(file)) === path),
  }))
  const data = all.filter(({ owner, exists }) => owner === null || exists)
  const lines = data.flatMap(({ path, kind, exists, owner, files }) => [
    line(
      `${exists ? "found  " : "missing"} ${path}${kind === "directory" ? "/" : ""}${owner ? ` (${owner})` : ""}`,
      exists ? undefined : "dim",
    ),
    ...(kind === "directory" ? files.map((file) => line(`        ${file}`)) : []),
  ])
  return { data, lines }
})

export const locationsCommand: Command = {
  name: "locations",
  about: "Show where settings are looked for.",
  run: () => locations,
}
