// Runs each part of the benchmark, or those that are named. Exits 1 when a figure is over its limit.
import { spawnSync } from "node:child_process"
import { readdirSync } from "node:fs"
import { cpus } from "node:os"
import { fileURLToPath } from "node:url"

const NO_PARTS = ["bench", "measure", "sides", "soak"]

const parts = readdirSync(new URL(".", import.meta.url))
  .flatMap((file) => /^(.*)\.mjs$/.exec(file)?.[1] ?? [])
  .filter((name) => !NO_PARTS.includes(name))
const wanted = process.argv.length > 2 ? process.argv.slice(2) : parts
if (!wanted.every((name) => parts.includes(name))) {
  console.error(`The parts are: ${parts.join(", ")}.`)
  process.exit(2)
}

console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} x ${cpus()[0]?.model}`)
const failed = wanted.filter((name) => {
  console.log(`\n# ${name}`)
  const script = fileURLToPath(new URL(`${name}.mjs`, import.meta.url))
  return spawnSync(process.execPath, [script], { stdio: "inherit" }).status !== 0
})
console.log(failed.length > 0 ? `\nFailed: ${failed.join(", ")}.` : "\nEvery figure is within its limit.")
process.exitCode = failed.length > 0 ? 1 : 0
