// The site as an app: installing, opening offline, updating, and sitting in a course page.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { Page, startProfile, useChromium } from "./browser.js";
import { nextBuild, standIn } from "./builds.js";
import { Host, dist } from "./host.js";
import { SMALL_MAZE } from "./journeys.js";
import { Picture, PLAYER } from "./picture.js";
import { eventually, keysAlong, passages, root, scratch, solve } from "./program.js";

const FOLDER = "/class 7/maze/";
const BLOCK_THIRD_PARTIES = { profile: { cookie_controls_mode: 1 } };

const chromium = useChromium();

/** Its files may not be cached, so whatever opens offline has come from the worker. */
async function startHost(t, folders) {
  const host = await Host.start(folders);
  t.after(() => host.stop());
  return Object.assign(host, { headers: { "cache-control": "no-store" } });
}

async function profile(t, options) {
  const { context, stop } = await startProfile(options);
  t.after(stop);
  return context;
}

const workerFinishes = (page) => page.locator("html[data-worker=finished]").waitFor({ state: "attached" });
const fetched = (page, file) => page.evaluate(async (file) => (await fetch(file)).text(), file);
const keptFiles = (page) => page.evaluate(async () => {
  const keys = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  return keys.flat().map(({ url }) => decodeURI(new URL(url).pathname));
});

