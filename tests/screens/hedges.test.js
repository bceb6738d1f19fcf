// Hedges, in the window and in the browser.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { PHONE, useChromium } from "./browser.js";
import { Listener } from "./listener.js";
import { Picture } from "./picture.js";
import { button } from "./places.js";
import { eventually } from "./program.js";
import { Window, startDisplay } from "./window.js";

const FIELD = "#v5/size=4x3/generator=empty/seed=1/goal=3,0/hedges=2/screen=hedges/end";
const TOP_OF_WALLS = [0x45, 0xa3, 0x5e];
// In cells.
const WALL_WIDTH = 0.24;

const { open } = useChromium();
let display;
before(async () => (display = await startDisplay()));
after(() => display.stop());

/** Finds a garden of so many columns by its walls. Gives the point that lies so many cells from its corner. */
async function findGarden(game, columns) {
  const { data, width, height } = await game.still();
  let [left, top, right] = [width, height, 0];
  for (let at = 0; at < width * height; at++) {
    if (TOP_OF_WALLS.some((part, index) => Math.abs(data[4 * at + index] - part) > 2)) continue;
    [left, top, right] = [Math.min(left, at % width), Math.min(top, Math.floor(at / width)), Math.max(right, at % width)];
  }
  const cell = (right - left) / (columns + WALL_WIDTH);
  return (x, y) => [left + cell * (x + WALL_WIDTH / 2), top + cell * (y + WALL_WIDTH / 2)].map(Math.round);
}

async function winTheFirstBoard(game) {
  await game.says(/Carving|Walk to the star/);
  await game.press("l", ",");
  await game.says(/Hedges 1: One hedge\. No medal yet/);
  await game.press("Enter");
  await game.says(/Score: 3 turns.*is proved/);
  const [at, untouched] = [await findGarden(game, 6), await game.still()];
  await game.move(at(2, 0.5));
  await eventually(async () => assert.ok(!new Picture(await game.screenshot()).data.equals(untouched.data), "pointing shows nothing"));
  await game.click(at(2, 0.5));
  await game.says(/Score: 11 turns\. Hedges left: 0/);
  await game.press("Enter");
  await game.says(/The crown, for 11 turns/);
  await game.press("Enter");
  await game.says(/Hedges 2/);
}

test("window: the first board of Hedges is won with one click", async (t) => {
  const game = await Window.open(display);
  t.after(() => game.close());
  await winTheFirstBoard(game);
});

test("browser: the first board of Hedges is won with one click", async (t) => {
  await winTheFirstBoard(await open(t));
});

test("browser: on a phone hedges are tapped, survive a reload, and go into no link", async (t) => {
  const game = await open(t, FIELD, PHONE);
  await game.says(/A shared board\. Score: 3 turns.*is proved/);
  const at = await findGarden(game, 4);
  await game.tap(at(3, 0.5));
  await game.says(/Score: 5 turns/);
  await game.tap(at(3.5, 1));
  await game.says(/would shut the cat off.*Hedges left: 1/);

  await game.rest(1.5);
  await game.page.reload();
  await game.says(/Score: 5 turns\. Hedges left: 1.*is proved/);
  await game.tap(at(3, 1.5));
  await game.tap(button("Release the dog"));
  await game.tap(button("Copy link"));
  const link = await eventually(async () => {
    const copied = await game.page.evaluate(() => navigator.clipboard.readText());
    assert.match(copied, /beat=7/);
    return copied;
  });
  const friend = await open(t, new URL(link).hash, PHONE);
  await friend.says(/Score: 3 turns\. Hedges left: 2.*To beat: 7/);
});

test("browser: a board of Hedges is won by keys and speech alone", async (t) => {
  const game = await open(t, FIELD);
  await game.says(/is proved/);
  const player = await Listener.to(game);
  await player.press("F2", /The A\* dog's way: right 3/);
  await player.press("ArrowRight", /1,0\. A\* goes on: right\. A hedge right: \+2/);
  for (const [move, score] of [[[], 5], [["ArrowDown"], 7]]) {
    for (const key of move) await player.press(key);
    await player.press(" ", /Press the arrow/);
    await player.press("ArrowRight", new RegExp(`Planted between.*Score: ${score} turns`));
  }
  await player.press("Enter", /The crown, for 7 turns/);
});

test("browser: a link opens the daily board, and giving up asks first", async (t) => {
  const game = await open(t, "#hedges=2026-12-28");
  await game.says(/Daily hedges 2026-12-28\. Score.*is proved/);
  await game.press("h");
  await game.click(button(/^Keep trying/));
  await game.says(/Hedges left: 4/);
});
