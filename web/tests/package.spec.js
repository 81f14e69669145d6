import { fileURLToPath } from "node:url";

import { expect } from "@playwright/test";

import { test } from "./player.js";
import { PUZZLE, solves } from "./support.js";

test("the package loads in a browser without a bundler", async ({ page }) => {
  await page.route("**/dist/*", (route) => {
    const file = new URL(`..${new URL(route.request().url()).pathname}`, import.meta.url);
    return route.fulfill({ path: fileURLToPath(file) });
  });
  await page.goto("/icon.svg");
  const { solution } = await page.evaluate(async (puzzle) => {
    const { load } = await import("/dist/index.js");
    return (await load()).solve(puzzle);
  }, PUZZLE);
  expect(solves(solution, PUZZLE)).toBe(true);
});
