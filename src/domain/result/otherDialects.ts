import { isObject, type JsonObject, stringifyJson } from "../../shared/json.js"
import { excerpt } from "../../shared/text.js"
import type { EventName } from "../event/eventName.js"

// Other agents and hand-written hooks spell their answers in other ways. None of them is obeyed, but a refusal or a
// rewrite must not be lost without a word.

const TO_BLOCK = 'to block, print {"decision": "block", "reason": "…"}'
const TO_ASK = 'to ask, print {"hookSpecificOutput": {"permissionDecision": "ask"}}'
const inside = (key: string) => `print {"hookSpecificOutput": {"${key}": …}}`

const squashed = (text: string) => text.toLowerCase().replace(/[\s_-]/g, "")

const WRAPPER = /^(hook(specific)?(output|result|response)s?|decision|permission(decision)?|output|result|response)$/
const VERDICT_KEY = /^((permission|hook)?(decision|action|behaviou?r|verdict)|permissions?|result|status|outcome)$/
const REFUSAL =
  /^(deny|denied|block(ed)?|reject(ed)?|refused?|forbid(den)?|disallow(ed)?|cancel|abort|defer|stop|halt)$/
const QUESTION = /^(ask(user)?|confirm|prompt)$/
const CONSENT = /^(allow(ed)?|approved?|accept(ed)?|continue|proceed|pass|ok|none|undefined|)$/
const TRUE_REFUSES = /^(should|is)?(deny|denied|block(ed)?|reject(ed)?|cancel|abort|prevent(default|continuation)?)$/
const FALSE_REFUSES = /^(is)?(allow(ed)?|approved?|permit(ted)?|proceed|ok|continue)$/
const REWRITE = /^(updated|modified|new|rewritten)(tool)?(input|args|arguments|params|command)$/

/** The keys that are read only inside `hookSpecificOutput`, and only as they are spelled here. */
const SPECIFIC_KEYS = ["additionalContext", "updatedToolOutput", "updatedMCPToolOutput"]

interface Member {
  /** As in `hookSpecificOutput.permissionDecision`. */
  readonly path: string
  readonly key: string
  readonly value: unknown
}

/** Only what may wrap an answer is opened, so that a hook that echoes its payload is not read as answering. */
const membersOf = (object: JsonObject, prefix = ""): ReadonlyArray<Member> =>
  Object.entries(object).flatMap(([name, value]) => {
    const member = { path: prefix + name, key: squashed(name), value }
    const opens = isObject(value) && WRAPPER.test(member.key) && member.path.split(".").length < 3
    return value === null ? [] : opens ? membersOf(value, `${member.path}.`) : [member]
  })

const VALID: Readonly<Record<string, ReadonlyArray<unknown>>> = {
  decision: ["block", "replace"],
  "hookSpecificOutput.permissionDecision": ["deny", "defer", "ask"],
  continue: [false],
}

const isRead = ({ path, value }: Member, event: EventName) =>
  (Object.hasOwn(VALID, path) && VALID[path]?.includes(value)) ||
  path === "hookSpecificOutput.updatedInput" ||
  (event === "PermissionRequest" && path.startsWith("hookSpecificOutput.decision."))

const fixFor = ({ path, key, value }: Member): string | undefined => {
  const word = typeof value === "string" ? squashed(value) : String(value)
  if (REWRITE.test(key) || (key === "toolinput" && path.includes(".")))
    return `to change the call, ${inside("updatedInput")}`
  if (VERDICT_KEY.test(key) && QUESTION.test(word)) return TO_ASK
  if ((TRUE_REFUSES.test(key) && word === "true") || (FALSE_REFUSES.test(key) && word === "false")) return TO_BLOCK
  if (key === "exitcode" && word === "2") return TO_BLOCK
  if (VERDICT_KEY.test(key) && REFUSAL.test(word)) return TO_BLOCK
  if (path === "hookSpecificOutput") return "it must be an object"
  const isOurs = path === "decision" || path.replace("hookSpecificOutput.", "") === "permissionDecision"
  return isOurs && !CONSENT.test(word) ? TO_BLOCK : undefined
}

const shown = ({ path, value }: Member) =>
  typeof value === "object" ? excerpt(path, 60) : `${excerpt(path, 60)}: ${excerpt(stringifyJson(value), 40)}`

/** What looks like a refusal or a rewrite and is not read as one, with the right spelling. Completes "It printed …". */
export const misspelledAnswer = (json: JsonObject, event: EventName): string | undefined => {
  for (const member of membersOf(json)) {
    const fix = isRead(member, event) ? undefined : fixFor(member)
    if (fix !== undefined) return `${shown(member)}, which is not read; ${fix}`
  }
  return undefined
}

/** The same for context and a replaced result. */
export const misplacedText = (json: JsonObject): string | undefined => {
  for (const { path, key, value } of membersOf(json)) {
    const meant = SPECIFIC_KEYS.find((name) => squashed(name) === key)
    if (meant !== undefined && value !== "" && path !== `hookSpecificOutput.${meant}`)
      return `${excerpt(path, 60)}, which is not read there; ${inside(meant)}`
  }
  return undefined
}
