import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../target/browser-tests",
  testIgnore: process.env.FIREFOX ? [] : ["engines.spec.js"],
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
    // A service worker would hide requests from the tests that tamper with them.
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
