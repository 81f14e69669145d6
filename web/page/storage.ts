/** Saved games. Each puzzle has its own, so opening one never replaces another. */
import { ALL_MARKS, CELLS, Game } from "./game.js";
import type { Progress } from "./game.js";

const GAME_PREFIX = "ninefold.1.game.";
const DAMAGED_PREFIX = "ninefold.1.damaged.";
const CURRENT = "ninefold.1.current";

interface Saved extends Progress {
  savedAt: number;
}

export interface Summary {
  line: string;
  savedAt: number;
  filled: number;
}

const inRange = (value: unknown, most: number): boolean =>
  typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= most;

const isListOf = (value: unknown, check: (item: unknown) => boolean): value is unknown[] =>
  Array.isArray(value) && value.every(check);

const isGrid = (value: unknown, most: number): boolean =>
  isListOf(value, (item) => inRange(item, most)) && value.length === CELLS;

const isChange = (value: unknown): boolean =>
  Array.isArray(value) && [CELLS - 1, 9, ALL_MARKS].every((most, k) => inRange(value[k], most));

const isHistory = (value: unknown): boolean => isListOf(value, (move) => isListOf(move, isChange));

function decode(text: string | null): Saved | null {
  try {
    const saved = JSON.parse(text ?? "") as Saved;
    const sound =
      isGrid(saved.entries, 9) &&
      isGrid(saved.marks, ALL_MARKS) &&
      isHistory(saved.undo) &&
      isHistory(saved.redo) &&
      Number.isFinite(saved.savedAt);
    return sound ? saved : null;
  } catch {
    return null;
  }
}

/** A browser may block storage altogether, or be out of room. */
function attempt<Result>(work: () => Result, otherwise: Result): Result {
  try {
    return work();
  } catch {
    return otherwise;
  }
}

export const keyOf = (game: Game): string => GAME_PREFIX + game.line;

export const lastPuzzle = (): string | null => attempt(() => localStorage.getItem(CURRENT), null);

/** The saved game for a puzzle, or a new one. A damaged record is set aside, not overwritten. */
export function loadGame(givens: number[]): { game: Game; damaged: boolean } {
  const fresh = new Game(givens);
  const text = attempt(() => localStorage.getItem(keyOf(fresh)), null);
  const saved = decode(text);
  if (saved) return { game: new Game(givens, saved), damaged: false };
  if (text === null) return { game: fresh, damaged: false };
  attempt(() => {
    localStorage.setItem(DAMAGED_PREFIX + fresh.line, text);
    localStorage.removeItem(keyOf(fresh));
  }, undefined);
  return { game: fresh, damaged: true };
}

/** False if the browser refuses. An untouched game takes no room. */
export function saveGame(game: Game): boolean {
  return attempt(() => {
    localStorage.setItem(CURRENT, game.line);
    if (game.progress.undo.length || game.progress.redo.length)
      localStorage.setItem(keyOf(game), JSON.stringify({ ...game.progress, savedAt: Date.now() }));
    return true;
  }, false);
}

export function deleteGame(line: string): void {
  localStorage.removeItem(GAME_PREFIX + line);
}

/** The latest first. */
export function savedGames(): Summary[] {
  const keys = attempt(() => Object.keys(localStorage), []);
  return keys
    .filter((key) => key.startsWith(GAME_PREFIX))
    .flatMap((key) => {
      const saved = decode(localStorage.getItem(key));
      if (!saved) return [];
      const line = key.slice(GAME_PREFIX.length);
      const filled = saved.entries.filter((entry, cell) => entry || line[cell] !== ".").length;
      return [{ line, savedAt: saved.savedAt, filled }];
    })
    .sort((a, b) => b.savedAt - a.savedAt);
}
