import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";

export default defineConfig({
  testMatch: "*.test.js",
  outputDir: "../target/test-results",
  reporter: "list",
  fullyParallel: true,
  // A test leaves its core idle while it waits for a frame.
  workers: "150%",
  forbidOnly: Boolean(process.env.CI),
  // These only end a test that is stuck. Speed is the benchmark's business.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 30_000,
    launchOptions,
    locale: "en-GB",
    // Drawing is done in software, so only a test of motion turns it on.
    reducedMotion: "reduce",
    screenshot: "only-on-failure",
    // Storing the site is work that only the tests of offline play need.
    serviceWorkers: "block",
    viewport: { width: 900, height: 700 },
  },
});
