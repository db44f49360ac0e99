import { randomUUID } from "node:crypto"
import * as Fs from "node:fs"
import * as Path from "node:path"
import { FileSystem } from "@effect/platform/FileSystem"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import { attempt } from "../../shared/json.js"
import { NOTHING_KEPT } from "./journal.js"

/** By default nothing is kept, as in the command line and in tests. */
export class Recovery extends Context.Reference<Recovery>()("zot-cluade-hooks/Recovery", {
  defaultValue: () => NOTHING_KEPT,
}) {}

/** For work that is not the live session's, such as a second engine that a command builds. */
export const keepingNothing = Effect.provideService(Recovery, NOTHING_KEPT)

/** One value of plain JSON data that survives a restart. `previous` is `undefined` in the first process. */
export const kept = <A>(name: string) =>
  Effect.map(Recovery, ({ previous, keep }) => {
    const json = previous.get(name)
    return {
      previous: json === undefined ? undefined : (JSON.parse(json) as A),
      keep: (value: A | undefined): void => keep(name, value),
    }
  })

/** A set of texts that survives a restart. */
export const keptSet = (name: string) =>
  Effect.map(Recovery, ({ previous, keep }) => {
    const nameOf = (member: string) => `${name} ${JSON.stringify(member)}`
    return {
      previous: [...previous].flatMap(([key, json]) =>
        key.startsWith(`${name} `) ? [JSON.parse(json) as string] : [],
      ),
      add: (member: string): void => keep(nameOf(member), member),
      delete: (member: string): void => keep(nameOf(member), undefined),
    }
  })

/** What the next process removes, should this one be killed. Add a path before it is made. */
export const temporaryPaths = keptSet("temporary")
export type Leftovers = Effect.Effect.Success<typeof temporaryPaths>

/** A directory that only the user can enter. It goes with the scope, or after a kill with the next start. */
export const privateDirectory = (parent: string) =>
  Effect.flatMap(Effect.all([FileSystem, temporaryPaths]), ([fs, paths]) => {
    const path = Path.resolve(parent, `zot-hooks-${randomUUID()}`)
    paths.add(path)
    const remove = Effect.andThen(Effect.ignore(fs.remove(path, { recursive: true })), () => paths.delete(path))
    return Effect.as(
      Effect.acquireRelease(fs.makeDirectory(path, { mode: 0o700 }), () => remove),
      path,
    )
  })

export const removeLeftovers: Effect.Effect<void> = Effect.map(temporaryPaths, (paths) => {
  for (const path of paths.previous) {
    attempt(() => Fs.rmSync(path, { recursive: true, force: true }))
    paths.delete(path)
  }
})
