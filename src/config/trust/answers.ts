import * as Path from "node:path"
import * as Effect from "effect/Effect"
import { at, error } from "../../domain/hook/diagnostic.js"
import { Disk } from "../../runtime/Disk.js"
import { replaceFile, updateFile } from "../../runtime/files.js"
import { isObject, objectOr, parseJson } from "../../shared/json.js"
import { LIMITS } from "../../shared/limits.js"
import { Machine } from "../../shared/Machine.js"
import { digestOf, type Item, USER } from "./items.js"

/** By repository: the digests that the user approved, and what `always` and `never` give. */
type Answers = Readonly<Record<string, ReadonlyArray<string>>>

export const always = (repository: string) => `always:${digestOf(repository)}`
export const never = ({ digest, own }: Item) => `never:${digestOf(digest, own)}`

const storePath = Effect.map(Machine, ({ stateDir }) => Path.join(stateDir, "trust.json"))

/** What can be read of a damaged file. Each answer names its repository, so one in the wrong list approves nothing. */
const salvage = (text: string): Answers => {
  const lists = text.matchAll(/("(?:\/(?:[^"\\\n]|\\.)*|user)")\s*:\s*\[([^\]/]*?)(?=\]|"\/|$)/g)
  const answersIn = (list: string) => list.match(/(?<=")(\w+:)?[\da-f]{64}(?=")/g) ?? []
  return Object.fromEntries(Array.from(lists, ([, key = "", list = ""]) => [parseJson(key), answersIn(list)]))
}

const isList = (value: unknown) => Array.isArray(value) && value.every((it) => typeof it === "string")

const parse = (text = '{"projects":{}}') => {
  const { projects } = objectOr(parseJson(text))
  const isWhole = isObject(projects) && Object.values(projects).every(isList)
  return { answers: isWhole ? (projects as Answers) : salvage(text), damaged: isWhole ? undefined : text }
}

const print = (answers: Answers) => {
  const kept = Object.entries(answers).flatMap(([key, list]) => (list.length > 0 ? [[key, [...new Set(list)]]] : []))
  return `${JSON.stringify({ version: 1, projects: Object.fromEntries(kept) }, null, 2)}\n`
}

const DAMAGED = error(
  "unusable-file",
  "The list of approvals is damaged. Only those that can still be read count.",
  "Review with `trust`; your next answer repairs it.",
)

export const readAnswers = Effect.zipWith(storePath, Disk, (path, disk) => {
  const read = parse(disk.entry(path) && (disk.text(path, LIMITS.settingsBytes) ?? ""))
  const sets = new Map(Object.entries(read.answers).map(([key, list]) => [key, new Set(list)]))
  const has = (repository: string, answer = "") => sets.get(repository)?.has(answer) === true
  return { ...read, has, diagnostics: read.damaged === undefined ? [] : [at(path, 1, DAMAGED)] }
})

/** Answers to add to, or to take from, the list of a repository. */
export type Entries = ReadonlyArray<readonly [repository: string, answer: string]>

export const changeAnswers = (add: Entries, remove: (repository: string, answer: string) => boolean = () => false) =>
  Effect.gen(function* () {
    const [path, { answers, damaged }] = [yield* storePath, yield* readAnswers]
    // A file that we could not read at all may be whole, and is not ours to replace.
    if (damaged) yield* replaceFile(`${path}.damaged`, damaged, "private")
    if (damaged) yield* replaceFile(path, print(answers), "private")
    yield* updateFile(path, "private", (text) => {
      const lists = Object.entries(parse(text).answers)
      const next = Object.fromEntries(lists.map(([key, list]) => [key, list.filter((it) => !remove(key, it))]))
      for (const [key, answer] of add) next[key] = [...(next[key] ?? []), answer]
      return Effect.succeed(print(next))
    })
  })

/** What makes an item approved, and its change from what it `was`. */
export const approvalOf = ({ repository, digest, env = [], own }: Item, was?: Item): Entries => [
  ...[digest, ...env].flatMap((answer) => (answer ? [[repository, answer] as const] : [])),
  ...(was && was.own !== own ? [[USER, own] as const] : []),
]
