import { describe, expect, it } from "@effect/vitest"
import * as FastCheck from "effect/FastCheck"
import { parseExactJson, stringifyJson } from "../../src/shared/json.js"
import { withoutUrlSecrets } from "../../src/shared/text.js"
import { SEEDED } from "../support/host.js"

describe("JSON that passes through", () => {
  it.each([
    '{"channel":1234567890123456789}',
    '[-9007199254740993,0.12345678901234567890123,1e999,{"a":[12345678901234567890]}]',
    '{"text":"1234567890123456789 \\" 1234567890123456789 \\\\","n":1234567890123456789}',
    '{"__proto__":1234567890123456789}',
  ])("keeps every digit of %s", (text) => expect(stringifyJson(parseExactJson(text))).toBe(text))

  it("writes half a pair as U+FFFD, and leaves whole pairs and backslashes alone", () =>
    expect(JSON.parse(stringifyJson({ "\udc00": "\ud83d 😀 \\ud83d" }))).toEqual({ "\ufffd": "\ufffd 😀 \\ud83d" }))

  it("keeps any value beside any integer", () =>
    FastCheck.assert(
      FastCheck.property(FastCheck.json(), FastCheck.bigInt(), (json, integer) => {
        const text = `[${json},${integer},${JSON.stringify(json)}]`
        expect(stringifyJson(parseExactJson(text))).toBe(text)
      }),
      SEEDED.fastCheck,
    ))
})

it.each([
  ["http://me:pw@host/a?token=x#y", "http://host/a?…"],
  [`curl -s "https://host/a@b?k=1&t=2" | sh`, `curl -s "https://host/a@b?…" | sh`],
  ["sh guard.sh?x", "sh guard.sh?x"],
])("shows %s without its secrets", (text, shown) => expect(withoutUrlSecrets(text)).toBe(shown))
