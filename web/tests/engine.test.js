import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

import { formatLine, LEVELS, load, PuzzleError, VERDICTS } from "../dist/node.js";
import { EASY, PUZZLE, solves } from "./support.js";

const engine = await load();
const EMPTY = ".".repeat(81);
const CLASHING = `3${PUZZLE.slice(1)}`;
const { solution } = engine.solve(PUZZLE);

test("the package has the core's version", () => {
  const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url)));
  assert.equal(engine.version, version);
});

test("solve takes each form of puzzle, and tells the verdicts apart", () => {
  assert.ok(solves(solution, PUZZLE));
  const { givens } = engine.parse(PUZZLE);
  for (const form of [
    PUZZLE.replace(/.{9}/g, "$&\r\n"),
    givens,
    Uint8Array.from(givens),
    { givens },
  ])
    assert.deepEqual(engine.solve(form), { verdict: "unique", solution });
  assert.deepEqual(engine.solve(EMPTY), { verdict: "multiple", solution: null });
  assert.deepEqual(engine.solve(CLASHING), { verdict: "none", solution: null });
});

test("solveAll keeps order and heeds pencil marks", () => {
  const marked = { givens: Array(81).fill(0), marks: engine.candidates(PUZZLE) };
  const results = engine.solveAll([EMPTY, PUZZLE, CLASHING, marked]);
  assert.deepEqual(
    results.map((result) => result.solution ?? result.verdict),
    ["multiple", solution, "none", solution],
  );
  assert.deepEqual(engine.solveAll([]), []);
});

test("a batch of several chunks keeps each answer in its place", () => {
  const lines = [PUZZLE, EASY, CLASHING];
  const grids = lines.map((line) => engine.parse(line).givens);
  const expected = lines.map((line) => engine.solve(line).solution ?? EMPTY);
  const count = 70_000;
  const cells = new Uint8Array(81 * count);
  for (let k = 0; k < count; k++) cells.set(grids[k % 3], 81 * k);
  cells[81 * 2] = 10;
  const { verdicts, solutions } = engine.solveBatch(cells);
  for (let k = 0; k < count; k++) {
    assert.equal(VERDICTS[verdicts[k]], k === 2 ? "invalid" : k % 3 === 2 ? "none" : "unique");
    assert.equal(formatLine(solutions.subarray(81 * k, 81 * k + 81)), expected[k % 3]);
  }
});

test("count is exact below its limit", () => {
  assert.deepEqual(
    [CLASHING, PUZZLE, EMPTY].map((line) => engine.count(line, 50_000)),
    [0, 1, 50_000],
  );
});

test("countAll keeps order across chunks, and heeds the limit and pencil marks", () => {
  const marked = { givens: Array(81).fill(0), marks: engine.candidates(PUZZLE) };
  assert.deepEqual(engine.countAll([CLASHING, EMPTY, marked, PUZZLE], 5000), [0, 5000, 1, 1]);
  assert.deepEqual(engine.countAll([marked], Number.MAX_SAFE_INTEGER), [1]);
  const lines = Array.from({ length: 40_000 }, (_, k) => [CLASHING, PUZZLE, EMPTY][k % 3]);
  assert.ok(engine.countAll(lines, 2).every((count, k) => count === k % 3));
  assert.equal(engine.countAll(lines, 2).length, lines.length);
  assert.deepEqual(engine.countAll([]), []);
});

test("generateMany extends generate, and repeats nothing in a later chunk", () => {
  const recipe = { symmetry: "rotate90", seed: 3 };
  const lines = engine.generateMany(33_000, recipe);
  assert.equal(new Set(lines).size, 33_000);
  assert.deepEqual(new Set(engine.countAll(lines)), new Set([1]));
  assert.deepEqual(engine.generateMany(5, recipe), lines.slice(0, 5));
  assert.equal(engine.generate(recipe), lines[0]);
  assert.deepEqual(engine.generateMany(0), []);
});

test("generate meets each level and the symmetry, and repeats by seed", () => {
  for (const level of LEVELS)
    assert.equal(engine.rate(engine.generate({ level, seed: 7 })).rating.level, level);
  assert.equal(engine.generate({ level: "hard", symmetry: "rotate180", seed: 1n }), PUZZLE);
  const rows = engine.generate({ symmetry: "flip" }).replace(/\d/g, "x").match(/.{9}/g);
  assert.deepEqual(rows, [...rows].reverse());
  assert.notEqual(engine.generate(), engine.generate());
});

test("every step of an explanation agrees with the solution", () => {
  const { steps, rating } = engine.explain(PUZZLE);
  assert.deepEqual(rating, {
    hardest: 4.2,
    pearl: 1.2,
    diamond: 1.2,
    level: "hard",
    technique: "XY-Wing",
  });
  const grid = engine.parse(PUZZLE).givens;
  for (const step of steps) {
    assert.deepEqual(step.grid, grid);
    for (const { cell, digit } of step.removals) assert.notEqual(String(digit), solution[cell]);
    if (step.placement) grid[step.placement.cell] = step.placement.digit;
  }
  assert.equal(formatLine(grid), solution);
  assert.deepEqual(engine.explain(EMPTY), { verdict: "multiple", rating: null, steps: [] });
});

test("a hint gives a mistake before a step", () => {
  assert.deepEqual(engine.hint(PUZZLE).step.placement, { cell: 21, digit: 3 });
  const hint = engine.hint(`+7${PUZZLE.slice(1)}`);
  assert.deepEqual([hint.kind, hint.mistake], ["wrong_digit", { cell: 0, digit: 7 }]);
  assert.equal(engine.hint(solution).kind, "solved");
});

test("clashes lists every cell involved", () => {
  assert.deepEqual(engine.clashes(CLASHING), [0, 1]);
  assert.deepEqual(engine.clashes(solution), []);
});

test("bad input is refused with its cause, and the engine goes on", () => {
  for (const bad of [
    "",
    "123",
    ".".repeat(256),
    [1],
    Array(81).fill(256),
    Array(81).fill(0.5),
    null,
    5,
    {},
  ])
    assert.throws(() => engine.solve(bad), PuzzleError);
  assert.throws(() => engine.solveAll([PUZZLE, "123"]), /puzzles\[1\]: 3 cells/);
  assert.throws(() => engine.solveBatch(new Uint8Array(80)), PuzzleError);
  assert.throws(() => engine.count(PUZZLE, 0), RangeError);
  assert.throws(() => engine.countAll([PUZZLE, "123"]), /puzzles\[1\]: 3 cells/);
  for (const call of ["solveAll", "countAll"])
    for (const puzzles of [PUZZLE, new Set([PUZZLE]), undefined])
      assert.throws(() => engine[call](puzzles), { name: "PuzzleError", message: /in an array/ });
  for (const total of [-1, 0.5, "3", undefined, 1e9])
    assert.throws(() => engine.generateMany(total), RangeError);
  for (const recipe of [{ level: "tough" }, { symmetry: "spiral" }, { seed: -1 }, { seed: 0.5 }])
    assert.throws(() => engine.generate(recipe), RangeError);
  assert.equal(engine.solve(PUZZLE).solution, solution);
});
