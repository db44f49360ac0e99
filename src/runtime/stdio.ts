import { type ChildProcess, execFileSync, type StdioOptions } from "node:child_process"
import { randomUUID } from "node:crypto"
import * as Fs from "node:fs"
import { Socket } from "node:net"
import * as Path from "node:path"
import type { Readable } from "node:stream"

/** The standard streams of one hook. */
export interface Streams {
  readonly stdio: StdioOptions
  /** Call once, with the child or with nothing when it could not be made. Gives stdout and stderr. */
  readonly attach: (child: ChildProcess | undefined) => ReadonlyArray<Readable>
}

/** Node's own pipes. They are sockets, so on Linux `/dev/stdin` and `/dev/stderr` cannot be opened through them. */
export const nodePipes = (input: string): Streams => ({
  stdio: "pipe",
  attach: (child) => {
    // A hook need not read its input.
    child?.stdin?.on("error", () => {}).end(input)
    return [child?.stdout, child?.stderr].flatMap((stream) => stream ?? [])
  },
})

/** Holds a FIFO without counting as a reader or a writer. Node has no name for the flag. */
const O_PATH = 0o10000000
const BATCH = 16
const MAX_IDLE = 64

/**
 * Streams that a hook can open by name on Linux: an unlinked file for stdin, and unlinked FIFOs for the outputs.
 * Only `mkfifo` can make a FIFO for Node, so they are made in batches and used again.
 */
export const makeNamedStreams = (temporary: string) => {
  const idle: Array<number> = []

  const refill = () => {
    const directory = Fs.mkdtempSync(Path.join(temporary, "zot-hooks-"))
    try {
      const paths = Array.from({ length: BATCH }, (_, index) => Path.join(directory, String(index)))
      // zot's PATH may be anything, and an extension that waits here reads no frames.
      execFileSync("mkfifo", paths, {
        stdio: "ignore",
        timeout: 1000,
        env: { PATH: `/usr/bin:/bin:${process.env.PATH}` },
      })
      for (const path of paths) idle.push(Fs.openSync(path, O_PATH))
    } finally {
      Fs.rmSync(directory, { recursive: true, force: true })
    }
  }

  const reader = (handle: number, fd: number) => {
    const socket = new Socket({ fd, readable: true, writable: false })
    // Before its end of file a background child may still write to it, which must never reach another hook's result.
    return socket.on("close", () => {
      if (socket.readableEnded && idle.length < MAX_IDLE) idle.push(handle)
      else Fs.closeSync(handle)
    })
  }

  /** Throws when the temporary directory is unusable, with nothing left open. */
  const open = (input: string): Streams => {
    const opened: Array<number> = []
    const keep = (fd: number) => opened[opened.push(fd) - 1] as number
    try {
      const path = Path.join(temporary, `zot-hooks-${randomUUID()}`)
      const stdin = keep(Fs.openSync(path, "wx+", 0o600))
      Fs.unlinkSync(path)
      // Writing at a position leaves the file's offset at the start, where the hook reads.
      if (Fs.writeSync(stdin, input, 0) !== Buffer.byteLength(input)) throw new Error("the disk is full")
      if (idle.length < 2) refill()
      const outputs = idle
        .splice(-2)
        .map(keep)
        .map((handle) => ({
          handle,
          read: keep(Fs.openSync(`/proc/self/fd/${handle}`, Fs.constants.O_RDONLY | Fs.constants.O_NONBLOCK)),
          write: keep(Fs.openSync(`/proc/self/fd/${handle}`, Fs.constants.O_WRONLY)),
        }))
      const stdio = [stdin, ...outputs.map(({ write }) => write)]
      return {
        stdio,
        attach: () => {
          for (const fd of stdio) Fs.closeSync(fd)
          return outputs.map(({ handle, read }) => reader(handle, read))
        },
      }
    } catch (error) {
      for (const fd of opened) Fs.closeSync(fd)
      throw error
    }
  }

  const close = () => {
    for (const handle of idle.splice(0)) Fs.closeSync(handle)
  }

  return { open, close }
}
