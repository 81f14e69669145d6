/** Cells are numbered 0 to 80 in reading order. */
export interface Puzzle {
  /** 81 digits, with 0 for a blank. */
  givens: ArrayLike<number>;
  /** 81 sets of pencil marks, in which bit d - 1 allows digit d. */
  marks?: ArrayLike<number>;
}

/** A text that holds one puzzle, 81 digits with 0 for a blank, or a puzzle with pencil marks. */
export type PuzzleInput = string | ArrayLike<number> | Puzzle;

/** The names of the numbers that a batch gives as its verdicts. */
export const VERDICTS = ["none", "unique", "multiple", "solvable", "unknown", "invalid"] as const;
export type Verdict = (typeof VERDICTS)[number];

export const LEVELS = ["easy", "medium", "hard", "expert", "extreme"] as const;
export type Level = (typeof LEVELS)[number];

export const SYMMETRIES = [
  "none",
  "rotate180",
  "rotate90",
  "mirror",
  "flip",
  "diagonal",
  "antidiagonal",
] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

export type Solved =
  { verdict: "unique"; solution: string } | { verdict: Exclude<Verdict, "unique">; solution: null };

export interface SolvedBatch {
  /** For each puzzle, an index into VERDICTS. */
  verdicts: Uint8Array;
  /** 81 digits for each puzzle: its solution where that is unique, else zeros. */
  solutions: Uint8Array;
}

/** On Sudoku Explainer's scale. */
export interface Rating {
  /** ER: of any step. */
  hardest: number;
  /** EP: of the steps up to the first digit placed. */
  pearl: number;
  /** ED: of the first step. */
  diamond: number;
  level: Level;
  /** Of the hardest step. */
  technique: string;
}

export interface Rated {
  verdict: Verdict;
  /** Null unless the verdict is "unique". */
  rating: Rating | null;
}

export interface Candidate {
  cell: number;
  digit: number;
}

/** One deduction. */
export interface Step {
  technique: string;
  rating: number;
  /** In English, with a line for each link of a chain. */
  text: string;
  placement: Candidate | null;
  /** Apart from those that the placement makes. */
  removals: Candidate[];
  /** The cells of the pattern. */
  cells: number[];
  /** The units of the pattern: 0 to 8 are rows, 9 to 17 columns and 18 to 26 boxes. */
  units: number[];
  /** The candidates that its chains pass through. */
  chain: Candidate[];
  /** The game before the step, with no marks in a filled cell. */
  grid: number[];
  marks: number[];
}

export interface Explanation extends Rated {
  steps: Step[];
}

export const HINT_KINDS = ["none", "wrong_digit", "erased_candidate", "step", "solved"] as const;

export interface Hint {
  verdict: Verdict;
  kind: (typeof HINT_KINDS)[number];
  text: string;
  /** The digit that was wrongly entered or erased. */
  mistake: Candidate | null;
  step: Step | null;
}

export interface Recipe {
  /** Any level if left out. */
  level?: Level;
  symmetry?: Symmetry;
  /** From 0 to 2^64 - 1. Random if left out. */
  seed?: number | bigint;
}

/** The input is no 9x9 puzzle. The message says why. */
export class PuzzleError extends Error {
  override name = "PuzzleError";
}
