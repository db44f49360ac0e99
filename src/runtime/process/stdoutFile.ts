// Node writes to a pipe without waiting, so a Node hook that prints and calls process.exit loses all but the 64 KiB
// that the pipe holds. To a file it writes everything. But a file does not hold back a flood, and `> /dev/stdout`
// empties it, so only the hooks that need a file get one.
import * as Fs from "node:fs"
import * as Either from "effect/Either"
import type { Hook } from "../../domain/hook/hook.js"
import type { ProcessResult } from "../../domain/result/hookOutput.js"
import { LIMITS } from "../../shared/limits.js"
import type { ProcessRequest } from "../ProcessRunner.js"
import { sourcesOf } from "./sources.js"
import { SHARED_MEMORY, unlinkedFile } from "./stdio.js"

const RUNS_NODE = /\b(node|nodejs|npx|npm|pnpm|pnpx|yarn|tsx|bun|bunx|deno)\b/
const NAMES_STDOUT = /\/dev\/stdout|\/fd\/1\b/
const PIPE_BYTES = 64 * 1024
const TRIM_MS = 20
const TRIM_LATER_MS = 250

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
      return bavail * bsize > 8 * LIMITS.outputBytes ? unlinkedFile(directory, "ax+") : undefined
    })
    if (Either.isRight(file) && file.right !== undefined) return file.right
  }
  return undefined
}

/** Collects a hook's stdout from a file, and closes it. `isBusy` says whether the hook may have a child running. */
export const collectFile = (fd: number, isBusy: () => boolean) => {
  let isTaken = false

  /** Cuts the file back to `keep` bytes, and gives the size that it had. */
  const trim = (keep: number) => {
    const { size } = Fs.fstatSync(fd)
    if (size > keep) Fs.ftruncateSync(fd, keep)
    return size
  }
  // One byte past the limit is the sign that there was more.
  const size = () => (isTaken ? 0 : trim(LIMITS.outputBytes + 1))
  const trimming = setInterval(size, TRIM_MS).unref()

  const discardLater = () =>
    setTimeout(() => (trim(0) > 0 || isBusy() ? discardLater() : Fs.closeSync(fd)), TRIM_LATER_MS).unref()

  return {
    size,
    take: (): Array<Buffer> => {
      if (isTaken) return []
      const bytes = Buffer.allocUnsafe(Math.min(size(), LIMITS.outputBytes))
      const length = Fs.readSync(fd, bytes, 0, bytes.length, 0)
      isTaken = true
      clearInterval(trimming)
      trim(0)
      discardLater()
      return [bytes.subarray(0, length)]
    },
  }
}
