// What a model request costs late in a long session of mode claude, against a Node process that only parses it.
// Exits 1 when a ratio is over its limit.
import { join } from "node:path"
import { setTimeout } from "node:timers/promises"
import { hooksOn, makeSandbox, ROOT, startExtension } from "../test/support/scriptedZot.mjs"
import { interleave, timed } from "./measure.mjs"

const LIMIT = 1.5
const ROUNDS = 41
const session_id = "bench"

const prints = (fields) => `cat >/dev/null; echo '${JSON.stringify({ hookSpecificOutput: fields })}'`
const settings = {
  hooks: {
    ...hooksOn("UserPromptSubmit", "grep -q password && exit 2; echo On branch main.").hooks,
    ...hooksOn(
      "PostToolUse",
      { matcher: "mcp__vault__read", command: prints({ updatedToolOutput: "[redacted]" }) },
      { matcher: "mcp__files__write", command: prints({ additionalContext: "Lint: line 3 is too long." }) },
    ).hooks,
  },
}

/** Of every ten calls, two are redacted and one gets feedback. Before them come a blocked prompt and one with context. */
const makeSession = (zot, resultBytes) => {
  const segments = []
  let [messages, calls] = [0, 0]
  const emit = (event, fields) => zot.emit(event, { session_id, ...fields })
  const add = (place, segment) => segments.push({ id: `m${messages++}.${place}`, kind: "text", ...segment })

  const prompt = (text) => {
    emit("user_prompt_submit", { text })
    add("c0", { text })
  }
  const call = (tool_name) => {
    const tool_args = { path: `src/file-${++calls}.ts` }
    const text = `// ${tool_args.path}\n${'  const text = "a line of code"\n'.repeat(resultBytes / 35)}`
    const result = { content: [{ type: "text", text }] }
    emit("tool_result", { tool_id: `t${calls}`, tool_name, tool_args, status: "completed", result })
    add("c0", { kind: "json", value: tool_args })
    add("c0.r.c0", { text })
  }
  const tenCalls = () => {
    prompt(`Use password=${calls}.`)
    prompt(`Now do part ${calls}.`)
    for (const tool of ["mcp__vault__read", "mcp__vault__read", "mcp__files__write", ...Array(7).fill("read")])
      call(tool)
  }
  /** Made beforehand, so that the driver's own encoding is not measured. */
  const line = () =>
    Buffer.from(`${JSON.stringify({ type: "request_transform", id: "big", session_id, purpose: "chat", segments })}\n`)
  return { call, tenCalls, line }
}

const send = (zot, line) => {
  zot.child.stdin.write(line)
  return zot.answerTo("big")
}

const measure = async (calls, resultBytes) => {
  const sandbox = makeSandbox({ "project/.claude/settings.json": settings })
  const ours = await startExtension(sandbox, { env: { ZOT_HOOKS_MODE: "claude" }, keepFrames: false })
  const bare = await startExtension(sandbox, { argv: ["node", join(ROOT, "bench/bare.cjs")], keepFrames: false })
  const session = makeSession(ours, resultBytes)
  ours.emit("session_start", { session_id })
  for (let made = 0; made < calls; made += 50) {
    for (let n = 0; n < 5; n++) session.tenCalls()
    await send(ours, session.line())
  }

  // Each request is longer than the last, as in a real run. Both sides get the same work and pause before
  // theirs, so that the driver's garbage and the other side's background work stay out of the time.
  const withNextCall = (zot) => async () => {
    session.call("read")
    const line = session.line()
    await ours.request({ type: "event_intercept", event: "turn_start", session_id, step: 2 })
    await setTimeout(50)
    return timed(() => send(zot, line))
  }
  const [time, yardstick] = await interleave(ROUNDS, [ours, bare].map(withNextCall))

  const line = session.line()
  const changed = Object.keys((await send(ours, line)).replacements).length
  if (changed !== calls / 2) throw new Error(`${changed} texts were changed, and not ${calls / 2}.`)
  await Promise.all([ours.shutdown(), bare.shutdown()])
  sandbox.remove()

  const figure = `A ${(line.length / 1e6).toFixed(0)} MB request of ${calls} calls, ${changed} texts changed`
  const ratio = time / yardstick
  const cells = [figure.padEnd(54), `${ratio.toFixed(2)}x`.padStart(7), `${LIMIT}x`.padStart(7)]
  console.log(...cells, `  ${time.toPrecision(3)} / ${yardstick.toPrecision(3)} ms${ratio > LIMIT ? "  OVER" : ""}`)
  if (ratio > LIMIT) process.exitCode = 1
}

console.log("Figure".padEnd(54), "Ratio".padStart(7), "Limit".padStart(7), "  Medians")
await measure(400, 2000)
await measure(2000, 4600)
