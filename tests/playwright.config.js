import { defineConfig } from "@playwright/test";
import { findTestChromium } from "../scripts/tools.js";
import { QUIET_CHROMIUM } from "./support/servers.js";

export default defineConfig({
  testDir: "browser",
  outputDir: "../test-results",
  fullyParallel: true,
  workers: 2,
  // Generous: these limits only catch a hang. Speed is the benchmark's business.
  timeout: 600_000,
  expect: { timeout: 20_000 },
  reporter: "dot",
  use: {
    actionTimeout: 20_000,
    // Saving the site for offline use takes longer than most tests. Those of it allow it.
    serviceWorkers: "block",
    locale: "en-US",
    viewport: { width: 1000, height: 900 },
    launchOptions: { executablePath: findTestChromium(), args: QUIET_CHROMIUM },
  },
});
