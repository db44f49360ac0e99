import { ExactNumber, stringifyJson } from "./exactJson.js"

export type JsonObject = Readonly<Record<string, unknown>>

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof ExactNumber)

export const objectOr = (value: unknown): JsonObject => (isObject(value) ? value : {})

export const listOr = (value: unknown): ReadonlyArray<unknown> => (Array.isArray(value) ? value : [])

export const stringOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined)

/** `undefined` when the text is not JSON. */
export const parseJson = (text: string): unknown => {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** The same text for equal values, whatever the order of their keys. */
export const stableJson = (value: unknown): string =>
  stringifyJson(value, (_key, item: unknown) =>
    isObject(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item,
  )

export const isDeeperThan = (levels: number, value: unknown): boolean =>
  (isObject(value) || Array.isArray(value)) &&
  (levels === 0 || Object.values(value).some((item) => isDeeperThan(levels - 1, item)))
