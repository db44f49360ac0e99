import { spawn } from "node:child_process"
import * as Arr from "effect/Array"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { remembering } from "../domain/match/links.js"
import { inspectCall } from "../domain/rules/inspect.js"
import type { RuleSet } from "../domain/rules/ruleSet.js"
import { searchesIn } from "../domain/search/find.js"
import { withAdditions } from "../domain/search/insert.js"
import { type Exclusion, type Listing, patternsIn, type Search, sorter } from "../domain/search/search.js"
import { Disk } from "../runtime/Disk.js"
import { DEADLINE_MS } from "../shared/limits.js"
import { Machine } from "../shared/Machine.js"
import { block, callSoFar, decided, type Stage } from "./callState.js"

const FEW_FILES = 1000
const FEW_EXCLUSIONS = 50
const MAX_FILES = 500_000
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

/**
 * What a search must skip, and which of its files it must still read. Its listing says that exactly. In a large tree
 * the rules' own patterns are quicker, so the listing goes on only for those that would skip too much.
 */
const plan = (search: Search, rules: RuleSet, cwd: string, endsAt: number) =>
  Effect.gen(function* () {
    const [disk, { place, listings, listingOf }] = [remembering(yield* Disk), search]
    const { directory, roots } = place ?? { directory: cwd, roots: ["**"] }
    const patterns = roots.flatMap((root) => patternsIn(rules, disk, directory, root, search))
    const byPatterns = { skip: patterns, kept: [] }
    const msLeft = endsAt - (yield* Clock.currentTimeMillis)
    if (listings === undefined || roots.length === 0 || msLeft <= 0) return byPatterns

    const listed = (commands: ReadonlyArray<Listing>, maxFiles: number, more: ReadonlyArray<Exclusion> = []) => {
      const { take, skip, kept } = sorter(rules, disk, directory, search, maxFiles)
      const done = Effect.forEach(commands, (command) => list(command, directory, take))
      return Effect.map(done, () => ({ skip: [...more, ...skip.values()], kept }))
    }
    const names = patterns.flatMap(({ exact, name }) => (exact ? [] : [name]))
    const byName = names.every((name) => name !== undefined) && listingOf?.(names)
    const others = patterns.map((it) => (it.exact ? it : { ...it, kind: "directory" as const }))
    const quick = listed(listings, FEW_FILES)
    const found =
      names.length === 0
        ? Effect.filterOrFail(quick, ({ skip }) => skip.length <= FEW_EXCLUSIONS)
        : byName
          ? Effect.orElse(quick, () => listed([byName], MAX_FILES, others))
          : listed(listings, MAX_FILES)
    return yield* Effect.orElseSucceed(Effect.timeout(found, msLeft), () => byPatterns)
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
      const [skip, kept] = [plans.flatMap<Exclusion>(({ skip }) => skip), plans.flatMap(({ kept }) => kept)]
      const added = skip.length === 0 ? [] : rounds[0].add(skip, kept, rounds.length > 1)
      if (added === undefined || skip.some(({ skipsAll }) => skipsAll)) return yield* block(state, CANNOT_EXCLUDE)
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
