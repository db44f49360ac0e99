import { spawn } from "node:child_process"
import * as Arr from "effect/Array"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { remembering } from "../domain/match/links.js"
import { inspectCall } from "../domain/rules/inspect.js"
import type { RuleSet } from "../domain/rules/ruleSet.js"
import { searchesIn } from "../domain/search/find.js"
import { withAdditions } from "../domain/search/insert.js"
import { type Listing, patternsIn, type Search, sorter } from "../domain/search/search.js"
import { Disk } from "../runtime/Disk.js"
import { DEADLINE_MS } from "../shared/limits.js"
import { Machine } from "../shared/Machine.js"
import { block, callSoFar, decided, type Stage } from "./callState.js"

/** Where the rules' patterns do as well, a listing only shows that the call can stay as it is, which is worth little. */
const MAX_FILES = { withExactPatterns: 1000, otherwise: 500_000 }
const MAX_NAMED = 50
const LISTING_MS = 2000
/** Linux starts no shell with a longer command. */
const MAX_LINE_BYTES = 128 * 1024 - 4096

const CANNOT_EXCLUDE =
  "This search could print files that may not be read, and they cannot be left out of it as it is written. Run it as a plain command, on paths that are written out, or on fewer files."

/** Hands on each path as it is printed, until `take` has had enough. Fails unless the listing is complete. */
const list = ({ argv: [program = "", ...args], worstStatus }: Listing, cwd: string, take: (entry: string) => boolean) =>
  Effect.flatMap(Machine, ({ env }) =>
    Effect.async<void, "incomplete">((resume, signal) => {
      const end = (isComplete: boolean) => resume(isComplete ? Effect.void : Effect.fail("incomplete"))
      const child = spawn(program, args, { cwd, env, signal, stdio: ["ignore", "pipe", "ignore"] })
      let rest = ""
      child.on("error", () => end(false)).on("close", (status) => end(status !== null && status <= worstStatus))
      child.stdout.setEncoding("utf8").on("data", (text: string) => {
        const entries = (rest + text).split("\0")
        rest = entries.pop() ?? ""
        if (entries.every(take)) return
        child.kill()
        child.stdout.destroy()
        end(false)
      })
    }),
  )

/** What a search must skip, and which of its files it must still read. */
const plan = (search: Search, rules: RuleSet, cwd: string, endsAt: number) =>
  Effect.gen(function* () {
    const [disk, { place, listings }] = [remembering(yield* Disk), search]
    const { directory, roots } = place ?? { directory: cwd, roots: ["**"] }
    const patterns = roots.flatMap((root) => patternsIn(rules, disk, directory, root, search))
    const byPatterns = { skip: patterns, kept: [], skipsAll: patterns.some(({ skipsAll }) => skipsAll) }
    const msLeft = endsAt - (yield* Clock.currentTimeMillis)
    if (listings === undefined || roots.length === 0 || msLeft <= 0) return byPatterns
    const { take, skip, kept } = sorter(rules, disk, directory, search)
    const isExact = patterns.every(({ exact }) => exact)
    let left = isExact ? MAX_FILES.withExactPatterns : MAX_FILES.otherwise
    const wantsMore = (entry: string) => {
      take(entry)
      return left-- > 0
    }
    return yield* Effect.forEach(listings, (listing) => list(listing, directory, wantsMore)).pipe(
      Effect.timeout(msLeft),
      Effect.map(() =>
        isExact && skip.size > MAX_NAMED ? byPatterns : { skip: [...skip.values()], kept, skipsAll: false },
      ),
      Effect.orElseSucceed(() => byPatterns),
    )
  })

/** Adds to each search in a line what makes it skip the protected files. */
export const excludeFromSearches: Stage = (state) =>
  Effect.gen(function* () {
    const [{ policy, event, arrivedAt, dryRun }, call, disk] = [state.request, callSoFar(state), yield* Disk]
    const lineOf = (args: typeof call.args) => inspectCall({ ...call, args }, event.cwd, policy.places, disk).line
    const line = call.name === "bash" && policy.rules.hasProtected ? lineOf(call.args) : undefined
    if (line === undefined) return state
    const endsAt = Math.min((yield* Clock.currentTimeMillis) + LISTING_MS, dryRun ? Infinity : arrivedAt + DEADLINE_MS)

    const additions = []
    for (const { to, at, rounds } of searchesIn(line, policy.places.home, disk)) {
      const plans = yield* Effect.forEach(rounds, (search) => plan(search, policy.rules, event.cwd, endsAt))
      const [skip, kept] = [plans.flatMap(({ skip }) => skip), plans.flatMap(({ kept }) => kept)]
      const added = skip.length === 0 ? [] : rounds[0].add(skip, kept, rounds.length > 1)
      if (added === undefined || plans.some(({ skipsAll }) => skipsAll)) return yield* block(state, CANNOT_EXCLUDE)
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
      : yield* block(state, CANNOT_EXCLUDE)
  })
