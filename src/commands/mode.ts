import * as Effect from "effect/Effect"
import { optionsFile } from "../config/discovery/locations.js"
import { withOption } from "../config/file/editSettings.js"
import { OPTIONS } from "../config/file/settingsSchema.js"
import { OPTION_VARIABLES, Options, readOptions } from "../config/Options.js"
import { updateFile } from "../runtime/store.js"
import { Machine } from "../shared/Machine.js"
import { excerpt } from "../shared/text.js"
import { line, WrongUse } from "./output.js"

const TAKES_EFFECT = "It takes effect after /reload-ext or a restart of zot."

/** Shows the mode, or stores one. */
export const mode = (typed: string | undefined) =>
  Effect.gen(function* () {
    const [machine, running] = yield* Effect.all([Machine, Options])
    const file = optionsFile(machine)
    if (typed === undefined) {
      const next = (yield* readOptions).mode
      const change = next === running.mode ? [] : [line(`Mode ${next} is stored. ${TAKES_EFFECT}`, "note")]
      return { data: { mode: running.mode, file }, lines: [line(`The mode is ${running.mode}.`), ...change] }
    }
    const wanted = OPTIONS.mode.literals.find((value) => value === typed.toLowerCase())
    if (wanted === undefined) return yield* new WrongUse({ message: `"${excerpt(typed, 40)}" is not a mode.` })
    yield* updateFile(file, "shared", (text) => withOption(file, text, "mode", wanted))
    const effective = (yield* readOptions).mode
    const overruled = `${OPTION_VARIABLES.mode} is set and wins over the file, so the mode stays ${effective}.`
    return {
      data: { mode: wanted, file },
      lines: [
        line(`Stored mode ${wanted}. ${TAKES_EFFECT}`, "good"),
        ...(effective === wanted ? [] : [line(overruled, "warning")]),
      ],
    }
  })
