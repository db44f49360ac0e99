import { execFileSync, spawnSync } from "node:child_process"
import { cpSync } from "node:fs"
import { basename, join } from "node:path"
import { describe, onTestFinished, vi } from "vitest"
import { jsonLines, ROOT, type Sandbox } from "./sandbox.js"

const which = (program: string) => spawnSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).stdout.trim()

const ZOT = process.env.ZOT_BIN || which("zot")

const suiteNeeding = (missing: string | undefined) => {
  if (missing === undefined) return describe
  if (process.env.REQUIRE_ZOT) throw new Error(`REQUIRE_ZOT is set, but ${missing}`)
  return (name: string, body: () => void) => {
    process.stderr.write(`\nSKIPPED "${name}": ${missing}\n`)
    describe.skip(name, body)
  }
}

const NO_ZOT = "zot was not found. Run `go install github.com/patriceckhart/zot/cmd/zot@v0.4.61`, or set ZOT_BIN."
export const withZot = suiteNeeding(ZOT ? undefined : NO_ZOT)
export const withZotInTmux = (name: string, body: () => void) =>
  suiteNeeding(ZOT ? (which("tmux") ? undefined : "tmux is not installed.") : NO_ZOT)(name, body)

const OWN_NETWORK = ["unshare", "-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
const PATH = `${process.env.PATH}:/usr/sbin:/sbin`
const isolated =
  spawnSync("unshare", [...OWN_NETWORK.slice(1), "true"], { env: { PATH } }).status === 0 ? OWN_NETWORK : []

/** zot looks for updates and model lists. Where it cannot get a network of its own, a dead proxy keeps it in. */
const envOf = (box: Sandbox, more: Record<string, string> = {}) => ({
  ...box.env,
  PATH,
  HTTPS_PROXY: "http://127.0.0.1:1",
  HTTP_PROXY: "http://127.0.0.1:1",
  ...more,
})

export type Reply = string | { readonly tool: string; readonly args: unknown }

export const bash = (command: string): Reply => ({ tool: "bash", args: { command } })

const commandFor = (box: Sandbox, replies: ReadonlyArray<Reply>, args: ReadonlyArray<string>) => {
  const files = [box.write("replies.json", replies), box.write("requests.jsonl", "")]
  return [...isolated, process.execPath, join(ROOT, "test/support/withFakeModel.mjs"), ...files, ZOT, ...args]
}

/** A git repository of the work tree as it stands, without what git ignores. Gives its URL. */
export const makeRepository = (directory: string): string => {
  const repository = join(directory, "zot-cluade-hooks.git")
  const filter = (path: string) => !["node_modules", ".git"].includes(basename(path))
  cpSync(ROOT, repository, { recursive: true, filter })
  const git = (...args: Array<string>) =>
    execFileSync(
      "git",
      ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false", ...args],
      { cwd: repository },
    )
  git("init", "-q")
  git("add", "-A")
  git("commit", "-qm", "Release")
  return `file://${repository}`
}

/** Puts the programs where `zot ext install` would, at a fraction of its cost. */
export const install = (box: Sandbox): Sandbox => {
  for (const file of ["extension.json", "launcher.sh", "dist/start.cjs", "dist/extension.cjs"])
    cpSync(join(ROOT, file), join(box.env.ZOT_HOME, "extensions/zot-cluade-hooks", file))
  return box
}

export const installFromGit = (box: Sandbox): Sandbox => {
  const [program = "", ...args] = [...isolated, ZOT, "ext", "install", makeRepository(box.root)]
  execFileSync(program, args, { env: envOf(box), stdio: "pipe" })
  return box
}

/** One prompt in print mode. */
export const runZot = (box: Sandbox, replies: ReadonlyArray<Reply>, { args = [] as Array<string>, env = {} } = {}) => {
  const [program = "", ...rest] = commandFor(box, replies, ["-p", "Go.", ...args])
  const { status, stderr } = spawnSync(program, rest, {
    cwd: box.project,
    env: envOf(box, env),
    encoding: "utf8",
    timeout: 40_000,
    // Without a terminal, notes are not wrapped.
    detached: true,
  })
  if (status !== 0) throw new Error(`zot ended with ${status}: ${stderr}`)
  const requests = jsonLines(box, "requests.jsonl")
  return { stderr, requests, lastRequest: JSON.stringify(requests.at(-1)?.messages) }
}

/** zot's terminal interface, 80 columns wide, in a tmux server of its own. */
export const openZot = async (
  box: Sandbox,
  replies: ReadonlyArray<Reply>,
  { args = [] as Array<string>, env = {}, startsWith = "loaded", height = 24 } = {},
) => {
  const tmux = (...words: Array<string>) =>
    execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", box.path("tmux"), ...words], {
      env: envOf(box, { LANG: "C.UTF-8", ...env }),
      encoding: "utf8",
    })
  tmux("new-session", "-d", "-x", "80", "-y", String(height), "-c", box.project, ...commandFor(box, replies, args))
  const pane = Number(tmux("display-message", "-p", "#{pane_pid}"))
  onTestFinished(async () => {
    spawnSync("tmux", ["-S", box.path("tmux"), "kill-server"])
    await vi.waitUntil(() => spawnSync("pgrep", ["-s", String(pane), "-r", "RSD"]).status !== 0, 10_000)
  })

  const screen = () => tmux("capture-pane", "-p")
  /** Ignores where the lines break. */
  const sees = (text: string) =>
    vi.waitFor(
      () => {
        const flat = (it: string) => it.replace(/\[(zot-cluade-)?hooks\]|\s/g, "")
        if (!flat(screen()).includes(flat(text))) throw new Error(`"${text}" is not on the screen:\n${screen()}`)
      },
      { timeout: 40_000, interval: 100 },
    )
  const press = (...keys: Array<string>) => void tmux("send-keys", ...keys)
  const type = (text: string) => void tmux("send-keys", "-l", "--", text)
  const enter = async (text: string) => {
    type(text)
    await sees(text)
    press("Enter")
  }
  await sees(startsWith)
  return { screen, sees, press, type, enter, requests: () => jsonLines(box, "requests.jsonl") }
}
