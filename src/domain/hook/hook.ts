import { excerpt } from "../../shared/text.js"
import type { EventName } from "../event/eventName.js"

export type Mode = "zot" | "claude"

/** How a tool call is written: zot's `bash` and `path`, or Claude Code's `Bash` and `file_path`. */
export type Spelling = "zot" | "claude"

export type Owner =
  | { readonly kind: "extension"; readonly name: string; readonly root: string }
  | { readonly kind: "plugin"; readonly name: string; readonly root: string; readonly data: string }

/** One settings file. */
export interface Source {
  readonly path: string
  /** Claude's files get Claude's spelling by default, and only they follow the mode. */
  readonly family: "claude" | "zot"
  /** A project's files are subject to trust, and have no say over the user's hooks. */
  readonly scope: "user" | "project"
  readonly owner?: Owner
  /** The content, for settings that are not read from disk. `path` then only names them in messages. */
  readonly text?: string
  /** The top-level key that holds the settings, when the file wraps them. */
  readonly under?: string
}

export interface CommandHandler {
  readonly type: "command"
  readonly command: string
  readonly args?: ReadonlyArray<string>
  readonly shell?: "bash" | "sh"
}

export interface HttpHandler {
  readonly type: "http"
  readonly url: string
  readonly headers?: Readonly<Record<string, string>>
  readonly allowedEnvVars?: ReadonlyArray<string>
}

export type Handler = CommandHandler | HttpHandler

/** A hook as its file states it. */
export interface HookEntry {
  readonly event: EventName
  readonly matcher: string
  /** The `if` rule. */
  readonly condition?: string
  readonly handler: Handler
  readonly timeoutSeconds?: number
  readonly async: boolean
  readonly onFailure?: "continue" | "block"
  readonly source: Source
  readonly line: number
}

/** A hook with the options and defaults applied. */
export interface Hook extends HookEntry {
  readonly mode: Mode
  readonly timeoutMs: number
  readonly onFailure: "continue" | "block"
  /** The settings `env` that reaches this hook. */
  readonly env: Readonly<Record<string, string>>
  /** The patterns that an `http` handler's address must fit, when any are set. */
  readonly allowedUrls?: ReadonlyArray<string>
  /** The digest that the user approved. The hook runs only while it and its scripts still have it. */
  readonly approvedAs?: string
}

const quoted = (word: string) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)

export const commandText = (handler: Handler): string =>
  handler.type === "http" ? handler.url : [handler.command, ...(handler.args ?? []).map(quoted)].join(" ")

export const fileAndLine = (hook: HookEntry): string => `${hook.source.path}:${hook.line}`

/** How messages name a hook. */
export const nameOf = (hook: HookEntry): string => `${hook.event} hook \`${excerpt(commandText(hook.handler), 80)}\``
