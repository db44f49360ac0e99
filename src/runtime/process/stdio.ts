import { execFileSync } from "node:child_process"
import { randomUUID } from "node:crypto"
import * as Fs from "node:fs"
import { Socket } from "node:net"
import * as Path from "node:path"
import type { Readable } from "node:stream"
import { objectOr, stringOf } from "../../shared/json.js"
import { errorMessage } from "../../shared/text.js"

// Node's own pipes are sockets, through which Linux cannot open /dev/stdin or /dev/stderr, and a guard that uses
// those names would stop guarding. So a hook gets an unlinked file for stdin, and unlinked FIFOs for its output.

/** Holds a FIFO without counting as a reader or a writer. Node has no name for the flag. */
const O_PATH = 0o10000000
/** Makes a file that never has a name, so that no kill can leave it behind. Only Linux has it. */
const O_TMPFILE = 0o20000000 | Fs.constants.O_DIRECTORY
const BATCH = 16
const MAX_IDLE = 64

/** Quicker than a disk, and a payload never reaches one. It can be small or absent, as in a container. */
export const SHARED_MEMORY = "/dev/shm"

/** Without the path that Node's message holds: ours are random, and each would make a new warning. */
export const faultOf = (error: unknown): string =>
  stringOf(objectOr(error).code) ?? errorMessage(error).split(":")[0] ?? ""

export const unlinkedFile = (directory: string, moreFlags = 0): number => {
  const { O_CREAT, O_EXCL, O_RDWR } = Fs.constants
  try {
    if (process.platform === "linux") return Fs.openSync(directory, O_TMPFILE | O_RDWR | moreFlags, 0o600)
  } catch {
    // Not every file system can.
  }
  const path = `${directory}/zot-hooks-${randomUUID()}`
  const fd = Fs.openSync(path, O_CREAT | O_EXCL | O_RDWR | moreFlags, 0o600)
  Fs.unlinkSync(path)
  return fd
}

/** Writing at a position leaves the file's offset at the start, where the hook reads. */
export const fillFile = (fd: number, text: string): void => {
  if (Fs.writeSync(fd, text, 0) !== Buffer.byteLength(text)) throw new Error("the disk is full")
}

export interface Outputs {
  /** The child's ends. */
  readonly fds: ReadonlyArray<number>
  readonly caveat: string | undefined
  /** Call once, after the spawn, whether or not it worked. Gives our ends. */
  readonly attach: () => ReadonlyArray<Readable>
}

/** Only `mkfifo` can make a FIFO for Node, so they are made in batches and used again. */
export const makeFifoPool = (temporary: string, leftovers: Record<"add" | "delete", (path: string) => void>) => {
  const idle: Array<number> = []
  let closed = false
  let caveat: string | undefined

  const fillFrom = (directory: string) => {
    Fs.mkdirSync(directory, { mode: 0o700 })
    const paths = Array.from({ length: BATCH }, (_, index) => Path.join(directory, String(index)))
    try {
      // zot's PATH may be anything, and an extension that waits here reads no frames.
      execFileSync("mkfifo", paths, {
        stdio: "ignore",
        timeout: 1000,
        env: { PATH: `/usr/bin:/bin:${process.env.PATH}` },
      })
      for (const path of paths) idle.push(Fs.openSync(path, O_PATH))
    } finally {
      // By name, since listing the directory takes a descriptor, and the fault may be that none is left.
      for (const path of paths) Fs.rmSync(path, { force: true })
      Fs.rmdirSync(directory)
    }
  }

  const refillIn = (parent: string) => {
    const directory = Path.join(parent, `zot-hooks-${randomUUID()}`)
    leftovers.add(directory)
    try {
      fillFrom(directory)
    } finally {
      leftovers.delete(directory)
    }
  }

  const refill = () => {
    try {
      refillIn(temporary)
      caveat = undefined
    } catch (error) {
      refillIn(SHARED_MEMORY)
      caveat = `the temporary directory ${temporary} cannot be used (${faultOf(error)}). Mend it, or change TMPDIR.`
    }
  }

  const reader = (handle: number, fd: number) => {
    const socket = new Socket({ fd, readable: true, writable: false })
    // Before its end of file a background child may still write to it, which must never reach another hook's result.
    return socket.on("close", () => {
      if (socket.readableEnded && idle.length < MAX_IDLE && !closed) idle.push(handle)
      else Fs.closeSync(handle)
    })
  }

  /** Throws when no temporary directory is usable, with nothing left open. */
  const take = (count: 1 | 2): Outputs => {
    if (idle.length < count) refill()
    const handles = idle.splice(-count)
    const opened = [...handles]
    const reopen = (handle: number, flags: number) =>
      opened[opened.push(Fs.openSync(`/proc/self/fd/${handle}`, flags)) - 1] as number
    try {
      const ends = handles.map((handle) => ({
        handle,
        read: reopen(handle, Fs.constants.O_RDONLY | Fs.constants.O_NONBLOCK),
        write: reopen(handle, Fs.constants.O_WRONLY),
      }))
      return {
        fds: ends.map(({ write }) => write),
        caveat,
        attach: () =>
          ends.map(({ handle, read, write }) => {
            Fs.closeSync(write)
            return reader(handle, read)
          }),
      }
    } catch (error) {
      for (const fd of opened) Fs.closeSync(fd)
      throw error
    }
  }

  const close = () => {
    closed = true
    for (const handle of idle.splice(0)) Fs.closeSync(handle)
  }

  return { take, close }
}

export type FifoPool = ReturnType<typeof makeFifoPool>
