/** The entry point for browsers and bundlers. */
import { Ninefold } from "./engine.js";

export { Ninefold } from "./engine.js";
export { formatLine } from "./results.js";
export { LEVELS, PuzzleError, SYMMETRIES, VERDICTS } from "./types.js";
export type * from "./types.js";

/** Makes an engine from the ninefold.wasm that lies beside this module. */
export async function load(): Promise<Ninefold> {
  const response = await fetch(new URL("./ninefold.wasm", import.meta.url));
  if (!response.ok) throw new Error(`cannot load ${response.url}: status ${response.status}`);
  return Ninefold.from(await response.arrayBuffer());
}
