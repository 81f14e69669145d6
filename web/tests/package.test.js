import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";

import { solves } from "./support.js";

const web = fileURLToPath(new URL("..", import.meta.url));
const { NINEFOLD_CORPUS: corpus } = process.env;
const file = corpus ? join(corpus, "puzzles/top1465.txt") : join(web, "../examples/puzzles.txt");

const CONSUMER = `
import { load, type Solved } from "ninefold";
export async function solveLines(lines: string[]): Promise<Solved[]> {
  return (await load()).solveAll(lines);
}`;
const MAIN = `
import { readFileSync } from "node:fs";
import { solveLines } from "./consumer.js";
console.log(JSON.stringify(await solveLines(readFileSync(0, "utf8").split("\\n"))));`;

test("the tarball installs elsewhere, has types, and solves a file", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "ninefold-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const run = (command, args, options) =>
    execFileSync(command, args, { cwd: folder, encoding: "utf8", ...options });

  // Packing would else rebuild the files that the other tests are reading.
  run("npm", ["pack", "--silent", "--ignore-scripts", "--pack-destination", folder], { cwd: web });
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  run("npm", ["install", "--silent", "--offline", "--no-audit", `./${tarball}`]);

  writeFileSync(join(folder, "consumer.ts"), CONSUMER);
  writeFileSync(join(folder, "main.js"), MAIN);
  run(join(web, "node_modules/.bin/tsc"), [
    "--strict",
    "--module",
    "nodenext",
    "--skipDefaultLibCheck",
    "consumer.ts",
  ]);
  const puzzles = readFileSync(file, "utf8").match(/^[\d.]{81}/gm);
  const results = JSON.parse(run(process.execPath, ["main.js"], { input: puzzles.join("\n") }));
  assert.equal(results.length, puzzles.length);
  for (const [index, puzzle] of puzzles.entries())
    assert.ok(solves(results[index].solution, puzzle));
});
