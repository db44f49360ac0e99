import * as Path from "node:path"
import type { HookEntry } from "../../domain/hook/hook.js"
import type { Source } from "../../domain/hook/source.js"
import { sha256 } from "../../shared/text.js"

const ID_LENGTH = 7

/** The same in every clone of a project, and for every version of a plugin. */
const stableName = ({ path, owner, scope }: Source) => {
  if (owner) return `${owner.name}/${Path.relative(owner.root, path)}`
  return scope === "project" ? path.replace(/^.*\/(?=\.(claude|zot|agents)\/)/, "") : path
}

/** Makes the ids of one reading. A hook's line and neighbours play no part, except that copies are numbered. */
export const idMaker = () => {
  const copies = new Map<string, number>()
  const taken = new Set<string>()
  const next = (key: string): string => {
    const copy = copies.get(key) ?? 0
    copies.set(key, copy + 1)
    const id = sha256(`${copy} ${key}`).slice(0, ID_LENGTH)
    return taken.size < taken.add(id).size ? id : next(key)
  }
  return ({ source, event, matcher, condition }: HookEntry, identity: unknown) =>
    next(JSON.stringify([stableName(source), event, matcher, condition, identity]))
}
