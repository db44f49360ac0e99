import { readdirSync } from "node:fs"
import { expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { makeTestHost, mockProcessRunner } from "../../src/testing/index.js"
import { hooksOn } from "../support/sandbox.js"

const layer = mockProcessRunner(({ argv }, { tool_input }) =>
  JSON.stringify(tool_input).includes(argv.at(-1)?.split(" ").at(-1) ?? "") ? { exit: 2, stderr: argv.at(-1) } : {},
)

it.scopedLive("a whole project loads from memory, and rules see its files", () =>
  Effect.gen(function* () {
    const zot = yield* makeTestHost({
      layer,
      project: "/no/such/repository",
      files: {
        ".git/HEAD": "ref: refs/heads/main\n",
        ".claude/settings.json": {
          ...hooksOn("PreToolUse", "refuse push"),
          permissions: { deny: ["Read(keys/a.pem)"] },
        },
        "keys/a.pem": "key",
        "keys/b.txt": "text",
        "~/.claude/settings.json": hooksOn("PreToolUse", "refuse deploy"),
      },
    })
    const reasonFor = (command: string) => Effect.map(zot.toolCall("bash", { command }), ({ reason }) => reason)
    expect(yield* reasonFor("git push")).toContain("refuse push")
    expect(yield* reasonFor("make deploy")).toContain("refuse deploy")
    expect(yield* reasonFor("cat k*/a*")).toContain("Read(keys/a.pem)")
    expect(yield* reasonFor("cat k*/b*")).toBeUndefined()
    expect(readdirSync(zot.home)).not.toContain(".claude")
  }),
)

it.scopedLive("a command that edits a file in memory keeps what it held, and the edit counts", () =>
  Effect.gen(function* () {
    const files = { ".zot/zot-cluade-hooks.json": hooksOn("PreToolUse", "refuse push") }
    const zot = yield* makeTestHost({ layer, files })
    expect((yield* zot.command("add PreToolUse refuse deploy")).error).toBeUndefined()
    yield* zot.emit("user_prompt_submit", { text: "Go on." })
    for (const command of ["git push", "make deploy"])
      expect((yield* zot.toolCall("bash", { command })).reason).toContain("refuse")
  }),
)
