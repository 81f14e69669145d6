/** Turns the records of glue.c into the objects of the API. */
import type { Fields } from "./core.js";
import { HINT_KINDS, VERDICTS } from "./types.js";
import type { Candidate, Hint, Level, Rated, Step, Verdict } from "./types.js";

export function verdictOf(code: number | undefined): Verdict {
  return VERDICTS[code ?? -1] ?? "unknown";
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
