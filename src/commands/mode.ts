import * as Effect from "effect/Effect"
import { optionsFile } from "../config/discovery/locations.js"
import { withOption } from "../config/file/editSettings.js"
import { OPTIONS } from "../config/file/settingsSchema.js"
import { Options, readOptions, variableOf } from "../config/Options.js"
import { updateFile } from "../runtime/files.js"
import { Machine } from "../shared/Machine.js"
import { type Given, readChoice } from "./arguments.js"
import { load } from "./check.js"
import { type FrontEnd, line, pathShortener } from "./output.js"

const TAKES_EFFECT = "It takes effect after /reload-ext or a restart of zot."
const RELOADING = "Reloading the extensions. If that does not happen, type /reload-ext."

export const readMode = (typed: string) => readChoice("The mode", typed, OPTIONS.mode.literals)

const show = Effect.gen(function* () {
  const [{ mode }, next, policy, shorten] = yield* Effect.all([Options, readOptions, load, pathShortener])
  const files = Object.entries(policy.modes).map(([path, { mode, line, because }]) => ({ path, mode, line, because }))
  const lines = [
    line(`The mode is ${mode}.`),
    ...(next.mode === mode ? [] : [line(`Mode ${next.mode} is stored. ${TAKES_EFFECT}`, "note")]),
    ...files.map((it) =>
      line(`${it.mode.padEnd(6)}  ${shorten(it.path)}${it.line ? `:${it.line}` : ""}  ${it.because}`),
    ),
  ]
  return { data: { mode, file: optionsFile(yield* Machine), files }, lines }
})

const store = Effect.fnUntraced(function* (typed: string, front: FrontEnd) {
  const [wanted, running, file] = [yield* readMode(typed), yield* Options, optionsFile(yield* Machine)]
  yield* updateFile(file, "shared", (text) => withOption(file, text, "mode", wanted))
  const effective = (yield* readOptions).mode
  const overruled = `${variableOf("mode")} is set and wins over the file, so the mode stays ${effective}.`
  const needsRestart = front.name === "zot" && effective !== running.mode
  const inZot = needsRestart ? ` ${RELOADING}` : ""
  return {
    data: { mode: wanted, file },
    needsRestart,
    lines: [
      line(`Stored mode ${wanted}.${front.name === "zot" ? inZot : ` ${TAKES_EFFECT}`}`, "good"),
      ...(effective === wanted ? [] : [line(overruled, "warning")]),
    ],
  }
})

export const mode = ({ args: [typed] }: Given, front: FrontEnd) => (typed === undefined ? show : store(typed, front))
