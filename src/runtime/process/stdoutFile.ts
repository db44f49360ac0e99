// Node writes to a pipe without waiting, so a Node hook that prints and calls process.exit loses all but the 64 KiB
// that the pipe holds. To a file it writes everything. But a file does not hold back a flood, and `> /dev/stdout`
// empties it, so only the hooks that need a file get one.
import * as Fs from "node:fs"
import * as Either from "effect/Either"
import type { Hook } from "../../domain/hook/hook.js"
import type { ProcessResult } from "../../domain/result/hookOutput.js"
import { LIMITS } from "../../shared/limits.js"
import type { ProcessRequest } from "../ProcessRunner.js"
import { signalGroup } from "./reaper.js"
import { sourcesOf } from "./sources.js"
import { SHARED_MEMORY, unlinkedFile } from "./stdio.js"

const RUNS_NODE = /\b(node|nodejs|npx|npm|pnpm|pnpx|yarn|tsx|bun|bunx|deno)\b/
const NAMES_STDOUT = /\/dev\/stdout|\/fd\/1\b/
const PIPE_BYTES = 64 * 1024
const LOOK_MS = 10
const STOP_MS = 50
const LOOK_LATER_MS = 100

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms).unref())

const reopensStdout = (text: string) => NAMES_STDOUT.test(text) || (/2>&1/.test(text) && /\/dev\/stderr/.test(text))

/** Decides for each hook, once in each load, whether its stdout is a file or a pipe. */
export const makeStdoutChoice = () => {
  const choices = new WeakMap<Hook, "file" | "pipe" | "pipe so far">()

  const choose = (request: ProcessRequest) => {
    const text = sourcesOf(request).join("\n")
    const choice = reopensStdout(text) ? "pipe" : RUNS_NODE.test(text) ? "file" : "pipe so far"
    choices.set(request.hook, choice)
    return choice
  }

  return {
    needsFile: (request: ProcessRequest): boolean => (choices.get(request.hook) ?? choose(request)) === "file",
    /** A hook that filled its pipe may have started Node in a way that its text does not show. */
    learn: ({ hook }: ProcessRequest, { stdout, truncated }: ProcessResult): void => {
      if (choices.get(hook) === "pipe so far" && !truncated && Buffer.byteLength(stdout) >= PIPE_BYTES)
        choices.set(hook, "file")
    },
  }
}

/** `undefined` when there is no room, since `console.log` says nothing of a full disk. */
export const openStdoutFile = (temporary: string): number | undefined => {
  for (const directory of [temporary, SHARED_MEMORY]) {
    const file = Either.try(() => {
      const { bavail, bsize } = Fs.statfsSync(directory)
      return bavail * bsize > 8 * LIMITS.outputBytes ? unlinkedFile(directory, Fs.constants.O_APPEND) : undefined
    })
    if (Either.isRight(file) && file.right !== undefined) return file.right
  }
  return undefined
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
    take: (): Array<Buffer> => {
      drop()
      const bytes = Buffer.allocUnsafe(Math.min(sizeNow(), LIMITS.outputBytes))
      return [bytes.subarray(0, Fs.readSync(fd, bytes, 0, bytes.length, 0))]
    },
    drop,
  }
}
