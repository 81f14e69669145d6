import { CELLS, cellsOf, Core } from "./core.js";
import { hintOf, ratedOf, stepOf, verdictOf } from "./results.js";
import { LEVELS, PuzzleError, SYMMETRIES } from "./types.js";
import type {
  Explanation,
  Hint,
  Puzzle,
  PuzzleInput,
  Rated,
  Recipe,
  Solved,
  SolvedBatch,
} from "./types.js";

const ALL_MARKS = 0x1ff;
/** Enough to keep the lanes full, while the module's memory stays small. */
const CHUNK_PUZZLES = 32768;
const encoder = new TextEncoder();
const decoder = new TextDecoder();
/** Reused, since making a typed array takes longer than filling it. */
const usualLine = new Uint8Array(CELLS);

function checkCells(values: ArrayLike<number> | undefined, most: number, name: string): void {
  if (typeof values === "string") throw new PuzzleError(`${name} must be 81 numbers, not a text`);
  if (values?.length !== CELLS)
    throw new PuzzleError(`${name} must be 81 numbers, not ${values?.length ?? 0}`);
  for (let cell = 0; cell < CELLS; cell++) {
    const value = values[cell] ?? NaN;
    if (!Number.isInteger(value) || value < 0 || value > most)
      throw new PuzzleError(`${name}[${cell}] is ${value}, not a whole number from 0 to ${most}`);
  }
}

function unsigned64(value: number | bigint, least: bigint, name: string): bigint {
  const whole = typeof value === "bigint" || Number.isSafeInteger(value) ? BigInt(value) : -1n;
  if (whole < least || whole >= 1n << 64n)
    throw new RangeError(`${name} must be a whole number from ${least} to 2^64 - 1`);
  return whole;
}

function checkChoice(value: string, choices: readonly string[], name: string): void {
  if (!choices.includes(value))
    throw new RangeError(`unknown ${name} "${value}": choose from ${choices.join(", ")}`);
}

function lineOf(cells: ArrayLike<number>, first: number, length: number): string {
  const line = length === CELLS ? usualLine : new Uint8Array(length);
  for (let cell = 0; cell < length; cell++) {
    const digit = cells[first + cell] || 0;
    // "." is two below "0". Arithmetic, since a branch on blanks is often mispredicted.
    line[cell] = 48 + digit - 2 * Number(!digit);
  }
  return decoder.decode(line);
}

/** A grid as 81 characters, with "." for a blank. */
export function formatLine(grid: ArrayLike<number>): string {
  return lineOf(grid, 0, grid.length);
}

function solvedOf(code: number | undefined, solutions: Uint8Array, index: number): Solved {
  const verdict = verdictOf(code);
  return verdict === "unique"
    ? { verdict, solution: lineOf(solutions, index * CELLS, CELLS) }
    : { verdict, solution: null };
}

/** The engine. Each call blocks its thread until it is done, so give long ones to a worker. */
export class Ninefold {
  private constructor(private readonly core: Core) {}

  /** Makes an engine from ninefold.wasm, as bytes or compiled. */
  static async from(wasm: WebAssembly.Module | BufferSource): Promise<Ninefold> {
    const module = wasm instanceof WebAssembly.Module ? wasm : await WebAssembly.compile(wasm);
    return new Ninefold(await Core.instantiate(module));
  }

  get version(): string {
    return this.core.text(this.core.exports.ninefold_version());
  }

  /**
   * Reads one puzzle: a line, a ruled grid or a grid of candidates. Throws a PuzzleError.
   * With `pasted`, a title, an id or a rating beside it is skipped.
   */
  parse(text: string, { pasted = false } = {}): { givens: number[]; marks?: number[] } {
    const { core } = this;
    return core.scoped(() => {
      const hasMarks = this.loadText(text, pasted);
      const givens = cellsOf(core.views.givens);
      return hasMarks ? { givens, marks: cellsOf(core.views.marks) } : { givens };
    });
  }

  /** Solves a puzzle, and proves whether its solution is the only one. */
  solve(puzzle: PuzzleInput): Solved {
    const { core } = this;
    return this.withPuzzle(puzzle, (givens, marks) => {
      const [verdict, solution] = [core.views.verdict.byteOffset, core.views.solution.byteOffset];
      core.check(core.exports.web_solve(core.context, givens, marks, 1, verdict, solution));
      return solvedOf(core.views.verdict[0], core.views.solution, 0);
    });
  }

  /** The fastest way to solve many: 81 digits for each, back to back, with 0 for a blank. */
  solveBatch(puzzles: Uint8Array): SolvedBatch {
    if (!(puzzles instanceof Uint8Array) || puzzles.length % CELLS)
      throw new PuzzleError("a batch must be a Uint8Array with 81 cells for each puzzle");
    const { core } = this;
    const total = puzzles.length / CELLS;
    const batch = { verdicts: new Uint8Array(total), solutions: new Uint8Array(puzzles.length) };
    for (let first = 0; first < total; first += CHUNK_PUZZLES) {
      const count = Math.min(CHUNK_PUZZLES, total - first);
      core.scoped(() => {
        const givens = core.store(puzzles.subarray(first * CELLS, (first + count) * CELLS));
        const [verdicts, solutions] = [core.allocate(count), core.allocate(count * CELLS)];
        core.check(core.exports.web_solve(core.context, givens, 0, count, verdicts, solutions));
        batch.verdicts.set(core.bytes(verdicts, count), first);
        batch.solutions.set(core.bytes(solutions, count * CELLS), first * CELLS);
      });
    }
    return batch;
  }

