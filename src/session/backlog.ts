export interface Entry {
  readonly bytes: number
  /** Never dropped to make room. */
  readonly essential: boolean
}

/** A bounded first-in, first-out list that makes room by dropping its oldest entries. */
export const makeBacklog = <A extends Entry>(maxEntries: number, maxBytes: number) => {
  const entries = new Set<A>()
  let bytes = 0

  const remove = (entry: A) => {
    entries.delete(entry)
    bytes -= entry.bytes
  }

  /** Drops the oldest entries that `may` allows, while `needed` holds. Gives how many. */
  const drop = (may: (entry: A) => boolean, needed: () => boolean = () => true): number => {
    const before = entries.size
    for (const entry of entries) {
      if (!needed()) break
      if (may(entry)) remove(entry)
    }
    return before - entries.size
  }

  return {
    drop,
    /** Gives how many entries were dropped to make room. */
    push: (entry: A): number => {
      entries.add(entry)
      bytes += entry.bytes
      return drop(
        ({ essential }) => !essential,
        () => entries.size > maxEntries || bytes > maxBytes,
      )
    },
    shift: (): A | undefined => {
      const [first] = entries
      if (first !== undefined) remove(first)
      return first
    },
  }
}
