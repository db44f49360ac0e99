import { defineConfig } from "vitest/config"

export default defineConfig({
  test: {
    include: ["test/package/*.test.ts"],
    globalSetup: "test/package/bundleFirst.mjs",
    testTimeout: 300_000,
    hookTimeout: 600_000,
  },
})
