import { execFileSync } from "node:child_process"
import * as Effect from "effect/Effect"
import type { SetupFinding } from "../../src/check/findings.js"
import type { TestHost } from "../../src/testing/index.js"
import { cliJson, type Files, hooksOn, type Sandbox, USER_FILE } from "../support/sandbox.js"

type Env = Record<string, string>

export const MODE_ZOT = { ZOT_HOOKS_MODE: "zot" }

/** A guard on `Bash` that blocks every call. */
export const guard = (more: Record<string, unknown> = {}) =>
  hooksOn("PreToolUse", { command: "exit 2", matcher: "Bash", ...more })

export const deny = (...rules: Array<unknown>) => ({ permissions: { deny: rules } })

export const findings = async (box: Sandbox, env: Env = {}, args: Array<string> = []): Promise<Array<SetupFinding>> =>
  (await cliJson(box, ["check", ...args], env)).diagnostics

export const kinds = (found: ReadonlyArray<Pick<SetupFinding, "severity" | "code">>) =>
  found.map(({ severity, code }) => `${severity} ${code}`).join(", ")

export const commandsOf = async (box: Sandbox, env: Env = {}, args: Array<string> = []): Promise<Array<string>> =>
  (await cliJson(box, ["list", ...args], env)).map(({ command }: { command: string }) => command)

/** Installs and enables the plugin `p@m`. */
export const withPlugin = (box: Sandbox, hooks: unknown, settings: Files = {}): Sandbox => {
  box.write("home/p/hooks/hooks.json", hooks)
  box.write("home/.claude/plugins/installed_plugins.json", {
    plugins: { "p@m": [{ installPath: box.path("home/p") }] },
  })
  box.write(USER_FILE, { enabledPlugins: { "p@m": true }, ...settings })
  return box
}

/** Sends a prompt, which reads the files again. Gives the notes that it brought, each after its level. */
export const prompt = (zot: TestHost) =>
  Effect.gen(function* () {
    const seen = zot.frames().length
    yield* zot.emit("user_prompt_submit", { text: "Go.", session_id: "s1" })
    yield* zot.emit("turn_start", { step: 1, session_id: "s1" })
    yield* zot.idle
    const notes = zot.frames().slice(seen)
    // An empty note only makes zot redraw after a command.
    return notes.flatMap(({ type, level, message }) => (type === "notify" && message ? [`${level}: ${message}`] : []))
  })

export const firstPrompt = (zot: TestHost) =>
  Effect.zipRight(zot.emit("session_start", { session_id: "s1" }), prompt(zot))

export const git = (cwd: string, ...args: Array<string>) =>
  execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", ...args], {
    cwd,
    env: { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null" },
    stdio: "pipe",
  })

/** Commits what the project has so far, and checks it out again in `tree`. */
export const withWorktree = (box: Sandbox): Sandbox => {
  git(box.project, "init", "-q")
  git(box.project, "add", "-A")
  git(box.project, "commit", "-q", "--allow-empty", "-m", "Start")
  git(box.project, "worktree", "add", "-q", box.path("tree"))
  return box
}
