// One journey in Firefox or WebKit, with a picture of each step. `scripts/platforms` runs it.
//
//   node platforms.js firefox|webkit FOLDER_FOR_PICTURES

import assert from "node:assert/strict";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Host, dist } from "./host.js";
import { SMALL_MAZE, playAndCompare } from "./journeys.js";
import { eventually, passages, scratch } from "./program.js";
import { Tab } from "./webdriver.js";
import { startDisplay } from "./window.js";

const [browser, pictures] = process.argv.slice(2);
const [display, host, home] = [await startDisplay(), await Host.start({ "/maze/": dist }), scratch()];
// So that whatever opens offline has come from the worker.
host.headers["cache-control"] = "no-store";
process.on("exit", display.stop);
process.on("SIGINT", () => process.exit(130));
mkdirSync(pictures, { recursive: true });

const game = await Tab.open(browser, display, home);
process.on("exit", () => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));

const STEPS = {
  async play() {
    await game.goTo(`${host.origin}/maze/`);
    await game.says(/Carving|Walk/, 180);
    await playAndCompare(game);
  },

  async reload() {
    await game.press("v");
    const settings = () => game.evaluate(() => JSON.parse(localStorage.getItem("mazewright/settings.json")).preferences);
    await eventually(async () => assert.equal((await settings()).arrows, true));
    await game.reload();
    await game.says(/Both found the same route/, 180);
    assert.equal((await settings()).arrows, true);
    // The key turns them off only if the game has started with them on.
    await game.press("v");
    await eventually(async () => assert.equal((await settings()).arrows, false));
  },

  async offline() {
    await eventually(async () => assert.equal(await game.evaluate(() => document.documentElement.dataset.worker), "finished"));
    assert.equal(host.count(/\.wasm$/), 1, "the wasm is downloaded once");
    host.goOffline();
    await game.goTo(`${host.origin}/maze/?from=course${SMALL_MAZE}`);
    await game.says(/Walk/, 180);
    await game.draws(12, 8, (maze) => assert.deepEqual(maze.passages(), passages("convert", SMALL_MAZE)));
  },
};

let failures = 0;
for (const [name, step] of Object.entries(STEPS)) {
  try {
    await step();
    console.log(`${browser}, ${name}: passed`);
  } catch (problem) {
    failures++;
    console.log(`${browser}, ${name}: FAILED\n${problem.stack}`);
  }
  writeFileSync(path.join(pictures, `${browser}-${name}.png`), await game.screenshot());
}
process.exit(failures > 0 ? 1 : 0);
