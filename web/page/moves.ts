/** The changes that a player can make to a position. The engine says what is ruled out. */
import type { Candidate, Hint, Ninefold } from "../src/index.js";
import { ALL_MARKS, blankGrid, digitsOf, markOf } from "./game.js";
import type { Position } from "./game.js";

/** Enters a digit, and rubs out the marks that it rules out. */
export function enter(engine: Ninefold, position: Position, { cell, digit }: Candidate): void {
  const allowed = engine.candidates(blankGrid().fill(digit, cell, cell + 1));
  position.entries[cell] = digit;
  position.marks = position.marks.map((marks, other) =>
    other === cell ? marks : marks & (allowed[other] ?? 0),
  );
}

export function toggleMark({ marks }: Position, { cell, digit }: Candidate): void {
  marks[cell] = (marks[cell] ?? 0) ^ markOf(digit);
}

export function erase({ entries, marks }: Position, cell: number): void {
  (entries[cell] ? entries : marks)[cell] = 0;
}

/** Takes on marks in the engine's form, where a lone mark is an entered digit. */
export function adoptMarks(position: Position, allowed: number[]): void {
  for (const [cell, marks] of allowed.entries()) {
    const [digit = 0, another] = digitsOf(marks);
    position.entries[cell] = another ? 0 : digit;
    position.marks[cell] = another && marks !== ALL_MARKS ? marks : 0;
  }
}

export function followHint(
  engine: Ninefold,
  position: Position,
  { kind, mistake, step }: Hint,
): void {
  if (mistake && kind === "erased_candidate") toggleMark(position, mistake);
  else if (mistake && position.entries[mistake.cell]) erase(position, mistake.cell);
  else if (mistake) position.marks[mistake.cell] = 0;
  if (!step) return;
  position.entries = [...step.grid];
  if (step.removals.length) position.marks = [...step.marks];
  for (const removal of step.removals) toggleMark(position, removal);
  if (step.placement) enter(engine, position, step.placement);
}
