import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import test from "node:test";

import { SERVER, startServer } from "./support.js";

test("the server gives the site's files and no others, and explains a bad port", async (context) => {
  const { url, stop } = await startServer();
  context.after(stop);
  const get = (path) => fetch(url.replace("localhost", "127.0.0.1") + path);
  assert.match(await (await get("?from=mail")).text(), /<title>Ninefold/);
  assert.equal((await get("ninefold.wasm")).headers.get("content-type"), "application/wasm");
  for (const path of ["missing.js", "..%2Fpackage.json"])
    assert.equal((await get(path)).status, 404);

  for (const [port, message] of [
    [new URL(url).port, /Name another/],
    ["70000", /must be a number/],
  ]) {
    const { status, stderr } = spawnSync(process.execPath, [SERVER, port], { encoding: "utf8" });
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});
