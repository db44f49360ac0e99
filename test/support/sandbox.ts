import { spawnSync } from "node:child_process"
import { cpSync, existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { PassThrough, Readable } from "node:stream"
import { text } from "node:stream/consumers"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type { Services } from "../../src/services.js"
import { makeSandbox, ROOT } from "./scriptedZot.mjs"

export { hooksOn, ROOT } from "./scriptedZot.mjs"

export type Files = Record<string, unknown>
export type Sandbox = ReturnType<typeof makeSandbox>

export const CLAUDE_FILE = "project/.claude/settings.json"
export const ZOT_FILE = "project/.zot/zot-cluade-hooks.json"
export const USER_FILE = "home/.claude/settings.json"
export const OPTIONS_FILE = "home/zot/zot-cluade-hooks.json"

/** A private home and project that are removed when the run ends. */
export const sandbox = (files: Files = {}): Sandbox => makeSandbox(files)

/** A sandbox whose project is a copy of a fixture. */
export const fromFixture = (name: string, files: Files = {}): Sandbox => {
  const box = sandbox(files)
  cpSync(join(ROOT, "fixtures", name), box.project, { recursive: true })
  return box
}

export const linesOf = (box: Sandbox, name: string): Array<string> =>
  existsSync(box.path(name)) ? readFileSync(box.path(name), "utf8").split("\n").filter(Boolean) : []

export const jsonLines = (box: Sandbox, name: string) => linesOf(box, name).map((line) => JSON.parse(line))

interface CliOptions {
  readonly stdin?: string
  readonly layer?: Layer.Layer<never, unknown, Services>
}

/** Runs the command line in this process, in the sandbox's project. */
export const cli = async (
  box: Sandbox,
  args: ReadonlyArray<string>,
  env: Record<string, string> = {},
  { stdin = "", layer = Layer.empty }: CliOptions = {},
) => {
  const [out, err] = [new PassThrough(), new PassThrough()]
  const texts = Promise.all([text(out), text(err)])
  const terminal = {
    stdin: Readable.from([stdin]),
    stdout: out,
    stderr: err,
    env: { ...box.env, ...env },
    cwd: () => box.project,
  }
  // Loaded here, so that a test that only needs a sandbox does not load the whole product.
  const { main } = await import("../../src/cli/main.js")
  const status = await Effect.runPromise(main([...args], terminal, layer))
  for (const stream of [out, err]) stream.end()
  const [stdout, stderr] = await texts
  return { status, stdout, stderr, json: () => JSON.parse(stdout) }
}

/** The same with `--json`, parsed. */
export const cliJson = async (box: Sandbox, args: ReadonlyArray<string>, env: Record<string, string> = {}) =>
  (await cli(box, [...args, "--json"], env)).json()

/** A shell command that prints this as JSON. */
export const prints = (json: unknown): string => `printf '%s\\n' '${JSON.stringify(json)}'`

export const specific = (fields: Record<string, unknown>) => ({ hookSpecificOutput: fields })

/** A zombie counts as gone: in a container nothing may be there to collect it. */
export const isRunning = (pid: number | string): boolean =>
  /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout.trim())
