import * as Effect from "effect/Effect"
import { excerpt } from "../shared/text.js"
import { WrongUse } from "./output.js"

const UNITS: Readonly<Record<string, number>> = { s: 1e3, m: 6e4, h: 36e5, d: 864e5, w: 6048e5 }
const PART =
  /(\d+(?:\.\d+)?) ?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?)(?![a-z]) ?/g
const MAX_MS = 3650 * 864e5

/** Milliseconds, from `90m`, `2 hours` or `1h30m`. A bare number could be any unit, so it is refused. */
export const readDuration = (flag: string, typed: string) => {
  const text = typed.length > 100 ? "" : typed.trim().toLowerCase()
  const parts = [...text.matchAll(PART)]
  const ms = parts.reduce((sum, [, amount, unit = ""]) => sum + Number(amount) * (UNITS[unit.charAt(0)] ?? 0), 0)
  const message = `${flag} takes a time such as 30m, 8h or 7d, up to ten years; not "${excerpt(typed, 40)}".`
  return text.replace(PART, "") === "" && ms > 0 && ms <= MAX_MS
    ? Effect.succeed(Math.ceil(ms))
    : Effect.fail(new WrongUse({ message }))
}

/** Month, day and time, on the user's clock. */
export const localTime = (when: string | number): string => {
  const time = new Date(when)
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000)
  return (local.toJSON() ?? "").slice(5, 19).replace("T", " ")
}
