import { type DiskView, kindOf, realPath } from "../match/links.js"
import { type Marked, QUOTES, textOf } from "./fields.js"

const CLASSES: Readonly<Record<string, string>> = {
  alpha: "a-zA-Z",
  digit: "0-9",
  alnum: "a-zA-Z0-9",
  upper: "A-Z",
  lower: "a-z",
}

const bracket = (text: string): ((char: string) => boolean) => {
  const negated = /^\[[!^]/.test(text)
  const inside = text.slice(negated ? 2 : 1, -1).replace(/\[:(\w+):\]/g, (_, name: string) => CLASSES[name] ?? "")
  const ranges = Array.from(textOf(inside).matchAll(/(.)(?:-(.))?/gsu), ([, from = "", to = from]) => ({ from, to }))
  return (char) => ranges.some(({ from, to }) => from <= char && char <= to) !== negated
}

type Step = "*" | ((char: string) => boolean)

const stepsOf = (segment: Marked): ReadonlyArray<Step> =>
  (segment.match(/\[[!^]?\]?(?:\[:\w+:\]|[^\]]){0,255}\]|\\?./gsu) ?? []).map((piece) => {
    if (piece === "*") return piece
    if (piece === "?") return () => true
    if (piece.length > 2 && piece.startsWith("[")) return bracket(piece)
    const only = textOf(piece)
    return (char) => char === only
  })

/** It goes back only as far as the last `*`, so no pattern can stall it. */
const fits = (steps: ReadonlyArray<Step>, name: string): boolean => {
  const chars = [...name]
  let [at, next, star, resume] = [0, 0, -1, 0]
  while (at < chars.length) {
    const step = steps[next]
    if (step === "*") [star, resume] = [next++, at]
    else if (step?.(chars[at] ?? "")) [at, next] = [at + 1, next + 1]
    else if (star < 0) return false
    else [at, next] = [++resume, star + 1]
  }
  return steps.slice(next).every((step) => step === "*")
}

export const isGlob = (marked: Marked) => /[*?[]/.test(marked.replace(/\\./gs, ""))

/** The paths that an absolute pattern names. With no match the shell passes it on as it is, and so do we. */
export const expandGlob = (pattern: Marked, disk: DiskView): ReadonlyArray<string> => {
  if (!isGlob(pattern)) return [textOf(pattern)]
  let paths: ReadonlyArray<string> = [""]
  for (const segment of pattern.replaceAll(QUOTES, "").replaceAll("\\/", "/").split("/").slice(1)) {
    const text = textOf(segment)
    const steps = isGlob(segment) ? stepsOf(segment) : undefined
    paths = paths.flatMap((path) => {
      if (steps === undefined) {
        const exists = text === "" ? kindOf(disk, path) === "directory" : kindOf(disk, `${path}/${text}`)
        return exists ? [`${path}/${text}`] : []
      }
      return disk
        .list(realPath(disk, path))
        .filter((name) => (!name.startsWith(".") || text.startsWith(".")) && fits(steps, name))
        .map((name) => `${path}/${name}`)
    })
  }
  return paths.length > 0 ? paths : [textOf(pattern)]
}
