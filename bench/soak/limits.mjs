import assert from "node:assert/strict"
import { execFileSync } from "node:child_process"
import { once } from "node:events"
import { symlinkSync, truncateSync } from "node:fs"
import * as Rig from "./rig.mjs"

const REFUSAL_MS = 3000
/** For a file that has to be read to its end. That must leave a waiting call the time for its guard. */
const WHOLE_FILE_MS = 4000
const OTHER = "project/.zot/zot-cluade-hooks.json"

/** Passes a limit. The refusal must be quick and name the limit, and the user's guard must work afterwards. */
const past =
  (note, { settings = {}, prepare = () => {}, provoke = () => {}, withinMs = REFUSAL_MS }) =>
  async () => {
    const box = Rig.sandbox({ "home/.claude/settings.json": Rig.hooksOn("PreToolUse", Rig.GUARD), [OTHER]: settings })
    prepare(box)
    const zot = await Rig.start(box)
    const since = performance.now()
    await provoke(zot)
    await Rig.noted(zot, note)
    const took = performance.now() - since
    assert.ok(took < withinMs, `The refusal took ${Rig.ms(took)}.`)
    await Rig.stillGuards(zot)
    const peak = Rig.peakMb(zot)
    await Rig.leavesNothing(zot, box)
    return `${Rig.ms(took)}, ${peak} MB`
  }

const local = (box) => box.path("project/.zot/zot-cluade-hooks.local.json")
const onRead = (command) => Rig.hooksOn("PreToolUse", { matcher: "read", command })
const read = (zot) => zot.toolCall("read", { path: "a" })

const pour = async ({ child }, chunk, times) => {
  for (let n = 0; n < times; n++) if (!child.stdin.write(chunk)) await once(child.stdin, "drain")
}

const backlog = (text, events) => ({
  settings: Rig.hooksOn("Notification", "sleep 5"),
  provoke: (zot) => pour(zot, `${JSON.stringify({ type: "event", event: "assistant_message", text })}\n`, events),
  // Drops are counted for a second before they are reported.
  withinMs: REFUSAL_MS + 1000,
})

export const limits = {
  "A settings file of 4 GiB": past(/5 MiB/, { prepare: (box) => truncateSync(box.path(OTHER), 4096 * Rig.MiB) }),
  "A settings file a million levels deep": past(/64 levels/, { settings: "[".repeat(1_000_000) }),
  "A settings file that is a FIFO": past(/not a regular file/, {
    prepare: (box) => execFileSync("mkfifo", [local(box)]),
  }),
  "A settings file that is /dev/zero": past(/not a regular file/, {
    prepare: (box) => symlinkSync("/dev/zero", local(box)),
  }),
  "A settings file of 2,500,000 values": past(/250,000 values/, { settings: `[${"0,".repeat(2_500_000)}0]` }),
  "A settings file of 240,000 faults": past(/1,000 faults/, {
    settings: `{"hooks":{"Stop":[${"{},".repeat(240_000)}{}]}}`,
  }),
  "A settings file of 5,000,000 lines": past(/:5000001: .*malformed/s, {
    settings: `${"\n".repeat(5_000_000)}]`,
    withinMs: WHOLE_FILE_MS,
  }),
  "A settings file of 80,000 hooks": past(/20,000 hooks/, {
    settings: `{"hooks":{"Stop":[{"hooks":[${'{"type":"command","command":"true"},'.repeat(80_000)}]}]}}`,
    withinMs: WHOLE_FILE_MS,
  }),
  "A settings file of 5 MB of broken JSON": past(/malformed/, { settings: `[${": ".repeat(2_500_000)}` }),
  "500 MB on stdout": past(/2 MiB/, { settings: onRead("head -c 500000000 /dev/zero"), provoke: read }),
  "500 MB on stderr, then exit 2": past(/loaded/, {
    settings: onRead("yes | head -c 500000000 >&2; exit 2"),
    provoke: async (zot) => {
      const { block, reason } = await read(zot)
      assert.ok(block && Buffer.byteLength(reason) <= 32 * 1024 && /cut/.test(reason.slice(-40)))
    },
  }),
  "A systemMessage of 1 MB": past(/says: x{100}.*cut/s, {
    settings: onRead(`printf '{"systemMessage":"%s"}' "$(head -c 1000000 /dev/zero | tr '\\0' x)"`),
    provoke: read,
  }),
  "A frame of 1 GiB": past(/128 MiB/, {
    provoke: (zot) => pour(zot, Buffer.alloc(Rig.MiB, "x"), 1024).then(() => zot.send("")),
  }),
  "30,000 queued events": past(/events dropped/, backlog("a", 30_000)),
  "400 MB of queued events": past(/events dropped/, backlog("a".repeat(1_000_000), 400)),
  "A ZOT_ENV_FILE of 4 GiB": past(/1 MiB/, { settings: Rig.hooksOn("SessionStart", 'truncate -s 4G "$ZOT_ENV_FILE"') }),
  "A ZOT_ENV_FILE value of 500 kB": past(/line 1 is ignored/, {
    settings: Rig.hooksOn("SessionStart", `printf 'A=%0500000d\\n' 0 > "$ZOT_ENV_FILE"`),
  }),
}
