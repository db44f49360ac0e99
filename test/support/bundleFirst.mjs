import { execFileSync } from "node:child_process"
import { mkdtempSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { build } from "esbuild"
import { PROGRAMS } from "../../scripts/targets.mjs"

/** Tests of the whole run the programs in dist/, which must therefore be those of the current source. */
export default async () => {
  await build(PROGRAMS)
  // All sandboxes go at the end. Removing each with Node took a twentieth of the suite's time.
  const sandboxes = mkdtempSync(join(tmpdir(), "t"))
  process.env.TMPDIR = sandboxes
  return () => void execFileSync("sh", ["-c", 'ls -A | xargs -P 8 -n 100 rm -rf; rm -rf "$PWD"'], { cwd: sandboxes })
}
