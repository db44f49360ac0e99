import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import { Secrets } from "../secrets/Secrets.js"
import { block, type Stage } from "./callState.js"

const reasonFor = (marker: string) =>
  `Nothing ran: the call holds ${marker}, which only stands for a secret value that you cannot see, and would ` +
  "replace the real one. Leave that text as it is and edit around it, or have the program read the value itself."

/** The model sees a marker where a file or an output has a value, and must not write it back. */
export const markers: Stage = (state) =>
  Effect.map(Effect.serviceOption(Secrets), (secrets) => {
    const marker = Option.getOrUndefined(secrets)?.markerIn(state.call.args)
    return marker === undefined ? state : block(state, reasonFor(marker))
  })
