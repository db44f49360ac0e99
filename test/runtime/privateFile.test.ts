import { expect, it } from "vitest"
import { appendPrivate } from "../../src/runtime/files.js"
import { sandbox } from "../support/sandbox.js"

it.each([
  ["an empty file", "", "new\n"],
  ["whole lines", "old\n", "old\nnew\n"],
  ["a torn last line", 'old\n{"cut', 'old\n{"cut\nnew\n'],
  ["half a character", Buffer.from("é").subarray(0, 1), "\uFFFD\nnew\n"],
])("a line that is appended to %s stands by itself", (_, before, after) => {
  const box = sandbox({ log: before })
  appendPrivate(box.path("log"), "new\n")
  expect(box.read("log")).toBe(after)
})
