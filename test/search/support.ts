import { execFileSync, spawnSync } from "node:child_process"
import * as Effect from "effect/Effect"
import { expect } from "vitest"
import type { TestHost } from "../../src/testing/index.js"
import { CLAUDE_FILE, type Files, type Sandbox, sandbox } from "../support/sandbox.js"

/** Every line of a protected file has this word, and no other line has. */
export const SECRET = "KEY=SECRET"

export const projectWith = (
  deny: ReadonlyArray<string>,
  secrets: ReadonlyArray<string>,
  others: ReadonlyArray<string>,
  more: Files = {},
) =>
  sandbox({
    [CLAUDE_FILE]: { permissions: { deny } },
    ...Object.fromEntries(secrets.map((name) => [`project/${name}`, `${SECRET}\n`])),
    ...Object.fromEntries(others.map((name, at) => [`project/${name}`, `KEY=plain${at}\n`])),
    "home/.gitconfig": "[user]\nname = Test\nemail = test@example.invalid\n[init]\ndefaultBranch = main\n",
    ...more,
  })

export const prepare = (box: Sandbox, script: string) =>
  execFileSync("sh", ["-ec", script], { cwd: box.project, env: box.env, stdio: "pipe" })

/** As zot runs a command: in `/bin/sh`, with nothing on its input. */
const run = (box: Sandbox, command: string) =>
  spawnSync("sh", ["-c", `exec 2>&1\n${command}`], {
    cwd: box.project,
    env: box.env,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe"],
  }).stdout

/** A diff's part for one file counts as one line. rg prints files in any order. */
const partsOf = (output: string) =>
  output
    .split(/^(diff --git .*\n(?:(?:[-+@\\]|index |new |deleted | \S).*\n)*)/m)
    .flatMap((text, at) => (at % 2 === 1 ? [text] : text.split("\n")))
    .filter(Boolean)
    .map((part) => part.replace(/^\.\//, ""))
    .sort()

const isSubsequence = (part: string, whole: string) =>
  [...whole].reduce((at, it) => at + Number(it === [...part][at]), 0) === [...part].length

/** Runs a search as written and as changed. The second must print what the first does, but for the secrets. */
export const expectSameButSecrets = (box: Sandbox, zot: TestHost, command: string) =>
  Effect.map(zot.toolCall("bash", { command }), ({ reason, args }) => {
    const [changed, original] = [String(args.command), partsOf(run(box, command))]
    expect.soft(reason, command).toBeUndefined()
    expect.soft(original.join(), `${command} is no test`).toContain("SECRET")
    expect.soft(partsOf(run(box, changed)), changed).toEqual(original.filter((part) => !part.includes("SECRET")))
    expect.soft(isSubsequence(command, changed), changed).toBe(true)
  })

export const expectUnchanged = (zot: TestHost, command: string) =>
  Effect.map(zot.toolCall("bash", { command }), (answer) =>
    expect.soft(answer).toEqual({ blocked: false, args: { command } }),
  )
