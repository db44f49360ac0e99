import * as Clock from "effect/Clock"
import * as Data from "effect/Data"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import type { Hook } from "../domain/hook/hook.js"
import { UnusableFile } from "../domain/hook/settings.js"
import { isManaged } from "../domain/hook/source.js"
import { Disk, type DiskReader } from "../runtime/Disk.js"
import { readText, updateFile } from "../runtime/files.js"
import { objectOr, parseJson } from "../shared/json.js"
import { Machine } from "../shared/Machine.js"
import type { DisabledHook } from "./policy.js"

/** A project's hook is off in that project alone. One of the user's has no `project`, and is off everywhere. */
interface Disabling {
  readonly id: string
  readonly project?: string
  readonly until?: number
}

const MANAGED = "This hook is in managed settings, so only your administrator can turn it off."
class ManagedHook extends Data.TaggedError("ManagedHook")<{ readonly message: string }> {}

const storePath = Effect.map(Machine, ({ stateDir }) => `${stateDir}/disabled.json`)

const isDisabling = (value: unknown): value is Disabling => {
  const { id, until } = objectOr(value)
  return typeof id === "string" && (until === undefined || typeof until === "number")
}

/** Those whose time has not run out. */
const currentIn = (path: string, text: string | undefined) =>
  Effect.flatMap(Clock.currentTimeMillis, (now) => {
    const { hooks = undefined } = text === undefined ? { hooks: [] } : objectOr(parseJson(text))
    return Array.isArray(hooks)
      ? Effect.succeed(hooks.filter(isDisabling).filter(({ until = Infinity }) => until > now))
      : new UnusableFile({ path, line: 1, problem: "The list of disabled hooks is damaged.", fix: "Delete it." })
  })

const keyOf = (disk: DiskReader, { id, source, project }: Hook): Disabling =>
  source.scope === "project" ? { id, project: disk.realPath(project) ?? project } : { id }

const isSame = (a: Disabling, b: Disabling) => a.id === b.id && a.project === b.project

const store = Effect.fnUntraced(function* (hook: Hook, replacement: (key: Disabling) => ReadonlyArray<Disabling>) {
  const [path, key] = [yield* storePath, keyOf(yield* Disk, hook)]
  yield* updateFile(path, "private", (text) =>
    Effect.map(currentIn(path, text), (current) => {
      const hooks = [...current.filter((it) => !isSame(it, key)), ...replacement(key)]
      return `${JSON.stringify({ version: 1, hooks }, null, 2)}\n`
    }),
  )
})

/** Turns a hook off for this user from the next reading on, for good or until a time in milliseconds since 1970. */
export const disableHook = (hook: Hook, until?: number) =>
  isManaged(hook.source) ? new ManagedHook({ message: MANAGED }) : store(hook, (key) => [{ ...key, until }])

export const enableHook = (hook: Hook) => store(hook, () => [])

/** Reads the store. `asDisabled` gives a hook that is off with its end time, and `undefined` for any other. */
export const readDisabled = Effect.gen(function* () {
  const [path, disk] = [yield* storePath, yield* Disk]
  const stored = yield* Effect.either(Effect.flatMap(readText(path), (text) => currentIn(path, text)))
  const asDisabled = (hook: Hook): DisabledHook | undefined => {
    const found = Either.getOrUndefined(stored)?.find((it) => it.id === hook.id && isSame(it, keyOf(disk, hook)))
    return found && !isManaged(hook.source) ? { ...hook, disabledUntil: found.until } : undefined
  }
  const diagnostics = Either.isLeft(stored) ? [stored.left.toDiagnostic("No hook counts as disabled.")] : []
  return { asDisabled, diagnostics }
})
