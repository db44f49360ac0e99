import * as Os from "node:os"
import * as Path from "node:path"
import * as ConfigProvider from "effect/ConfigProvider"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import { flow } from "effect/Function"
import { NAME, zotHomeOf } from "./product.js"

/** The directory whose hooks are loaded. It stays fixed when the user changes directory in zot. */
export class Project extends Context.Tag("zot-cluade-hooks/Project")<Project, string>() {}

/** The directory in which zot started. It is the project, unless the option `project` makes that the repository's root. */
export class StartDirectory extends Context.Tag("zot-cluade-hooks/StartDirectory")<StartDirectory, string>() {}

/** A `Discovery` can be used on its own, with nothing but a project. */
export const startDirectoryOr = (project: string): Effect.Effect<string> =>
  Effect.orElseSucceed(Effect.serviceOptional(StartDirectory), () => project)

export type Variables = Readonly<Record<string, string | undefined>>

/** `stateDir` holds history, trust, transcripts and the code cache. `program` is the script that Node was started with. */
export const machineOf = (env: Variables, platform: string = process.platform) => {
  const home = env.HOME || Os.homedir()
  const zotHome = zotHomeOf(env, home, platform)
  const program = process.argv[1] ?? ""
  return { env, home, zotHome, stateDir: Path.join(zotHome, NAME), temporary: env.TMPDIR || Os.tmpdir(), program }
}

export type MachineInfo = Readonly<ReturnType<typeof machineOf>>

/** The surroundings of this process. `process.env` is copied, since every read of it is a call into C++. */
export class Machine extends Context.Reference<Machine>()("zot-cluade-hooks/Machine", {
  defaultValue: (): MachineInfo => machineOf({ ...process.env }),
}) {}

/** Other surroundings. `Config` reads the same variables, but cannot list them all, as a hook's environment needs. */
export const withVariables = (env: Variables) => {
  const set = new Map(Object.entries(env).filter((entry): entry is [string, string] => entry[1] !== undefined))
  return flow(Effect.provideService(Machine, machineOf(env)), Effect.withConfigProvider(ConfigProvider.fromMap(set)))
}
