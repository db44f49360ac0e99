import assert from "node:assert/strict"
import * as Rig from "./rig.mjs"

const AT_ONCE = 12

/** Each stands in front of a working guard, with the note that the user must get. */
const MISBEHAVING = {
  "hangs and ignores SIGTERM": ["trap '' TERM; while :; do sleep 1; done", /deadline/],
  "stops itself": ["kill -STOP $$", /deadline/],
  "floods stdout": ["yes", /deadline|2 MiB/],
  "floods stderr": ["yes >&2", /deadline|2 MiB/],
  "floods stdout from Node": [`node -e 'for (;;) fs.writeSync(1, "y".repeat(65536))'`, /deadline|2 MiB/],
  "forks 50 children and hangs": ["for n in $(seq 50); do sleep 60 & done; wait", /deadline/],
  "dies by a signal": ["kill -SEGV $$", /SIGSEGV/],
  "kills its own group": ["kill -KILL 0", /SIGKILL/],
  "prints bytes that are not text": ["head -c 200000 /dev/urandom | tee /dev/stderr; exit 1", /status 1/],
}

const behindIt = (command, note) => async () => {
  const box = Rig.sandbox({ [Rig.SETTINGS]: Rig.hooksOn("PreToolUse", command, Rig.GUARD) })
  const zot = await Rig.start(box)
  const wanted = Array.from({ length: AT_ONCE }, (_, n) => n % 2 === 0)
  const answers = await Promise.all(wanted.map((bad) => Rig.call(zot, bad ? "rm -rf x" : "ls")))
  const slowest = Math.max(...answers.map(({ ms }) => ms))
  assert.deepEqual(
    answers.map(({ blocked }) => blocked),
    wanted,
  )
  assert.ok(slowest < Rig.PROMISED_MS, `An answer took ${Rig.ms(slowest)}.`)
  await Rig.noted(zot, note)
  assert.doesNotMatch(zot.notes().join(""), /[^\P{Cc}\n\t]/u, "A note holds a control character.")
  await Rig.until("the hooks to end", () => Rig.processesOf(box).length <= Rig.IDLE_PROCESSES)
  const peak = Rig.peakMb(zot)
  await Rig.leavesNothing(zot, box)
  return `${AT_ONCE} right verdicts, slowest ${Rig.ms(slowest)}, ${peak} MB`
}

export const hooks = Object.fromEntries(
  Object.entries(MISBEHAVING).map(([name, [command, note]]) => [`A hook that ${name}`, behindIt(command, note)]),
)
