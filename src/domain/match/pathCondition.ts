import * as Path from "node:path"
import { along, anchored, pathTest, router } from "./gitignore.js"
import { below, type DiskView, EMPTY_DISK, namesOf, remembering } from "./links.js"

export interface Places {
  readonly project: string
  readonly home: string
  readonly cwd: string
  /** Where symbolic links are looked up. */
  readonly disk?: DiskView
}

/** `path` relative to `root`, or `undefined` when it is not inside. */
export const inside = (root: string, path: string): string | undefined => {
  const relative = Path.relative(root, path)
  return relative === "" || relative.split(Path.sep)[0] === ".." || Path.isAbsolute(relative) ? undefined : relative
}

/** Whether an absolute path may fit the inside of `Read(…)`, `Edit(…)` or `Write(…)`, which is in gitignore's syntax. */
export const pathMayFit = (specifier: string, file: string, { project, home, ...places }: Places): boolean => {
  const disk = remembering(places.disk ?? EMPTY_DISK)
  const names = namesOf(disk, file)

  const fitsUnder = (base: string, pattern: string, paths = names, ignorecase = true) => {
    const anchor = anchored(Path.resolve(base), pattern)
    const test = pathTest(anchor.pattern, [], ignorecase)
    const relatives = router(disk)(anchor).flatMap((route) => paths.flatMap((path) => along(route, path) ?? []))
    // A pattern that is too slow leaves us unsure.
    return relatives.some((relative) => test(relative) !== false)
  }

  if (specifier.startsWith("//")) return fitsUnder("/", specifier.slice(1))
  if (specifier.startsWith("~/")) return fitsUnder(home, specifier.slice(1))
  const pattern = specifier.replace(/^\.\//, "")
  if (fitsUnder(project, pattern)) return true
  const atAnyDepth = !pattern.includes("/") || pattern.startsWith("**/")
  const outside = names.filter((name) => namesOf(disk, project).every((root) => below(root, name) === undefined))
  return atAnyDepth && fitsUnder("/", pattern, outside, false)
}
