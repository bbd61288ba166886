import { defineConfig } from "@playwright/test";
import { LAUNCH } from "./tools/browser.mjs";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  timeout: 180_000,
  // A first check builds its language's runtime.
  expect: { timeout: 60_000 },
  use: { launchOptions: LAUNCH, viewport: { width: 1360, height: 820 }, actionTimeout: 60_000 },
});
