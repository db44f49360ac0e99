import { execFileSync } from "node:child_process"
import { cpSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { onTestFinished } from "vitest"
import { ROOT, type Sandbox, sandbox } from "./sandbox.js"
import { startExtension } from "./scriptedZot.mjs"

/** A page's fenced blocks. A fence is opened with the kind and, optionally, a name. */
export const blocksOf = (page: string) =>
  [...readFileSync(page, "utf8").matchAll(/^```(\w*) ?(.*)\n([\s\S]*?)^```$/gm)].map(
    ([, kind = "", name = "", body = ""]) => ({ kind, name, body }),
  )

export const comparable = (text: string) =>
  text
    .replace(/\d+ ms/g, "N ms")
    .replace(/\d\d:\d\d:\d\d/g, "TIME")
    .replace(/ +$/gm, "")

/** `url` makes a directory a git repository. `zot` does what zot's own two commands do, so that no zot is needed. */
const PRELUDE = `exec 2>&1
url() {
  git -C "$1" init -q && git -C "$1" add -A &&
    git -C "$1" -c user.name=Test -c user.email=test@example.invalid commit -q --allow-empty -m Release &&
    echo "file://$(cd "$1" && pwd)"
}
zot() {
  case "$1 $2" in
    "ext install") git clone -q "$3" "$ZOT_HOME/extensions/\${3##*/}" ;;
    "ext remove") rm -r "$ZOT_HOME/extensions/$3" ;;
    *) return 1 ;;
  esac
}`

/** Throws unless the command succeeds. */
const inShell = (box: Sandbox, command: string) => {
  const filled = command
    .replace("<git-url>", '"$(url ../zot-cluade-hooks)"')
    .replace("<policy-url>", '"$(url ../team-policy)"')
  return execFileSync("sh", ["-c", `${PRELUDE}\n${filled}`], { cwd: box.project, env: box.env, encoding: "utf8" })
}

/** An empty project, and the command line installed at zot's default place. */
const newcomer = () => {
  const box = sandbox()
  box.env.ZOT_HOME = join(box.home, ".local/state/zot")
  for (const file of ["zot-cluade-hooks", "dist/cli.cjs"])
    cpSync(join(ROOT, file), box.path(`zot-cluade-hooks/${file}`))
  inShell(box, "zot ext install <git-url>")
  return box
}

/** A first line of `…` in a page stands for any output before the rest. */
const shortenedLike = (shown: string, output: string) =>
  shown.startsWith("…\n") && output.endsWith(shown.slice(2)) ? shown : output

/**
 * Does what a page says, in order. A block named `zot` is typed into a session, where the prompt "Run X" makes the model
 * call X. Any other named block is saved as that file, and a `console` block runs in the project.
 */
export const walkThrough = async (page: string) => {
  const box = newcomer()
  const session = async () => {
    const zot = await startExtension(box)
    onTestFinished(async () => void (await zot.shutdown()))
    zot.emit("session_start", { session_id: "s1" })
    return zot
  }
  let zot: Awaited<ReturnType<typeof session>> | undefined
  const inZot = async (typed: string) => {
    zot ??= await session()
    const answer = typed.startsWith("/hooks ")
      ? await zot.request({ type: "command_invoked", name: "hooks", args: typed.slice("/hooks ".length) })
      : await zot.toolCall("bash", { command: typed.replace(/^Run /, "") })
    return `${answer.display ?? answer.reason}\n`.replaceAll(box.project, "/home/you/shop")
  }

  const shown: Array<string> = []
  const happened: Array<string> = []
  for (const { kind, name, body } of blocksOf(page)) {
    if (name === "zot" || kind === "console")
      for (const [, command = "", expected = ""] of body.matchAll(/^[$>] (.*)\n((?:(?![$>] ).*\n)*)/gm)) {
        const output = name === "zot" ? await inZot(command) : inShell(box, command)
        shown.push(comparable(`${command}\n${expected}`))
        happened.push(comparable(`${command}\n${shortenedLike(expected, output)}`))
      }
    else if (name !== "") box.write(join("project", name), body)
  }
  return { shown, happened }
}
