// Node's own pipes are sockets, through which Linux cannot open /dev/stdin or /dev/stderr, and a guard that uses
// those names would stop guarding. So a hook gets an unlinked file for stdin, and unlinked FIFOs for its output.
import { type ChildProcess, execFileSync, type StdioOptions, spawn } from "node:child_process"
import { randomUUID } from "node:crypto"
import * as Fs from "node:fs"
import { Socket } from "node:net"
import type { Readable } from "node:stream"
import { attempt } from "../../shared/json.js"
import { errorCode } from "../files.js"
import type { Leftovers } from "../restart/Recovery.js"
import type { ProcessRequest } from "./request.js"

const { O_CREAT, O_DIRECTORY, O_EXCL, O_NONBLOCK, O_RDONLY, O_RDWR, O_WRONLY } = Fs.constants
/** Makes a file that never has a name, so that no kill can leave it behind. Only Linux has it. */
const O_TMPFILE = 0o20000000 | O_DIRECTORY
const FIFOS_AT_ONCE = 16

/** Quicker than a disk, and a payload never reaches one. It can be small or absent, as in a container. */
export const SHARED_MEMORY = "/dev/shm"

/** A process that leads a group of its own, and our ends of its stdout and stderr. */
export interface Spawned {
  readonly child: ChildProcess
  /** Only stderr when stdout is a file. */
  readonly readers: ReadonlyArray<Readable>
  readonly caveat?: string
}

export const signalGroup = (leader: number, signal: NodeJS.Signals | 0): boolean =>
  attempt(() => process.kill(-leader, signal)) ?? false

export const unlinkedFile = (directory: string, moreFlags = 0): number => {
  // Not every file system can make one without a name.
  const nameless =
    process.platform === "linux" && attempt(() => Fs.openSync(directory, O_TMPFILE | O_RDWR | moreFlags, 0o600))
  if (nameless) return nameless
  const path = `${directory}/zot-hooks-${randomUUID()}`
  const fd = Fs.openSync(path, O_CREAT | O_EXCL | O_RDWR | moreFlags, 0o600)
  Fs.unlinkSync(path)
  return fd
}

const spawnWith = ({ argv: [program, ...args], cwd, env }: ProcessRequest, stdio: StdioOptions) =>
  spawn(program, args, { cwd, env, stdio, detached: true })

const onNodePipes = (request: ProcessRequest, stdoutFile: number | undefined, caveat?: string): Spawned => {
  const child = spawnWith(request, ["pipe", stdoutFile ?? "pipe", "pipe"])
  // A hook need not read its input.
  child.stdin?.on("error", () => {}).end(request.stdin)
  return { child, readers: [child.stdout, child.stderr].flatMap((stream) => stream ?? []), caveat }
}

/** The reading ends of unused FIFOs. Only `mkfifo` can make one for Node, so they are made in batches. */
const fifos: Array<number> = []

/** `leftovers` is told of each directory that a kill would leave behind. */
export const makeSpawner = (temporary: string, leftovers: Leftovers) => {
  const makeFifosIn = (parent: string) => {
    const directory = `${parent}/zot-hooks-${randomUUID()}`
    const paths = Array.from({ length: FIFOS_AT_ONCE }, (_, index) => `${directory}/${index}`)
    leftovers.add(directory)
    try {
      Fs.mkdirSync(directory, { mode: 0o700 })
      // zot's PATH may be anything, and an extension that waits here reads no frames.
      const env = { PATH: `/usr/bin:/bin:${process.env.PATH}` }
      execFileSync("mkfifo", ["--", ...paths], { stdio: "ignore", timeout: 1000, env })
      for (const path of paths) fifos.push(Fs.openSync(path, O_RDONLY | O_NONBLOCK))
    } finally {
      // By name, since listing the directory takes a descriptor, and the fault may be that none is left.
      for (const path of paths) attempt(() => Fs.unlinkSync(path))
      attempt(() => Fs.rmdirSync(directory))
      leftovers.delete(directory)
    }
  }

  /** Throws as `spawn` does, such as on a NUL byte. */
  return (request: ProcessRequest, stdoutFile: number | undefined): Spawned => {
    if (process.platform !== "linux") return onNodePipes(request, stdoutFile)
    const count = stdoutFile === undefined ? 2 : 1
    let fault: unknown
    for (const directory of [SHARED_MEMORY, temporary]) {
      // The hook's ends: its stdin, then its outputs.
      const ends: Array<number> = []
      let taken: Array<number> | undefined
      try {
        const input = unlinkedFile(directory)
        ends.push(input)
        // Writing at a position leaves the file's offset at the start, where the hook reads.
        if (Fs.writeSync(input, request.stdin, 0) < Buffer.byteLength(request.stdin)) throw new Error("a full disk")
        if (fifos.length < count) makeFifosIn(directory)
        for (const fd of fifos.slice(-count)) ends.push(Fs.openSync(`/proc/self/fd/${fd}`, O_WRONLY))
        taken = fifos.splice(-count)
        const child = spawnWith(request, stdoutFile === undefined ? ends : ends.toSpliced(1, 0, stdoutFile))
        return { child, readers: taken.map((fd) => new Socket({ fd, readable: true, writable: false })) }
      } catch (error) {
        ends.push(...(taken ?? []))
        if (taken !== undefined) throw error
        fault = error
      } finally {
        for (const fd of ends) Fs.closeSync(fd)
      }
    }
    // A full or read-only temporary directory must not turn the guards off.
    const loss = `/dev/stdin, /dev/stdout and /dev/stderr cannot be opened by name (${errorCode(fault)} in ${temporary}).`
    return onNodePipes(request, stdoutFile, loss)
  }
}
