import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { disableHook, enableHook } from "../../config/disabled.js"
import { hooksInFiles } from "../../config/snapshot.js"
import { nameOf } from "../../domain/hook/hook.js"
import { localTime, readDuration } from "../duration.js"
import { describeHook } from "../list.js"
import { type FrontEnd, line, Refused } from "../output.js"
import { load } from "../snapshot.js"
import { findHook } from "./findHook.js"

export const untilWhen = (until: number | undefined): string =>
  until === undefined ? "until you enable it" : `until ${localTime(until).slice(0, -3)}`

/** Switches a hook off for this user alone. No settings file changes. */
export const disable = (typed: string, duration: string | undefined, { program }: Pick<FrontEnd, "program">) =>
  Effect.gen(function* () {
    const until =
      duration === undefined ? undefined : (yield* Clock.currentTimeMillis) + (yield* readDuration("--for", duration))
    const hook = yield* findHook(hooksInFiles(yield* load), typed)
    yield* Effect.catchTag(disableHook(hook, until), "ManagedHook", ({ message }) => new Refused({ message }))
    return {
      data: {
        ...describeHook(hook),
        disabled: true,
        until: until === undefined ? null : new Date(until).toISOString(),
      },
      lines: [
        line(`Disabled the ${nameOf(hook)} for you, ${untilWhen(until)}.`, "good"),
        line(`To undo: ${program} enable ${hook.id}`),
      ],
    }
  })

export const enable = (typed: string) =>
  Effect.gen(function* () {
    const snapshot = yield* load
    const hook = yield* Effect.orElse(findHook(snapshot.disabled, typed), () => findHook(hooksInFiles(snapshot), typed))
    const wasOff = snapshot.disabled.includes(hook)
    if (wasOff) yield* enableHook(hook)
    return {
      data: { ...describeHook(hook), disabled: false },
      lines: [line(wasOff ? `Enabled the ${nameOf(hook)}.` : `The ${nameOf(hook)} is not disabled.`, "good")],
    }
  })
