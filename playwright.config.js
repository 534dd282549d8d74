import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/browsers.mjs";

export default defineConfig({
  testDir: "tests/e2e",
  workers: 1,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  // Repainting part of a tile rounds edges differently, and tests compare screenshots exactly.
  use: {
    viewport: { width: 1280, height: 720 },
    launchOptions: { ...chromiumOptions(), args: ["--disable-partial-raster"] },
  },
});
