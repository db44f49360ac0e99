import * as Effect from "effect/Effect"
import { Discovery } from "../../config/Discovery.js"
import { standardLocations } from "../../config/discovery/locations.js"
import { DEFAULT_OPTIONS, Options } from "../../config/Options.js"
import type { Mode } from "../../domain/hook/hook.js"
import type { Location } from "../../domain/hook/source.js"
import { Machine, machineOf } from "../../shared/Machine.js"
import { onOwnEngine } from "../dryRun/ownEngine.js"
import type { Report } from "../output.js"

/** A user with no files and no variables. */
const NOBODY = machineOf({ HOME: "/dev/null" })

/** What a clone of the project has. Its `.local.json` files are one person's, and are not committed. */
const isShared = ({ scope, path }: Location) => scope === "project" && !path.endsWith(".local.json")

/** Leaves out the standard places that differ between machines. Those that a team's Layer adds are policy, and stay. */
const sharedOnly = Effect.gen(function* () {
  const [discovery, context] = yield* Effect.all([
    Discovery,
    Effect.context<Effect.Effect.Context<ReturnType<typeof standardLocations>>>(),
  ])
  const locations = (project: string, mode: Mode) =>
    Effect.gen(function* () {
      const standard = standardLocations(project, mode)
      const here = new Set((yield* standard).items.map(({ path }) => path))
      const anywhere = (yield* Effect.provideService(standard, Machine, NOBODY)).items.filter(isShared)
      const { items } = yield* discovery.locations(project, mode)
      const kept = items.filter(({ path }) => !here.has(path) || anywhere.some((shared) => shared.path === path))
      return { items: kept, diagnostics: [] }
    }).pipe(Effect.provide(context))
  return Discovery.of({ ...discovery, locations, plugins: () => Effect.succeed({ items: [], diagnostics: [] }) })
})

/** Runs a command on the project's policy alone, so that a laptop and CI agree. Of the options, only `trust` counts. */
export const isolated = <A, E, R>(mode: Mode, command: Effect.Effect<Report<A>, E, R>) =>
  Effect.gen(function* () {
    const { trust } = yield* Options
    const running = onOwnEngine({ ...DEFAULT_OPTIONS, mode, trust }, command)
    return yield* Effect.provideServiceEffect(running, Discovery, sharedOnly)
  })
