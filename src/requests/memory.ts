import { keyOf, type Secret } from "../domain/secrets/search.js"
import { type Replacement, startsText } from "./fingerprint.js"
import type { Anchor, Change, Entry, Pending } from "./logEntry.js"
import type { Segment } from "./segments.js"

export const PLACEHOLDER = "[A hook blocked this message, and its text was removed.]"

export const joined = (...parts: ReadonlyArray<string | undefined>): string | undefined =>
  parts.filter(Boolean).join("\n\n") || undefined

export const hides = <A extends Change>(change: A | undefined): change is A & { readonly replace: string } =>
  change?.replace !== undefined

export const changesText = ({ before, after, replace }: Change): boolean => (before ?? after ?? replace) !== undefined

/** They pile up when no request comes. One that hides a text is never dropped. */
const MAX_PENDING = 10_000

/** A `noted` with nothing in it says that the session has hooks which may come to change a request. */
const isHookRecord = (entry: Entry) =>
  entry.is === "sent" || entry.is === "noted"
    ? Boolean(entry.anchors?.length) || (entry.is === "noted" && !entry.head && !entry.done && !entry.missed)
    : (entry.is === "pending" && changesText(entry.pending)) || "texts" in entry

/** What a session's model requests need from us: the sum of its log, with the indexes that keep a request cheap. */
export const makeMemory = (entries: Iterable<Entry>) => {
  let summary = {
    front: [] as ReadonlyArray<string>,
    opening: [] as ReadonlyArray<string>,
    /** Whether a request has gone out. After that, `front` must not change, or the provider's cache misses. */
    served: false,
    head: undefined as string | undefined,
    /** What happened to the history since the last request. */
    history: "grown" as "grown" | "restarted" | "compacted",
    everCompacted: false,
  }
  let [hasHidden, hasHookRecords] = [false, false]
  const secrets = new Map<string, Secret>()
  const pending = new Map<string, Pending>()
  const missed = new Set<string>()
  const heads = new Set<string>()
  /** All there ever were, oldest first: a fork may hold an older history. */
  const anchors = new Map<string, Anchor>()
  const moved = new Set<string>()
  const byHash = new Map<string, Array<Anchor>>()

  const addAnchor = (anchor: Anchor) => {
    if (anchor.was !== undefined) moved.add(anchor.was)
    moved.delete(anchor.chain)
    anchors.delete(anchor.chain)
    anchors.set(anchor.chain, anchor)
    if (byHash.get(anchor.print.hash)?.push(anchor) === undefined) byHash.set(anchor.print.hash, [anchor])
    hasHidden ||= hides(anchor)
  }
  const addPending = (added: Pending) => {
    if (pending.set(added.key, added).size - missed.size <= MAX_PENDING) return
    for (const oldest of pending.values()) if (!hides(oldest)) return void pending.delete(oldest.key)
  }
  const isCurrent = (anchor: Anchor) => anchors.get(anchor.chain) === anchor && !moved.has(anchor.chain)

  const apply = (entry: Entry): void => {
    hasHookRecords ||= isHookRecord(entry)
    if (entry.is === "secret") secrets.set(keyOf(entry), entry)
    if (entry.is === "front" || entry.is === "opening") summary = { ...summary, [entry.is]: entry.texts }
    if (entry.is === "pending") addPending(entry.pending)
    if (entry.is === "compacted") summary = { ...summary, history: "compacted", everCompacted: true, opening: [] }
    if (entry.is === "restarted" && summary.history === "grown") summary = { ...summary, history: "restarted" }
    if (entry.is === "sent") summary = { ...summary, served: true, history: "grown", head: entry.head ?? summary.head }
    if (entry.is !== "sent" && entry.is !== "noted") return
    entry.anchors?.forEach(addAnchor)
    for (const key of entry.missed ?? []) missed.add(key)
    for (const key of entry.done ?? []) for (const set of [pending, missed]) set.delete(key)
    if (entry.head !== undefined) heads.add(entry.head)
  }
  for (const entry of entries) apply(entry)

  const waiting = (isMissed: boolean) =>
    [...pending.values()].filter(({ key }) => missed.has(key) === isMissed).sort((a, b) => a.order - b.order)

  return {
    apply,
    summary: () => summary,
    /** The changes that no request has looked for yet, in the order of their events. */
    fresh: () => waiting(false),
    missed: () => waiting(true),
    waiting: () => [...waiting(true), ...waiting(false)],
    waitingToHide: () => [...waiting(true), ...waiting(false)].filter(hides),
    secrets: (): ReadonlyMap<string, Secret> => secrets,
    /** Until it has, its requests are not followed, and nothing is stored of them. */
    hasHookRecords: () => hasHookRecords,
    hidesSomething: () => hasHidden || secrets.size > 0 || [...pending.values()].some(hides),
    knowsText: (hash: string) => byHash.has(hash) || [...pending.values()].some(({ target }) => target?.hash === hash),
    /** How many of these segments an earlier request held too. */
    depthIn: (segments: ReadonlyArray<Segment>) => segments.findLastIndex(({ chain }) => heads.has(chain)) + 1,
    /** The anchor of this very segment, after these very messages. */
    anchorAt: (segment: Segment) => anchors.get(segment.chain),
    /** Oldest first, without those that a later one has succeeded. */
    anchors: () => [...anchors.values()].filter(isCurrent),
    /** The same for one text. */
    anchorsLike: ({ hash, place }: Segment) =>
      (byHash.get(hash) ?? []).filter((it) => it.place === place && isCurrent(it)),
  }
}

/** Only the session's log adds to it. */
export type Memory = Omit<ReturnType<typeof makeMemory>, "apply">

/** The same anchor on a segment of another history. */
export const movedTo = (anchor: Anchor, { chain, place }: Segment) => ({ ...anchor, chain, place, was: anchor.chain })

/** Whether this segment is the whole of the message, or the first block of the result, that an event told us of. */
export const holds = ({ kind, target }: Pending, segment: Segment): boolean =>
  target !== undefined &&
  segment.place === (kind === "prompt" ? "message" : "result") &&
  (kind === "cut" ? startsText(target, segment.text) : segment.hash === target.hash)

/** The texts that hooks kept from the model, without those that they let through afterwards. */
export const hiddenTexts = (memory: Memory, only?: "results"): ReadonlyArray<Replacement> => {
  const textsOf = ({ kind, target, rest = [], replace }: Pending) => [
    ...(target ? [{ isResult: kind !== "prompt", print: target, replace }] : []),
    ...rest.map((print) => ({ isResult: true, print, replace: "" })),
  ]
  const waiting = memory.waiting().flatMap(textsOf)
  const anchored = memory.anchors().map((anchor) => ({ ...anchor, isResult: anchor.place !== "message" }))
  const latest = new Map([...anchored, ...waiting].map((text) => [`${text.isResult} ${text.print.hash}`, text]))
  return [...latest.values()].filter(({ isResult }) => isResult || only === undefined).filter(hides)
}
