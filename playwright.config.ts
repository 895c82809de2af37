import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/launch";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "target/test-results",
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: "100%",
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions,
    locale: "en-US",
    viewport: { width: 1280, height: 900 },
    serviceWorkers: "block",
    actionTimeout: 20_000,
  },
});
