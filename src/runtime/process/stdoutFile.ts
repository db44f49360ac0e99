// Node writes to a pipe without waiting, so a Node hook that prints and calls process.exit loses all but the 64 KiB
// that the pipe holds. To a file it writes everything. But a file does not hold back a flood, and `> /dev/stdout`
// empties it, so only the hooks that need a file get one.
import * as Fs from "node:fs"
import * as Path from "node:path"
import { setTimeout } from "node:timers/promises"
import type { Hook } from "../../domain/hook/hook.js"
import type { ProcessResult } from "../../domain/result/hookOutput.js"
import { analyseCommand } from "../../domain/shell/scripts.js"
import { attempt } from "../../shared/json.js"
import { LIMITS } from "../../shared/limits.js"
import type { DiskReader } from "../Disk.js"
import { findProgram } from "../files.js"
import type { ProcessRequest } from "./request.js"
import { SHARED_MEMORY, signalGroup, unlinkedFile } from "./spawn.js"

const SCRIPT_PATH = /[\w./-]{1,200}\.(?:sh|bash|[cm]?[jt]s)\b|(?<=[)}"]\/)[\w./-]{1,200}/g
const MAX_SCRIPTS = 16
const SCRIPT_BYTES = 64 * 1024
const RUNS_NODE = /\b(node|nodejs|npx|npm|pnpm|pnpx|yarn|tsx|bun|bunx|deno)\b/
const NAMES_STDOUT = /\/dev\/stdout|\/fd\/1\b/
const PIPE_BYTES = 64 * 1024
const LOOK_MS = 10
const STOP_MS = 50
const LOOK_LATER_MS = 100

const pause = (ms: number) => setTimeout(ms, undefined, { ref: false })

const reopensStdout = (text: string) => NAMES_STDOUT.test(text) || (/2>&1/.test(text) && /\/dev\/stderr/.test(text))

/** The text that a hook runs, as far as it can be found: its command, its scripts, and the scripts that those name. */
const codeOf = (disk: DiskReader, { argv, cwd, env }: ProcessRequest): string => {
  const [command, ...args] = argv
  const isFile = (path: string) => disk.info(path)?.kind === "file"
  const named = analyseCommand({ type: "command", command, args }, cwd, {}, env).mentions.flatMap(({ role, path }) =>
    role === "argument" ? [] : role === "program" ? (findProgram(path, env.PATH, cwd) ?? []) : path,
  )
  const files = new Set(named.filter(isFile))
  const texts = [argv.join(" ")]
  // The set grows while it is walked.
  for (const file of files) {
    if (texts.length > MAX_SCRIPTS) break
    const start = disk.bytes(file, 0, SCRIPT_BYTES)
    const text = start === undefined || start.includes(0) ? "" : start.toString()
    texts.push(text)
    for (const name of [...new Set(text.match(SCRIPT_PATH))].slice(0, MAX_SCRIPTS))
      for (const path of [Path.join(Path.dirname(file), name), Path.resolve(cwd, name)].filter(isFile)) files.add(path)
  }
  return texts.join("\n")
}

/** Decides for each hook, once in each load, whether its stdout is a file or a pipe. */
export const makeStdoutChoice = (disk: DiskReader) => {
  const choices = new WeakMap<Hook, "file" | "pipe" | "pipe so far">()

  return {
    needsFile: (request: ProcessRequest): boolean => {
      if (!choices.has(request.hook)) {
        const text = codeOf(disk, request)
        choices.set(request.hook, reopensStdout(text) ? "pipe" : RUNS_NODE.test(text) ? "file" : "pipe so far")
      }
      return choices.get(request.hook) === "file"
    },
    /** A hook that filled its pipe may have started Node in a way that its text does not show. */
    learn: (hook: Hook, { stdout, truncated }: ProcessResult): void => {
      if (choices.get(hook) === "pipe so far" && !truncated && Buffer.byteLength(stdout) >= PIPE_BYTES)
        choices.set(hook, "file")
    },
  }
}

/** There is none without room, since `console.log` hides a full disk. */
export const openStdoutFile = (temporary: string): number | undefined => {
  const openIn = (directory: string) => {
    const { bavail, bsize } = Fs.statfsSync(directory)
    return bavail * bsize > 8 * LIMITS.outputBytes ? unlinkedFile(directory, Fs.constants.O_APPEND) : undefined
  }
  return attempt(() => openIn(temporary)) ?? attempt(() => openIn(SHARED_MEMORY))
}

/**
 * Collects a hook's stdout from a file, and closes it. `isBusy` says whether the hook may have a child running.
 * Cutting a file back takes as long as filling it did, so that never happens on the event loop, and a hook that is
 * past the limit is stopped meanwhile, as a full pipe would stop it. From `quietFrom` on it stays stopped.
 */
export const collectFile = (fd: number, leader: number | undefined, quietFrom: number, isBusy: () => boolean) => {
  const sizeNow = () => Fs.fstatSync(fd).size
  const signal = (name: NodeJS.Signals) => leader !== undefined && signalGroup(leader, name)
  const cutTo = (bytes: number) => new Promise((resolve) => Fs.ftruncate(fd, bytes, resolve))
  let isTaken = false
  let isStopped = false

  const resume = () => {
    if (isStopped) signal("SIGCONT")
    isStopped = false
  }

  const watch = async () => {
    for (await pause(LOOK_MS); !isTaken; await pause(LOOK_MS)) {
      // One byte past the limit stays, as the sign that there was more.
      if (sizeNow() <= LIMITS.outputBytes + 1) continue
      isStopped = signal("SIGSTOP")
      await Promise.all([cutTo(LIMITS.outputBytes + 1), pause(STOP_MS)])
      if (performance.now() < quietFrom) resume()
    }
    // A child that is left running may go on writing, but not without end.
    for (let size = 1; size > 0 || isBusy(); ) {
      await cutTo(0)
      await pause(LOOK_LATER_MS)
      size = sizeNow()
      if (size > LIMITS.outputBytes) signal("SIGTERM")
    }
    Fs.close(fd, () => {})
  }
  void watch()

  const drop = () => {
    isTaken = true
    resume()
  }

  return {
    size: () => (isTaken ? 0 : sizeNow()),
    take: (): Buffer => {
      drop()
      const bytes = Buffer.allocUnsafe(Math.min(sizeNow(), LIMITS.outputBytes))
      return bytes.subarray(0, Fs.readSync(fd, bytes, 0, bytes.length, 0))
    },
    drop,
  }
}
