/** Runs the engine's long calls away from the page's thread. */
import { Ninefold } from "../src/engine.js";
import { messageOf } from "./dom.js";
import type { Reply, Request } from "./jobs.js";

let engine: Ninefold | undefined;

async function answer({ module, method, input }: Request): Promise<Reply> {
  try {
    engine ??= await Ninefold.from(module);
    return { result: engine[method](input as never) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

addEventListener("message", (event: MessageEvent<Request>) => {
  void answer(event.data).then((reply) => {
    postMessage(reply);
  });
});
