import { spawnSync } from "node:child_process"
import { cpSync, existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { onTestFinished } from "vitest"
import { makeSandbox, ROOT } from "./scriptedZot.mjs"

export { hooksOn, ROOT } from "./scriptedZot.mjs"

export type Files = Record<string, unknown>
export type Sandbox = ReturnType<typeof makeSandbox>

export const CLAUDE_FILE = "project/.claude/settings.json"
export const ZOT_FILE = "project/.zot/zot-cluade-hooks.json"
export const USER_FILE = "home/.claude/settings.json"
export const OPTIONS_FILE = "home/zot/zot-cluade-hooks.json"

/** A private home and project that are removed when the test ends. */
export const sandbox = (files: Files = {}, finished: typeof onTestFinished = onTestFinished): Sandbox => {
  const made = makeSandbox(files)
  finished(made.remove)
  return made
}

/** A sandbox whose project is a copy of a fixture. */
export const fromFixture = (name: string, files: Files = {}): Sandbox => {
  const box = sandbox(files)
  cpSync(join(ROOT, "fixtures", name), box.project, { recursive: true })
  return box
}

export const linesOf = (box: Sandbox, name: string): Array<string> =>
  existsSync(box.path(name)) ? readFileSync(box.path(name), "utf8").split("\n").filter(Boolean) : []

export const jsonLines = (box: Sandbox, name: string) => linesOf(box, name).map((line) => JSON.parse(line))

/** Runs the shipped command line in the sandbox's project. */
export const cli = (box: Sandbox, args: ReadonlyArray<string>, env: Record<string, string> = {}) => {
  const { status, stdout, stderr } = spawnSync(join(ROOT, "zot-cluade-hooks"), args, {
    cwd: box.project,
    env: { ...box.env, ...env },
    encoding: "utf8",
  })
  return { status, stdout, stderr, json: () => JSON.parse(stdout) }
}

/** A shell command that prints this as JSON. */
export const prints = (json: unknown): string => `printf '%s\\n' '${JSON.stringify(json)}'`

export const specific = (fields: Record<string, unknown>) => ({ hookSpecificOutput: fields })

/** A zombie counts as gone: in a container nothing may be there to collect it. */
export const isRunning = (pid: number | string): boolean =>
  /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout.trim())
