// Measures the game's frames, memory and idle load. `scripts/bench` runs it; it asserts nothing.

import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { Page, serveSite, startChromium } from "./browser.js";
import { root, scratch, writeSettings } from "./program.js";
import { Window, startDisplay } from "./window.js";

const TIMELINE = { from: [740, 693], to: [1050, 693] };
/** Each frame takes in a bounded number of steps, and frames drawn in software are few. */
const SECONDS_TO_SOLVE = 300;
const display = await startDisplay();
const report = (what, figure) => console.log(`${what.padEnd(58)} ${figure}`);
const memory = (game, field) => readFileSync(`/proc/${game.process.pid}/status`, "utf8").match(`${field}:\\s+(\\d+)`)[1] >> 10;
const link = (size, solvers) => `#v1/size=${size}/generator=walk-jump/seed=1/loops=5/screen=compare/${solvers.map((s) => `solver=${s}/`).join("")}end`;

/** The median and the longest frame of whatever `act` does, in milliseconds. */
async function framesInWindow(words, act) {
  const game = await Window.open(display, [...words, "--frame-stats"]);
  await game.move([1390, 890]);
  await act(game);
  const ending = Promise.all([once(game.process.stdout, "data"), once(game.process, "exit")]);
  await game.press("ctrl+q");
  const [printed] = await ending;
  return String(printed).match(/median ([\d.]+).*longest ([\d.]+)/).slice(1).map(Number);
}

async function watch(game) {
  await game.says(/searching/);
  await sleep(7000);
}

async function finishSolveAndScrub(game) {
  await game.says(/Carving/);
  await game.press("Enter");
  await game.says(/Walk to the star/, SECONDS_TO_SOLVE);
  await game.press("c");
  await game.says(/searching/);
  await game.press("Enter");
  await game.says(/expanded/, SECONDS_TO_SOLVE);
  await game.move(TIMELINE.to);
  await game.down("left");
  for (let sweep = 0; sweep < 6; sweep++) {
    await game.move(sweep % 2 ? TIMELINE.to : TIMELINE.from);
    await sleep(600);
  }
  await game.up("left");
  await game.says(/Paused/);
}

async function inWindow() {
  const [[small], [large]] = [await framesInWindow([link("30x20", ["dfs", "astar"])], watch), await framesInWindow([link("2048x2048", ["dfs", "astar"])], watch)];
  report("Median frame while searching, 2048x2048 over 30x20", `${(large / small).toFixed(2)}x (${large} and ${small} ms)`);
  const [median, longest] = await framesInWindow(["--size", "2048x2048", "--seed", "1"], finishSolveAndScrub);
  report("Longest frame over the median, window", `${(longest - median).toFixed(0)} ms (${longest} and ${median})`);

  let game = await Window.open(display, [link("2048x2048", ["dfs", "astar", "bfs", "dijkstra"])]);
  await game.says(/searching/);
  await game.press("Enter");
  await game.says(/expanded the fewest/, SECONDS_TO_SOLVE);
  await sleep(5000);
  report("Peak memory of four panes on 2048x2048", `${memory(game, "VmHWM")} MiB`);
  await game.close();

  game = await Window.open(display, ["--size", "200x200", "--solver", "dfs,astar"]);
  const levels = [];
  for (let maze = 1; maze <= 300; maze++) {
    await game.press("r");
    await game.says(/Carving/);
    await game.press("Enter");
    await game.says(/searching|expanded/);
    if (maze % 100 === 0) levels.push(memory(game, "VmRSS"));
  }
  report("Memory after 100, 200 and 300 new mazes of 200x200", `${levels.join(", ")} MiB`);
  await game.press("Enter");
  await game.says(/expanded/);
  await sleep(3000);
  const ticks = () => readFileSync(`/proc/${game.process.pid}/stat`, "utf8").split(" ").slice(13, 15).reduce((sum, n) => sum + Number(n), 0);
  const before = ticks();
  await sleep(10_000);
  report("CPU while nothing moves", `${((ticks() - before) / 10).toFixed(1)}% of a core`);
  await game.close();
}

async function inBrowser() {
  const dist = path.join(root, "dist");
  // The large Chinese font and those of other scripts are fetched only for a user's own text.
  const isLoadedAtOnce = (entry) => entry.isFile() && entry.name !== "NotoSansSC-Common.otf" && !entry.parentPath.endsWith("scripts");
  const files = readdirSync(dist, { recursive: true, withFileTypes: true }).filter(isLoadedAtOnce);
  const sizes = files.map((file) => gzipSync(readFileSync(path.join(file.path, file.name)), { level: 9 }).length);
  report("Web download, gzipped", `${(sizes.reduce((sum, size) => sum + size) / 1e6).toFixed(2)} MB`);

  const [site, browser, home] = [await serveSite(), await startChromium(), scratch()];
  const settings = writeSettings(home, {}, { width: 2048, height: 2048 });
  const localStorage = [{ name: "mazewright/settings.json", value: settings }];
  const game = await Page.open(browser, site.url, { storageState: { origins: [{ origin: new URL(site.url).origin, localStorage }] } });
  await game.says(/Carving/);
  await game.frames(10);
  await game.page.evaluate(() => {
    const note = (now) => window.frameTimes.push(now) && requestAnimationFrame(note);
    window.frameTimes = [];
    requestAnimationFrame(note);
  });
  await finishSolveAndScrub(game);
  const times = await game.page.evaluate(() => window.frameTimes);
  // The page goes on at 60 a second while the game sleeps, and those are not its frames.
  const frames = times.slice(1).map((time, index) => time - times[index]).filter((ms) => ms > 18).sort((a, b) => a - b);
  const [median, longest] = [frames[frames.length >> 1] ?? 17, frames.at(-1) ?? 17].map(Math.round);
  report("Longest frame over the median, Chromium", `${longest - median} ms (${longest} and ${median})`);
  await Promise.all([browser.close(), site.stop()]);
}

try {
  await (process.argv.includes("web") ? inBrowser() : inWindow());
} finally {
  display.stop();
}
