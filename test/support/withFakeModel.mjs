// Usage: withFakeModel.mjs REPLIES.json REQUESTS.jsonl ZOT [ARGS...]
// Runs zot against an OpenAI-style server on loopback. Request n gets reply n: a text, or {tool, args}.
// The server lives in this process so that it shares zot's network namespace.
import { spawn } from "node:child_process"
import { appendFileSync, readFileSync } from "node:fs"
import { createServer } from "node:http"
import { text } from "node:stream/consumers"

const [repliesFile, requestsFile, zot, ...args] = process.argv.slice(2)
const replies = JSON.parse(readFileSync(repliesFile, "utf8"))
let served = 0

const chunksOf = (reply, id) => {
  if (typeof reply === "string")
    return [{ delta: { role: "assistant", content: reply } }, { delta: {}, finish_reason: "stop" }]
  const call = { name: reply.tool, arguments: typeof reply.args === "string" ? reply.args : JSON.stringify(reply.args) }
  const tool_calls = [{ index: 0, id, type: "function", function: call }]
  return [{ delta: { role: "assistant", tool_calls } }, { delta: {}, finish_reason: "tool_calls" }]
}

const server = createServer(async (request, response) => {
  const body = await text(request)
  if (!request.url.endsWith("/chat/completions")) return response.writeHead(404).end()
  appendFileSync(requestsFile, `${JSON.stringify(JSON.parse(body))}\n`)
  response.writeHead(200, { "content-type": "text/event-stream" })
  for (const choice of chunksOf(replies[served++] ?? "Done.", `call_${served}`))
    response.write(`data: ${JSON.stringify({ choices: [{ index: 0, ...choice }] })}\n\n`)
  response.end("data: [DONE]\n\n")
})

server.listen(0, "127.0.0.1", () => {
  const url = `http://127.0.0.1:${server.address().port}/v1`
  const provider = ["--provider", "openai", "--model", "gpt-4o", "--api-key", "none", "--base-url", url]
  spawn(zot, [...args, ...provider], { stdio: "inherit" }).on("exit", (code) => process.exit(code ?? 1))
})
