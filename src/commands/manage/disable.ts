import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { disableHook, enableHook, readDisabled } from "../../config/disabled.js"
import { type Hook, nameOf } from "../../domain/hook/hook.js"
import { localTime, readDuration } from "../duration.js"
import { describeHook } from "../list.js"
import { load } from "../load.js"
import { type FrontEnd, line, Refused } from "../output.js"
import { findHook } from "./findHook.js"

export const untilWhen = (until: number | undefined): string => {
  if (until === undefined) return "until you enable it"
  const [day, time = ""] = localTime(until).split(" ")
  const isToday = new Date(until).toDateString() === new Date().toDateString()
  return `until ${time.slice(0, -3)}${isToday ? "" : ` on ${day}`}`
}

/** Switches a hook off for this user alone. No settings file changes. */
export const disable = (typed: string, duration: string | undefined, { program }: Pick<FrontEnd, "program">) =>
  Effect.gen(function* () {
    const until =
      duration === undefined ? undefined : (yield* Clock.currentTimeMillis) + (yield* readDuration("--for", duration))
    const hook = yield* findHook(yield* load, typed)
    yield* Effect.catchTag(disableHook(hook, until), "ManagedHook", ({ message }) => new Refused({ message }))
    return {
      data: {
        ...describeHook(hook),
        disabled: true,
        until: until === undefined ? null : new Date(until).toISOString(),
      },
      told: [hook.id],
      lines: [
        line(`Disabled the ${nameOf(hook)} for you, ${untilWhen(until)}.`, "good"),
        line(`To undo: ${program} enable ${hook.id}`),
      ],
    }
  })

export const enable = (typed: string) =>
  Effect.gen(function* () {
    const { asDisabled } = yield* readDisabled
    const isOff = (hook: Hook) => asDisabled(hook) !== undefined
    const hook = yield* findHook(yield* load, typed, isOff)
    const wasOff = isOff(hook)
    if (wasOff) yield* enableHook(hook)
    return {
      data: { ...describeHook(hook), disabled: false },
      lines: [line(wasOff ? `Enabled the ${nameOf(hook)}.` : `The ${nameOf(hook)} is not disabled.`, "good")],
    }
  })
