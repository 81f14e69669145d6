/** The entry point for Node, whose fetch cannot read files. */
import { readFile } from "node:fs/promises";

import { Ninefold } from "./engine.js";

export * from "./index.js";

export async function load(): Promise<Ninefold> {
  return Ninefold.from(await readFile(new URL("./ninefold.wasm", import.meta.url)));
}
