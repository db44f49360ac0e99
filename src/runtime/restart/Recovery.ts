import * as Fs from "node:fs"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import type * as Scope from "effect/Scope"
import { type Entry, type Journal, openJournal } from "./journal.js"
import type { Launch } from "./launch.js"

/** What this process was left by the one that died before it, and what it leaves for the next. */
export interface RecoveryState {
  /** `undefined` without the launcher. */
  readonly launch: Launch | undefined
  /** The values that were kept when the last process died, as JSON. */
  readonly previous: ReadonlyMap<string, string>
  /** It is safe from a kill once this returns. `undefined` forgets the value. */
  readonly keep: (name: string, value: unknown) => void
  /** The Protocol's record of what came from zot and what was answered. `undefined` when nobody would read it. */
  readonly traffic: Journal | undefined
}

const VALUE = "value "
const STATE_FDS = [8, 9] as const
const NOTHING_KEPT: RecoveryState = { launch: undefined, previous: new Map(), keep: () => {}, traffic: undefined }

/** Values and traffic share the journal, so each replacement of the traffic writes the values again. */
export const recoveryOn = (launch: Launch, journal: Journal): RecoveryState => {
  const values = new Map<string, string>()
  const set = (name: string, json: string) => (json === "" ? values.delete(name) : values.set(name, json))
  const entryOf = (name: string, json: string): Entry => [VALUE + name, Buffer.from(json)]
  for (const [key, body] of journal.past) if (key.startsWith(VALUE)) set(key.slice(VALUE.length), body.toString())

  return {
    launch,
    previous: new Map(values),
    keep: (name, value) => {
      const json = JSON.stringify(value) ?? ""
      if (json === (values.get(name) ?? "")) return
      set(name, json)
      journal.append(entryOf(name, json))
    },
    traffic: {
      ...journal,
      past: journal.past.filter(([key]) => !key.startsWith(VALUE)),
      replace: (entries) => journal.replace([...Array.from(values, (value) => entryOf(...value)), ...entries]),
    },
  }
}

const isPrivateFile = (fd: number) => {
  const info = Either.getOrUndefined(Either.try(() => Fs.fstatSync(fd)))
  return info?.isFile() === true && info.uid === process.getuid?.() && (info.mode & 0o077) === 0
}

/** Opens the files that the launcher holds for us. Node closes them in every process that it starts. */
export const openRecovery = (launch: Launch | undefined, onFault: (error: unknown) => void): RecoveryState =>
  launch !== undefined && launch.task !== "once" && STATE_FDS.every(isPrivateFile)
    ? recoveryOn(launch, openJournal(...STATE_FDS, onFault))
    : { ...NOTHING_KEPT, launch }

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

const temporaryPaths = keptSet("temporary")

/** Has the next process remove a temporary file or directory, should this one be killed before the scope closes. */
export const removeIfKilled = (path: string): Effect.Effect<void, never, Scope.Scope> =>
  Effect.flatMap(temporaryPaths, (paths) =>
    Effect.acquireRelease(
      Effect.sync(() => paths.add(path)),
      () => Effect.sync(() => paths.delete(path)),
    ),
  )

export const removeLeftovers: Effect.Effect<void> = Effect.map(temporaryPaths, (paths) => {
  for (const path of paths.previous) {
    Either.try(() => Fs.rmSync(path, { recursive: true, force: true }))
    paths.delete(path)
  }
})
