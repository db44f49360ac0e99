import { readdirSync, readFileSync, statSync } from "node:fs"
import * as Effect from "effect/Effect"
import type { TestHost } from "../../src/testing/index.js"
import type { Sandbox } from "../support/sandbox.js"

export const TOKEN = "tk9Xq2Lm7Vb4Rz8Wn3Kd"
export const MARKER = "[hidden: API_TOKEN in .env]"
export const denying = (...paths: ReadonlyArray<string>) => ({
  permissions: { deny: paths.map((it) => `Read(${it})`) },
})

const base64 = (text: string) => Buffer.from(text).toString("base64")
const hex = (text: string) => Buffer.from(text).toString("hex")
const wrapped = (text: string, width: number, gap: string) =>
  text.match(new RegExp(`.{1,${width}}`, "g"))?.join(gap) ?? ""
const json = (text: string) => JSON.stringify(text).slice(1, -1)
const asUnicode = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`

/** How programs print a value. */
export const ENCODINGS: Readonly<Record<string, (text: string) => string>> = {
  plain: (text) => text,
  json,
  "json, as Go, Python and PHP write it": (text) =>
    json(text)
      .replace(/[^ -~]|[<>&]/g, asUnicode)
      .replaceAll("/", "\\/"),
  url: encodeURIComponent,
  "url, twice": (text) => encodeURIComponent(encodeURIComponent(text)),
  form: (text) => new URLSearchParams({ q: text }).toString().slice(2),
  hex,
  "hex in capitals, in lines": (text) => wrapped(hex(`=${text}`).toUpperCase(), 60, "\n"),
  "hex, as od prints it": (text) => wrapped(hex(text), 2, " "),
  base64,
  "base64 after one byte": (text) => base64(`=${text}\n`),
  "base64 after two bytes": (text) => base64(`u:${text}`),
  "base64 for URLs": (text) => Buffer.from(`a ${text}`).toString("base64url"),
  "base64 in lines": (text) => wrapped(base64(`${"# a comment\n".repeat(4)}K=${text}\n`), 76, "\r\n"),
  "base64 in indented lines": (text) => wrapped(base64(`${"-".repeat(41)}${text}`), 64, "\n    "),
  "base64 in lines, in JSON": (text) => json(wrapped(base64(`${"-".repeat(40)}${text}`), 64, "\n")),
  "base64 in a URL": (text) => encodeURIComponent(base64(text)),
}

/** Whether a text holds the value plainly, escaped, in hex or in base64. It shares no code with the product. */
export const reveals = (text: string, value: string): boolean => {
  const bytes = Buffer.from(value)
  const inBase64 = [0, 1, 2].map((skip) => bytes.subarray(skip).toString("base64").slice(0, -4))
  const forms = Object.values(ENCODINGS).map((encode) => encode(value))
  const squeezed = text
    .replace(/\\[nr]|\s/g, "")
    .replaceAll("-", "+")
    .replaceAll("_", "/")
  return (
    forms.some((form) => text.includes(form) || text.includes(json(form))) ||
    squeezed.toLowerCase().includes(hex(value)) ||
    inBase64.some((form) => squeezed.includes(form))
  )
}

/** All that lies in zot's home, names included. */
export const allWritten = (box: Sandbox): string =>
  readdirSync(box.home, { recursive: true, encoding: "utf8" })
    .map((name) => `${box.home}/${name}`)
    .map((path) => `${path}\n${statSync(path).isFile() ? readFileSync(path, "utf8") : ""}`)
    .join("\n")

/** The replacements for a request. A string stands for a tool result's text. */
export const replacementsFor = (zot: TestHost, segments: ReadonlyArray<string | object>, fields: object = {}) =>
  Effect.map(
    zot.request({
      type: "request_transform",
      session_id: "s1",
      purpose: "chat",
      segments: segments.map((it, n) =>
        typeof it === "string" ? { id: `m${n}.c0.r.c0`, kind: "text", text: it } : it,
      ),
      ...fields,
    }),
    ({ replacements }) => replacements,
  )
