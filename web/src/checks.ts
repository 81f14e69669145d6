/** Refuses the arguments that the module would misread. */
import { CELLS } from "./core.js";
import { PuzzleError } from "./types.js";

export function checkCells(
  values: ArrayLike<number> | undefined,
  most: number,
  name: string,
): void {
  if (typeof values === "string") throw new PuzzleError(`${name} must be 81 numbers, not a text`);
  if (values?.length !== CELLS)
    throw new PuzzleError(`${name} must be 81 numbers, not ${values?.length ?? 0}`);
  for (let cell = 0; cell < CELLS; cell++) {
    const value = values[cell] ?? NaN;
    if (!Number.isInteger(value) || value < 0 || value > most)
      throw new PuzzleError(`${name}[${cell}] is ${value}, not a whole number from 0 to ${most}`);
  }
}

export function checkArray(puzzles: unknown): void {
  if (!Array.isArray(puzzles)) throw new PuzzleError("the puzzles must be in an array");
}

export function unsigned64(value: number | bigint, least: bigint, name: string): bigint {
  const whole = typeof value === "bigint" || Number.isSafeInteger(value) ? BigInt(value) : -1n;
  if (whole < least || whole >= 1n << 64n)
    throw new RangeError(`${name} must be a whole number from ${least} to 2^64 - 1`);
  return whole;
}

export function checkChoice(value: string, choices: readonly string[], name: string): void {
  if (!choices.includes(value))
    throw new RangeError(`unknown ${name} "${value}": choose from ${choices.join(", ")}`);
}
