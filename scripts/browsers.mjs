// The browsers that tests and benchmarks drive.

import { which } from "./shell.mjs";

/** Playwright's launch options for CHROME, else a Chromium on PATH, else the installed Google Chrome. */
export function chromiumOptions() {
  const executablePath = process.env.CHROME ?? which("chromium", "chromium-browser", "google-chrome");
  return executablePath ? { executablePath } : { channel: "chrome" };
}
