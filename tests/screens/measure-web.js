// Measures the site in dist/: its download, and its longest frame in Chromium.

import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { Page, serveSite, startChromium } from "./browser.js";
import { finishSolveAndScrub, median, report } from "./measure.js";
import { root, scratch, writeSettings } from "./program.js";

/** A shorter task of the page's thread is an event or a timer, and no frame. */
const LEAST_FRAME_MS = 2;
const [site, browser] = [await serveSite(), await startChromium()];

/** All that the page has asked for by the time that it carves. */
async function download(game) {
  const names = await game.page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name));
  const files = new Set(["index.html", ...names.map((name) => name.slice(site.url.length))]);
  const sizes = [...files].map((file) => gzipSync(readFileSync(path.join(root, "dist", file)), { level: 9 }).length);
  report("Download before the first maze, gzipped", `${(sizes.reduce((sum, size) => sum + size) / 1e6).toFixed(2)} MB`);
}

/** The page's thread runs the game and its jobs. Its CPU time leaves out any wait for the GPU. */
async function longestFrame(game) {
  await browser.startTracing(game.page, { categories: ["toplevel"] });
  const { carving, searching } = await finishSolveAndScrub(game);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const pages = traceEvents.filter((it) => it.name === "thread_name" && it.args.name === "CrRendererMain");
  const isTask = ({ name, pid, tid }) => name === "ThreadControllerImpl::RunTask" && pages.some((it) => it.pid === pid && it.tid === tid);
  const work = traceEvents.filter(isTask).map((task) => task.tdur / 1000).filter((ms) => ms > LEAST_FRAME_MS);
  const [longest, usual] = [Math.max(...work), median(work)].map(Math.round);
  report("Longest over the median on 2048x2048, Chromium: own work", `${longest - usual} ms (${longest} and ${usual})`);
  report("Enter in Chromium on 2048x2048: carving, and DFS and A*", `${carving.toFixed(1)} and ${searching.toFixed(1)} s`);
}

try {
  const localStorage = [{ name: "mazewright/settings.json", value: writeSettings(scratch(), {}, { width: 2048, height: 2048 }) }];
  const game = await Page.open(browser, site.url, { storageState: { origins: [{ origin: new URL(site.url).origin, localStorage }] } });
  await game.says(/Carving/);
  await download(game);
  await game.frames(10);
  await longestFrame(game);
} finally {
  await Promise.all([browser.close(), site.stop()]);
}
