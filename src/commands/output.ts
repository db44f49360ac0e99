import * as Data from "effect/Data"
import * as Effect from "effect/Effect"
import type { Engine } from "../app.js"
import type { Policy } from "../config/policy.js"
import { EVENT_NAMES, eventNamed } from "../domain/event/eventName.js"
import { inside } from "../domain/match/links.js"
import type { Services } from "../services.js"
import { Machine, type MachineInfo, Project } from "../shared/Machine.js"
import { excerpt, nearest } from "../shared/text.js"

/** The command was used wrongly. The message is one line, and the front end adds the right form. */
export class WrongUse extends Data.TaggedError("WrongUse")<{ readonly message: string }> {}

/** The command was used rightly, and will not do it. */
export class Refused extends Data.TaggedError("Refused")<{ readonly message: string }> {}

/** What a command needs from the command line, or from `/hooks` in zot. */
export interface FrontEnd {
  readonly name: "cli" | "zot"
  /** What the user types before a command's name. */
  readonly program: string
  /** The full path of a file that the user named. */
  readonly resolve: (path: string) => string
  readonly stdin: Effect.Effect<string, WrongUse>
  /** Puts changed files in force, and says what changed, apart from what a report has `told`. */
  readonly reload: (told?: ReadonlyArray<string>) => Effect.Effect<Policy | undefined>
  /** Shows the lines and asks. It is absent where nobody can answer. */
  readonly confirm?: (lines: ReadonlyArray<Line>, question: string) => Effect.Effect<boolean>
}

export type Tone = "error" | "warning" | "note" | "good" | "dim"

export const VERDICT_TONES: Readonly<Record<string, Tone>> = {
  block: "error",
  ask: "warning",
  failure: "warning",
  ignored: "warning",
  skipped: "dim",
}

/** A line of a report. Its text is raw: the front end makes it harmless, and chooses the colour. */
export interface Line {
  readonly text: string
  /** The same in columns, which the command line separates with tabs. */
  readonly cells?: ReadonlyArray<string>
  readonly tone?: Tone
}

export const line = (text: string, tone?: Tone): Line => ({ text, tone })

export interface Choice {
  readonly label: string
  /** Shown in place of the question's text while this choice is selected. */
  readonly text?: ReadonlyArray<Line>
  /** Gives the note to show. */
  readonly run: Effect.Effect<string, Error, Engine | Services>
}

/** What the user is asked in zot's panel. The first choice is selected. */
export interface Question {
  /** It opens by itself once for each key. */
  readonly key: string
  readonly title: string
  readonly text: ReadonlyArray<Line>
  readonly choices: ReadonlyArray<Choice>
  /** The command that answers it later. */
  readonly later: string
}

/** What a command gives: data for `--json`, and the same as lines for people. */
export interface Report<A> {
  readonly data: A
  readonly lines: ReadonlyArray<Line>
  /** For stderr. */
  readonly warnings?: ReadonlyArray<Line>
  /** The exit status, when it is not 0. */
  readonly status?: number
  /** The ids of the hooks, and the paths of the files of rules, whose change the lines tell of. */
  readonly told?: ReadonlyArray<string>
  /** It takes effect only when the extension starts again. */
  readonly needsRestart?: boolean
  /** In zot, this opens in place of the lines. */
  readonly question?: Question
}

export const said = (text: string, data: unknown = null) => ({ data, lines: [line(text, "good")] })

export const readEventName = (typed: string) => {
  const name = eventNamed(typed)
  const message = `"${excerpt(typed, 40)}" is not an event; did you mean ${nearest(typed, EVENT_NAMES).name}?`
  return name ? Effect.succeed(name) : Effect.fail(new WrongUse({ message }))
}

export const fromHome = ({ home }: MachineInfo, path: string): string => {
  const below = inside(home, path)
  return below === undefined ? path : `~/${below}`
}

export type Shorten = (path: string) => string

/** Writes a path from the project or from `~`, where it is inside one of them. */
export const pathShortener = Effect.gen(function* () {
  const [project, machine] = [yield* Project, yield* Machine]
  return (path: string) => (path.startsWith("/") ? (inside(project, path) ?? fromHome(machine, path)) : path)
})

/** Month, day and time, on the user's clock. */
export const localTime = (when: string | number): string => {
  const time = new Date(when)
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000)
  return (local.toJSON() ?? "").slice(5, 19).replace("T", " ")
}
