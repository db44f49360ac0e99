import * as Effect from "effect/Effect"
import { optionsFile } from "../config/discovery/locations.js"
import { withOption } from "../config/file/editSettings.js"
import { OPTIONS } from "../config/file/settingsSchema.js"
import { Options, readOptions, variableOf } from "../config/Options.js"
import { updateFile } from "../runtime/files.js"
import { Machine } from "../shared/Machine.js"
import { excerpt } from "../shared/text.js"
import { type FrontEnd, line, WrongUse } from "./output.js"

const TAKES_EFFECT = "It takes effect after /reload-ext or a restart of zot."
const RELOADING = "Reloading the extensions. If that does not happen, type /reload-ext."

export const readMode = (typed: string) => {
  const mode = OPTIONS.mode.literals.find((value) => value === typed.toLowerCase())
  return mode ? Effect.succeed(mode) : Effect.fail(new WrongUse({ message: `"${excerpt(typed, 40)}" is not a mode.` }))
}

/** Shows the mode, or stores one. */
export const mode = (typed: string | undefined, front: FrontEnd) =>
  Effect.gen(function* () {
    const [machine, running] = yield* Effect.all([Machine, Options])
    const file = optionsFile(machine)
    if (typed === undefined) {
      const next = (yield* readOptions).mode
      const change = next === running.mode ? [] : [line(`Mode ${next} is stored. ${TAKES_EFFECT}`, "note")]
      return { data: { mode: running.mode, file }, lines: [line(`The mode is ${running.mode}.`), ...change] }
    }
    const wanted = yield* readMode(typed)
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
