// Prints the panel and an ask as a real zot draws them at 80 by 24, for the README. Needs tmux and a built dist/.
// Usage: ZOT_BIN=/path/to/zot node scripts/capture.mjs
import { execFileSync, spawnSync } from "node:child_process"
import { join } from "node:path"
import { setTimeout } from "node:timers/promises"
import { makeSandbox, ROOT } from "../test/support/scriptedZot.mjs"

const hook = (matcher, command) => [{ matcher, hooks: [{ type: "command", command }] }]
const edits = [{ oldText: "  total integer,\n  paid boolean\n", newText: "  total numeric(10, 2),\n  paid boolean\n" }]

const box = makeSandbox({
  "home/shop/.claude/settings.json": {
    hooks: {
      PreToolUse: hook("Bash", "sh .claude/hooks/guard.sh"),
      Stop: hook(undefined, "sh .claude/hooks/tests.sh"),
    },
    permissions: { deny: ["Read(.env)"] },
  },
  "home/shop/.claude/hooks/guard.sh": "exit 0\n",
  "home/shop/.claude/hooks/tests.sh": "exit 0\n",
  "home/shop/.zot/zot-cluade-hooks.json": {
    permissions: {
      deny: [{ rule: "Bash(npm install:*)", reason: "Use pnpm add." }],
      ask: [{ rule: "Edit(db/**)", reason: "Migrations need a review." }],
    },
  },
  "home/shop/db/001_orders.sql": `create table orders (\n${edits[0].oldText});\n`,
  "replies.json": [{ tool: "edit", args: { path: "db/001_orders.sql", edits } }, "I need your approval for this edit."],
})

// zot looks for updates and model lists. Where it cannot get a network of its own, a dead proxy keeps it in.
const env = {
  ...box.env,
  PATH: `${process.env.PATH}:/usr/sbin:/sbin`,
  LANG: "C.UTF-8",
  HTTPS_PROXY: "http://127.0.0.1:1",
  HTTP_PROXY: "http://127.0.0.1:1",
}
const ownNetwork = ["unshare", "-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
const isolated = spawnSync("unshare", [...ownNetwork.slice(1), "true"], { env }).status === 0 ? ownNetwork : []

const server = ["-u", "-f", "/dev/null", "-S", box.path("tmux")]
const tmux = (...words) => execFileSync("tmux", [...server, ...words], { env, encoding: "utf8" })

const screenWith = async (text, isThere = true) => {
  for (let tries = 0; tries < 300; tries++) {
    await setTimeout(100)
    const screen = tmux("capture-pane", "-p")
    if (screen.includes(text) === isThere) return screen
  }
  throw new Error(`Waited in vain for "${text}":\n${tmux("capture-pane", "-p")}`)
}

const enter = async (text) => {
  tmux("send-keys", "-l", text)
  await screenWith(text.trim())
  tmux("send-keys", "Enter")
}

/** From the panel's title down to the rule that ends it. What is around it has paths and times. */
const panelTitled = async (title) => {
  const screen = await screenWith(title)
  const [panel] = /^─.*?^─+$/ms.exec(screen.slice(screen.lastIndexOf("\n", screen.indexOf(title)) + 1)) ?? []
  if (panel === undefined || panel.includes(box.root)) throw new Error(`The panel is cut or holds a path:\n${screen}`)
  return panel
}

try {
  const model = [join(ROOT, "test/support/withFakeModel.mjs"), box.path("replies.json"), box.path("requests.jsonl")]
  const zot = [...isolated, process.execPath, ...model, process.env.ZOT_BIN || "zot", "--ext", ROOT]
  tmux("new-session", "-d", "-x", "80", "-y", "24", "-c", box.path("home/shop"), ...zot)
  await screenWith("3 rules")
  // The space keeps zot's menu of commands from taking the Enter.
  await enter("/hooks ")
  console.log(`${await panelTitled("Hooks (")}\n`)
  tmux("send-keys", "Escape")
  await screenWith("Hooks (", false)
  await enter("Store totals with cents.")
  console.log(await panelTitled("Allow this call?"))
} finally {
  spawnSync("tmux", [...server, "kill-server"])
  // zot and the extension still write their logs as they end.
  await setTimeout(1000)
  box.remove()
}
