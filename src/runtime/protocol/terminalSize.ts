import { spawnSync } from "node:child_process"
import { closeSync, openSync } from "node:fs"

export interface TerminalSize {
  readonly width: number
  readonly height: number
}

const FRESH_MS = 1000

// tty.WriteStream would leak a descriptor at each asking, and a kept one never learns of a resize: zot's extensions
// are outside the foreground group, which alone gets SIGWINCH.
const measure = (): TerminalSize | undefined => {
  try {
    const terminal = openSync("/dev/tty", "r")
    const { stdout } = spawnSync("stty", ["size"], { stdio: [terminal, "pipe", "ignore"], timeout: 200 })
    closeSync(terminal)
    const [height = 0, width = 0] = String(stdout).split(" ").map(Number)
    return width > 0 ? { width, height } : undefined
  } catch {
    return undefined
  }
}

/** zot does not tell us the size of its terminal, but we share that terminal. `undefined` when there is none. */
export const makeTerminalSize = () => {
  let last: { readonly size: TerminalSize | undefined; readonly at: number } | undefined
  return (): TerminalSize | undefined => {
    if (last === undefined || performance.now() - last.at > FRESH_MS) last = { size: measure(), at: performance.now() }
    return last.size
  }
}
