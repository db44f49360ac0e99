import { objectOr, stringOf } from "../../shared/json.js"
import type { ToolCall } from "./tools.js"
import { isShell } from "./tools.js"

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
