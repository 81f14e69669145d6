/** Serves site/ to this machine alone. Usage: node tools/serve.js [PORT], with 0 for any free one. */
import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const SITE = new URL("../site/", import.meta.url);
const TYPES = new Map([
  [".html", "text/html; charset=utf-8"],
  [".css", "text/css"],
  [".js", "text/javascript"],
  [".svg", "image/svg+xml"],
  [".wasm", "application/wasm"],
]);

/**
 * @param {string} path
 * @param {import("node:http").ServerResponse} response
 */
async function send(path, response) {
  const name = path.replace(/^\/|\?.*/g, "") || "index.html";
  if (!(await readdir(SITE)).includes(name)) throw new Error("not a file of the site");
  const content = await readFile(new URL(name, SITE));
  response.writeHead(200, {
    "Content-Type": TYPES.get(extname(name)),
    "Cache-Control": "no-cache",
  });
  response.end(content);
}

const port = process.argv[2] ?? "8099";
if (!/^\d+$/.test(port) || Number(port) > 65535) {
  console.error(`The port must be a number from 0 to 65535, not "${port}".`);
  process.exit(2);
}

const server = createServer((request, response) => {
  send(request.url ?? "/", response).catch(() => response.writeHead(404).end("Not found\n"));
});
server.on("error", ({ message }) => {
  console.error(`Cannot serve on port ${port} (${message}). Name another: scripts/web PORT`);
  process.exit(2);
});
server.listen(Number(port), "127.0.0.1", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Ninefold is at http://localhost:${address.port}/ (Ctrl-C stops it)`);
});
