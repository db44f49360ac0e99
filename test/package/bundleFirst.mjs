import { execFileSync } from "node:child_process"

/** The package is packed from dist/, which must therefore be that of the current source. */
export default () => void execFileSync(process.execPath, ["scripts/bundle.mjs"], { stdio: "inherit" })
