import { execFileSync } from "node:child_process"
import { mkdtempSync, rmSync } from "node:fs"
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
  return () => {
    execFileSync("sh", ["-c", "find . -maxdepth 1 -name 'hooks-*' -print0 | xargs -0 -P 8 -n 100 rm -rf"], {
      cwd: sandboxes,
    })
    rmSync(sandboxes, { recursive: true, force: true, maxRetries: 5 })
  }
}
