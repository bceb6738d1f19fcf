// What a browser keeps: across reloads, between tabs, and when its store is full.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Page, useChromium } from "./browser.js";
import { drawAcrossTheRoute, linkToEditor } from "./journeys.js";
import { button } from "./places.js";
import { eventually } from "./program.js";

const EXPORT_BUTTON = button("Export everything");

const chromium = useChromium();
const { open } = chromium;

test("storage: an edit outlasts a reload, a full store evicts nothing, and a backup has it all", async (t) => {
  const game = await open(t, linkToEditor());
  await drawAcrossTheRoute(game);
  await eventually(async () => assert.ok((await game.stored("place.json")).parts.board.source.edited));
  await game.page.reload();
  await game.says(/route: 17 moves/);

  await game.page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(key++, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  const before = await game.keptMazes();
  await game.drop("homework.txt", "S#.\n..G");
  await game.says(/Storage is full/);
  assert.deepEqual(await game.keptMazes(), before);

  await game.press("m");
  await game.frames(8);
  const [name, backup] = await game.download(EXPORT_BUTTON);
  const elsewhere = await open(t);
  await elsewhere.says(/Carving|Walk/);
  await elsewhere.drop(name, String(backup));
  await elsewhere.says(/Mazes added: 3/);
  const names = (await elsewhere.keptMazes()).map(({ name }) => name);
  assert.deepEqual(names.sort(), [...before.map(({ name }) => name), "homework.txt"].sort());
});

test("storage: two tabs keep each other's records", async (t) => {
  const corridor = (length) => `#v1/size=${length}x1/generator=empty/seed=1/end`;
  const one = await open(t, corridor(2));
  const other = await Page.tabOf(one.context, chromium.site.url + corridor(3));
  for (const game of [one, other]) await game.says(/Walk to the star/);
  for (const game of [one, other]) {
    await game.page.bringToFront();
    await game.press("ArrowRight", "ArrowRight");
    await game.says(/A new record/);
  }
  await eventually(async () => assert.equal(Object.keys((await one.stored("records.json")).best).length, 2));
});

test("storage: the browser is asked to keep it once there is work in it, and a chosen file opens", async (t) => {
  const game = await open(t);
  await game.says(/Carving|Walk/);
  await game.page.evaluate(() => void (navigator.storage.persist = async () => (globalThis.wasAsked = true)));
  const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), game.press("ctrl+o")]);
  await chooser.setFiles({ name: "mine.txt", mimeType: "text/plain", buffer: Buffer.from("S#.\n..G") });
  await game.says(/Opened mine.txt/);
  await game.page.waitForFunction(() => globalThis.wasAsked);
});
