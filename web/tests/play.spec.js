import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

import { test } from "./player.js";
import { EASY, PUZZLE, solves } from "./support.js";

test("a first visit gets a puzzle, and a level makes another", async ({ player }) => {
  await player.open("/");
  await expect(player.about).toContainText("Easy");
  await player.press("New puzzle", "Expert");
  await expect(player.about).toContainText("Expert");
  const puzzle = await player.line();
  await player.press("Solve");
  await expect(player.status).toContainText("Solved");
  expect(solves(await player.line(), puzzle)).toBe(true);
  await player.press("Undo");
  expect(await player.line()).toBe(puzzle);
});

test("the keyboard alone plays, pencils, undoes and takes a hint", async ({ player }) => {
  await player.open();
  await player.keys("Tab", "Tab", "Tab", "Shift+Digit8", "p", "9", "p");
  await expect(player.cell(1, 1)).toHaveAccessibleName("Row 1, column 1: empty, marks 8 9");
  await player.keys("ArrowRight", "5");
  await expect(player.status).toContainText("is given");
  await player.keys("End", "8");
  await expect(player.cell(1, 1)).toHaveAccessibleName(/marks 9$/);
  await player.keys("3");
  await expect(player.cell(1, 2)).toHaveAccessibleName("Row 1, column 2: 3, given, clashes");
  await expect(player.status).toContainText("3 cells clash");
  await player.keys("Control+z", "Control+z", "Control+y");
  await expect(player.cell(1, 9)).toHaveText("8");
  await player.keys("Delete", "h");
  await expect(player.button("Apply")).toBeFocused();
  await player.keys("Enter");
  await expect(player.cell(3, 4)).toHaveAccessibleName("Row 3, column 4: 3");
  await expect(player.cell(1, 9)).toBeFocused();
});

test("bad text is kept and explained, and good text is played", async ({ page, player }) => {
  await player.open();
  const text = page.getByLabel("Paste or type one");
  await player.press("New puzzle");
  await text.fill("<img src=x> 123");
  await player.press("Play it");
  await expect(page.locator("#problem")).toContainText("That is not a puzzle: ");
  await expect(text).toHaveValue("<img src=x> 123");
  expect(await player.line()).toBe(PUZZLE);
  await text.fill(`+9${EASY.slice(1)}`.replaceAll(".", "0"));
  await player.press("Play it");
  expect(await player.line()).toBe(`9${EASY.slice(1)}`);
  await expect(player.cell(1, 1)).toHaveAccessibleName("Row 1, column 1: 9");
});

test("a title, an id or a rating beside the puzzle is ignored", async ({ page, player }) => {
  await player.open();
  const rows = PUZZLE.replaceAll(/.{9}/g, "$&\n");
  for (const [text, puzzle] of [
    [`id7 ${EASY} 3.4`, EASY],
    [`2027-01-02\nA hard one\n${rows}`, PUZZLE],
    [`Today: ${EASY}`, EASY],
    [`# 1\nGrid 01\n${rows}`, PUZZLE],
  ]) {
    await player.press("New puzzle");
    await page.getByLabel("Paste or type one").fill(text);
    await player.press("Play it");
    expect(await player.line()).toBe(puzzle);
  }
});

test("clues typed on the grid become a puzzle", async ({ page, player }) => {
  await player.open();
  await player.press("New puzzle", "Type on the grid");
  await page.keyboard.type("1.1");
  await player.press("Use as puzzle");
  await expect(player.status).toContainText("Mend the clashes");
  await player.cell(1, 3).click();
  await player.press("Erase");
  await player.keys("2");
  await player.press("Use as puzzle", "Solve");
  await expect(player.cell(1, 3)).toHaveAccessibleName("Row 1, column 3: 2, given");
  await expect(player.status).toContainText("more than one solution");
});

test("hints mend a mistake, and then lead to the solution", async ({ page, player }) => {
  await player.open();
  await player.enter(1, 1, 7);
  await player.press("Hint");
  await expect(player.status).toContainText("The 7 in r1c1 is wrong");
  await expect(player.cell(1, 1)).toHaveClass(/mistake/);
  await page.evaluate(async () => {
    const byId = (id) => document.getElementById(id);
    for (let hints = 0; hints < 100 && byId("heading").textContent !== "Solved"; hints++) {
      byId("hint").click();
      while (!byId("cancel").hidden) await new Promise((resolve) => setTimeout(resolve));
      byId("apply").click();
    }
  });
  expect(solves(await player.line(), PUZZLE)).toBe(true);
});

test("an explanation highlights its cells, and leaves the game alone", async ({ page, player }) => {
  await player.open();
  await player.press("Explain");
  await expect(player.status).toContainText(/Step 1 of \d+\s+Hidden single/);
  await expect(player.cell(3, 4)).toHaveClass(/placed/);
  while (!(await player.status.textContent()).includes("XY-Wing")) await player.keys("Enter");
  await expect(page.locator(".pattern")).toHaveCount(3);
  await expect(player.cell(7, 5).locator(".removed")).toHaveText("5");
  await page.screenshot({ path: "test-results/desktop.png" });
  await player.press("Previous");
  await expect(player.status).not.toContainText("XY-Wing");
  await player.keys("Escape");
  expect(await player.line()).toBe(PUZZLE);
});

test.describe("with work that never ends", () => {
  test.use({ serviceWorkers: "block" });

  test("Cancel stops it, and the next job needs no network", async ({ context, page, player }) => {
    const stall =
      'addEventListener("message", ({ data }) => { while (data.method === "generate"); });';
    await page.route("**/worker.js", async (route) =>
      route.fulfill({ body: stall + (await (await route.fetch()).text()) }),
    );
    await player.open();
    await context.setOffline(true);
    await player.press("New puzzle", "Extreme", "Cancel");
    await expect(player.status).toHaveText("Cancelled.");
    await player.press("Solve");
    await expect(player.status).toContainText("Solved");
    expect(solves(await player.line(), PUZZLE)).toBe(true);
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });

  test("it fits, plays by touch and passes axe in both themes", async ({ page, player }) => {
    const audit = async () => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    };
    await player.open();
    for (const target of [
      player.cell(1, 1),
      player.button("Pencil"),
      player.button("8"),
      player.button("Pencil"),
      player.cell(1, 5),
      player.button("3"),
    ])
      await target.tap();
    await expect(player.cell(1, 1)).toHaveAccessibleName(/marks 8/);
    await expect(player.cell(1, 5)).toHaveClass(/clash/);
    await expect(player.status).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const header = await page.locator("header").boundingBox();
    const last = await player.button("New puzzle").boundingBox();
    expect(last.x + last.width).toBeLessThanOrEqual(header.x + header.width);
    await page.screenshot({ path: "test-results/phone.png" });
    await audit();

    await page.emulateMedia({ colorScheme: "dark" });
    await player.press("Undo", "Hint");
    await expect(player.button("Apply")).toBeInViewport({ ratio: 1 });
    await page.screenshot({ path: "test-results/phone-hint.png" });
    await audit();
    await player.press("New puzzle");
    await page.screenshot({ path: "test-results/phone-chooser.png" });
    await audit();
  });
});
