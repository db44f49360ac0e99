import * as Path from "node:path"
import type { Disk } from "../match/links.js"
import { realPath } from "../match/links.js"
import type { ToolCall } from "./tools.js"
import { TOOLS } from "./tools.js"

/**
 * zot does not tidy an absolute path, so the system takes `link/..` through the link. This gives the call with the path
 * that zot will open, where tidying the text would name another file. Otherwise it gives the same object.
 */
export const withOpenedPath = (call: ToolCall, disk: Disk): ToolCall => {
  const { path } = call.args
  if (typeof path !== "string" || !path.startsWith("/") || !TOOLS.has(call.name)) return call
  const [, through, rest = ""] = /^(.*\/\.\.)(\/.*)?$/s.exec(path) ?? []
  if (through === undefined) return call
  const real = realPath(disk, through)
  if (real === realPath(disk, Path.resolve(through))) return call
  return { ...call, args: { ...call.args, path: Path.resolve(real, `.${rest}`) } }
}
