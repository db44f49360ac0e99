import { exec } from "node:child_process"
import { mkdtempSync, realpathSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { promisify } from "node:util"
import { afterAll } from "vitest"
import { ROOT } from "../support/sandbox.js"

/** `npm run` adds this checkout's programs and settings, which a consumer would not have. */
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|VITEST|NODE_ENV)/.test(name))),
  PATH: process.env.PATH?.split(":")
    .filter((directory) => !directory.includes("node_modules"))
    .join(":"),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
}

/** Gives the script's stdout, and throws with all its output when it fails. */
export const sh = (cwd: string, script: string): Promise<string> =>
  promisify(exec)(`set -e\n${script}`, { cwd, env }).then(
    ({ stdout }) => stdout,
    (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)),
  )

/** A directory outside the checkout, removed after the suite. */
export const outside = (): string => {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), "consumer-")))
  afterAll(() => rmSync(directory, { recursive: true, force: true }))
  return directory
}

export const pack = async (directory: string): Promise<string> =>
  join(directory, (await sh(ROOT, `npm pack --silent --pack-destination '${directory}'`)).trim())
