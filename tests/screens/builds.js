// More builds of the site, made without compiling, and stamped as a real one is.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { dist } from "./host.js";
import { root, scratch } from "./program.js";

export const stamp = (folder) => execFileSync(path.join(root, "scripts/stamp"), [folder]);

function folderFor(t) {
  const folder = scratch();
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** dist/ with another wasm under another name. */
export function nextBuild(t) {
  const folder = folderFor(t);
  const [name, nextName] = [readdirSync(dist).find((name) => name.endsWith(".wasm")), "next_bg.wasm"];
  cpSync(dist, folder, { recursive: true, filter: (file) => !file.endsWith(name) });
  // With an empty custom section, named "x".
  writeFileSync(path.join(folder, nextName), Buffer.concat([readFileSync(path.join(dist, name)), Buffer.from([0, 2, 1, 120])]));
  writeFileSync(path.join(folder, "index.html"), readFileSync(path.join(dist, "index.html"), "utf8").replaceAll(name, nextName));
  stamp(folder);
  return folder;
}

/** dist/ with the page's scripts for Python, the editor and offline use, but no game to take the processor. */
export function withoutGame(t) {
  const folder = folderFor(t);
  for (const name of ["editor", "python", "service-worker.js"]) cpSync(path.join(dist, name), path.join(folder, name), { recursive: true });
  const scripts = readdirSync(dist).filter((name) => /^(editor|offline|python)-.*\.js$/.test(name));
  for (const name of scripts) cpSync(path.join(dist, name), path.join(folder, name));
  writeFileSync(path.join(folder, "index.html"), `<!doctype html><meta name="build" content="mazewright-build:none"><link rel="icon" href="data:,">
    <script>globalThis.wasmDownload = Promise.resolve(new Response());</script>
    ${scripts.map((name) => `<script type="module" src="${name}"></script>`).join("")}
    <canvas id="game" tabindex="0" width="800" height="600"></canvas>`);
  stamp(folder);
  return folder;
}

/** The real offline scripts round a game that loads at once, and only shows its wasm as its title. */
export function standIn(t, version, { isStamped = true, padding = 0 } = {}) {
  const folder = folderFor(t);
  const files = {
    "index.html": `<!doctype html><meta name="build" content="mazewright-build:none"><link rel="icon" href="data:,">
      <script>globalThis.wasmDownload = fetch("game-${version}.wasm");</script>
      <script type="module" src="offline.js"></script><script type="module" src="game-${version}.js"></script>`,
    [`game-${version}.js`]: `document.title = await (await wasmDownload).text();
      globalThis.setTimeout = (job) => job();
      dispatchEvent(new Event("mazewright-started"));`,
    [`game-${version}.wasm`]: version + " ".repeat(padding),
    [`later/only ${version}.txt`]: `only ${version}`,
    "later/changing.otf": `font ${version}`,
    "later/same.otf": "same font",
  };
  mkdirSync(path.join(folder, "later"));
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(folder, name), text);
  for (const name of ["offline.js", "service-worker.js"]) cpSync(path.join(root, "assets/web", name), path.join(folder, name));
  if (isStamped) stamp(folder);
  return folder;
}
