import { expect, it } from "vitest"
import { bash, runZot, withZot } from "../support/realZot.js"
import { ROOT, type Sandbox, sandbox, ZOT_FILE } from "../support/sandbox.js"
import { guard, withPlugin, withWorktree } from "./setups.js"

const refusing = (word: string) => guard({ command: `! grep -q ${word} || { echo "No ${word} here." >&2; exit 2; }` })

const results = (box: Sandbox, folder: string, ...commands: Array<string>) =>
  runZot({ ...box, project: box.path(folder) }, commands.map(bash), { args: ["--ext", ROOT] })
    .requests.at(-1)
    .messages.flatMap(({ role, content }: { role: string; content: string }) => (role === "tool" ? content : []))

withZot("a real zot with no option set", () => {
  it.each(["project/app", "tree/app"])("has a plugin's guard and the root's in %s", (folder) => {
    const box = withPlugin(withWorktree(sandbox({ "project/app/a": "" })), refusing("apples"))
    box.write(ZOT_FILE, refusing("pears"))
    expect(results(box, folder, "echo apples", "echo pears", "echo $((6 * 7))")).toEqual(
      ["No apples here.", "No pears here.", "42"].map((text) => expect.stringContaining(text)),
    )
  })
})