test("offline: the game installs, opens a link offline after one visit, and takes an update", async (t) => {
  const [host, context] = [await startHost(t, { [FOLDER]: dist }), await profile(t, { viewport: { width: 480, height: 480 } })];
  const url = host.origin + FOLDER;
  let early;
  await context.exposeFunction("noteFirstFrame", () => (early ??= [...host.requests]));
  await context.addInitScript(() => addEventListener("mazewright-started", () => noteFirstFrame()));
  const first = await Page.tabOf(context, url);
  await first.says(/Carving|Walk/);
  await first.press("Enter");
  await workerFinishes(first.page);
  assert.deepEqual(early.filter((file) => /service-worker|files-|\.[ot]tf$/.test(file)), []);
  assert.equal(host.count(/\.wasm$/), 1);

  assert.deepEqual(await first.session.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
  const { manifest } = await first.session.send("Page.getAppManifest");
  assert.deepEqual([manifest.id, manifest.startUrl, manifest.scope].map(decodeURI), [url, url, url]);
  const apple = { url: await first.page.locator("[rel=apple-touch-icon]").evaluate((link) => link.href), sizes: "180x180" };
  for (const icon of [...manifest.icons, apple]) {
    const { width, height } = new Picture(Buffer.from(await (await fetch(icon.url)).arrayBuffer()));
    assert.equal(`${width}x${height}`, icon.sizes);
  }
  await first.page.evaluate(() => localStorage.setItem("mazewright/mine", "42"));
  await first.page.close();
  assert.deepEqual(first.complaints, []);

  async function visit(address) {
    const game = await Page.tabOf(context, url + address + SMALL_MAZE);
    await game.says(/Walk/);
    return game;
  }
  host.goOffline();
  let game = await visit("?from=course");
  await game.draws(12, 8, (maze) => assert.deepEqual(maze.passages(), passages("convert", SMALL_MAZE)));
  for (const font of ["NotoSansSC-Common.otf", "scripts/Thai.ttf"]) {
    const size = await game.page.evaluate(async (font) => (await (await fetch(font)).blob()).size, font);
    assert.equal(size, readFileSync(path.join(dist, font)).length);
  }
  await game.page.close();

  host.folders[FOLDER] = nextBuild(t);
  host.recover();
  game = await visit("");
  await workerFinishes(game.page);
  await game.page.close();

  host.goOffline();
  game = await visit("index.html");
  assert.equal(await game.page.evaluate(() => performance.getEntries().some(({ name }) => name.endsWith("next_bg.wasm"))), true);
  assert.equal(await game.stored("mine"), 42);
  assert.deepEqual([host.count(/next_bg\.wasm$/), host.count(/Common\.otf$/)], [1, 1]);
  assert.deepEqual(game.complaints, []);
});

/** A browser that has been to version one of the stand-in. `visit` gives the version that opens. */
async function afterOneVisit(t, { headers, ...options } = {}) {
  const host = await startHost(t, { [FOLDER]: standIn(t, "one", options) });
  Object.assign(host.headers, headers);
  const context = await chromium.browser.newContext();
  t.after(() => context.close());
  const page = await context.newPage();
  async function open(tab, address) {
    await tab.goto(host.origin + address);
    await tab.waitForFunction(() => document.title);
    return tab.title();
  }
  const site = {
    ...{ host, context, page },
    deploy: (version, options) => (host.folders[FOLDER] = standIn(t, version, options)),
    /** Does not wait for the worker. */
    glance: (address = FOLDER) => open(page, address),
    async visit(address = FOLDER, tab = page) {
      const version = await open(tab, address);
      await workerFinishes(tab);
      return version;
    },
  };
  assert.equal(await site.visit(), "one");
  return site;
}

test("offline: the next visit runs an update, though the host lets its files be cached for a year", async (t) => {
  const { host, page, deploy, visit } = await afterOneVisit(t, { headers: { "cache-control": "max-age=31536000" } });
  deploy("two");
  assert.equal(await visit(), "two");
  assert.deepEqual((await keptFiles(page)).filter((file) => /one/.test(file)), []);
  assert.equal((await keptFiles(page)).filter((file) => /changing|files-/.test(file)).length, 2);
  host.goOffline();
  assert.equal(await visit(`${FOLDER}?week=3#v1`), "two");
  assert.deepEqual([await fetched(page, "later/changing.otf"), await fetched(page, "later/same.otf")], ["font two", "same font"]);
  assert.equal(host.count(/same/), 1);
});

test("offline: an update that fails leaves the old copy whole, and arrives later", async (t) => {
  const { host, page, deploy, visit } = await afterOneVisit(t);
  const portal = (response) => response.writeHead(200, { "content-type": "text/html" }).end("<title>Log in</title>");
  const status = (code) => (response) => response.writeHead(code).end();
  const halfWay = (response, bytes) => response.writeHead(200, { "content-length": bytes.length }).write(bytes.subarray(0, 2), () => response.destroy());
  deploy("two");
  for (const [paths, answer] of [
    [/./, portal],
    [/./, status(404)],
    [/index/, status(500)],
    [/files-/, portal],
    [/two\.js/, status(404)],
    [/wasm/, portal],
    [/wasm/, status(500)],
    [/wasm/, halfWay],
    [/changing/, portal],
  ]) {
    const asked = host.count(paths);
    host.fail(paths, answer);
    assert.equal(await visit(), "one", String(paths));
    assert.ok(host.count(paths) > asked, `${paths} was not asked for`);
  }
  host.goOffline();
  assert.deepEqual([await visit(), await fetched(page, "later/changing.otf")], ["one", "font one"]);
  host.recover();
  assert.equal(await visit(), "two");
});

test("offline: a network that hangs holds up neither the game nor the next update", async (t) => {
  const { host, deploy, glance, visit } = await afterOneVisit(t);
  deploy("two");
  host.fail(/index/, () => {});
  assert.equal(await glance(), "one");
  host.fail(/wasm/, (response, bytes) => response.writeHead(200).write(bytes.subarray(0, 2)));
  assert.equal(await glance(), "one");
  assert.ok(host.count(/two\.wasm/) > 0);
  host.recover();
  assert.equal(await visit(), "two");
});

test("offline: a slow update goes on behind the old copy", async (t) => {
  const { host, page, deploy, glance, visit } = await afterOneVisit(t);
  let finish;
  deploy("two");
  host.fail(/index/, (response, bytes) => (finish = () => response.writeHead(200, { "content-type": "text/html" }).end(bytes)));
  assert.equal(await glance(), "one");
  host.recover();
  finish();
  await workerFinishes(page);
  host.goOffline();
  assert.equal(await visit(), "two");
});

test("offline: an old tab keeps its files until it is closed", async (t) => {
  const { host, context, page, deploy, visit } = await afterOneVisit(t);
  const tab = await context.newPage();
  deploy("two");
  assert.equal(await visit(FOLDER, tab), "two");
  assert.equal(await fetched(page, "later/only one.txt"), "only one");
  await page.close();
  await visit(FOLDER, tab);
  assert.deepEqual((await keptFiles(tab)).filter((file) => /one/.test(file)), []);
  assert.equal(host.count(/only one/), 1);
});

test("offline: copies on one origin, even one inside another, leave each other alone", async (t) => {
  const { host, page, deploy, visit } = await afterOneVisit(t);
  const [beside, inside] = ["/class 7/maze2/", `${FOLDER}beta/`];
  Object.assign(host.folders, { [beside]: standIn(t, "beside"), [inside]: standIn(t, "inside") });
  assert.deepEqual([await visit(beside), await visit(inside)], ["beside", "inside"]);
  writeFileSync(path.join(deploy("two"), "notes.html"), "<title>Notes</title>");
  assert.equal(await visit(), "two");
  await page.goto(`${host.origin}${FOLDER}notes.html`);
  assert.equal(await page.title(), "Notes");
  host.goOffline();
  assert.deepEqual([await visit(beside), await visit(inside), await visit()], ["beside", "inside", "two"]);
});

test("offline: a copy that was cleared comes back, and one with no room to update gives way", async (t) => {
  const { host, context, page, deploy, visit } = await afterOneVisit(t, { padding: 3e6 });
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await visit();
  assert.equal(host.count(/wasm/), 2);
  host.goOffline();
  assert.equal(await visit(), "one");

  const session = await context.newCDPSession(page);
  await session.send("Storage.overrideQuotaForOrigin", { origin: host.origin, quotaSize: 5e6 });
  deploy("two", { padding: 3e6 });
  host.recover();
  assert.equal(await visit(), "two");
});

test("offline: a development server at the same address is never hidden by a kept copy", async (t) => {
  const { page, deploy, glance } = await afterOneVisit(t);
  for (const version of ["draft", "redraft"]) {
    deploy(version, { isStamped: false });
    assert.equal(await glance(), version);
  }
  assert.deepEqual([await keptFiles(page), await page.evaluate(() => navigator.serviceWorker.getRegistrations())], [[], []]);
});

/** Opens a long page of another site, with the snippet of docs/web.md far down it. */
async function openCourse(t, context) {
  const [host, folder] = [await startHost(t, { [FOLDER]: dist }), scratch()];
  const [, snippet] = readFileSync(path.join(root, "docs/web.md"), "utf8").match(/```html\n(.*?)```/s);
  const frame = snippet.replace("https://example.org/maze/", host.origin + FOLDER);
  writeFileSync(path.join(folder, "index.html"), `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">
    <input autofocus><div style="height: 2000px"></div>${frame}<div style="height: 2000px"></div>`);
  const course = await startHost(t, { "/": folder });
  const game = await Page.tabOf(context, course.origin.replace("127.0.0.1", "localhost"));
  const [inner] = game.page.mainFrame().childFrames();
  game.status = () => inner.locator("#status").textContent();
  return { game, inner, link: snippet.match(/#v1[^"]*/)[0] };
}

test("iframe: the snippet plays on another site that is refused storage, and leaves its page still", async (t) => {
  const { game, inner, link } = await openCourse(t, await profile(t, { preferences: BLOCK_THIRD_PARTIES }));
  const reader = () => game.page.evaluate(() => [scrollY, document.activeElement.localName]);
  await assert.rejects(inner.evaluate(() => localStorage.length), /denied/);
  // The game has taken its canvas, and will draw once that is in view.
  await inner.locator("#game[tabindex]").waitFor({ state: "attached" });
  await game.rest();
  assert.deepEqual(await reader(), [0, "input"]);
  // The frame's lower edge stays out of view.
  await game.page.evaluate(() => scrollTo(0, 1900));
  await game.says(/Walk/);
  assert.deepEqual(await reader(), [1900, "input"]);

  const { path, moves } = solve(link);
  const [maze] = await game.draws(...link.match(/size=(\d+)x(\d+)/).slice(1).map(Number), (maze) => assert.ok(maze.shows(path[0], PLAYER)));
  await game.click(maze.place(-0.1, 1));
  await game.press(...keysAlong(path));
  await game.says(new RegExp(`\\b${moves} moves`));
  assert.deepEqual(await reader(), [1900, "iframe"]);
  await workerFinishes(inner);
  // bevy_egui's hidden field asks for the focus, and is rightly refused.
  assert.deepEqual(game.complaints.filter((complaint) => !/autofocus/.test(complaint)), []);
});
