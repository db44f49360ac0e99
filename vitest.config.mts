import { defineConfig } from "vitest/config"

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // These need the npm registry: see `npm run test:package`.
    exclude: ["test/package/**"],
    globalSetup: "test/support/bundleFirst.mjs",
    // Generous, since no test measures speed and a busy machine must not fail one.
    testTimeout: 60_000,
    hookTimeout: 180_000,
  },
})
