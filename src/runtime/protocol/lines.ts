const NEWLINE = 0x0a

/** Splits bytes into lines. A line past the limit is let go as it comes, and given as `undefined`. */
export const makeLineSplitter = (maxBytes: number, onLine: (text: string | undefined, bytes: number) => void) => {
  let parts: Array<Buffer> = []
  let bytes = 0

  const add = (part: Buffer) => {
    bytes += part.length
    if (bytes > maxBytes) parts = []
    else parts.push(part)
  }

  const emit = () => {
    const [text, size] = [bytes > maxBytes ? undefined : Buffer.concat(parts).toString(), bytes]
    parts = []
    bytes = 0
    if (size > 0) onLine(text, size)
  }

  return {
    write: (chunk: Buffer) => {
      let from = 0
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, from)) {
        add(chunk.subarray(from, end))
        emit()
        from = end + 1
      }
      if (from < chunk.length) add(chunk.subarray(from))
    },
    end: emit,
    /** The start of the line whose end has not come yet. */
    rest: () => Buffer.concat(parts),
    isPastLimit: () => bytes > maxBytes,
  }
}
