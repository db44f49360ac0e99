import * as Path from "node:path"
import ignore from "ignore"

export interface Places {
  readonly project: string
  readonly home: string
  readonly cwd: string
}

/** The library's expressions can backtrack. Past these, the answer is "unsure". */
const MAX_PATH_LENGTH = 1024
const MAX_WILDCARDS = 6

/** `path` relative to `root`, or `undefined` when it is not inside. */
export const inside = (root: string, path: string): string | undefined => {
  const relative = Path.relative(root, path)
  return relative === "" || relative.split(Path.sep)[0] === ".." || Path.isAbsolute(relative) ? undefined : relative
}

const fitsUnder = (root: string, pattern: string, file: string, ignorecase = true) => {
  const relative = inside(root, file)
  const rule = pattern.replace(/^[!#]/, "\\$&")
  return relative !== undefined && ignore({ ignorecase, allowRelativePaths: true }).add(rule).ignores(relative)
}

/** Whether an absolute path may fit the inside of `Read(…)`, `Edit(…)` or `Write(…)`, which is in gitignore's syntax. */
export const pathMayFit = (specifier: string, file: string, { project, home }: Places): boolean => {
  if (file.length > MAX_PATH_LENGTH || specifier.split(/\*+/).length > MAX_WILDCARDS + 1) return true
  if (specifier.startsWith("//")) return fitsUnder("/", specifier.slice(1), file)
  if (specifier.startsWith("~/")) return fitsUnder(home, specifier.slice(1), file)
  const pattern = specifier.replace(/^\.\//, "")
  if (inside(project, file) !== undefined) return fitsUnder(project, pattern, file)
  const atAnyDepth = !pattern.includes("/") || pattern.startsWith("**/")
  return atAnyDepth && fitsUnder("/", pattern, file, false)
}
