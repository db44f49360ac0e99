// What a start costs.
import { interleave, report } from "./measure.mjs"
import { bare, ours, projectWith, using } from "./sides.mjs"

const startOf = (start) => async () => {
  const extension = await start()
  await extension.shutdown()
  return extension.readyMs
}
/** `ready` comes before the bundle is loaded, so this is the figure that shows what loading costs. */
const firstAnswerOf = (start) => async () => {
  const startedAt = performance.now()
  const extension = await start()
  await extension.toolCall("read", { path: "a.txt" })
  const time = performance.now() - startedAt
  await extension.shutdown()
  return time
}

await using([ours()], () => {})
const [ready, bareReady, warm, cold, bareAnswer] = await interleave(41, [
  startOf(ours),
  startOf(bare),
  firstAnswerOf(ours),
  firstAnswerOf(() => ours(projectWith(10))),
  firstAnswerOf(bare),
])
report("Start to ready", [ready, bareReady], "ms", 3)
report("Start to the first answer, with the hooks loaded", [warm, bareAnswer], "ms", 4)
report("The same at the very first start, with no code cache", [cold, bareAnswer], "ms")
