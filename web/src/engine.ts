import { Core } from "./core.js";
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

const CELLS = 81;
const ALL_MARKS = 0x1ff;
/** Enough to keep the lanes full, while the module's memory stays small. */
const CHUNK_PUZZLES = 32768;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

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

/** A grid as 81 characters, with "." for a blank. */
export function formatLine(grid: ArrayLike<number>): string {
  const line = new Uint8Array(grid.length);
  for (let cell = 0; cell < line.length; cell++)
    line[cell] = grid[cell] ? 48 + (grid[cell] ?? 0) : 46;
  return decoder.decode(line);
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

  /** Reads one puzzle: a line, a ruled grid or a grid of candidates. Throws a PuzzleError. */
  parse(text: string): { givens: number[]; marks?: number[] } {
    const { core } = this;
    return core.scoped(() => {
      const bytes = encoder.encode(text);
      core.exports.web_parse(core.store(bytes), bytes.length);
      const [fields] = core.results();
      if (fields.text("problem")) throw new PuzzleError(fields.text("problem"));
      const [givens, marks] = [fields.list("givens"), fields.list("marks")];
      return marks.length ? { givens, marks } : { givens };
    });
  }

  /** Solves a puzzle, and proves whether its solution is the only one. */
  solve(puzzle: PuzzleInput): Solved {
    const { core } = this;
    return this.withPuzzle(puzzle, (givens, marks) => {
      const result = core.allocate(1 + CELLS);
      core.check(core.exports.web_solve(core.context, givens, marks, 1, result, result + 1));
      const verdict = verdictOf(core.bytes(result, 1)[0]);
      return verdict === "unique"
        ? { verdict, solution: formatLine(core.bytes(result + 1, CELLS)) }
        : { verdict, solution: null };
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
    const marked = new Map<number, Puzzle>();
    for (const [index, input] of puzzles.entries()) {
      try {
        const puzzle = this.puzzleOf(input);
        cells.set(puzzle.givens, index * CELLS);
        if (puzzle.marks) marked.set(index, puzzle);
      } catch (error) {
        if (!(error instanceof PuzzleError)) throw error;
        throw new PuzzleError(`puzzles[${index}]: ${error.message}`);
      }
    }
    const { verdicts, solutions } = this.solveBatch(cells);
    return Array.from(verdicts, (code, index): Solved => {
      const withMarks = marked.get(index);
      if (withMarks) return this.solve(withMarks);
      const verdict = verdictOf(code);
      if (verdict !== "unique") return { verdict, solution: null };
      return {
        verdict,
        solution: formatLine(solutions.subarray(index * CELLS, (index + 1) * CELLS)),
      };
    });
  }

  /** The number of solutions, or `limit` once that many are found. */
  count(puzzle: PuzzleInput, limit = 1_000_000): number {
    const { core } = this;
    const most = unsigned64(limit, 1n, "limit");
    return this.withPuzzle(puzzle, (givens, marks) => {
      const count = core.allocate(8);
      core.check(core.exports.web_count(core.context, givens, marks, most, count));
      return Number(core.view(count).getBigUint64(0, true));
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
      const marks = core.allocate(4 * CELLS);
      core.exports.web_candidates(givens, marks);
      const view = core.view(marks);
      return Array.from({ length: CELLS }, (_, cell) => view.getUint32(4 * cell, true));
    });
  }

  /** The cells whose digit is repeated in their row, column or box. */
  clashes(puzzle: PuzzleInput): number[] {
    const givens = Uint8Array.from(this.puzzleOf(puzzle).givens);
    return [...givens.keys()].filter((cell) => {
      const digit = givens[cell];
      if (!digit) return false;
      const allowed = this.candidates(givens.slice().fill(0, cell, cell + 1))[cell] ?? 0;
      return !(allowed & (1 << (digit - 1)));
    });
  }

  private puzzleOf(input: PuzzleInput | null): Puzzle {
    if (typeof input === "string") return this.parse(input);
    if (typeof input !== "object" || !input)
      throw new PuzzleError("a puzzle must be a string, 81 numbers or an object with givens");
    const puzzle = "length" in input ? { givens: input } : input;
    checkCells(puzzle.givens, 9, "givens");
    if (puzzle.marks) checkCells(puzzle.marks, ALL_MARKS, "marks");
    return puzzle;
  }

  private withPuzzle<Result>(
    input: PuzzleInput,
    work: (givens: number, marks: number) => Result,
  ): Result {
    const { core } = this;
    const { givens, marks } = this.puzzleOf(input);
    return core.scoped(() =>
      work(core.store(Uint8Array.from(givens)), marks ? core.store(Uint32Array.from(marks)) : 0),
    );
  }
}
