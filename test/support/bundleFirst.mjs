import { execFileSync } from "node:child_process"

/** Tests of the whole run the bundles in dist/, which must therefore be those of the current source. */
export default () => void execFileSync(process.execPath, ["scripts/bundle.mjs"], { stdio: "inherit" })
