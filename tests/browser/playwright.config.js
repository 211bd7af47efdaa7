import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../target/browser-tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "dot",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 20_000,
    // Animations only delay a test. Those that are about motion turn it back on.
    reducedMotion: "reduce",
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
