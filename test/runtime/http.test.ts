import { once } from "node:events"
import { createServer, type IncomingHttpHeaders } from "node:http"
import type { AddressInfo } from "node:net"
import { text } from "node:stream/consumers"
import { describe, expect, it, onTestFinished } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { start } from "../support/host.js"
import { CLAUDE_FILE, USER_FILE } from "../support/sandbox.js"

const DENY = '{"decision":"block","reason":"from the server"}'

const serving = (status: number, body: string | undefined) =>
  Effect.promise(async () => {
    const received: Array<{ headers: IncomingHttpHeaders; body: string }> = []
    const server = createServer(async (request, response) => {
      received.push({ headers: request.headers, body: await text(request) })
      if (body !== undefined) response.writeHead(status, { location: "/elsewhere" }).end(body)
    }).listen(0, "127.0.0.1")
    onTestFinished(() => void server.close().closeAllConnections())
    await once(server, "listening")
    return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook`, received }
  })

const guardedBy = (handler: object, more = {}, project = {}) =>
  start(
    {
      [USER_FILE]: { hooks: { PreToolUse: [{ hooks: [{ type: "http", ...handler }] }] }, ...more },
      [CLAUDE_FILE]: project,
    },
    { env: { ZOT_HOOKS_MODE: "claude", TOKEN: "t\r\nX-Evil: 1", OTHER: "o", SECRET: "s" } },
  )

describe("an http hook", () => {
  for (const [status, body, blocked, note] of [
    [200, DENY, true, undefined],
    [204, "", false, undefined],
    [200, "hello", false, "not a JSON object"],
    [302, "", false, "HTTP status 302"],
    [403, DENY, false, "HTTP status 403"],
    [200, `{"a":"${"x".repeat(3_000_000)}"}`, false, "2 MiB"],
    [200, undefined, false, "timed out"],
  ] as const)
    it.scopedLive(`that answers ${status} ${body?.slice(0, 12)}`, () =>
      Effect.gen(function* () {
        const { url, received } = yield* serving(status, body)
        const { zot } = yield* guardedBy({ url, timeout: body === undefined ? 2 : 10 })
        expect((yield* zot.toolCall("bash", { command: "ls" })).blocked).toBe(blocked)
        expect(zot.notes().filter((it) => it.includes("went ahead"))).toEqual(
          note ? [expect.stringContaining(note)] : [],
        )
        expect(received.map(({ body }) => JSON.parse(body).tool_name)).toEqual(["Bash"])
      }),
    )

  it.scopedLive("gets only the variables that both lists allow, as plain text", () =>
    Effect.gen(function* () {
      const { url, received } = yield* serving(200, "")
      const handler = { url, headers: { "X-Key": "$TOKEN|${OTHER}|$SECRET" }, allowedEnvVars: ["TOKEN", "OTHER"] }
      const { zot } = yield* guardedBy(handler, { httpHookAllowedEnvVars: ["TOKEN", "SECRET"] })
      yield* zot.toolCall("bash", { command: "ls" })
      expect(received[0]?.headers).toMatchObject({ "x-key": "tX-Evil: 1||", "content-type": "application/json" })
    }),
  )

  it.scopedLive("obeys the user's list of addresses, and a project's list cannot silence it", () =>
    Effect.gen(function* () {
      const { url, received } = yield* serving(200, DENY)
      const refused = yield* guardedBy({ url }, { allowedHttpHookUrls: [] })
      yield* refused.zot.toolCall("bash", { command: "ls" })
      expect([received, refused.zot.notes().join()]).toEqual([[], expect.stringContaining("allowedHttpHookUrls")])
      const { zot } = yield* guardedBy(
        { url },
        { allowedHttpHookUrls: ["http://127.0.0.1:*"] },
        { allowedHttpHookUrls: [] },
      )
      expect((yield* zot.toolCall("bash", { command: "ls" })).reason).toBe("from the server")
    }),
  )
})
