import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

/** Rated 4.2, for an XY-Wing. Its first row is ".345...7.". */
export const PUZZLE =
  ".345...7.....1...31.....9.......3..541.6.5.896..2.......7.....42...3.....8...623.";
export const EASY =
  "........6...8.5.1....67..45..1..46.3.63...52.2.73..1..47..18....2.5.9...1........";
export const SERVER = fileURLToPath(new URL("../tools/serve.js", import.meta.url));

/** Checks the rules without the engine. */
export function solves(solution, puzzle) {
  const seen = new Set();
  for (const [cell, digit] of [...solution].entries()) {
    if (!/[1-9]/.test(digit) || !`.0${digit}`.includes(puzzle[cell])) return false;
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    const box = `${Math.floor(row / 3)}${Math.floor(column / 3)}`;
    for (const unit of [`r${row}`, `c${column}`, `b${box}`]) seen.add(`${unit}=${digit}`);
  }
  return solution.length === 81 && seen.size === 243;
}

export async function startServer() {
  const server = spawn(process.execPath, [SERVER, "0"], { stdio: ["ignore", "pipe", "inherit"] });
  const [greeting] = await once(server.stdout, "data");
  const exited = once(server, "exit");
  const stop = () => (server.kill(), exited);
  return { url: /http\S+/.exec(greeting)[0], stop };
}
