import { type JsonObject, stringOf } from "../../shared/json.js"

const REPEAT =
  "The hooks' process was restarted before it had checked this call, so nothing ran. Repeat the identical call."

/** For each frame that zot waits on, the answer when the process that read it has died. */
const ANSWERS = {
  event_intercept: (event: string | undefined) => ({
    type: "event_intercept_response",
    ...(event === "tool_call" && { block: true, reason: REPEAT }),
  }),
  request_transform: () => ({ type: "request_transform_response", replacements: {} }),
  command_invoked: () => ({
    type: "command_response",
    action: "noop",
    error: "The hooks' process was restarted before this command had finished. Run it again.",
  }),
}

/** As much of a request as it takes to answer it. */
export interface OpenRequest {
  readonly type: keyof typeof ANSWERS
  /** `undefined` while the part that holds it has not been read. */
  readonly id: string | undefined
  readonly event: string | undefined
}

export const requestOf = ({ type, id, event }: JsonObject): OpenRequest | undefined =>
  typeof type === "string" && Object.hasOwn(ANSWERS, type)
    ? { type: type as OpenRequest["type"], id: stringOf(id), event: stringOf(event) }
    : undefined

const PAIR = /"\w+":(?:"[^"\\\0]*"|[\w.-]+)/.source
const FIRST_FIELDS = new RegExp(`^\\{(?:${PAIR},)+`)
const LAST_FIELDS = new RegExp(`(?:,${PAIR})+\\}$`)
const EDGE_LENGTH = 1024

/** The request in a line that lacks its middle or its end. Only the outer object's fields count, never an argument. */
export const requestInPieces = (line: string): OpenRequest | undefined => {
  const edges = [FIRST_FIELDS.exec(line.slice(0, EDGE_LENGTH)), LAST_FIELDS.exec(line.slice(-EDGE_LENGTH))].join()
  const field = (name: string) => new RegExp(`[{,]"${name}":"([^"]*)"`).exec(edges)?.[1]
  return requestOf({ type: field("type"), id: field("id"), event: field("event") })
}

export const answerUnchecked = ({ type, id, event }: OpenRequest) => ({ ...ANSWERS[type](event), id })
