import * as Fs from "node:fs"
import * as Either from "effect/Either"
import type { ProcessRequest } from "../ProcessRunner.js"
import { type Spawned, spawnOn } from "./spawning.js"
import { type FifoPool, fillFile, SHARED_MEMORY, unlinkedFile } from "./stdio.js"

const SHELL = "/bin/sh"
/** A longer command takes the ordinary way, which reports one that is too long for the system. */
const MAX_COMMAND_LENGTH = 8192

interface Spare extends Spawned, Pick<ProcessRequest, "cwd" | "env"> {
  readonly input: number
  readonly inode: number
}

const shellCommand = ({ argv: [program, flag, command, ...rest] }: ProcessRequest) =>
  program === SHELL &&
  flag === "-c" &&
  rest.length === 0 &&
  command?.length &&
  command.length <= MAX_COMMAND_LENGTH &&
  !command.includes("\0")
    ? command
    : undefined

const fits = ({ child, cwd, env, inode }: Spare, request: ProcessRequest) => {
  const names = Object.keys(request.env)
  return (
    child.pid !== undefined &&
    (child.exitCode ?? child.signalCode) === null &&
    cwd === request.cwd &&
    names.length === Object.keys(env).length &&
    names.every((name) => env[name] === request.env[name]) &&
    // The directory may have been deleted, or deleted and made again.
    Fs.statSync(cwd).ino === inode
  )
}

/**
 * Forking Node is the larger part of a hook's cost. So one shell waits, forked in advance with the last hook's
 * directory and environment, and becomes the next hook by `exec`. It ends by itself when its input closes.
 */
export const makeSpareShell = (fifos: FifoPool) => {
  let spare: Spare | undefined
  let closed = false

  const discard = () => {
    if (spare === undefined) return
    spare.child.kill("SIGKILL")
    spare.child.stdin?.destroy()
    for (const reader of spare.readers) reader.resume()
    Fs.closeSync(spare.input)
    spare = undefined
  }

  return {
    close: () => {
      closed = true
      discard()
    },
    /** `undefined` when this hook must start in the ordinary way. */
    use: (request: ProcessRequest): Spawned | undefined => {
      const [ready, command] = [spare, shellCommand(request)]
      if (ready === undefined || command === undefined) return undefined
      const isFilled = Either.try(() => fits(ready, request) && fillFile(ready.input, request.stdin) === undefined)
      if (!Either.getOrElse(isFilled, () => false)) return void discard()
      spare = undefined
      ready.child.stdin?.end(`exec ${SHELL} -c '${command.replaceAll("'", "'\\''")}' <&3 3<&-\n`)
      Fs.closeSync(ready.input)
      return ready
    },
    /** Forks the next spare, like this hook. Without one, the next hook is only slower. */
    prepare: (request: ProcessRequest): void => {
      if (closed || spare !== undefined || process.platform !== "linux" || shellCommand(request) === undefined) return
      const { cwd, env } = request
      let input: number | undefined
      try {
        const inode = Fs.statSync(cwd).ino
        input = unlinkedFile(SHARED_MEMORY)
        const outputs = fifos.take(2)
        const spawned = spawnOn({ argv: [SHELL], cwd, env }, ["pipe", ...outputs.fds, input], outputs)
        spawned.child.on("error", () => {}).stdin?.on("error", () => {})
        spare = { ...spawned, cwd, env, input, inode }
      } catch {
        if (input !== undefined) Fs.closeSync(input)
      }
    },
  }
}
