import * as Fs from "node:fs"
import * as Path from "node:path"

const { O_APPEND, O_CREAT, O_NONBLOCK, O_RDWR } = Fs.constants

const endsInTornLine = (fd: number): boolean => {
  const [info, last] = [Fs.fstatSync(fd), Buffer.alloc(1)]
  if (!info.isFile()) throw new Error("it is not a regular file")
  return info.size > 0 && Fs.readSync(fd, last, 0, 1, info.size - 1) === 1 && last.toString() !== "\n"
}

/**
 * Appends lines in one write, which keeps those of several processes whole. A last line that a crash or a full disk
 * cut short is ended first, so that it does not spoil the next. Gives the file's new size. Throws.
 */
export const appendPrivate = (path: string, text: string): number => {
  if (!Fs.existsSync(path)) Fs.mkdirSync(Path.dirname(path), { recursive: true, mode: 0o700 })
  const fd = Fs.openSync(path, O_RDWR | O_APPEND | O_CREAT | O_NONBLOCK, 0o600)
  try {
    Fs.writeFileSync(fd, endsInTornLine(fd) ? `\n${text}` : text)
    return Fs.fstatSync(fd).size
  } finally {
    Fs.closeSync(fd)
  }
}
