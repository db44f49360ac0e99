import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { error } from "../domain/hook/diagnostic.js"
import type { Hook } from "../domain/hook/hook.js"
import { fitsWildcard } from "../domain/match/wildcard.js"
import { CouldNotStart, HttpFailed } from "../domain/result/failure.js"
import { objectOr, stringOf } from "../shared/json.js"
import { LIMITS } from "../shared/limits.js"
import type { Variables } from "../shared/Machine.js"
import * as Schema from "../shared/schema.js"
import type { HandlerType } from "./handlerType.js"

const schema = Schema.Struct({
  type: Schema.Literal("http"),
  url: Schema.String.pipe(Schema.pattern(/^https?:\/\/\S+$/)).annotations({
    description: "Gets the event as a POST. Only in a file of mode claude.",
  }),
  headers: Schema.described(Schema.Record({ key: Schema.String, value: Schema.String }), "Values may use $NAME."),
  allowedEnvVars: Schema.described(Schema.Array(Schema.String), "The variables that headers may use."),
})

type HttpHandler = typeof schema.Type

const decode = Schema.decoderOf(schema, {
  url: "Give an address that starts with http:// or https://.",
  headers: "Give an object whose values are strings.",
  allowedEnvVars: "Give a list of variable names.",
})

/** Names that are not allowed become empty, and no value can start a header of its own. */
const headersOf = ({ headers = {}, allowedEnvVars = [] }: HttpHandler, env: Variables) => {
  const fill = (_: string, braced: string | undefined, bare = "") =>
    allowedEnvVars.includes(braced ?? bare) ? (env[braced ?? bare] ?? "") : ""
  const all = new Headers({ "content-type": "application/json" })
  for (const [name, value] of Object.entries(headers))
    all.set(name, value.replace(/\$\{([A-Za-z_]\w*)\}|\$([A-Za-z_]\w*)/g, fill).replace(/[\r\n\0]/g, ""))
  return all
}

/** Posts the payload. A 2xx body that is empty or JSON is read like a command's stdout. */
const post = async (handler: HttpHandler, body: string, env: Variables, signal: AbortSignal) => {
  const [url, headers] = [new URL(handler.url), headersOf(handler, env)]
  // fetch refuses an address with credentials in it.
  const credentials = () => Buffer.from(decodeURIComponent(`${url.username}:${url.password}`)).toString("base64")
  if (url.username && !headers.has("authorization")) headers.set("authorization", `Basic ${credentials()}`)
  const address = url.origin + url.pathname + url.search
  const response = await fetch(address, { method: "POST", headers, body, redirect: "manual", signal })
  const chunks: Array<Uint8Array> = []
  let bytes = 0
  for await (const chunk of response.body ?? []) {
    bytes += chunk.length
    if (bytes > LIMITS.outputBytes) break
    chunks.push(chunk)
  }
  const stdout = Buffer.concat(chunks).toString().trim()
  if (!response.ok) throw new HttpFailed({ reason: `HTTP status ${response.status}` })
  if (stdout !== "" && !stdout.startsWith("{")) throw new HttpFailed({ reason: "the body is not a JSON object" })
  return { exit: 0, stdout, stderr: "", truncated: bytes > LIMITS.outputBytes }
}

/** The message of an error from `fetch` can quote a header, and with it a secret. */
const asFailure = (error: unknown) => {
  const reason = stringOf(objectOr(objectOr(error).cause).code) ?? "its address or a header is not valid"
  return error instanceof HttpFailed ? error : new HttpFailed({ reason })
}

const isAllowed = ({ url }: HttpHandler, { allowedUrls }: Hook) =>
  allowedUrls?.some((pattern) => fitsWildcard(pattern, url)) ?? true

const NOT_ALLOWED = error("url-not-allowed", "allowedHttpHookUrls does not list this address.", "Add it there.")

export const httpHandler: HandlerType<HttpHandler> & { schema: typeof schema } = {
  type: "http",
  mainField: "url",
  only: "claude",
  unsupportedEvents: ["SessionStart"],
  schema,
  decode: (entry) => Either.map(decode(entry), (handler) => ({ allowedEnvVars: [], ...handler })),
  describe: ({ url }) => url,
  identity: ({ url }) => url,
  limitVariables: (handler, allowed) => ({
    ...handler,
    allowedEnvVars: handler.allowedEnvVars?.filter((name) => allowed.includes(name)),
  }),
  run: (handler, { hook, payload, env }) =>
    isAllowed(handler, hook)
      ? Effect.tryPromise({ try: (signal) => post(handler, payload, env, signal), catch: asFailure })
      : new CouldNotStart({ reason: "allowedHttpHookUrls does not list its address" }),
  check: (handler, { hook }) => Effect.succeed(isAllowed(handler, hook) ? [] : [NOT_ALLOWED]),
}
