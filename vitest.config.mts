import { availableParallelism } from "node:os"
import { defineConfig } from "vitest/config"
import { prebuilt } from "./test/support/prebuilt.mjs"

/** Much of a test is waiting for processes, so even two cores have room for three files at once. */
const WORKERS = Math.max(3, availableParallelism() - 1)

/** Each worker would spend a quarter of its time on optimising code that it is nearly done with. Newer V8 lacks the flag. */
const LATER_OPTIMISING = process.versions.node.startsWith("20.") ? ["--interrupt-budget=400000"] : []

export default defineConfig({
  plugins: [prebuilt],
  test: {
    include: ["test/**/*.test.ts"],
    // These need the npm registry: see `npm run test:package`.
    exclude: ["test/package/**"],
    globalSetup: "test/support/bundleFirst.mjs",
    maxWorkers: WORKERS,
    // With fewer, vitest ends a worker that still has files to run.
    minWorkers: WORKERS,
    coverage: { include: ["src/**"], reporter: [["text", { skipFull: true, maxCols: 110 }]] },
    // Loading Effect again for each file would take a third of the time.
    isolate: false,
    poolOptions: { forks: { execArgv: LATER_OPTIMISING } },
    maxConcurrency: 10,
    // Generous, since no test measures speed and a busy machine must not fail one.
    testTimeout: 60_000,
    hookTimeout: 180_000,
  },
})
