/** What the page's tests share: a server, and a player's ways of acting. */
import { test as base, expect } from "@playwright/test";

import { PUZZLE, startServer } from "./support.js";

export class Player {
  constructor(page) {
    this.page = page;
    this.status = page.getByRole("status");
    this.about = page.locator("#about");
  }

  async open(address = `/#p=${PUZZLE}`) {
    await this.page.goto(address);
    await expect(this.about).toContainText("·");
  }

  cell(row, column) {
    return this.page.locator(".cell").nth(9 * row + column - 10);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async enter(row, column, digit) {
    await this.cell(row, column).click();
    await this.keys(String(digit));
  }

  /** The grid as a screen reader hears it. */
  line() {
    return this.page.$$eval(".cell", (cells) =>
      cells.map((cell) => /: (\d)/.exec(cell.getAttribute("aria-label"))?.[1] ?? ".").join(""),
    );
  }
}

export const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  player: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(new Player(page));
    expect(errors).toEqual([]);
  },
});
