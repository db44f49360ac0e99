import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { start } from "../support/host.js"
import { CLAUDE_FILE, type Files, USER_FILE } from "../support/sandbox.js"

const BLOCKS = { blockReadsOutsideWorkingDirectories: true, blockWritesOutsideWorkingDirectories: true }

/** Each call is a tool and its path or command. */
const outcomes = (files: Files, expected: Readonly<Record<string, "pass" | "ask" | "deny">>) =>
  Effect.gen(function* () {
    const { zot } = yield* start(files)
    for (const [call, outcome] of Object.entries(expected)) {
      const [tool = "", text] = call.split(/ (.*)/)
      const args = tool === "bash" ? { command: text } : { path: text, ...(tool === "write" && { content: "" }) }
      const { blocked, reason = "" } = yield* zot.toolCall(tool, args)
      expect([call, blocked ? (/approv/.test(reason) ? "ask" : "deny") : "pass"]).toEqual([call, outcome])
    }
  })

describe("Claude Code's settings that keep calls in the working directories", () => {
  it.scopedLive("deny the file tools, ask for a command that reads, and leave one that writes", () =>
    outcomes(
      { [CLAUDE_FILE]: { permissions: { ...BLOCKS, additionalDirectories: ["../shared/", "~/notes", "/srv/a[1]"] } } },
      {
        "write src/a": "pass",
        "read src/a": "pass",
        "write ../x": "deny",
        "read ../x": "deny",
        "write ../shared/a": "pass",
        "write ../shared-too/a": "deny",
        "read ../home/notes/a": "pass",
        "read ../home/.claude/skills/a/SKILL.md": "pass",
        "write /srv/a[1]/b": "pass",
        "write /srv/a1/b": "deny",
        "bash cat src/a > /dev/null": "pass",
        "bash echo a > ../x": "pass",
        "bash cat ../x": "ask",
      },
    ),
  )

  it.scopedLive("cannot be widened or turned off by a project for the user", () =>
    outcomes(
      {
        [USER_FILE]: { permissions: { ...BLOCKS, additionalDirectories: ["/srv/mine"] } },
        [CLAUDE_FILE]: { permissions: { blockWritesOutsideWorkingDirectories: false, additionalDirectories: ["/"] } },
      },
      { "write a": "pass", "write /srv/mine/a": "pass", "write ../x": "deny" },
    ),
  )

  it.scopedLive("deny in place of asking under denyInsteadOfPrompting", () =>
    outcomes(
      { [CLAUDE_FILE]: { permissions: { ...BLOCKS, ask: ["Bash(git push:*)"], denyInsteadOfPrompting: true } } },
      { "bash cat ../x": "deny", "bash git push": "deny", "bash ls": "pass" },
    ),
  )
})
