// Prints how fast the WebAssembly engine solves a file in batch, with proof of uniqueness.
// Usage: node bench/wasm.mjs FILE, after `scripts/web build`. FILE has one puzzle a line.
import { readFileSync } from "node:fs";

import { load, VERDICTS } from "../web/dist/node.js";

const ROUNDS = 5;

const [file] = process.argv.slice(2);
if (!file) {
  console.error("usage: node bench/wasm.mjs FILE");
  process.exit(2);
}

const engine = await load();
const lines = readFileSync(file, "utf8")
  .split("\n")
  .filter((line) => /^\s*[^#\s]/.test(line));
const puzzles = new Uint8Array(81 * lines.length);
for (const [index, line] of lines.entries()) puzzles.set(engine.parse(line).givens, 81 * index);

// An untimed round lets the optimising compiler replace the quick one's code.
const unique = engine.solveBatch(puzzles).verdicts.filter((code) => VERDICTS[code] === "unique");
const rates = Array.from({ length: ROUNDS }, () => {
  const start = performance.now();
  engine.solveBatch(puzzles);
  return Math.round((1000 * lines.length) / (performance.now() - start));
}).sort((a, b) => a - b);
console.log(
  `${rates[ROUNDS >> 1]} puzzles/s (median of ${ROUNDS}, ${rates[0]} to ${rates.at(-1)}); ` +
    `${unique.length} of ${lines.length} unique`,
);
