/** Turns the grids and records of glue.c into the objects of the API. */
import { CELLS } from "./core.js";
import type { Fields } from "./core.js";
import { HINT_KINDS, VERDICTS } from "./types.js";
import type { Candidate, Hint, Level, Rated, Solved, Step, Verdict } from "./types.js";

const decoder = new TextDecoder();
/** Reused, since making a typed array takes longer than filling it. */
const usualLine = new Uint8Array(CELLS);

function verdictOf(code: number | undefined): Verdict {
  return VERDICTS[code ?? -1] ?? "unknown";
}

export function lineOf(cells: ArrayLike<number>, first: number, length: number): string {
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

export function solvedOf(code: number | undefined, solutions: Uint8Array, index: number): Solved {
  const verdict = verdictOf(code);
  return verdict === "unique"
    ? { verdict, solution: lineOf(solutions, index * CELLS, CELLS) }
    : { verdict, solution: null };
}

function candidates(fields: Fields, name: string): Candidate[] {
  return fields.list(name).map((packed) => ({ cell: Math.floor(packed / 10), digit: packed % 10 }));
}

export function stepOf(fields: Fields): Step {
  return {
    technique: fields.text("technique"),
    rating: fields.number("rating") / 10,
    text: fields.text("text"),
    placement: candidates(fields, "placement")[0] ?? null,
    removals: candidates(fields, "removals"),
    cells: fields.list("cells"),
    units: fields.list("units"),
    chain: candidates(fields, "chain"),
    grid: fields.list("grid"),
    marks: fields.list("marks"),
  };
}

export function ratedOf(fields: Fields): Rated {
  const verdict = verdictOf(fields.number("verdict"));
  if (verdict !== "unique") return { verdict, rating: null };
  const [hardest = 0, pearl = 0, diamond = 0] = fields.list("ratings").map((tenths) => tenths / 10);
  const level = fields.text("level") as Level;
  return {
    verdict,
    rating: { hardest, pearl, diamond, level, technique: fields.text("technique") },
  };
}

export function hintOf(fields: Fields, stepFields?: Fields): Hint {
  const step = stepFields ? stepOf(stepFields) : null;
  return {
    verdict: verdictOf(fields.number("verdict")),
    kind: HINT_KINDS[fields.number("kind")] ?? "none",
    text: step?.text ?? fields.text("text"),
    mistake: candidates(fields, "mistake")[0] ?? null,
    step,
  };
}
