import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    projects: [
      { test: { name: "core", include: ["packages/core/src/**/*.test.ts"], testTimeout: 60_000 } },
      {
        test: {
          name: "system",
          include: ["{apps,packages}/*/src/**/*.test.ts", "tests/**/*.test.ts"],
          exclude: ["packages/core/**", "**/node_modules/**"],
          globalSetup: ["tests/support/global-setup.ts"],
          // Generous on purpose: these bound a hang, and say nothing about speed.
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 30_000, interval: 50 } },
        },
      },
    ],
  },
});
