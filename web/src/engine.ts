import { checkArray, checkCells, checkChoice, unsigned64 } from "./checks.js";
import { CELLS, cellsOf, Core } from "./core.js";
import { hintOf, lineOf, ratedOf, solvedOf, stepOf } from "./results.js";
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
const USUAL_LIMIT = 1_000_000;
/** About a gigabyte of strings. */
const MOST_GENERATED = 10_000_000;
const CLASHING = new Uint8Array(CELLS).fill(1);
const encoder = new TextEncoder();

/** Calls `work` on each chunk of `total` puzzles, and frees what it allocates. */
function inChunks(core: Core, total: number, work: (first: number, count: number) => void): void {
  for (let first = 0; first < total; first += CHUNK_PUZZLES)
    core.scoped(() => {
      work(first, Math.min(CHUNK_PUZZLES, total - first));
    });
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
    inChunks(core, total, (first, count) => {
      const givens = core.store(puzzles.subarray(first * CELLS, (first + count) * CELLS));
      const [verdicts, solutions] = [core.allocate(count), core.allocate(count * CELLS)];
      core.check(core.exports.web_solve(core.context, givens, 0, count, verdicts, solutions));
      batch.verdicts.set(core.bytes(verdicts, count), first);
      batch.solutions.set(core.bytes(solutions, count * CELLS), first * CELLS);
    });
    return batch;
  }

  /** Solves many in one batch. A PuzzleError names the index of the first that is no puzzle. */
  solveAll(puzzles: readonly PuzzleInput[]): Solved[] {
    const { cells, marked } = this.gather(puzzles);
    const { verdicts, solutions } = this.solveBatch(cells);
    return Array.from(verdicts, (code, index): Solved => {
      const withMarks = marked.get(index);
      return withMarks ? this.solve(withMarks) : solvedOf(code, solutions, index);
    });
  }

  /** The number of solutions, or `limit` once that many are found. */
  count(puzzle: PuzzleInput, limit = USUAL_LIMIT): number {
    const { core } = this;
    const most = unsigned64(limit, 1n, "limit");
    return this.withPuzzle(puzzle, (givens, marks) => {
      const [verdict, count] = [core.views.verdict.byteOffset, core.views.count.byteOffset];
      core.check(core.exports.web_count(core.context, givens, marks, 1, most, verdict, count));
      return Number(core.views.count[0]);
    });
  }

  /** Counts for many in one batch. A PuzzleError names the index of the first that is no puzzle. */
  countAll(puzzles: readonly PuzzleInput[], limit = USUAL_LIMIT): number[] {
    const { core } = this;
    const most = unsigned64(limit, 1n, "limit");
    const { cells, marked } = this.gather(puzzles);
    const results: number[] = [];
    inChunks(core, puzzles.length, (first, count) => {
      const givens = core.store(cells.subarray(first * CELLS, (first + count) * CELLS));
      const [verdicts, counts] = [core.allocate(count), core.allocate(8 * count)];
      core.check(core.exports.web_count(core.context, givens, 0, count, most, verdicts, counts));
      for (const found of new BigUint64Array(core.views.bytes.buffer, counts, count))
        results.push(Number(found));
    });
    for (const [index, input] of marked) results[index] = this.count(input, limit);
    return results;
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
  generate(recipe?: Recipe): string {
    return this.generateMany(1, recipe)[0] ?? "";
  }

  /** Makes many in one batch. With a seed, a longer list begins with the shorter. */
  generateMany(total: number, { level, symmetry = "none", seed }: Recipe = {}): string[] {
    const { core } = this;
    if (!Number.isInteger(total) || total < 0 || total > MOST_GENERATED)
      throw new RangeError(
        `the number of puzzles must be a whole number from 0 to ${MOST_GENERATED}`,
      );
    if (level !== undefined) checkChoice(level, LEVELS, "level");
    checkChoice(symmetry, SYMMETRIES, "symmetry");
    const flag = (1 << SYMMETRIES.indexOf(symmetry)) >> 1;
    const start = unsigned64(seed ?? Math.floor(Math.random() * 2 ** 53), 0n, "seed");
    const lines: string[] = [];
    inChunks(core, total, (first, count) => {
      const name = core.store(encoder.encode(`${level ?? ""}\0`));
      const givens = core.allocate(count * CELLS);
      core.check(core.exports.web_generate(core.context, name, start, flag, first, count, givens));
      for (let k = 0; k < count; k++)
        lines.push(lineOf(core.views.bytes, givens + k * CELLS, CELLS));
    });
    return lines;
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

  /** The puzzles as a batch, and by index those with marks, which it cannot hold. */
  private gather(puzzles: readonly PuzzleInput[]): {
    cells: Uint8Array;
    marked: Map<number, PuzzleInput>;
  } {
    checkArray(puzzles);
    const cells = new Uint8Array(puzzles.length * CELLS);
    const marked = new Map<number, PuzzleInput>();
    for (const [index, input] of puzzles.entries()) {
      try {
        this.withPuzzle(input, (_, marks) => {
          if (marks) marked.set(index, input);
          // Givens alone could take very long, so a grid that clashes keeps the place.
          cells.set(marks ? CLASHING : this.core.views.givens, index * CELLS);
        });
      } catch (error) {
        if (!(error instanceof PuzzleError)) throw error;
        throw new PuzzleError(`puzzles[${index}]: ${error.message}`);
      }
    }
    return { cells, marked };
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
