import * as Path from "node:path"
import * as Effect from "effect/Effect"
import { at, type Diagnostic, unsupported } from "../domain/hook/diagnostic.js"
import type { Location } from "../domain/hook/source.js"
import { isManaged } from "../domain/hook/source.js"
import { headOf } from "../handlers/command/scriptFiles.js"
import { disk } from "../runtime/Disk.js"

const MAX_FILES = 1000
const MAX_DEPTH = 3

const markdownIn = (folder: string, depth = 1): ReadonlyArray<string> =>
  disk
    .list(folder)
    .slice(0, MAX_FILES)
    .flatMap((name) => {
      const path = Path.join(folder, name)
      return name.endsWith(".md") ? [path] : depth < MAX_DEPTH && !name.includes(".") ? markdownIn(path, depth + 1) : []
    })

const candidatesIn = (root: string) =>
  ["skills", "agents", "commands"].flatMap((name) => {
    const folder = Path.join(root, name)
    if (!disk.entry(folder)) return []
    return name === "skills"
      ? disk.list(folder).map((skill) => Path.join(folder, skill, "SKILL.md"))
      : markdownIn(folder)
  })

const findingIn = (path: string, text: string): ReadonlyArray<Diagnostic> => {
  const lines = text.split(/\r?\n/)
  const end = lines.findIndex((line, n) => n > 0 && line.trim() === "---")
  const frontmatter = lines[0]?.trim() === "---" && end > 0 ? lines.slice(0, end) : []
  const line = frontmatter.findIndex((it) => /^["']?hooks["']? *:(?! *(\{ *\}|\[ *\]|null))/.test(it))
  if (line < 0) return []
  // Such a guard protects only while its skill or agent is in use, so it is no warning for every session.
  const cause = "The hooks in this file's frontmatter do not run in zot."
  return [
    at(
      path,
      line + 1,
      unsupported("frontmatter hooks", false, "unsupported-feature", cause, "Move them to .claude/settings.json."),
    ),
  ]
}

/** Hooks in the skills, agents and commands beside Claude's settings and in plugins. */
export const frontmatterFindings = (locations: ReadonlyArray<Location>) => {
  const roots = locations.flatMap(({ family, path, owner, text, scope }) => {
    if (family !== "claude" || text !== undefined) return []
    return owner ? [owner.root] : !isManaged({ scope }) && path.endsWith("/settings.json") ? [Path.dirname(path)] : []
  })
  const paths = [...new Set(roots)].flatMap(candidatesIn).slice(0, MAX_FILES)
  return Effect.forEach(paths, (path) => Effect.map(headOf(path), (text) => findingIn(path, text)), {
    concurrency: 8,
  }).pipe(Effect.map((found) => found.flat()))
}
