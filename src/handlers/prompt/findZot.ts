import * as Fs from "node:fs"
import * as Path from "node:path"
import * as Effect from "effect/Effect"
import { statOf } from "../../runtime/files.js"
import { zotCommandLine, zotPid } from "../../runtime/restart/launch.js"
import type { Variables } from "../../shared/Machine.js"

/** Loaded here, since no other part of a session needs it on Linux. */
const commandOnMac = async (pid: number) =>
  (await import("node:child_process"))
    .execFileSync("/bin/ps", ["-o", "comm=", "-p", String(pid)])
    .toString()
    .trim()

/** The program that started us, if it is a zot. From the command line it is a shell. */
const parentZot = Effect.tryPromise(async () =>
  process.platform === "linux"
    ? Fs.readlinkSync(`/proc/${zotPid()}/exe`).replace(/ \(deleted\)$/, "")
    : await commandOnMac(zotPid()),
).pipe(
  Effect.map((path) => (Path.isAbsolute(path) && /^zot/i.test(Path.basename(path)) ? path : undefined)),
  Effect.orElseSucceed(() => undefined),
)

const isProgram = (path: string) =>
  Effect.map(statOf(path), (info) => info?.type === "File" && (info.mode & 0o111) !== 0)

const onPath = (name: string, { PATH = "" }: Variables) =>
  PATH.split(Path.delimiter)
    .filter((directory) => Path.isAbsolute(directory))
    .map((directory) => Path.join(directory, name))

/** `ZOT_BIN`, else the zot that started us, else the one on `PATH`. A failure is a clause that says what is missing. */
export const findZot = (env: Variables, project: string) =>
  Effect.gen(function* () {
    const named = env.ZOT_BIN
    const parent = named ? undefined : yield* parentZot
    const candidates = named?.includes("/")
      ? [Path.resolve(project, named)]
      : [...(parent ? [parent] : []), ...onPath(named || "zot", env)]
    for (const path of candidates) if (yield* isProgram(path)) return path
    return yield* Effect.fail(named ? "ZOT_BIN names no program" : "zot is not on PATH, and ZOT_BIN is not set")
  })

/** A session that talks to a server of its own must not have its payloads sent to the provider's public one. */
export const baseUrlFlags = (): ReadonlyArray<string> => {
  const words = zotCommandLine()
  const at = words.lastIndexOf("--base-url")
  return at < 0 ? [] : words.slice(at, at + 2)
}
