// A stand-in for zot that drives the shipped bundle over real pipes. The tests, the benchmark and the soak share it.
import { spawn, spawnSync } from "node:child_process"
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { dirname, join } from "node:path"
import { createInterface } from "node:readline"
import { fileURLToPath } from "node:url"

export const ROOT = fileURLToPath(new URL("../..", import.meta.url))

/** A private home, project and temporary directory. Paths in `files` start with `home/` or `project/`. */
export const makeSandbox = (files = {}) => {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "hooks-")))
  const [home, project, tmp] = ["home", "project", "tmp"].map((name) => join(root, name))
  for (const directory of [home, project, tmp]) mkdirSync(directory)
  const path = (name) => join(root, name)
  const write = (name, content, mode) => {
    mkdirSync(dirname(path(name)), { recursive: true })
    const isJson = typeof content !== "string" && !(content instanceof Uint8Array)
    writeFileSync(path(name), isJson ? JSON.stringify(content, null, 2) : content, { mode })
    return path(name)
  }
  for (const [name, content] of Object.entries(files)) write(name, content)
  return {
    root,
    home,
    project,
    tmp,
    path,
    write,
    read: (name) => readFileSync(path(name), "utf8"),
    env: { PATH: process.env.PATH, HOME: home, ZOT_HOME: join(home, "zot"), TMPDIR: tmp },
    remove: () => rmSync(root, { recursive: true, force: true, maxRetries: 5 }),
  }
}

/** The Node that a launcher is running, if any. */
const nodesUnder = (pid) =>
  spawnSync("pgrep", ["-P", String(pid), "-f", "launcher="], { encoding: "utf8" })
    .stdout.split("\n")
    .filter(Boolean)

const parsed = (line) => {
  try {
    return JSON.parse(line)
  } catch {
    return { type: "broken line" }
  }
}

/**
 * Starts an extension as zot does and completes the handshake. `argv` replaces the manifest's command.
 * @param {ReturnType<typeof makeSandbox>} sandbox
 * @param {{ directory?: string, env?: object, argv?: string[], keepFrames?: boolean, afterHello?: (pid: number) => void }} options
 */
export const startExtension = async (
  sandbox,
  { directory = ROOT, env = {}, argv, keepFrames = true, afterHello } = {},
) => {
  const manifest = JSON.parse(readFileSync(join(directory, "extension.json"), "utf8"))
  const [program, ...args] = argv ?? [manifest.exec, ...manifest.args]
  const startedAt = performance.now()
  // Detached, so that notes are not wrapped to the terminal in which the tests run.
  const child = spawn(program, args, { detached: true, cwd: directory, env: { ...sandbox.env, ...env } })
  const exited = new Promise((resolve) => child.on("close", (code, signal) => resolve(code ?? signal)))
  const frames = []
  const waiters = new Set()
  const answers = new Map()
  let log = ""
  let requests = 0

  child.stdin.on("error", () => {})
  child.stderr.on("data", (chunk) => {
    log = (log + chunk).slice(-1_000_000)
  })
  createInterface({ input: child.stdout }).on("line", (line) => {
    const frame = parsed(line)
    const answer = answers.get(frame.id)
    if (keepFrames || !answer) frames.push(frame)
    answers.delete(frame.id)
    answer?.(frame)
    for (const waiter of waiters) waiter(frame)
  })

  const send = (frame) => child.stdin.write(`${typeof frame === "string" ? frame : JSON.stringify(frame)}\n`)
  const waitFor = (test) =>
    new Promise((resolve) => {
      const waiter = (frame) => test(frame) && waiters.delete(waiter) && resolve(frame)
      waiters.add(waiter)
      frames.forEach(waiter)
    })
  const answerTo = (id) => new Promise((resolve) => answers.set(id, resolve))
  const request = (frame) => {
    const id = `r${++requests}`
    send({ ...frame, id })
    return answerTo(id)
  }
  const died = exited.then((status) => Promise.reject(new Error(`The extension ended with ${status}:\n${log}`)))
  died.catch(() => {})

  await Promise.race([waitFor(({ type }) => type === "hello"), died])
  const nodePid = () => Number(nodesUnder(child.pid)[0] ?? child.pid)
  afterHello?.(nodePid())
  const capabilities = ["request_transform", "prepend_user_context"]
  send({ type: "hello_ack", protocol_version: 1, model: "gpt-4o", cwd: sandbox.project, capabilities })
  await Promise.race([waitFor(({ type }) => type === "ready"), died])

  return {
    readyMs: performance.now() - startedAt,
    /** The launcher, unless `argv` starts something else. */
    child,
    /** The process that runs the bundle now. */
    nodePid,
    /** Ends the launcher and Node at once, as they share a process group. */
    destroy: () => {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGKILL")
      return exited
    },
    exited,
    frames,
    send,
    request,
    answerTo,
    waitFor,
    emit: (event, fields) => send({ type: "event", event, ...fields }),
    toolCall: (tool_name, tool_args) =>
      request({ type: "event_intercept", event: "tool_call", tool_id: `t${requests}`, tool_name, tool_args }),
    notes: () => frames.filter(({ type }) => type === "notify").map(({ message }) => message),
    log: () => log,
    shutdown: () => {
      send({ type: "shutdown" })
      child.stdin.end()
      return exited
    },
  }
}

/** Settings with a group for each handler. A string stands for a handler with that command. */
export const hooksOn = (event, ...handlers) => ({
  hooks: {
    [event]: handlers.map((handler) => {
      const { matcher, ...rest } = typeof handler === "string" ? { command: handler } : handler
      return { matcher, hooks: [{ type: "command", ...rest }] }
    }),
  },
})
