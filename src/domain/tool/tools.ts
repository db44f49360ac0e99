import type { JsonObject } from "../../shared/json.js"

/** A tool call in zot's spelling. */
export interface ToolCall {
  readonly id?: string
  readonly name: string
  readonly args: JsonObject
}

export interface Argument {
  readonly kind: "text" | "number" | "flag" | "file" | "seconds" | "edits"
  readonly required?: true
  /** Claude's key, where it is another one. */
  readonly claude?: string
}

export interface Tool {
  /** Claude's name, then its aliases. */
  readonly claude: readonly [string, ...Array<string>]
  readonly args: Readonly<Record<string, Argument>>
}

const text: Argument = { kind: "text", required: true }
const path: Argument = { kind: "file", required: true, claude: "file_path" }
const shell = { command: text, timeout: { kind: "seconds" } } as const
const upload = { path, caption: { kind: "text" } } as const

export const REPLACEMENT: Tool["args"] = {
  oldText: { ...text, claude: "old_string" },
  newText: { ...text, claude: "new_string" },
}

/** The tools that send a file to a chat. */
export const SENDING_TOOLS = ["telegram_send_file", "telegram_send_image", "matrix_send_file", "matrix_send_image"]

/** zot's other built-in tools. They ignore the case of keys too, and their own keys are in lower case. */
export const OTHER_BUILT_IN = /^(swarm_(status|send|cancel|kill|resume)|subagent|handoff|models\..+)$/

/** zot's built-in tools. Any other has the same name and arguments in both spellings. */
export const TOOLS: ReadonlyMap<string, Tool> = new Map<string, Tool>([
  ["bash", { claude: ["Bash"], args: shell }],
  ["powershell", { claude: ["PowerShell"], args: shell }],
  ["read", { claude: ["Read"], args: { path, offset: { kind: "number" }, limit: { kind: "number" } } }],
  ["write", { claude: ["Write"], args: { path, content: text } }],
  ["edit", { claude: ["Edit"], args: { path, edits: { kind: "edits", required: true } } }],
  ["glob", { claude: ["Glob"], args: { pattern: text, path: { kind: "text" }, hidden: { kind: "flag" } } }],
  ["skill", { claude: ["Skill"], args: { name: { ...text, claude: "skill" } } }],
  [
    "swarm_spawn",
    {
      claude: ["Agent", "Task"],
      args: { task: { ...text, claude: "prompt" }, model: { kind: "text" }, provider: { kind: "text" } },
    },
  ],
  ...SENDING_TOOLS.map((name): [string, Tool] => [name, { claude: [name], args: upload }]),
  ["codemode", { claude: ["codemode"], args: { code: text } }],
])

export const claudeNames = (zotName: string): Tool["claude"] => TOOLS.get(zotName)?.claude ?? [zotName]

export const zotName = (eitherName: string): string =>
  [...TOOLS].find(([, tool]) => tool.claude.includes(eitherName))?.[0] ?? eitherName

export const isShell = ({ name }: Pick<ToolCall, "name">): boolean => name === "bash" || name === "powershell"
