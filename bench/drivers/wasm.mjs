// Times one call of the npm package. bench/interfaces.py describes the arguments.
import { readFileSync } from "node:fs";

import { formatLine, load } from "../../web/dist/node.js";

// The first passes run before the optimising compiler has replaced the quick one's code.
const SECONDS = 0.3;
const CELLS = 81;

const [call = "", file = "", grouping] = process.argv.slice(2);
const engine = await load();
const lines = readFileSync(file, "utf8").trim().split("\n");

/** @returns {Uint8Array} */
function allCells() {
  const cells = new Uint8Array(CELLS * lines.length);
  for (const [index, line] of lines.entries()) cells.set(engine.parse(line).givens, CELLS * index);
  return cells;
}

/** @returns {Uint8Array[]} */
function grids() {
  return lines.map((line) => Uint8Array.from(engine.parse(line).givens));
}

/**
 * A call that takes only one puzzle makes a batch by keeping its results.
 * @template Input
 * @param {Input[]} inputs
 * @param {(input: Input, index: number) => unknown} work
 * @returns {() => unknown}
 */
function passOver(inputs, work) {
  return grouping === "each" ? () => inputs.forEach(work) : () => inputs.map(work);
}

/** Each gets its input ready, and returns one pass. @type {Record<string, () => () => unknown>} */
const CALLS = {
  solve() {
    if (grouping === "each") return passOver(grids(), (grid) => engine.solve(grid));
    const cells = allCells();
    return () => engine.solveBatch(cells);
  },
  solve_text() {
    if (grouping === "each") return passOver(lines, (line) => engine.solve(line));
    return () => engine.solveAll(lines);
  },
  count: () => passOver(lines, (line) => engine.count(line)),
  rate: () => passOver(lines, (line) => engine.rate(line)),
  explain: () => passOver(lines, (line) => engine.explain(line)),
  hint: () => passOver(lines, (line) => engine.hint(line)),
  generate: () => passOver(lines, (_, seed) => engine.generate({ seed })),
  candidates: () => passOver(lines, (line) => engine.candidates(line)),
  clashes: () => passOver(lines, (line) => engine.clashes(line)),
  parse: () => passOver(lines, (line) => engine.parse(line)),
  format: () => passOver(grids(), formatLine),
};

/**
 * @param {() => unknown} pass
 * @returns {number}
 */
function bestSeconds(pass) {
  let best = Infinity;
  const end = performance.now() + 1000 * SECONDS;
  for (let start = performance.now(); start < end; start = performance.now()) {
    pass();
    best = Math.min(best, performance.now() - start);
  }
  return best / 1000;
}

const prepare = CALLS[call];
console.log(prepare ? bestSeconds(prepare()) : "absent");
