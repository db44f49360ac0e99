// The yardstick: the least that a Node extension can do for the same frames.
const { spawn } = require("node:child_process")
const send = (frame) => process.stdout.write(`${JSON.stringify(frame)}\n`)

const runHook = (frame) => {
  const child = spawn("/bin/sh", ["-c", process.argv[2]])
  child.stdin.on("error", () => {}).end(`${JSON.stringify(frame)}\n`)
  child.stdout.resume()
  child.stderr.resume()
  child.on("close", (code) => send({ type: "event_intercept_response", id: frame.id, block: code === 2 }))
}

send({ type: "hello", name: "bare" })
require("node:readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => {
    const frame = JSON.parse(line)
    if (frame.type === "hello_ack") send({ type: "ready" })
    else if (frame.type === "shutdown") process.exit(0)
    else if (frame.type === "request_transform") send({ type: "request_transform_response", id: frame.id })
    else if (frame.type !== "event_intercept") return
    else if (frame.tool_name === "bash") runHook(frame)
    else send({ type: "event_intercept_response", id: frame.id })
  })
