import * as Path from "node:path"
import * as Effect from "effect/Effect"
import type { Policy } from "../config/policy.js"
import { statOf } from "../runtime/files.js"
import { line } from "./output.js"

/** Every candidate source in order. An extension's or a plugin's place is listed only when it is there. */
export const locations = (policy: Policy) =>
  Effect.gen(function* () {
    const paths = policy.files.map(({ source }) => source.path)
    const all = yield* Effect.forEach(policy.locations, ({ path, kind, scope, family, owner, text }) =>
      Effect.map(statOf(path), (info) => ({
        path,
        kind,
        exists: info !== undefined || text !== undefined,
        scope,
        family,
        owner: owner?.name ?? null,
        files: paths.filter((file) => (kind === "file" ? file : Path.dirname(file)) === path),
      })),
    )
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
