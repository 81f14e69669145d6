import { expect } from "@playwright/test";

import { Player, test } from "./player.js";
import { EASY, PUZZLE, startServer } from "./support.js";

test("a game and its history survive a reload with the server gone", async ({ page, player }) => {
  const server = await startServer();
  try {
    await player.open(`${server.url}#p=${PUZZLE}`);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
  } finally {
    await server.stop();
  }
  await player.enter(1, 1, 9);
  await player.press("Fill marks");
  await page.reload();
  await expect(player.about).toContainText("Hard 4.2");
  await expect(player.cell(1, 5)).toHaveAccessibleName(/marks 2 6 8$/);
  await player.press("Undo");
  await expect(player.cell(1, 5)).toHaveAccessibleName(/empty$/);
  await expect(player.cell(1, 1)).toHaveText("9");
});

test("sharing, pasting and links, good or bad, lose no game", async ({ context, page, player }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open();
  await player.enter(1, 1, 9);
  await player.press("Share");
  await expect(player.status).toContainText("Link copied");
  expect(new URL(await page.evaluate(() => navigator.clipboard.readText())).hash).toBe(
    `#p=${PUZZLE}`,
  );

  await page.goto("/#p=<b>123</b>");
  await expect(player.status).toContainText("This link holds no puzzle");
  await expect(player.cell(1, 1)).toHaveText("9");

  await page.goto(`/#p=${EASY}`);
  await expect(player.status).toContainText("previous game is saved");
  expect(await player.line()).toBe(EASY);
  await player.press("New puzzle");
  await page.getByRole("button", { name: /of 81 filled/ }).click();
  await expect(player.cell(1, 1)).toHaveText("9");

  await page.evaluate((text) => navigator.clipboard.writeText(text), EASY);
  await player.keys("Control+v");
  await expect(player.about).toContainText("Easy");
  await page.goBack();
  await expect(player.cell(1, 1)).toHaveText("9");

  await page.goForward();
  await player.press("New puzzle");
  const remove = page.getByRole("button", { name: /^Delete/ });
  for (const [answer, left] of [
    ["dismiss", 1],
    ["accept", 0],
  ]) {
    page.once("dialog", (dialog) => dialog[answer]());
    await remove.click();
    await expect(remove).toHaveCount(left);
  }
});

test("two tabs keep each other's moves", async ({ context, player }) => {
  await player.open();
  const other = new Player(await context.newPage());
  await other.open("/");
  await other.enter(1, 1, 9);
  await expect(player.cell(1, 1)).toHaveText("9");
  await player.enter(1, 5, 6);
  await expect.poll(() => other.line()).toMatch(/^93456/);
});

test("a damaged game is set aside, and a failed save is reported", async ({ page, player }) => {
  await player.open();
  const damaged = '{"entries": [1]}';
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [`ninefold.1.game.${PUZZLE}`, damaged],
  );
  await page.reload();
  await expect(player.status).toContainText("was damaged");
  expect(
    await page.evaluate((key) => localStorage.getItem(key), `ninefold.1.damaged.${PUZZLE}`),
  ).toBe(damaged);

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await player.enter(1, 1, 9);
  await expect(player.cell(1, 1)).toHaveText("9");
  await expect(page.getByText("refuses to save")).toBeVisible();
});
