/** Whether `text` is these pieces with any text between them. It never backtracks, so no input can stall it. */
export const fitsPieces = (pieces: ReadonlyArray<string>, text: string): boolean => {
  const first = pieces[0] ?? ""
  const last = pieces.at(-1) ?? ""
  if (pieces.length === 1) return text === first
  if (!text.startsWith(first) || !text.endsWith(last)) return false
  let from = first.length
  for (let index = 1; index < pieces.length - 1; index++) {
    const piece = pieces[index] ?? ""
    const at = text.indexOf(piece, from)
    if (at < 0) return false
    from = at + piece.length
  }
  return text.length - last.length >= from
}

/** Whether `text` fits `pattern`, in which `*` is any text. */
export const fitsWildcard = (pattern: string, text: string): boolean => fitsPieces(pattern.split("*"), text)
