import { spawnSync } from "node:child_process"
import * as Fs from "node:fs"
import * as Os from "node:os"
import * as Path from "node:path"
import { attempt } from "../../shared/json.js"

const isZot = (program: string) => /^zot/i.test(Path.basename(program))

/** For systems without `/proc`. Under another locale, these tools escape what is not ASCII. */
const outputOf = (tool: string, ...args: ReadonlyArray<string>) => {
  const env = { PATH: "/bin:/usr/bin:/usr/sbin", LC_ALL: "en_US.UTF-8" }
  return (
    spawnSync(tool, [...args, "-p", String(zotPid())], { env, encoding: "utf8", timeout: 2000 }).stdout?.trim() ?? ""
  )
}

const linkOfZot = (name: string) =>
  attempt(() => Fs.readlinkSync(`/proc/${zotPid()}/${name}`).replace(/ \(deleted\)$/, ""))

/** The arguments of the zot that started us. There are none under another parent. */
export const zotCommandLine = (): ReadonlyArray<string> => {
  if (process.platform === "linux") {
    const [program = "", ...words] =
      attempt(() => Fs.readFileSync(`/proc/${zotPid()}/cmdline`, "utf8").split("\0")) ?? []
    return isZot(program) ? words.slice(0, -1) : []
  }
  const words = isZot(outputOf("ps", "-o", "comm=")) ? outputOf("ps", "-ww", "-o", "args=").split(" ").slice(1) : []
  // ps does not show where an argument ends, and a sub-agent's last is a task that the model wrote.
  return words.includes("--swarm-agent") ? [] : words
}

/** The program that started us, if it is a zot. From the command line it is a shell. */
export const zotProgram = (): string | undefined => {
  const path = process.platform === "linux" ? linkOfZot("exe") : outputOf("ps", "-o", "comm=")
  return path?.startsWith("/") && isZot(path) ? path : undefined
}

/** Where a relative `--cwd` starts. Our own directory is the extension's. */
export const zotDirectory = (): string | undefined =>
  process.platform === "linux" ? linkOfZot("cwd") : /^n(\/.*)/m.exec(outputOf("lsof", "-a", "-d", "cwd", "-Fn"))?.[1]

/** What `launcher.sh` told this process. */
export interface Launch {
  readonly launcherPid: number
  readonly zotPid: number
  /** `once` has no files to keep its state in. `clean-up` follows the last death, and serves nobody. */
  readonly task: "serve" | "once" | "clean-up"
  /** How the process before this one ended, such as `SIGKILL` or `status 1`. `undefined` for the first. */
  readonly ending: string | undefined
}

const endingOf = (status: number) =>
  Object.entries(Os.constants.signals).find(([, number]) => number === status - 128)?.[0] ?? `status ${status}`

/** It is an argument and not a variable, which hooks would inherit. `undefined` when Node was started directly. */
export const launchOf = (argv: ReadonlyArray<string>): Launch | undefined => {
  const [, launcher, zot, task, status] =
    /^--launcher=(\d+),(\d+),(serve|once|clean-up),(\d*)$/.exec(argv[2] ?? "") ?? []
  if (task === undefined) return undefined
  const ending = status ? endingOf(Number(status)) : undefined
  return { launcherPid: Number(launcher), zotPid: Number(zot), task: task as Launch["task"], ending }
}

/** The process that started the extension. Under the launcher, that is not our parent. */
const zotPid = (): number => launchOf(process.argv)?.zotPid ?? process.ppid

/** zot closes our input before it sends a signal. Any other is meant for some other Node, as by `pkill node`. */
export const outlastSignals = (): void => {
  for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => {})
}

const initialVariables = (pid: number) =>
  new Map(
    Fs.readFileSync(`/proc/${pid}/environ`, "utf8")
      .split("\0")
      .filter((entry) => entry.indexOf("=") > 0)
      .map((entry) => [entry.slice(0, entry.indexOf("=")), entry.slice(entry.indexOf("=") + 1)]),
  )

/**
 * Undoes what the launcher's shell did to zot's environment: it adds variables such as `PWD`, and dash drops names
 * such as `BASH_FUNC_x%%`. What a team's own code has set since the start stays.
 */
export const restoreEnvironment = ({ launcherPid }: Launch): void => {
  // macOS has no /proc, but its shell is bash, which drops no variable.
  const [fromZot, fromShell] = [launcherPid, process.pid].map((pid) => attempt(() => initialVariables(pid)))
  if (!fromZot || !fromShell) return
  for (const name of new Set([...fromZot.keys(), ...fromShell.keys()])) {
    if (fromZot.get(name) === fromShell.get(name) || process.env[name] !== fromShell.get(name)) continue
    if (fromZot.has(name)) process.env[name] = fromZot.get(name)
    else delete process.env[name]
  }
}
