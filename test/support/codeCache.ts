import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { afterAll } from "vitest"
import type { Sandbox } from "./sandbox.js"

/** Lets the sandboxes of one test file share a code cache, so that only the first start compiles the bundle. */
export const sharedCodeCache = () => {
  const cache = mkdtempSync(join(tmpdir(), "hooks-cache-"))
  afterAll(() => rmSync(cache, { recursive: true, force: true }))
  return (box: Sandbox): Sandbox => {
    const state = join(box.env.ZOT_HOME, "zot-cluade-hooks")
    mkdirSync(state, { recursive: true })
    if (!existsSync(join(state, "cache"))) symlinkSync(cache, join(state, "cache"))
    return box
  }
}