  /** Solves many in one batch. A PuzzleError names the index of the first that is no puzzle. */
  solveAll(puzzles: readonly PuzzleInput[]): Solved[] {
    const cells = new Uint8Array(puzzles.length * CELLS);
    const marked = new Map<number, PuzzleInput>();
    for (const [index, input] of puzzles.entries()) {
      try {
        this.withPuzzle(input, (_, marks) => {
          cells.set(this.core.views.givens, index * CELLS);
          if (marks) marked.set(index, input);
        });
      } catch (error) {
        if (!(error instanceof PuzzleError)) throw error;
        throw new PuzzleError(`puzzles[${index}]: ${error.message}`);
      }
    }
    const { verdicts, solutions } = this.solveBatch(cells);
    return Array.from(verdicts, (code, index): Solved => {
      const withMarks = marked.get(index);
      return withMarks ? this.solve(withMarks) : solvedOf(code, solutions, index);
    });
  }

  /** The number of solutions, or `limit` once that many are found. */
  count(puzzle: PuzzleInput, limit = 1_000_000): number {
    const { core } = this;
    const most = unsigned64(limit, 1n, "limit");
    return this.withPuzzle(puzzle, (givens, marks) => {
      const count = core.views.count.byteOffset;
      core.check(core.exports.web_count(core.context, givens, marks, most, count));
      return Number(core.views.count[0]);
    });
  }

  rate(puzzle: PuzzleInput): Rated {
    const { core } = this;
    return this.withPuzzle(puzzle, (givens, marks) => {
      core.check(core.exports.web_rate(core.context, givens, marks, false));
      return ratedOf(core.results()[0]);
    });
  }

  /** The steps that a person could take, always the easiest first. */
  explain(puzzle: PuzzleInput): Explanation {
    const { core } = this;
    return this.withPuzzle(puzzle, (givens, marks) => {
      core.check(core.exports.web_rate(core.context, givens, marks, true));
      const records = core.results();
      return { ...ratedOf(records.at(-1) ?? records[0]), steps: records.slice(0, -1).map(stepOf) };
    });
  }

  /** A mistake in a game, or else its easiest step. A blank with one mark is an entered digit. */
  hint(game: PuzzleInput): Hint {
    const { core } = this;
    return this.withPuzzle(game, (givens, marks) => {
      core.check(core.exports.web_hint(core.context, givens, marks));
      const [hint, step] = core.results();
      return hintOf(hint, step);
    });
  }

  /** A puzzle with one solution. The same recipe and seed give the same puzzle everywhere. */
  generate({ level, symmetry = "none", seed }: Recipe = {}): string {
    const { core } = this;
    if (level !== undefined) checkChoice(level, LEVELS, "level");
    checkChoice(symmetry, SYMMETRIES, "symmetry");
    const symmetryFlag = (1 << SYMMETRIES.indexOf(symmetry)) >> 1;
    const start = unsigned64(seed ?? Math.floor(Math.random() * 2 ** 53), 0n, "seed");
    return core.scoped(() => {
      const name = core.store(encoder.encode(`${level ?? ""}\0`));
      const givens = core.allocate(CELLS);
      core.check(core.exports.web_generate(core.context, name, start, symmetryFlag, givens));
      return formatLine(core.bytes(givens, CELLS));
    });
  }

  /** Pencil marks: each given's digit, and for each blank those that no given rules out. */
  candidates(puzzle: PuzzleInput): number[] {
    const { core } = this;
    return this.withPuzzle(puzzle, (givens) => {
      core.exports.web_candidates(givens, core.views.marks.byteOffset);
      return cellsOf(core.views.marks);
    });
  }

  /** The cells whose digit is repeated in their row, column or box. */
  clashes(puzzle: PuzzleInput): number[] {
    const { core } = this;
    if (!this.withPuzzle(puzzle, (givens) => core.exports.web_has_clash(givens))) return [];
    const givens = core.views.givens.slice();
    return [...givens.keys()].filter((cell) => {
      const digit = givens[cell];
      if (!digit) return false;
      const allowed = this.candidates(givens.slice().fill(0, cell, cell + 1))[cell] ?? 0;
      return !(allowed & (1 << (digit - 1)));
    });
  }

  /** This and `load` put a puzzle into the module, and return whether it has marks. */
  private loadText(text: string, pasted = false): boolean {
    const { core } = this;
    const [bytes, length] = core.storeText(text);
    const { givens, marks } = core.views;
    const hasMarks = core.exports.web_parse(
      bytes,
      length,
      pasted,
      givens.byteOffset,
      marks.byteOffset,
    );
    const problem = core.problem();
    if (problem) throw new PuzzleError(problem);
    return hasMarks !== 0;
  }

  private load(input: PuzzleInput | null): boolean {
    if (typeof input === "string") return this.loadText(input);
    if (typeof input !== "object" || !input)
      throw new PuzzleError("a puzzle must be a string, 81 numbers or an object with givens");
    const { givens, marks }: Puzzle = "length" in input ? { givens: input } : input;
    checkCells(givens, 9, "givens");
    if (marks) checkCells(marks, ALL_MARKS, "marks");
    this.core.views.givens.set(givens);
    if (marks) this.core.views.marks.set(marks);
    return Boolean(marks);
  }

  private withPuzzle<Result>(
    input: PuzzleInput,
    work: (givens: number, marks: number) => Result,
  ): Result {
    const { core } = this;
    return core.scoped(() => {
      const hasMarks = this.load(input);
      const { givens, marks } = core.views;
      return work(givens.byteOffset, hasMarks ? marks.byteOffset : 0);
    });
  }
}
