import { structuredPatch } from "diff"
import { isShell, type ToolCall } from "../domain/tool/tools.js"
import { listOr, objectOr, stringifyJson, stringOf } from "../shared/json.js"
import { clipBytes, count } from "../shared/text.js"
import type { Shorten } from "./output.js"

const MAX_LINES = 300
const MAX_BYTES = 12_000
/** Past this many changed lines, an edit is shown as all of the old text and all of the new, which takes no search. */
const MAX_CHANGES = 200

const linesOf = (text: unknown) => (stringOf(text) ?? stringifyJson(text ?? "")).replace(/\r?\n$/, "").split(/\r?\n/)

const diffOf = (edit: unknown) => {
  const [old, fresh] = [linesOf(objectOr(edit).oldText), linesOf(objectOr(edit).newText)]
  const options = { context: 2, maxEditLength: MAX_CHANGES }
  const patch = structuredPatch("", "", `${old.join("\n")}\n`, `${fresh.join("\n")}\n`, "", "", options)
  const hunks = patch?.hunks.map(({ lines }) => lines) ?? []
  return hunks.length > 0 ? hunks : [[...old.map((it) => `-${it}`), ...fresh.map((it) => `+${it}`)]]
}

const partsOf = ({ name, args }: ToolCall, shorten: Shorten): readonly [Array<string>, Array<string>] => {
  const [path, { command, content, edits }] = [shorten(stringOf(args.path) ?? ""), args]
  if (isShell({ name }) && typeof command === "string")
    return [linesOf(command).map((it, n) => (n > 0 ? `  ${it}` : `${name}: ${it}`)), []]
  if (name === "write" && typeof content === "string") {
    const lines = linesOf(content)
    return [[`write: ${path} (${count(lines.length, "line")})`], lines.map((it) => `+ ${it}`)]
  }
  if (name !== "edit" || !Array.isArray(edits)) {
    const entries = Object.entries(args).map(([key, value]) =>
      linesOf(value).map((it, n) => (n > 0 ? `    ${it}` : `  ${key}: ${it}`)),
    )
    return [[`${name}:`, ...entries.flat()], []]
  }
  const hunks = listOr(edits).slice(0, MAX_LINES).flatMap(diffOf)
  const diff = hunks.flatMap((lines, n) => [...(n > 0 ? ["⋮"] : []), ...lines.map((it) => `${it[0]} ${it.slice(1)}`)])
  return [[`edit: ${path}`], diff]
}

/** A call for the user to judge: what it does, and for a write or an edit the `changes` as a diff. */
export const callText = (call: ToolCall, shorten: Shorten) => {
  const [what = [], changes = []] = partsOf(call, shorten).map((lines) => [
    ...lines.slice(0, MAX_LINES).map((it) => clipBytes(it, MAX_BYTES).replaceAll("\t", "  ")),
    ...(lines.length > MAX_LINES ? [`… and ${count(lines.length - MAX_LINES, "line")}, too many to show`] : []),
  ])
  return { what, changes }
}
