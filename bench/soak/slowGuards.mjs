import assert from "node:assert/strict"
import * as Rig from "./rig.mjs"

const AT_ONCE = 12

const slowlyGuarded = async (seconds, options) => {
  const command = `echo >> starts; sleep ${seconds}; ${Rig.GUARD}`
  const box = Rig.sandbox({ [Rig.SETTINGS]: Rig.hooksOn("PreToolUse", { command, onDeadline: "wait", timeout: 90 }) })
  return { box, zot: await Rig.start(box, options), starts: () => box.read("project/starts").length }
}

const isHeld = ({ blocked, reason }) => blocked && /repeat/i.test(reason)

/** Repeats a call, as the model is asked to, until it has a verdict. Gives every answer. */
const repeated = async (zot, command) => {
  const answers = [await Rig.call(zot, command)]
  while (isHeld(answers.at(-1))) answers.push(await Rig.call(zot, command))
  return answers
}

export const slowGuards = {
  [`A slow guard of 20 s on ${AT_ONCE} calls at once`]: async () => {
    const { box, zot, starts } = await slowlyGuarded(20)
    const wanted = Array.from({ length: AT_ONCE }, (_, n) => n % 2 === 0)
    const all = await Promise.all(wanted.map((bad, n) => repeated(zot, bad ? `rm -rf ${n}` : `ls ${n}`)))
    const slowest = Math.max(...all.flat().map(({ ms }) => ms))
    assert.deepEqual(
      all.map((answers) => answers.at(-1).blocked),
      wanted,
    )
    assert.equal(starts(), AT_ONCE, "A guard started twice for one call.")
    assert.ok(slowest < Rig.PROMISED_MS, `An answer took ${Rig.ms(slowest)}.`)
    await Rig.leavesNothing(zot, box)
    return `${AT_ONCE} right verdicts from one run each, slowest answer ${Rig.ms(slowest)}`
  },

  "A slow guard whose extension is killed": async () => {
    const { box, zot, starts } = await slowlyGuarded(7, { mayEnd: true })
    assert.ok(isHeld(await Rig.call(zot, "rm -rf x")))
    process.kill(zot.nodePid(), "SIGKILL")
    await Rig.noted(zot, /Ended 1 running hook/)
    assert.match((await repeated(zot, "rm -rf x")).at(-1).reason, /Refused/)
    assert.equal(starts(), 2)
    await Rig.leavesNothing(zot, box)
    return "its run was ended, and the repeat was checked afresh and blocked"
  },

  "A slow guard that still runs at shutdown": async () => {
    const { box, zot } = await slowlyGuarded(60)
    assert.ok(isHeld(await Rig.call(zot, "rm -rf x")))
    await Rig.leavesNothing(zot, box)
    return "ended with the extension, within zot's 2 s"
  },
}
