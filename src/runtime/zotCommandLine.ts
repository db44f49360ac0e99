import * as Fs from "node:fs"
import * as Path from "node:path"
import { zotPid } from "./restart/launch.js"

/** The arguments of the zot that started us. There are none under another parent, or on a system without `/proc`. */
export const zotCommandLine = (): ReadonlyArray<string> => {
  try {
    const [program = "", ...words] = Fs.readFileSync(`/proc/${zotPid()}/cmdline`, "utf8").split("\0")
    return /^zot/i.test(Path.basename(program)) ? words : []
  } catch {
    return []
  }
}
