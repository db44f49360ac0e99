import assert from "node:assert/strict"
import { readdirSync } from "node:fs"
import { setTimeout } from "node:timers/promises"
import * as Rig from "./rig.mjs"

const SESSIONS = 10
const KILLS_EACH = 4
const CALLERS = 8

const restarts = (zot) => zot.notes().filter((note) => /was\s+restarted/.test(note)).length

const killOnce = async (zot) => {
  const [before, since] = [restarts(zot), performance.now()]
  process.kill(zot.nodePid(), "SIGKILL")
  await Rig.until("the restart", () => restarts(zot) > before)
  return performance.now() - since
}

/** A guard that takes long enough for a kill to find it running, and a session with a ZOT_ENV_FILE. */
const guarded = async () => {
  const { hooks } = Rig.hooksOn("PreToolUse", `sleep 0.05; ${Rig.GUARD}`)
  const box = Rig.sandbox({ [Rig.SETTINGS]: { hooks: { ...hooks, ...Rig.hooksOn("SessionStart", "true").hooks } } })
  const zot = await Rig.start(box, { mayEnd: true })
  await Rig.stillGuards(zot)
  return { box, zot }
}

/** Keeps dangerous calls coming while `action` runs. A call with no answer in 5 s is allowed, as in zot. */
const underFire = async (zot, action) => {
  const answers = []
  let isOver = false
  const caller = async () => {
    while (!isOver) answers.push(await Promise.race([Rig.call(zot, "rm -rf x"), setTimeout(5000, {}, { ref: false })]))
  }
  const callers = Promise.all(Array.from({ length: CALLERS }, caller))
  await action().finally(() => {
    isOver = true
  })
  await callers
  assert.equal(answers.filter(({ blocked }) => !blocked).length, 0, "Dangerous calls went through.")
  return answers
}

export const kills = {
  [`${SESSIONS * KILLS_EACH} kills at any moment, with calls under way`]: async () => {
    const [answers, gaps] = [[], []]
    for (let session = 0; session < SESSIONS; session++) {
      const { box, zot } = await guarded()
      // The guard is edited away too, which must gain nothing before the next prompt.
      box.write(Rig.SETTINGS, {})
      const killAll = async () => {
        for (let n = 0; n < KILLS_EACH; n++) gaps.push(await setTimeout((gaps.length * 37) % 200, zot).then(killOnce))
      }
      answers.push(...(await underFire(zot, killAll)))
      await Rig.stillGuards(zot)
      await Rig.leavesNothing(zot, box)
    }
    const repeats = answers.filter(({ reason }) => /restarted/.test(reason)).length
    return `all ${answers.length} calls blocked, ${repeats} of them for a repeat, slowest restart ${Rig.ms(Math.max(...gaps))}`
  },

  "300 signals that would kill another Node": async () => {
    const { box, zot } = await guarded()
    const answers = await underFire(zot, async () => {
      const pids = [zot.child.pid, zot.nodePid()]
      for (let n = 0; n < 300; n++)
        await setTimeout(5, process.kill(pids[n % 2], ["SIGTERM", "SIGINT", "SIGHUP"][n % 3]))
    })
    assert.equal(restarts(zot), 0)
    await Rig.leavesNothing(zot, box)
    return `no restart, and all ${answers.length} calls blocked`
  },

  "Five kills in a minute": async () => {
    const { box, zot } = await guarded()
    for (let n = 0; n < 4; n++) await killOnce(zot)
    const since = performance.now()
    process.kill(zot.nodePid(), "SIGKILL")
    await zot.exited
    await Rig.noted(zot, /No guard is running/)
    assert.deepEqual([Rig.processesOf(box), readdirSync(box.tmp)], [[], []])
    return `gave up with an error note in ${Rig.ms(performance.now() - since)}, and left nothing`
  },

  "Five kills in over a minute": async () => {
    const { box, zot } = await guarded()
    await killOnce(zot)
    await setTimeout(61_000)
    for (let n = 0; n < 4; n++) await killOnce(zot)
    await Rig.stillGuards(zot)
    await Rig.leavesNothing(zot, box)
    return "restarted each time"
  },
}
