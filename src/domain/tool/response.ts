import { structuredPatch } from "diff"
import { type JsonObject, listOr, objectOr, stringOf } from "../../shared/json.js"
import { absolutePath } from "./spelling.js"
import { isShell, type ToolCall } from "./tools.js"

const blockText = (blocks: unknown) =>
  Array.isArray(blocks) ? blocks.flatMap((block) => stringOf(objectOr(block).text) ?? []).join("\n") : undefined

/** The text that `updatedToolOutput` stands for. `undefined` when it lacks the tool's shape, as Claude Code requires. */
export const replacementText = (call: ToolCall, output: unknown): string | undefined => {
  const given = objectOr(output)
  if (isShell(call))
    return typeof given.stdout === "string"
      ? [given.stdout, stringOf(given.stderr)].filter(Boolean).join("\n")
      : undefined
  switch (call.name) {
    case "read":
      return stringOf(objectOr(given.file).content)
    case "write":
      return stringOf(given.content)
    case "edit":
      return typeof given.filePath === "string" ? `The file ${given.filePath} has been updated.` : undefined
    case "glob":
      return Array.isArray(given.filenames) ? given.filenames.join("\n") : undefined
    case "skill":
      return typeof given.commandName === "string" ? `Launching skill: ${given.commandName}` : undefined
    default:
      return stringOf(output) ?? blockText(output) ?? blockText(given.content)
  }
}

/** A file as it was before a call. `null` is a file that did not exist, and `undefined` one that we did not read. */
export type Original = string | null | undefined

const PATCH_MS = 50

// A file's name can start in the same way, so zot's own lines are known by the whole of their text.
const GLOB_FOOTER = /\n\(Truncated: [^\n]*\)\s*$/
const NO_FILES = /^No files matched( the pattern)?\.?\s*$/

const hunks = (before: Original, after: string) =>
  typeof before === "string"
    ? (structuredPatch("", "", before, after, "", "", { context: 3, timeout: PATCH_MS })?.hunks ?? [])
    : []

/** zot frames the output with the command above it, and the status and time below. */
const shellOutput = (command: unknown, text: string) => {
  const head = `$ ${command}\n`
  const body = text.startsWith(head) ? text.slice(head.length) : text
  const footer = body.lastIndexOf("\n[exit ")
  const code = footer < 0 ? undefined : /^\n\[exit (-?\d+)\][^\n]*\n?$/.exec(body.slice(footer))?.[1]
  const output = code === undefined ? body : body.slice(0, footer)
  return { code, output: (body === text ? output : output.replace(/^\n/, "")).replace(/\n$/, "") }
}

const linesOf = (text: string) => (text === "" ? [] : text.replace(/\n$/, "").split("\n"))

/** `tool_response` in Claude's shape for the tool. */
export const toolResponse = (call: ToolCall, result: JsonObject, text: string, cwd: string, original: Original) => {
  const { args } = call
  if (isShell(call)) {
    const stdout = shellOutput(args.command, text).output
    return { stdout, stderr: "", interrupted: false, isImage: false, noOutputExpected: false }
  }
  const filePath = absolutePath(cwd, stringOf(args.path) ?? "")
  const file = { filePath, originalFile: original ?? null, userModified: false }
  switch (call.name) {
    case "read": {
      const startLine = typeof args.offset === "number" && args.offset > 0 ? args.offset : 1
      const numLines = linesOf(text).length
      const totalLines = typeof original === "string" ? linesOf(original).length : startLine - 1 + numLines
      return { type: "text", file: { filePath, content: text, numLines, startLine, totalLines } }
    }
    case "write": {
      const content = stringOf(args.content) ?? ""
      return {
        type: original === null ? "create" : "update",
        ...file,
        content,
        structuredPatch: hunks(original, content),
      }
    }
    case "edit": {
      const edits = listOr(args.edits).map(objectOr)
      const after = edits.reduce(
        (rest, edit) => rest.replace(String(edit.oldText), () => String(edit.newText)),
        original ?? "",
      )
      const { oldText: oldString, newText: newString } = edits[0] ?? {}
      return { ...file, oldString, newString, structuredPatch: hunks(original, after), replaceAll: false }
    }
    case "glob": {
      const list = text.replace(GLOB_FOOTER, "")
      const filenames = NO_FILES.test(list) ? [] : linesOf(list).filter((line) => line !== "")
      const truncated = result.truncated === true || list !== text
      const numFiles = filenames.length
      return { filenames, numFiles, truncated, durationMs: 0, totalMatches: numFiles, countIsComplete: !truncated }
    }
    case "skill":
      return { success: true, commandName: args.name }
    case "swarm_spawn":
      return { status: "completed", agentType: "general-purpose", content: listOr(result.content) }
    default:
      return listOr(result.content)
  }
}

/** `error` for PostToolUseFailure. */
export const toolError = (call: ToolCall, text: string): string => {
  const { code, output } = shellOutput(call.args.command, text)
  return isShell(call) && code !== undefined ? `Exit code ${code}\n${output}`.trimEnd() : text
}
