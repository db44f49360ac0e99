import { execFile } from "node:child_process"
import * as Arr from "effect/Array"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { remembering } from "../domain/match/links.js"
import { inspectCall } from "../domain/rules/inspect.js"
import type { RuleSet } from "../domain/rules/ruleSet.js"
import { searchesIn, withAdditions } from "../domain/search/line.js"
import { type Listing, type Plan, patternsIn, planFor, type Search } from "../domain/search/search.js"
import { Disk } from "../runtime/Disk.js"
import { DEADLINE_MS } from "../shared/limits.js"
import { Machine } from "../shared/Machine.js"
import { block, callSoFar, decided, type Stage } from "./callState.js"

/** About 2,000 and 100,000 paths. */
const LISTING_BYTES = { quick: 64 * 1024, whole: 4 * 1024 * 1024 }
const LISTING_MS = 2000
/** Kept back from zot's deadline, for testing the paths of a whole listing. */
const TESTING_MS = 500
/** Linux starts no shell with a longer command. */
const MAX_LINE_BYTES = 128 * 1024 - 4096

const CANNOT_EXCLUDE =
  "This search could print files that may not be read, and they cannot be left out of it as it is written. Run it as a plain grep, rg, git diff or git log, on paths that are written out, or on fewer files."

/** Fails unless the listing is complete. */
const list = ([program = "", ...args]: Listing, cwd: string, maxBuffer: number, { worstStatus = 1 }: Search) =>
  Effect.flatMap(Machine, ({ env }) =>
    Effect.async<ReadonlyArray<string>, Error>((resume, signal) => {
      execFile(program, args, { cwd, env, signal, maxBuffer }, (error, output) => {
        const isComplete = error === null || (typeof error.code === "number" && error.code <= worstStatus)
        resume(isComplete ? Effect.succeed(output.split("\0").filter(Boolean)) : Effect.fail(error))
      }).stdin?.end()
    }),
  )

/**
 * A search's listing says exactly what it must skip. In a large tree the rules' own patterns are quicker, so there the
 * listing goes on only for those that would skip too much.
 */
const plan = Effect.fnUntraced(function* (search: Search, rules: RuleSet, cwd: string, endsAt: number) {
  const [disk, { place, listings, listingOf }] = [remembering(yield* Disk), search]
  const { directory, roots } = place ?? { directory: cwd, roots: ["**"] }
  const patterns = roots.flatMap((root) => patternsIn(rules, disk, directory, root, search))
  const byPatterns: Plan = { skip: patterns, kept: [] }
  const msLeft = endsAt - (yield* Clock.currentTimeMillis)
  if (listings === undefined || roots.length === 0 || msLeft <= 0) return byPatterns

  const listed = (commands: ReadonlyArray<Listing>, maxBytes: number, besides: Plan["skip"] = []) =>
    Effect.forEach(commands, (command) => list(command, directory, maxBytes, search)).pipe(
      Effect.map((entries) => planFor(entries.flat().map(search.pathIn ?? String), rules, disk, directory, search)),
      Effect.map(({ skip, kept }): Plan => ({ skip: [...besides, ...skip], kept })),
    )
  const names = patterns.flatMap(({ exact, nameAtAnyDepth }) => (exact ? [] : [nameAtAnyDepth]))
  const inLargeTree = () => {
    if (names.length === 0) return Effect.succeed(byPatterns)
    if (!listingOf || !names.every((name) => name !== undefined)) return listed(listings, LISTING_BYTES.whole)
    const others = patterns.map((it) => (it.exact ? it : { ...it, kind: "directory" as const }))
    return listed([listingOf(names)], LISTING_BYTES.whole, others)
  }
  const found = Effect.orElse(listed(listings, LISTING_BYTES.quick), inLargeTree)
  return yield* Effect.orElseSucceed(Effect.timeout(found, msLeft), () => byPatterns)
})

/** Adds to each search in a line what makes it skip the protected files. */
export const excludeFromSearches: Stage = (state) => {
  const [{ policy, event, arrivedAt, dryRun }, call, { disk }] = [state.request, callSoFar(state), state]
  const lineOf = (args: typeof call.args) => inspectCall({ ...call, args }, event.cwd, policy.places, disk).line
  const line = call.name === "bash" && policy.rules.hasProtected ? lineOf(call.args) : undefined
  if (line === undefined) return state
  return Effect.gen(function* () {
    const deadline = dryRun ? Infinity : arrivedAt + DEADLINE_MS - TESTING_MS
    const endsAt = Math.min((yield* Clock.currentTimeMillis) + LISTING_MS, deadline)

    const additions = []
    for (const { to, at, rounds } of searchesIn(line, policy.places.home, disk)) {
      const plans = yield* Effect.forEach(rounds, (search) => plan(search, policy.rules, event.cwd, endsAt))
      const [skip, kept] = [plans.flatMap(({ skip }) => skip), plans.flatMap(({ kept }) => kept)]
      const added = skip.length === 0 ? [] : rounds[0].add({ skip, kept }, rounds.length > 1)
      if (added === undefined || skip.some(({ isTooWide }) => isTooWide)) return block(state, CANNOT_EXCLUDE)
      additions.push(...added.map(({ after, words }) => ({ to, at, after, words: [...new Set(words)] })))
    }
    if (additions.length === 0) return state

    const rewrite = { ...call.args, command: withAdditions(line.text, additions) }
    // Reading the line again shows that the words have reached their commands, through whatever quotes.
    const changed = Buffer.byteLength(rewrite.command) > MAX_LINE_BYTES ? [] : (lineOf(rewrite)?.invocations ?? [])
    const hasArrived = ({ at, words }: { at: number; words: ReadonlyArray<string> }) =>
      Arr.difference(words, changed[at]?.words.map(({ text }) => text) ?? []).length === 0
    return changed.length === line.invocations.length && additions.every(hasArrived)
      ? decided(state, { rewrite, exclusions: additions.flatMap(({ words }) => words) })
      : block(state, CANNOT_EXCLUDE)
  })
}
