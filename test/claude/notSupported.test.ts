import { readFileSync } from "node:fs"
import { expect, it } from "vitest"
import { CLAUDE_FILE, cliJson, type Files, hooksOn, sandbox } from "../support/sandbox.js"

const section = /^### Not supported$([\s\S]*?)^#/m.exec(readFileSync("docs/claude-code.md", "utf8"))?.[1] ?? ""
const listed = section
  .split("\n")
  .filter((line) => line.startsWith("|"))
  .flatMap((line) => [...line.matchAll(/`([^`]+)`/g)].map(([, name = ""]) => name))

const PERMISSIONS = /^(allow|defaultMode|disableBypassPermissionsMode)$/

/** Files that use the feature, and the word that `check` must have for it. */
const using = (name: string): readonly [Files, string] => {
  if (name === "hooks:")
    return [{ "project/.claude/skills/a/SKILL.md": "---\nhooks:\n  Stop: [1]\n---\n" }, "frontmatter"]
  if (name.includes("powershell"))
    return [{ [CLAUDE_FILE]: hooksOn("Stop", { command: "a", shell: "powershell" }) }, "PowerShell"]
  if (name === "agent" || name === "mcp_tool")
    return [{ [CLAUDE_FILE]: hooksOn("Stop", { type: name }) }, `type ${name}`]
  if (/^[A-Z]/.test(name)) return [{ [CLAUDE_FILE]: hooksOn(name, "true") }, `no event like ${name}`]
  const setting = { [name]: /^(sandbox|skillOverrides)$/.test(name) ? { enabled: true } : ["Read"] }
  return [{ [CLAUDE_FILE]: PERMISSIONS.test(name) ? { permissions: setting } : setting }, `"${name}"`]
}

it("the manual lists what is not supported", () => expect(listed).toEqual(expect.arrayContaining(["agent", "sandbox"])))

it.each(listed)("check names %s, which the manual lists as not supported", async (name) => {
  const [files, word] = using(name)
  const { diagnostics } = await cliJson(sandbox(files), ["check"], { ZOT_HOOKS_MODE: "claude" })
  const code = expect.stringMatching(/^(unsupported-|no-effect|foreign-event)/)
  expect(diagnostics).toContainEqual(expect.objectContaining({ code, cause: expect.stringContaining(word) }))
})
