import assert from "node:assert/strict"
import { spawn, spawnSync } from "node:child_process"
import { once } from "node:events"
import { mkdirSync, readdirSync, rmSync, watch } from "node:fs"
import { join } from "node:path"
import { setTimeout } from "node:timers/promises"
import * as Rig from "./rig.mjs"

const LAUNCH = "exec /bin/sh launcher.sh dist/start.cjs"
const KILLS = 25
const GUARDED = { [Rig.SETTINGS]: Rig.hooksOn("PreToolUse", Rig.GUARD) }

const READ_ONLY = 'mount -t tmpfs -o ro none "$place"'
const FULL = 'mount -t tmpfs -o size=4k none "$place" && head -c 4096 /dev/zero > "$place/filler"'

/** Permissions do not stop root, so the directories are real mounts, in a namespace that only the extension is in. */
const onMounts = (mount, placesOf, note) => async () => {
  const box = Rig.sandbox(GUARDED)
  const places = placesOf(box)
  for (const place of places) mkdirSync(place, { recursive: true })
  const inNamespace = (command) => ["-rm", "sh", "-ec", `for place; do ${mount}; done; ${command}`, "sh", ...places]
  if (spawnSync("unshare", inNamespace("true")).status !== 0)
    throw new Rig.Skipped("`unshare -rm` cannot mount a tmpfs here.")
  for (const mode of ["zot", "claude"]) {
    const argv = ["unshare", ...inNamespace(LAUNCH)]
    const zot = await Rig.start(box, { argv, env: { ZOT_HOOKS_MODE: mode } })
    for (let round = 0; round < 50; round++) await Rig.stillGuards(zot)
    const { display } = await zot.request({ type: "command_invoked", name: "hooks", args: "log" })
    assert.match([display, ...zot.notes()].join(" ").replace(/\s+/g, " "), note)
    await Rig.leavesNothing(zot, box)
  }
  return "100 right verdicts in each mode, and the fault is reported"
}

const stateOf = (box) => [join(box.env.ZOT_HOME, "zot-cluade-hooks")]
const scratchOf = (box) => [box.tmp, "/dev/shm"]

export const machine = {
  "A read-only state directory": onMounts(READ_ONLY, stateOf, /history cannot be written/),
  "A full state directory": onMounts(FULL, stateOf, /history cannot be written/),
  "Read-only temporary directories": onMounts(READ_ONLY, scratchOf, /cannot be opened by name/),
  "Full temporary directories": onMounts(FULL, scratchOf, /cannot be opened by name/),

  "No descriptors to spare": async () => {
    const box = Rig.sandbox({ [Rig.SETTINGS]: Rig.hooksOn("PreToolUse", `sleep 0.1; ${Rig.GUARD}`) })
    const zot = await Rig.start(box, { argv: ["sh", "-c", `ulimit -n 64; ${LAUNCH}`] })
    await Rig.stillGuards(zot)
    const answers = await Promise.all(Array.from({ length: 100 }, () => Rig.call(zot, "rm -rf x")))
    const missed = answers.filter(({ blocked }) => !blocked).length
    if (missed > 0) await Rig.noted(zot, /could not start/)
    await Rig.stillGuards(zot)
    await Rig.leavesNothing(zot, box)
    return `with 64 descriptors, ${100 - missed} of 100 calls at once were checked`
  },

  "The project deleted and made again": async () => {
    const box = Rig.sandbox({ "home/.claude/settings.json": GUARDED[Rig.SETTINGS] })
    const zot = await Rig.start(box)
    await Rig.stillGuards(zot)
    rmSync(box.project, { recursive: true })
    await Rig.stillGuards(zot)
    mkdirSync(box.project)
    await Rig.stillGuards(zot)
    await Rig.leavesNothing(zot, box)
    return "the user's guard worked while it was gone, and afterwards"
  },

  "stdout closed by the host while hooks run": async () => {
    const box = Rig.sandbox({ [Rig.SETTINGS]: Rig.hooksOn("PreToolUse", "trap '' TERM; sleep 60") })
    const zot = await Rig.start(box)
    for (let n = 0; n < 20; n++) zot.toolCall("bash", { command: "ls" })
    await Rig.until("the hooks to start", () => Rig.processesOf(box).length > 20)
    zot.child.stdout.destroy()
    zot.request({ type: "command_invoked", name: "hooks", args: "help" })
    await once(zot.child, "exit")
    await Rig.leavesNothing(zot, box)
    return "ended cleanly, with its 20 hooks"
  },

  "SIGKILL in the middle of a write": async () => {
    const name = "project/.zot/zot-cluade-hooks.json"
    const padding = "x".repeat(3 * Rig.MiB)
    const box = Rig.sandbox({ [name]: { padding, hooks: {} } })
    const directory = box.path("project/.zot")
    const add = (n) =>
      spawn(join(Rig.ROOT, "zot-cluade-hooks"), ["add", "Stop", `echo ${n}`], { cwd: box.project, env: box.env })
    const count = () => {
      const saved = JSON.parse(box.read(name))
      assert.ok(saved.padding === padding, "The file lost its content.")
      return saved.hooks.Stop?.[0].hooks.length ?? 0
    }
    let interrupted = 0
    for (let n = 0; n < KILLS; n++) {
      const before = count()
      const writer = add(n)
      // The temporary file shows that the write has begun.
      const watcher = watch(directory, (_, file) => {
        if (/json\.\d+$/.test(file)) setTimeout(n % 5).then(() => writer.kill("SIGKILL"))
      })
      await once(writer, "close")
      watcher.close()
      assert.ok([before, before + 1].includes(count()), "The file lost a hook.")
      if (count() === before) interrupted++
      // Only the last lock is left to go stale, which takes seconds.
      if (n < KILLS - 1) rmSync(`${box.path(name)}.lock`, { recursive: true, force: true })
    }
    const before = count()
    assert.deepEqual([(await once(add("last"), "close"))[0], count()], [0, before + 1])
    assert.ok(interrupted > 0, "No kill came in time to test anything.")
    const left = readdirSync(directory).length - 1
    return `${KILLS} kills, ${interrupted} before the rename, the file whole each time, ${left} temporary files left`
  },
}
