import { defineConfig } from "@playwright/test";
import { launchOptions } from "./browsers.js";

export default defineConfig({
  outputDir: "../../build/playwright",
  reporter: "list",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: { launchOptions: launchOptions(), viewport: { width: 800, height: 900 } },
  projects: [
    { name: "browser", testDir: "../../tests/browser", testMatch: "*.spec.js" },
    {
      name: "hosts",
      testDir: "../../tests/package",
      testMatch: "*.spec.js",
      timeout: 600_000,
      workers: 1,
    },
  ],
});
