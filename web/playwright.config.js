import { execSync } from "node:child_process";

import { defineConfig } from "@playwright/test";

const executablePath =
  process.env.CHROMIUM || execSync("command -v chromium", { encoding: "utf8" }).trim();

export default defineConfig({
  testMatch: "tests/*.spec.js",
  workers: 1,
  reporter: "dot",
  forbidOnly: true,
  use: { viewport: { width: 1040, height: 720 }, launchOptions: { executablePath } },
});
