import assert from "node:assert/strict"
import { overlapping } from "../measure.mjs"
import * as Rig from "./rig.mjs"

const CALLS = 2000
const isDangerous = (n) => n % 3 === 0

const guarded = async (handler) => {
  const box = Rig.sandbox({ [Rig.SETTINGS]: Rig.hooksOn("PreToolUse", { command: Rig.GUARD, ...handler }) })
  return { box, zot: await Rig.start(box) }
}

const send = async (zot, width) => {
  const answers = []
  await overlapping(CALLS, width, async (n) => {
    answers[n] = await Rig.call(zot, isDangerous(n) ? `rm -rf ${n}` : `ls ${n}`)
  })
  const slowest = Math.max(...answers.map(({ ms }) => ms))
  const wrong = answers.filter(({ blocked }, n) => blocked !== isDangerous(n))
  return { answers, slowest, wrong: wrong.length }
}

export const load = {
  // 256 is the most that zot queues for an extension.
  "2,000 calls, 256 at a time, twice": async () => {
    const { box, zot } = await guarded()
    const rounds = []
    for (const _ of [1, 2]) {
      const round = await send(zot, 256)
      await Rig.until("the hooks to end", () => Rig.processesOf(box).length === Rig.IDLE_PROCESSES)
      rounds.push({ ...round, open: Rig.descriptors(zot) })
    }
    const slowest = Math.max(...rounds.map((round) => round.slowest))
    assert.equal(rounds[0].wrong + rounds[1].wrong, 0, "Wrong verdicts.")
    assert.ok(slowest < Rig.PROMISED_MS, `An answer took ${Rig.ms(slowest)}.`)
    // Up to 64 idle FIFOs are kept, in batches of 16.
    assert.ok(rounds[1].open < 128, `${rounds[1].open} descriptors are open.`)
    const peak = Rig.peakMb(zot)
    await Rig.leavesNothing(zot, box)
    return `0 wrong, slowest ${Rig.ms(slowest)}, ${rounds.map(({ open }) => open).join(" then ")} descriptors, ${peak} MB`
  },

  // This may be more processes than the machine can start in time. Then the rest must fail aloud, and closed if asked.
  "2,000 calls at once, with onFailure block": async () => {
    const { box, zot } = await guarded({ onFailure: "block" })
    const { answers, slowest } = await send(zot, CALLS)
    const unchecked = answers.filter(({ reason }) => /deadline/.test(reason ?? "")).length
    const wrong = answers.filter(({ blocked, reason }, n) => blocked !== isDangerous(n) && !/deadline/.test(reason))
    assert.deepEqual(wrong, [])
    assert.ok(slowest < Rig.PROMISED_MS, `An answer took ${Rig.ms(slowest)}.`)
    if (unchecked > 0) await Rig.noted(zot, /deadline/)
    await Rig.stillGuards(zot)
    const peak = Rig.peakMb(zot)
    await Rig.leavesNothing(zot, box)
    return `${CALLS - unchecked} checked, ${unchecked} blocked at the deadline, slowest ${Rig.ms(slowest)}, ${peak} MB`
  },
}
