import { defineConfig } from "vitest/config"

export default defineConfig({
  test: {
    include: ["test/package/*.test.ts"],
    globalSetup: "test/support/bundleFirst.mjs",
    testTimeout: 300_000,
    hookTimeout: 600_000,
  },
})
