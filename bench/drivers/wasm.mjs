// Times one call of the npm package. bench/interfaces.py describes the arguments.
import { readFileSync } from "node:fs";

import { formatLine, load } from "../../web/dist/node.js";

const SECONDS = 0.2;
const CELLS = 81;
const ZERO = "0".charCodeAt(0);

const [call = "", file = "", grouping] = process.argv.slice(2);
const engine = await load();
const text = readFileSync(file);

/** @returns {string[]} */
const lines = () => text.toString().trim().split("\n");

/** Goes without strings, whose memory would hide that of the call. @returns {Uint8Array} */
function allCells() {
  const cells = new Uint8Array((text.length / (CELLS + 1)) * CELLS);
  for (let cell = 0; cell < cells.length; cell++)
    cells[cell] = Math.max(0, (text[cell + Math.floor(cell / CELLS)] ?? 0) - ZERO);
  return cells;
}

/** @returns {Uint8Array[]} */
function grids() {
  const cells = allCells();
  return Array.from({ length: cells.length / CELLS }, (_, index) =>
    cells.subarray(CELLS * index, CELLS * (index + 1)),
  );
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
    if (grouping === "each") return passOver(lines(), (line) => engine.solve(line));
    const puzzles = lines();
    return () => engine.solveAll(puzzles);
  },
  count() {
    if (grouping === "each") return passOver(lines(), (line) => engine.count(line));
    const puzzles = lines();
    return () => engine.countAll(puzzles);
  },
  rate: () => passOver(lines(), (line) => engine.rate(line)),
  explain: () => passOver(lines(), (line) => engine.explain(line)),
  hint: () => passOver(lines(), (line) => engine.hint(line)),
  generate() {
    if (grouping === "each") return passOver(lines(), (_, seed) => engine.generate({ seed }));
    const total = lines().length;
    return () => engine.generateMany(total, { seed: 1 });
  },
  candidates: () => passOver(lines(), (line) => engine.candidates(line)),
  clashes: () => passOver(lines(), (line) => engine.clashes(line)),
  parse: () => passOver(lines(), (line) => engine.parse(line)),
  parse_pasted: () =>
    passOver(lines(), (line) => engine.parse(`Puzzle of the day\n${line}`, { pasted: true })),
  format: () => passOver(grids(), formatLine),
};

/**
 * @param {() => unknown} pass
 * @returns {number}
 */
function bestSeconds(pass) {
  let best = Infinity;
  const end = performance.now() + 1000 * SECONDS;
  for (let passes = 0; passes < 2 || performance.now() < end; passes++) {
    const start = performance.now();
    pass();
    best = Math.min(best, performance.now() - start);
  }
  return best / 1000;
}

const prepare = CALLS[call];
console.log(prepare ? bestSeconds(prepare()) : "absent");
