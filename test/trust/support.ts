import { execFileSync } from "node:child_process"
import { cpSync, existsSync, rmSync } from "node:fs"
import * as Effect from "effect/Effect"
import { hostIn } from "../support/host.js"
import { CLAUDE_FILE, cli, type Files, hooksOn, type Sandbox, sandbox } from "../support/sandbox.js"

export const SCRIPT = "project/.claude/hooks/guard.sh"
export const LOCAL_FILE = "project/.claude/settings.local.json"
export const STORE = "home/zot/zot-cluade-hooks/trust.json"
export const APPROVED = { ZOT_HOOKS_TRUST: "approved" }

export const refusing = (word: string) => `if grep -q danger; then echo ${word} >&2; exit 2; fi\n`
export const guard = (more: Record<string, unknown> = {}) =>
  hooksOn("PreToolUse", { command: "sh .claude/hooks/guard.sh", matcher: "Bash", ...more })
export const GUARDED: Files = { [CLAUDE_FILE]: guard(), [SCRIPT]: refusing("first") }

/** Runs a script in a folder of the sandbox, where `commit` commits everything. */
export const sh = (box: Sandbox, script: string, folder = "project") => {
  const identity = { GIT_AUTHOR_NAME: "Test", GIT_COMMITTER_NAME: "Test", EMAIL: "test@example.invalid" }
  const commit = "commit() { git add -A && git commit -qm change; }"
  const options = { cwd: box.path(folder), env: { ...box.env, ...identity }, stdio: "pipe" } as const
  return execFileSync("sh", ["-ec", `${commit}\n${script}`], options).toString()
}

/** The project is a clone of `origin`, which has these files. `prepare` runs there before its commit. */
export const cloned = (files: Files, prepare = "") => {
  const box = sandbox(files)
  sh(box, `${prepare}\ngit init -qb main; commit; cd ..; mv project origin; git clone -q origin project`)
  return box
}

export const pull = (box: Sandbox, files: Files) => {
  for (const [name, content] of Object.entries(files)) box.write(name.replace("project", "origin"), content)
  sh(box, "commit; git -C ../project pull -q", "origin")
}

export const trust = (box: Sandbox, flags = "", env = {}) =>
  Effect.promise(() => cli(box, ["trust", ...flags.split(" ").filter(Boolean)], env))

/** A zot that has just started, and has run its SessionStart hooks. */
export const started = (box: Sandbox, env: Record<string, string> = {}, folder = "project") =>
  Effect.gen(function* () {
    const zot = yield* hostIn(box, { env, project: box.path(folder) })
    const emit = (event: string, fields = {}) =>
      Effect.zipRight(zot.emit(event, { session_id: "s1", ...fields }), zot.idle)
    yield* emit("session_start")
    /** What became of a call: the guard's word, or why none was asked. */
    const call = (tool: string, args: Record<string, unknown>) =>
      Effect.map(zot.toolCall(tool, args), ({ reason = "passes" }) => {
        if (reason.includes("needs the user's approval")) return "asks"
        if (!reason.includes("/hooks trust")) return reason
        return reason.includes("not approved yet") ? "waits" : "needs review"
      })
    return {
      ...zot,
      call,
      danger: call("bash", { command: "echo danger" }),
      prompt: Effect.zipRight(emit("user_prompt_submit", { text: "Go." }), emit("turn_start", { step: 1 })),
      end: emit("turn_end", { stop: "end" }),
    }
  })

/** What a new zot does with a call that the guard refuses. */
export const atStart = (box: Sandbox, env: Record<string, string> = {}, folder = "project") =>
  Effect.scoped(Effect.flatMap(started(box, env, folder), ({ danger }) => danger))

/** Ends a zot as a kill does: what it stores from here on is thrown away. */
export const killed = (box: Sandbox, { shutdown }: { readonly shutdown: Effect.Effect<void> }) =>
  Effect.gen(function* () {
    const [state, copy] = [box.path("home/zot"), box.path("state at the kill")]
    cpSync(state, copy, { recursive: true })
    yield* shutdown
    rmSync(state, { recursive: true })
    cpSync(copy, state, { recursive: true })
  })

export const exists = (box: Sandbox, name: string) => existsSync(box.path(name))
