import * as Context from "effect/Context"
import { isObject } from "../../shared/json.js"

/** Puts markers in place of the secret values in a text. All that we write to a file passes through it. */
export class Hide extends Context.Reference<Hide>()("zot-cluade-hooks/Hide", {
  defaultValue: () => (text: string) => text,
}) {}

/** Changes every string but the keys, so the shape stays. */
export const hideInJson = <A>(hide: (text: string) => string, value: A): A => {
  if (typeof value === "string") return hide(value) as A
  if (Array.isArray(value)) return value.map((item) => hideInJson(hide, item)) as A
  if (!isObject(value)) return value
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, hideInJson(hide, item)])) as A
}
