// Bridges and books, in the window and in the browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useChromium } from "./browser.js";
import { button, control } from "./places.js";
import { eventually, run } from "./program.js";
import { Window, startDisplay } from "./window.js";

const CROSSING = ["--generator", "kruskal", "--size", "3x3", "--weave", "100", "--seed", "7", "--start", "0,1", "--goal", "2,1"];
const ADULTS_BUTTON = button("Adults");
const MAKE_A_BOOK = button(/^Make a book/);
const BOOK_TITLE = control("textbox", "Title");
const SAVE_PDF = button("Save PDF");

const { open } = useChromium();
const link = () => run("generate", ...CROSSING, "--format", "link");
const pagesIn = (pdf) => pdf.toString("latin1").match(/\/MediaBox/g).length;

async function passUnder(game) {
  await game.says(/Walk to the star/);
  await game.press("ArrowRight");
  await game.says(/ 1 move\b/);
}

test("window: one key takes the player under a bridge", async (t) => {
  const display = await startDisplay();
  const game = await Window.open(display, [link()]);
  t.after(() => game.close().finally(display.stop));
  await passUnder(game);
});

test("browser: a walk under a bridge, a ready-made book, and one with a Chinese title", async (t) => {
  const game = await open(t, link());
  await passUnder(game);
  await game.openSaveDialog();
  const [name, ready] = await game.download(ADULTS_BUTTON);
  assert.deepEqual([name, pagesIn(ready)], ["mazes-adults.pdf", 15]);

  await game.openSaveDialog();
  await game.click(MAKE_A_BOOK);
  await game.frames(8);
  await game.still();
  await game.click(BOOK_TITLE);
  await game.frames();
  const fetched = game.page.waitForResponse(/NotoSansSC-Common/);
  await game.page.keyboard.insertText("寒假作业");
  await (await fetched).finished();
  await eventually(async () => assert.equal((await game.stored("settings.json")).preferences.title, "寒假作业"));
  await game.frames(20);
  const [, own] = await game.download(SAVE_PDF);
  assert.ok(own.includes("NotoSansSC-Common") && pagesIn(own) === 6 + 2);
});
