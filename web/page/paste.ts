// Finds the puzzle in a pasted text, which often brings a title, an id or a rating with it.
// The library's reader knows such labels too, but needs libraries that the module is built without.
import type { Ninefold } from "../src/index.js";

const ONE_LINE = /(?<![\d.])[\d.]{81}(?![\d.])/;
const WORDS = /^\s*#|[a-wyz]{2}/i;

/** Throws the whole text's PuzzleError if no part of it is a puzzle either. */
export function parsePasted(engine: Ninefold, text: string): ReturnType<Ninefold["parse"]> {
  const rows = text.split(/[\r\n]/).filter((line) => !WORDS.test(line));
  let failure: unknown;
  for (const part of [text, ONE_LINE.exec(text)?.[0] ?? rows.join("\n")]) {
    try {
      return engine.parse(part);
    } catch (error) {
      failure ??= error;
    }
  }
  throw failure;
}
