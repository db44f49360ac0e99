import { parseArgs } from "node:util"
import * as Effect from "effect/Effect"
import type { Engine } from "../app.js"
import type { Services } from "../services.js"
import { excerpt } from "../shared/text.js"
import { type FrontEnd, type Report, WrongUse } from "./output.js"

/** By name: what the flag does and, unless it is a switch, what its value is called. With … it can be repeated. */
export type Flags = Readonly<Record<string, readonly [about: string, value?: string]>>

/** A row of the table of commands. */
export interface Command {
  readonly name: string
  readonly about: string
  /** A second line for its own help. */
  readonly more?: string
  /** Default: the name alone. */
  readonly example?: string
  /** Optional ones are in brackets, and the last may end in … to take any number of words. */
  readonly args?: ReadonlyArray<string>
  readonly flags?: Flags
  /** The one front end that has it. */
  readonly only?: FrontEnd["name"]
  /** It changes what is in force, so a session reads the files again afterwards. */
  readonly reloads?: true
  readonly run: (given: Given, front: FrontEnd) => Effect.Effect<Report<unknown>, Error, Engine | Services>
}

export interface Given {
  readonly args: ReadonlyArray<string>
  /** A switch that is on has the value "on", and a repeated flag has one line for each value. */
  readonly flags: Readonly<Record<string, string | undefined>>
}

/** The text from a word on, if the shell command that starts there is to take all the rest. */
type RestFrom = (index: number) => string | undefined

export const readArguments = Effect.fnUntraced(function* (
  syntax: Command,
  words: ReadonlyArray<string>,
  restFrom: RestFrom,
) {
  const { args: wanted = [], flags: known = {} } = syntax
  const wrong = (message: string) => new WrongUse({ message })
  const valued = Object.keys(known).filter((name) => known[name]?.[1])
  const options = Object.fromEntries(valued.map((name) => [name, { type: "string" } as const]))
  const args: Array<string> = []
  const flags: Record<string, string | undefined> = {}
  for (const token of parseArgs({ args: [...words], options, strict: false, tokens: true }).tokens) {
    if (token.kind === "positional") {
      // Word processors and phones turn -- into a dash.
      if (/^[–—]-?\w/.test(token.value))
        return yield* wrong(`Write "${excerpt(token.value, 40)}" with two plain hyphens.`)
      if (args.length >= wanted.length && !wanted.at(-1)?.includes("…")) {
        const hint = /COMMAND|RULE/.test(wanted.join())
          ? ` Put the ${syntax.name === "add" ? "command" : "text"} in quotes.`
          : ""
        return yield* wrong(`"${excerpt(token.value, 40)}" is not expected here.${hint}`)
      }
      const rest = wanted[args.length] === "COMMAND" ? restFrom(token.index) : undefined
      args.push(rest ?? token.value)
      if (rest !== undefined) break
    }
    if (token.kind !== "option") continue
    const { name, rawName, value, inlineValue } = token
    if (!Object.hasOwn(known, name)) return yield* wrong(`${excerpt(rawName, 40)} is not a flag of ${syntax.name}.`)
    if (name in flags && !known[name]?.[1]?.endsWith("…")) return yield* wrong(`${rawName} is given twice.`)
    const isNextFlag = !inlineValue && Object.hasOwn(known, /^--(\w+)$/.exec(value ?? "")?.[1] ?? "")
    if (valued.includes(name) === (value === undefined) || value === "--" || isNextFlag)
      return yield* wrong(`${rawName} ${valued.includes(name) ? "needs a" : "takes no"} value.`)
    flags[name] = flags[name] ? `${flags[name]}\n${value}` : (value ?? "on")
  }
  const missing = wanted.slice(args.length).find((name) => !name.startsWith("["))
  if (missing) return yield* wrong(`The ${missing.replace("…", "").replace("|", " or ").toLowerCase()} is missing.`)
  return { args, flags } satisfies Given
})

export const readChoice = <A extends string>(flag: string, typed: string, choices: ReadonlyArray<A>) => {
  const choice = choices.find((it) => it === typed.trim().toLowerCase())
  const message = `${flag} takes ${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}; not "${excerpt(typed, 40)}".`
  return choice === undefined ? Effect.fail(new WrongUse({ message })) : Effect.succeed(choice)
}

export const readCount = (flag: string, typed: string | undefined, otherwise: number) =>
  typed === undefined || (Number.isInteger(Number(typed)) && Number(typed) >= 1)
    ? Effect.succeed(Number(typed ?? otherwise))
    : Effect.fail(new WrongUse({ message: `${flag} must be a whole number, 1 or more.` }))

const PART = /\d+(?:\.\d+)? ?[a-z]+ ?/g
const MAX_MS = 3650 * 864e5

/** Milliseconds, from `90m`, `2 hours` or `1h30m`. A bare number could be any unit, so it is refused. */
export const readDuration = Effect.fnUntraced(function* (flag: string, typed: string) {
  const { default: parseDuration } = yield* Effect.promise(() => import("parse-duration"))
  const text = typed.length > 100 ? "" : typed.trim().toLowerCase()
  // The library skips what it does not know, so it gets one part at a time.
  const ms = (text.match(PART) ?? []).reduce((sum: number, part) => sum + (parseDuration(part) ?? Number.NaN), 0)
  const message = `${flag} takes a time such as 30m, 8h or 7d, up to ten years; not "${excerpt(typed, 40)}".`
  const isValid = text.replace(PART, "") === "" && ms >= 1000 && ms <= MAX_MS
  return isValid ? Math.ceil(ms) : yield* new WrongUse({ message })
})

const WORD =
  /(--[\w-]+=)?(?:'([^']*)'|"([^"]*)"|[“‘]([^”’]*)[”’]|(\{.*\}|\w+\((?:(?:[^()]|\([^()]*\))*|[^)]*)\)))(?=\s|$)|\S+/gs

/** The words of a line typed in zot. Quotes keep spaces together, and a JSON object or a rule needs none. */
export const splitWords = (typed: string) =>
  [...typed.matchAll(WORD)].map(({ 0: all, 1: flag = "", index, ...groups }) => {
    const inner = groups[2] ?? groups[3] ?? groups[4] ?? groups[5]
    return { text: inner === undefined ? all : flag + inner, index }
  })
