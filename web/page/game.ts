/** A game in progress: the player's digits and pencil marks, and their history. */
import { formatLine } from "../src/index.js";

export const CELLS = 81;
export const ALL_MARKS = 0x1ff;
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const MOVES_KEPT = 500;

export const markOf = (digit: number): number => 1 << (digit - 1);
export const digitsOf = (marks: number): number[] =>
  DIGITS.filter((digit) => marks & markOf(digit));
export const blankGrid = (): number[] => new Array<number>(CELLS).fill(0);

export interface Position {
  entries: number[];
  /** They stay beneath an entry, and show again once it is erased. */
  marks: number[];
}

/** What to put back in each cell that a move changed. */
export type Move = [cell: number, entry: number, marks: number][];

export interface Progress extends Position {
  undo: Move[];
  redo: Move[];
}

export class Game {
  constructor(
    readonly givens: number[],
    readonly progress: Progress = { entries: blankGrid(), marks: blankGrid(), undo: [], redo: [] },
  ) {}

  get line(): string {
    return formatLine(this.givens);
  }

  /** A puzzle is typed in as the entries of a game without givens. */
  get isDraft(): boolean {
    return !this.givens.some(Boolean);
  }

  get grid(): number[] {
    return this.givens.map((given, cell) => given || (this.progress.entries[cell] ?? 0));
  }

  /** The game as the engine takes it. Marks count only once every blank has some: until then they
   * are jottings, and a missing one means nothing. */
  get allowedMarks(): number[] {
    const {
      grid,
      progress: { marks },
    } = this;
    const complete = grid.every((digit, cell) => digit || marks[cell]);
    return grid.map((digit, cell) =>
      digit ? markOf(digit) : complete ? (marks[cell] ?? 0) : ALL_MARKS,
    );
  }

  /** Makes one move of all that `change` does to cells without a given. */
  play(change: (position: Position) => void): void {
    const { progress } = this;
    const next = { entries: [...progress.entries], marks: [...progress.marks] };
    change(next);
    const move: Move = next.entries.map((entry, cell) => [cell, entry, next.marks[cell] ?? 0]);
    const changed = move.filter(
      ([cell, entry, marks]) =>
        !this.givens[cell] && (entry !== progress.entries[cell] || marks !== progress.marks[cell]),
    );
    if (!changed.length) return;
    progress.undo = [...progress.undo, this.exchange(changed)].slice(-MOVES_KEPT);
    progress.redo = [];
  }

  undo(): boolean {
    return this.travel(this.progress.undo, this.progress.redo);
  }

  redo(): boolean {
    return this.travel(this.progress.redo, this.progress.undo);
  }

  private travel(from: Move[], to: Move[]): boolean {
    const move = from.pop();
    if (move) to.push(this.exchange(move));
    return move !== undefined;
  }

  /** Applies a move, and returns its reverse. */
  private exchange(move: Move): Move {
    const { entries, marks } = this.progress;
    return move.map(([cell, newEntry, newMarks]) => {
      const before: Move[number] = [cell, entries[cell] ?? 0, marks[cell] ?? 0];
      entries[cell] = newEntry;
      marks[cell] = newMarks;
      return before;
    });
  }
}
