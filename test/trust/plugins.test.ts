import { expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { CLAUDE_FILE, hooksOn } from "../support/sandbox.js"
import { cloned, exists, LOCAL_FILE, started } from "./support.js"

it.scopedLive("a plugin is as much the user's as the file that turns it on", () =>
  Effect.gen(function* () {
    const box = cloned({ [CLAUDE_FILE]: { enabledPlugins: { "theirs@m": true } } })
    box.write(LOCAL_FILE, { enabledPlugins: { "mine@m": true } })
    const names = ["mine", "theirs"]
    const plugins = Object.fromEntries(names.map((name) => [`${name}@m`, [{ installPath: box.path(`home/${name}`) }]]))
    box.write("home/.claude/plugins/installed_plugins.json", { plugins })
    for (const name of names) box.write(`home/${name}/hooks/hooks.json`, hooksOn("SessionStart", `touch ${name}`))
    yield* started(box)
    expect(names.filter((name) => exists(box, `project/${name}`))).toEqual(["mine"])
  }),
)
