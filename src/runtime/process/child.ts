import { existsSync } from "node:fs"
import type { Socket } from "node:net"
import type { Readable } from "node:stream"
import * as Either from "effect/Either"
import { CouldNotStart } from "../../domain/result/failure.js"
import type { ProcessResult } from "../../domain/result/hookOutput.js"
import { LIMITS } from "../../shared/limits.js"
import { errorCode } from "../files.js"
import type { ProcessRequest } from "./request.js"
import type { Spawned } from "./spawn.js"
import { collectFile } from "./stdoutFile.js"

/** As in Claude Code, a background child's output counts for this long after the hook exits. */
const LINGER_MS = 500
/** A hook that has printed something or exited 2 has had its say. This is for a `tee` that is still copying. */
const SHORT_LINGER_MS = 60
/** A flood is held up for this long before its timeout, so that the machine is free to send the answer. */
const QUIET_MS = 150

const collect = (stream: Readable, endsAt: number, onEnd: () => void) => {
  let chunks: Array<Buffer> | undefined = []
  let bytes = 0
  stream.on("error", () => {}).on("close", onEnd)
  stream.on("data", (chunk: Buffer) => {
    if (bytes < LIMITS.outputBytes) chunks?.push(chunk.subarray(0, LIMITS.outputBytes - bytes))
    bytes += chunk.length
    if (bytes <= LIMITS.outputBytes) return
    // A child that is left running may go on writing, but not without end.
    if (chunks === undefined) stream.destroy()
    else if (performance.now() > endsAt - QUIET_MS) stream.pause()
  })
  return {
    size: () => bytes,
    /** Reading goes on afterwards, since closing the pipe would kill a background child at its next write. */
    take: () => {
      const taken = Buffer.concat(chunks ?? [])
      chunks = undefined
      if (!stream.destroyed) (stream as Socket).unref().resume()
      return taken
    },
  }
}

/** Node's own message can quote the command line and the environment, so only its code is used. */
export const startFailure = (error: unknown, { argv, cwd }: ProcessRequest) => {
  const code = errorCode(error)
  const reasons: Readonly<Record<string, string>> = {
    ENOENT: `${argv[0]} was not found`,
    EACCES: `${argv[0]} is not executable`,
    E2BIG: "its command or environment is too large",
    ERR_INVALID_ARG_VALUE: "its command or environment holds a NUL byte",
  }
  return new CouldNotStart({
    reason: existsSync(cwd) ? (reasons[code] ?? code) : `the directory ${cwd} no longer exists`,
  })
}

/** Collects a hook's result. Only the first call of `done` counts. */
export const watch = (
  request: ProcessRequest,
  { child, readers, caveat }: Spawned,
  stdoutFile: number | undefined,
  endsAt: number,
  done: (outcome: Either.Either<ProcessResult, CouldNotStart>) => void,
) => {
  let exit: ProcessResult["exit"] | undefined
  let timer: NodeJS.Timeout | undefined
  let stderr: Buffer | undefined
  let finished = false

  const succeed = () => {
    if (finished) return
    finished = true
    const truncated = outputs.some((output) => output.size() > LIMITS.outputBytes)
    const [stdout, errors] = outputs.map((output) => output.take())
    stderr = errors
    done(Either.right({ exit: exit ?? 0, stdout: `${stdout ?? ""}`, stderr: `${errors ?? ""}`, truncated, caveat }))
  }

  let open = readers.length
  const file =
    stdoutFile === undefined ? undefined : collectFile(stdoutFile, child.pid, endsAt - QUIET_MS, () => open > 0)
  const pipes = readers.map((stream) => collect(stream, endsAt, () => --open === 0 && exit !== undefined && succeed()))
  const outputs = file ? [file, ...pipes] : pipes

  child.on("error", (error) => done(Either.left(startFailure(error, request))))
  child.on("exit", (code, signal) => {
    exit = code ?? signal ?? 0
    if (open === 0 || finished) return succeed()
    const linger = exit === 2 || outputs[0]?.size() ? SHORT_LINGER_MS : LINGER_MS
    // The hook has ended, so its result must not be lost to the timeout. setImmediate lets waiting output be read first.
    timer = setTimeout(() => setImmediate(succeed), Math.min(linger, endsAt - performance.now() - 25))
  })

  return {
    /**
     * Gives what the hook wrote on stderr, and the leader of its process group.
     * Nothing is decoded here, since this runs at the deadline, while other answers wait.
     */
    release: () => {
      finished = true
      clearTimeout(timer)
      file?.drop()
      stderr ??= pipes.map((pipe) => pipe.take()).at(-1)
      return { stderr, leader: child.pid, isRunning: exit === undefined }
    },
  }
}

export type Child = ReturnType<typeof watch>
