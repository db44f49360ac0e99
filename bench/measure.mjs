import { execFileSync } from "node:child_process"

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

export const timed = async (action) => {
  const start = performance.now()
  await action()
  return performance.now() - start
}

/** Takes each measure once a round, in an order that rotates, so that drift in the machine hits all alike. */
export const interleave = async (rounds, measures) => {
  const samples = measures.map(() => [])
  for (let round = 0; round < rounds; round++)
    for (const step of measures.keys()) {
      const index = (round + step) % measures.length
      samples[index].push(await measures[index]())
    }
  return samples.map(median)
}

/** Of the extension's Node and, where there is one, its launcher. */
export const residentMb = ({ child, nodePid }) =>
  execFileSync("ps", ["-o", "rss=", "-p", [...new Set([child.pid, nodePid()])].join()], { encoding: "utf8" })
    .split("\n")
    .reduce((sum, kilobytes) => sum + Number(kilobytes) / 1024, 0)

/** Runs `action` `total` times with at most `width` under way. */
export const overlapping = async (total, width, action) => {
  let next = 0
  const worker = async () => {
    while (next < total) await action(next++)
  }
  await Promise.all(Array.from({ length: width }, worker))
}

/** Prints a median against its yardstick. The process exits with 1 when the ratio is over the limit. */
export const report = (figure, [value, yardstick], unit, limit) => {
  const ratio = value / yardstick
  const over = limit !== undefined && ratio > limit
  if (over) process.exitCode = 1
  const cells = [figure.padEnd(58), `${ratio.toFixed(2)}x`.padStart(7), (limit ? `${limit}x` : "").padStart(7)]
  console.log(...cells, `  ${value.toPrecision(3)} / ${yardstick.toPrecision(3)} ${unit}${over ? "  OVER" : ""}`)
}
