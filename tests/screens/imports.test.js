import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { useChromium } from "./browser.js";
import { button } from "./places.js";
import { run, scratch, solve } from "./program.js";
import { Window, startDisplay } from "./window.js";

const SMALL_MAZE = "#v1/size=6x4/generator=prim/seed=1/end";
const REST_IS_WALL = [985, 155];
const ON_PICTURE = button("The route on your picture (PNG)");
/** The middles of the first cell of the picture in the preview, and of the last in its row. */
const TOP_ROW = [[298, 167], [679, 167]];
const PAINT_FLOOR = button("Paint floor");
const PALE_LINE = [[488, 200], [488, 228]];

const level = (tiles) => `<map orientation="orthogonal" width="4" height="3" tilewidth="8" tileheight="8">
<tileset firstgid="1" source="absent.tsx"/>
<layer name="World" width="4" height="3"><data encoding="csv">${tiles}</data></layer></map>`;

const { open } = useChromium();

test("browser: a picture opens as its cells, with a dragged start, and takes its route", async (t) => {
  const [game, file] = [await open(t, SMALL_MAZE), path.join(scratch(), "puzzle.png")];
  run("generate", "--size", "10x10", "--seed", "3", "-o", file);
  const [own, moved] = [[], ["--start", "9,0"]].map((ends) => solve(file, "--cells", ...ends).moves);
  await game.says(/Walk to the star/);
  await game.drop("puzzle.png", readFileSync(file));
  await game.says(new RegExp(`Check how puzzle.png was read.* 10×10.* ${own} moves`));
  await game.frames(8);
  // A slow machine must draw a frame between the parts of a drag, or the grip is missed.
  for (const part of [() => game.move(TOP_ROW[0]), () => game.down("left"), () => game.move(TOP_ROW[1]), () => game.up("left")]) {
    await part();
    await game.frames(6);
  }
  await game.says(new RegExp(` ${moved} moves`));
  await game.press("Enter");
  await game.says(/Opened puzzle.png, 10×10/);

  await game.openSaveDialog();
  const [name, bytes] = await game.download(ON_PICTURE);
  assert.equal(name, "puzzle-solved.png");
  assert.deepEqual(bytes.subarray(16, 24), readFileSync(file).subarray(16, 24), "another size");

  await game.page.reload();
  await game.says(/Walk to the star/);
  await game.drop("puzzle.png", readFileSync(file));
  await game.says(/Opened puzzle.png, 10×10/);
  assert.deepEqual((await game.stored("imports.json")).files[0].start, [9, 0]);
});

test("browser: a route across a pale line waits for the brush", async (t) => {
  const [game, file] = [await open(t, SMALL_MAZE), path.join(scratch(), "barred.pgm")];
  const rows = ["#.#####", "#..:..#", "#####.#", "#.....#", "#.#####", "#.....#", "#####.#"];
  const tone = (x, y) => {
    const tile = rows[Math.floor(y / 20)][Math.floor(x / 20)];
    return tile === "#" ? 0 : tile === ":" && x % 20 === 10 ? 200 : 255;
  };
  const tones = Array.from({ length: 140 * 140 }, (_, at) => tone(at % 140, Math.floor(at / 140)));
  writeFileSync(file, `P2 140 140 255 ${tones.join(" ")}\n`);
  await game.says(/Walk to the star/);
  await game.drop("barred.pgm", readFileSync(file));
  await game.says(/would cross a line/);
  await game.frames(8);
  await game.click(PAINT_FLOOR);
  for (const part of [() => game.move(PALE_LINE[0]), () => game.down("left"), () => game.move(PALE_LINE[1]), () => game.up("left")]) {
    await game.frames(6);
    await part();
  }
  await game.says(/7×7.* 18 moves/);
  await game.press("Enter");
  await game.says(/Opened barred.pgm/);
  assert.equal((await game.stored("imports.json")).files[0].strokes.length, 1);
});

test("window: a level asks for its legend once, and follows its file", async (t) => {
  const [display, file] = [await startDisplay(), path.join(scratch(), "level.tmx")];
  writeFileSync(file, level("0,5,0,0, 0,5,0,0, 0,0,0,0"));
  const game = await Window.open(display, [file, "--solver", "bfs,astar"]);
  t.after(() => game.close().finally(display.stop));
  await game.says(/Check how level.tmx was read.* 1 symbol needs a role/);
  await game.press("Enter");
  await game.click(REST_IS_WALL);
  await game.says(/4×3.* 5 moves/);
  await game.press("Enter");
  await game.says(/Opened level.tmx/);
  await game.rest(3);
  writeFileSync(file, level("0,5,0,0, 0,5,0,0, 0,5,0,0"));
  await game.says(/The goal cannot be reached/);
});
