import { type ChildProcess, type StdioOptions, spawn } from "node:child_process"
import * as Fs from "node:fs"
import type { Readable } from "node:stream"
import type { ProcessRequest } from "../ProcessRunner.js"
import { type FifoPool, faultOf, fillFile, type Outputs, SHARED_MEMORY, unlinkedFile } from "./stdio.js"

/** A process that leads a group of its own, and our ends of its stdout and stderr. */
export interface Spawned {
  readonly child: ChildProcess
  /** Only stderr when there is a `stdoutFile`. */
  readonly readers: ReadonlyArray<Readable>
  readonly stdoutFile?: number
  readonly caveat?: string
}

type Command = Pick<ProcessRequest, "argv" | "cwd" | "env">

const spawnWith = ({ argv: [program, ...args], cwd, env }: Command, stdio: StdioOptions) =>
  spawn(program, args, { cwd, env, stdio, detached: true })

/** Throws as `spawn` does, with the outputs released. */
export const spawnOn = (command: Command, stdio: StdioOptions, outputs: Outputs): Spawned => {
  try {
    return { child: spawnWith(command, stdio), readers: outputs.attach(), caveat: outputs.caveat }
  } catch (error) {
    for (const reader of outputs.attach()) reader.resume()
    throw error
  }
}

const onNodePipes = (request: ProcessRequest, stdoutFile: number | undefined, caveat?: string): Spawned => {
  const child = spawnWith(request, ["pipe", stdoutFile ?? "pipe", "pipe"])
  // A hook need not read its input.
  child.stdin?.on("error", () => {}).end(request.stdin)
  return { child, readers: [child.stdout, child.stderr].flatMap((stream) => stream ?? []), caveat }
}

const onBestStreams = (request: ProcessRequest, fifos: FifoPool, temporary: string, stdoutFile?: number): Spawned => {
  if (process.platform !== "linux") return onNodePipes(request, stdoutFile)
  const files = stdoutFile === undefined ? [] : [stdoutFile]
  let fault: unknown
  for (const directory of [SHARED_MEMORY, temporary]) {
    let input: number | undefined
    let outputs: Outputs | undefined
    try {
      input = unlinkedFile(directory)
      fillFile(input, request.stdin)
      outputs = fifos.take(stdoutFile === undefined ? 2 : 1)
      return spawnOn(request, [input, ...files, ...outputs.fds], outputs)
    } catch (error) {
      if (outputs !== undefined) throw error
      fault = error
    } finally {
      if (input !== undefined) Fs.closeSync(input)
    }
  }
  // A full or read-only temporary directory must not turn the guards off.
  const caveat = `/dev/stdin, /dev/stdout and /dev/stderr cannot be opened by name (${faultOf(fault)} in ${temporary}).`
  return onNodePipes(request, stdoutFile, caveat)
}

/** Starts a hook's process, and takes over `stdoutFile`. Throws when `spawn` does, as on a NUL byte. */
export const spawnHook = (
  request: ProcessRequest,
  fifos: FifoPool,
  temporary: string,
  stdoutFile?: number,
): Spawned => {
  try {
    return { ...onBestStreams(request, fifos, temporary, stdoutFile), stdoutFile }
  } catch (error) {
    if (stdoutFile !== undefined) Fs.closeSync(stdoutFile)
    throw error
  }
}
