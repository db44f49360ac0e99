import { availableParallelism } from "node:os"
import { defineConfig } from "vitest/config"
import { prebuilt } from "./test/support/prebuilt.mjs"

/** Much of a test is waiting for processes, so even two cores have room for three files at once. */
const WORKERS = Math.max(3, availableParallelism() - 1)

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
    maxConcurrency: 10,
    // Generous, since no test measures speed and a busy machine must not fail one.
    testTimeout: 60_000,
    hookTimeout: 180_000,
  },
})
