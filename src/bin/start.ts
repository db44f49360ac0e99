// What the launcher starts. It greets zot, and then loads the extension's bundle with V8's code cache, which saves
// most of the compiling. It imports no Effect code, since that is what it is here to load.
import { createHash } from "node:crypto"
import * as Fs from "node:fs"
import * as Os from "node:os"
import * as Path from "node:path"
import { setFlagsFromString } from "node:v8"
import { Script } from "node:vm"
import { attempt } from "../shared/json.js"
import { NAME, zotHomeOf } from "../shared/product.js"
import { greetEarly } from "../zot/greeting.js"

const DIGEST_BYTES = 20
const MAX_CACHE_BYTES = 32 * 1024 * 1024
const MAX_CACHES = 4
/** By now the handshake and the first load have run, so their functions are in the cache too. */
const START_MS = 1000

// SHA-1 is the quickest here, and this guards against accidents, in a directory that only the user can write.
const digest = (...parts: ReadonlyArray<string | Buffer>) =>
  parts.reduce((hash, part) => hash.update(part), createHash("sha1")).digest()

const zotHome = zotHomeOf(process.env, process.env.HOME || Os.homedir(), process.platform)
greetEarly()

const filename = Path.join(__dirname, "extension.cjs")
const directory = Path.join(zotHome, NAME, "cache")

/** V8 checks neither that a cache fits its source nor that it is whole, and a damaged one aborts the process. */
const readCache = (key: string): Buffer | undefined => {
  const info = Fs.statSync(Path.join(directory, key))
  const isOurs = info.isFile() && info.uid === (process.getuid?.() ?? info.uid) && (info.mode & 0o022) === 0
  if (!isOurs || info.size > MAX_CACHE_BYTES) return undefined
  const stored = Fs.readFileSync(Path.join(directory, key))
  // The digest comes last, since V8 copies data that does not start at a multiple of eight.
  const data = stored.subarray(0, -DIGEST_BYTES)
  return digest(key, data).equals(stored.subarray(-DIGEST_BYTES)) ? data : undefined
}

const compile = () => {
  const source = Fs.readFileSync(filename)
  const key = digest(
    source,
    process.version,
    process.arch,
    ...process.execArgv,
    process.env.NODE_OPTIONS ?? "",
  ).toString("hex")
  const cachedData = attempt(() => readCache(key))
  const script = new Script(`(function(require){${source.toString("latin1")}\n})`, { filename, cachedData })
  return { key, script, isCached: cachedData !== undefined && !script.cachedDataRejected }
}

// A small heap keeps both memory and the cost of each fork down. V8 refuses code that was cached under
// other flags, Node's own included, so the flags are set after Node's modules are loaded.
for (const name of ["child_process", "util", "fs/promises", "timers/promises", "perf_hooks"]) require(name)
// Most of the start runs only once, so compiling it to machine code (sparkplug) takes longer than it saves.
setFlagsFromString("--semi-space-growth-factor=1 --heap-growing-percent=60 --no-sparkplug")
const { key, script, isCached } = compile()

const saveCache = () => {
  process.off("exit", saveCache)
  const data = script.createCachedData()
  // Without a cache the next start is slower, and nothing else changes.
  attempt(() => {
    Fs.mkdirSync(directory, { recursive: true, mode: 0o700 })
    const others = Fs.readdirSync(directory)
    if (others.length >= MAX_CACHES) for (const name of others) Fs.rmSync(Path.join(directory, name), { force: true })
    const temporary = Path.join(directory, `${key}.${process.pid}`)
    Fs.writeFileSync(temporary, Buffer.concat([data, digest(key, data)]), { mode: 0o600 })
    Fs.renameSync(temporary, Path.join(directory, key))
  })
}

if (!isCached) process.on("exit", saveCache)
setTimeout(() => {
  if (!isCached) saveCache()
  setFlagsFromString("--sparkplug")
  // V8 waits for thousands of calls before it optimises their code, and a session makes hundreds. Newer ones lack this.
  if (process.version.startsWith("v20.")) setFlagsFromString("--interrupt-budget=16000")
}, START_MS).unref()

// Effect prints a stack trace while it loads, for which V8 would first count the lines of the whole bundle.
const { stackTraceLimit } = Error
Error.stackTraceLimit = 0
script.runInThisContext()(require)
Error.stackTraceLimit = stackTraceLimit
