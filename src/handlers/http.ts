import * as Effect from "effect/Effect"
import type { HttpHandler } from "../domain/hook/hook.js"
import { HttpFailed } from "../domain/result/failure.js"
import type { ProcessResult } from "../domain/result/hookOutput.js"
import { objectOr, stringOf } from "../shared/json.js"
import { LIMITS } from "../shared/limits.js"
import type { Variables } from "../shared/Machine.js"

/** Names that are not allowed become empty, and no value can start a header of its own. */
const headersOf = ({ headers = {}, allowedEnvVars = [] }: HttpHandler, env: Variables) => {
  const fill = (_: string, braced: string | undefined, bare = "") =>
    allowedEnvVars.includes(braced ?? bare) ? (env[braced ?? bare] ?? "") : ""
  const all = new Headers({ "content-type": "application/json" })
  for (const [name, value] of Object.entries(headers))
    all.set(name, value.replace(/\$\{([A-Za-z_]\w*)\}|\$([A-Za-z_]\w*)/g, fill).replace(/[\r\n\0]/g, ""))
  return all
}

const post = async (handler: HttpHandler, body: string, env: Variables, signal: AbortSignal) => {
  const response = await fetch(handler.url, {
    method: "POST",
    headers: headersOf(handler, env),
    body,
    redirect: "manual",
    signal,
  })
  const chunks: Array<Uint8Array> = []
  let bytes = 0
  for await (const chunk of response.body ?? []) {
    bytes += chunk.length
    if (bytes > LIMITS.outputBytes) break
    chunks.push(chunk)
  }
  return { response, stdout: Buffer.concat(chunks).toString().trim(), truncated: bytes > LIMITS.outputBytes }
}

/** Posts the payload. A 2xx body that is empty or JSON is read like a command's stdout. */
export const postHook = (
  handler: HttpHandler,
  body: string,
  env: Variables,
): Effect.Effect<ProcessResult, HttpFailed> =>
  Effect.tryPromise({
    try: (signal) => post(handler, body, env, signal),
    // The error's own message can quote a header, and with it a secret.
    catch: (error) =>
      new HttpFailed({
        reason: stringOf(objectOr(objectOr(error).cause).code) ?? "its address or a header is not valid",
      }),
  }).pipe(
    Effect.flatMap(({ response, stdout, truncated }) => {
      if (!response.ok) return new HttpFailed({ reason: `HTTP status ${response.status}` })
      if (stdout !== "" && !stdout.startsWith("{")) return new HttpFailed({ reason: "the body is not a JSON object" })
      return Effect.succeed({ exit: 0, stdout, stderr: "", truncated })
    }),
  )
