/** Builds the package in dist/ and the static page in site/. */
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";

import { buildSync } from "esbuild";

/**
 * Quiet unless it fails.
 * @param {string} command
 * @param {string[]} args
 */
function run(command, ...args) {
  try {
    execFileSync(command, args, { stdio: "pipe" });
  } catch (error) {
    const { message, stdout } = /** @type {Error & { stdout?: Buffer }} */ (error);
    console.error(stdout?.toString() ?? `${command} is not installed.`, message);
    process.exit(2);
  }
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
run("emcmake", "cmake", "-S", ".", "-B", "build");
run("cmake", "--build", "build", "-j", String(availableParallelism()));

for (const folder of ["dist", "site"]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  copyFileSync("build/ninefold.wasm", `${folder}/ninefold.wasm`);
}

run(process.execPath, "node_modules/typescript/bin/tsc");
copyFileSync("../LICENSE", "LICENSE");
copyFileSync("../docs/web.md", "README.md");

for (const name of readdirSync("page"))
  if (!name.endsWith(".ts")) copyFileSync(`page/${name}`, `site/${name}`);
const options = { bundle: true, minify: true, target: "es2022", outdir: "site" };
buildSync({ ...options, entryPoints: ["page/main.ts"], format: "esm" });
buildSync({ ...options, entryPoints: ["page/worker.ts"] });
const SITE_FILES = JSON.stringify(["./", ...readdirSync("site")]);
buildSync({ ...options, entryPoints: ["page/offline.ts"], define: { SITE_FILES } });
