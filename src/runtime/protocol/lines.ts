const NEWLINE = 0x0a

/**
 * Splits bytes into lines. A line past the limit is let go as it comes, and given as `undefined`.
 * `takes` may have a line's bytes first.
 */
export const makeLineSplitter = (
  maxBytes: number,
  onLine: (text: string | undefined, bytes: number) => void,
  takes: (line: Buffer) => boolean = () => false,
) => {
  let parts: Array<Buffer> = []
  let bytes = 0

  const add = (part: Buffer) => {
    bytes += part.length
    if (bytes > maxBytes) parts = []
    else parts.push(part)
  }

  const emit = () => {
    const [whole, size] = [parts.length === 1 ? parts[0] : Buffer.concat(parts), bytes]
    parts = []
    bytes = 0
    if (size > 0 && !(size <= maxBytes && whole && takes(whole)))
      onLine(size > maxBytes ? undefined : whole?.toString(), size)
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
  }
}
