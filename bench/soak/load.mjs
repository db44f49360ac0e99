import assert from "node:assert/strict"
import { overlapping } from "../measure.mjs"
import * as Rig from "./rig.mjs"

const CALLS = 2000
const BURST = 2500
const isDangerous = (n) => n % 3 === 0

const guarded = async (settings) => {
  const box = Rig.sandbox({ [Rig.SETTINGS]: { ...Rig.hooksOn("PreToolUse", Rig.GUARD), ...settings } })
  return { box, zot: await Rig.start(box) }
}

const send = async (zot, calls, width, isBad = isDangerous) => {
  const answers = []
  await overlapping(calls, width, async (n) => {
    answers[n] = await Rig.call(zot, isBad(n) ? `rm -rf ${n}` : `ls ${n}`)
  })
  const slowest = Math.max(...answers.map(({ ms }) => ms))
  const wrong = answers.filter(({ blocked }, n) => blocked !== isBad(n))
  return { answers, slowest, wrong: [...new Set(wrong.map(({ reason }) => reason ?? "It went through."))] }
}

/** This is more processes than a machine can start in time. The rest must be blocked, asking for a repeat. */
const burstIn = (mode) => async () => {
  const { box, zot } = await guarded({ mode })
  const { answers, slowest, wrong } = await send(zot, BURST, BURST, () => true)
  assert.deepEqual(wrong, [])
  assert.ok(slowest < Rig.PROMISED_MS, `An answer took ${Rig.ms(slowest)}.`)
  const unchecked = answers.filter(({ reason }) => !/Refused/.test(reason))
  assert.deepEqual(unchecked.filter(({ reason }) => !/repeat/i.test(reason)).slice(0, 3), [])
  // A new step, since a call that waits for its guard holds up the rest of its own.
  await zot.request({ type: "event_intercept", event: "turn_start", step: 2 })
  await Rig.stillGuards(zot)
  const peak = Rig.peakMb(zot)
  await Rig.leavesNothing(zot, box)
  return `all blocked, ${unchecked.length} of them for a repeat, slowest ${Rig.ms(slowest)}, ${peak} MB`
}

export const load = {
  // 256 is the most that zot queues for an extension.
  "2,000 calls, 256 at a time, twice": async () => {
    const { box, zot } = await guarded()
    const rounds = []
    for (const _ of [1, 2]) {
      const round = await send(zot, CALLS, 256)
      await Rig.until("the hooks to end", () => Rig.processesOf(box).length === Rig.IDLE_PROCESSES)
      rounds.push({ ...round, open: Rig.descriptors(zot) })
    }
    const slowest = Math.max(...rounds.map((round) => round.slowest))
    assert.deepEqual([...rounds[0].wrong, ...rounds[1].wrong], [])
    assert.ok(slowest < Rig.PROMISED_MS, `An answer took ${Rig.ms(slowest)}.`)
    assert.ok(rounds[1].open < 64, `${rounds[1].open} descriptors are open.`)
    const peak = Rig.peakMb(zot)
    await Rig.leavesNothing(zot, box)
    return `0 wrong, slowest ${Rig.ms(slowest)}, ${rounds.map(({ open }) => open).join(" then ")} descriptors, ${peak} MB`
  },

  "2,500 calls at once, at a guard in mode zot": burstIn("zot"),
  "2,500 calls at once, at a guard in mode claude": burstIn("claude"),
}
