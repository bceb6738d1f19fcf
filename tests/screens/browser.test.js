import assert from "node:assert/strict";
import { test } from "node:test";
import { Page, TABLET, startChromium, useChromium } from "./browser.js";
import { CORRIDOR, SLOW_RIVAL, SMALL_MAZE, linkToEditor, lookBeforeARace, playAndCompare, resizeAtRest, showEveryShape, walkTheCorridorByTaps } from "./journeys.js";
import { GOAL, PLAYER, ROUTE } from "./picture.js";
import { LINK_BUTTON, button } from "./places.js";
import { eventually, passages, run, scratch, writeSettings } from "./program.js";

// The page is one canvas, so its controls are known by where they are.
const SVG_BUTTON = button("SVG");
const CARVING_GIF_BUTTON = button("GIF of the carving");

const chromium = useChromium();
const { open } = chromium;

test("browser: carve, win by keys, lead by pointer, move the goal, and compare", async (t) => {
  await playAndCompare(await open(t));
});

test("browser: the clock counts only play, and a tap is one move", async (t) => {
  await walkTheCorridorByTaps(await open(t, CORRIDOR));
});

test("browser: the rival sets off with the player, however long the look", async (t) => {
  const localStorage = [{ name: "mazewright/settings.json", value: writeSettings(scratch(), SLOW_RIVAL) }];
  const storageState = { cookies: [], origins: [{ origin: new URL(chromium.site.url).origin, localStorage }] };
  await lookBeforeARace(await open(t, CORRIDOR, { storageState }));
});

test("browser: after a rest a tap is a tap, a swipe runs, and a pinch draws nothing", async (t) => {
  const game = await open(t, CORRIDOR, TABLET);
  await game.says(/Walk to the star: swipe/);
  const [maze] = await game.draws(13, 1, (maze) => assert.ok(maze.shows([12, 0], GOAL)));
  await game.rest(2);
  await game.tap(maze.centre([8, 0]));
  const [moved] = await game.draws(13, 1, (maze) => assert.ok(maze.shows([8, 0], GOAL) && maze.shows([0, 0], PLAYER)));
  await game.rest(2);
  await game.touch([3, 4, 6].map((x) => moved.centre([x, 0])));
  await game.says(/You reached the goal in .* and 8 moves/);

  await game.page.evaluate((link) => (location.hash = link), linkToEditor());
  await game.says(/route: 11 moves/);
  const [grid] = await game.draws(12, 8, (maze) => assert.ok(maze.shows([9, 0], ROUTE)));
  const [one, other] = [grid.place(4, 0.5), grid.place(7, 4)];
  await game.rest();
  const landing = game.fingers("touchStart", one);
  await game.hold();
  await Promise.all([landing, game.fingers("touchStart", one, other)]);
  await game.fingers("touchMove", grid.place(3, 0.5), grid.place(9, 5));
  await game.fingers("touchEnd");
  await game.still();
  await game.says(/route: 11 moves/);
  assert.ok((await game.keptMazes()).every(({ name }) => !name.includes("edited")));
});

test("browser: a link asked for meanwhile does not cancel a GIF", async (t) => {
  const game = await open(t, "#v1/size=150x100/generator=prim/seed=1/end");
  await game.says(/Walk to the star/);
  // The GIF is made a slice a frame, which takes minutes where frames are slow.
  const gif = game.page.waitForEvent("download", { timeout: 1_200_000 });
  await game.openSaveDialog();
  await game.click(CARVING_GIF_BUTTON);
  await game.says(/Making the file/);
  await game.click(LINK_BUTTON);
  await game.says(/Making the file.*Link copied/);
  assert.equal((await gif).suggestedFilename(), "prim-1.gif");
});

test("browser: links, uploads, drops, pastes and downloads", async (t) => {
  const recipe = (seed) => ["--generator", "wilson", "--size", "14x9", "--seed", seed];
  const link = (seed) => run("generate", ...recipe(seed), "--format", "link");
  const drawn = (seed) => game.draws(14, 9, (maze) => assert.deepEqual(maze.passages(), passages("generate", ...recipe(seed))));
  const game = await open(t, link("1"));
  await drawn("1");
  await game.page.evaluate((fragment) => (location.hash = fragment), link("2"));
  await drawn("2");
  await game.drop("bad.txt", "Dear class");
  await game.says(/bad\.txt: line 1/);
  assert.ok(game.page.url().endsWith(link("2")), "the link still describes the maze");

  const upload = async (name, text) => {
    const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), game.press("ctrl+o")]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  };
  await upload("homework.txt", run("generate", ...recipe("3")));
  await drawn("3");
  await eventually(() => assert.equal(game.page.url(), chromium.site.url));
  await upload("bad.txt", "+--+\n|S?|\n+--+");
  await game.says(/bad\.txt: line 2, column 3/);
  await game.press("Escape");
  await drawn("3");

  await game.drop("dropped.txt", run("generate", ...recipe("4")));
  await drawn("4");
  await game.page.evaluate((text) => navigator.clipboard.writeText(text), link("5"));
  await game.press("ctrl+v");
  await drawn("5");

  await game.openSaveDialog();
  const [name, svg] = await game.download(SVG_BUTTON);
  assert.deepEqual([name, String(svg).trim()], ["wilson-5.svg", run("generate", ...recipe("5"), "--format", "svg")]);
});

test("browser: without WebGL2 the page says what is missing", async () => {
  const plain = await startChromium(["--disable-webgl2", "--disable-webgl"]);
  try {
    const game = await Page.open(plain, chromium.site.url);
    await game.says(/WebGL2/);
    assert.match(await game.page.locator("#loading").innerText(), /WebGL2/);
  } finally {
    await plain.close();
  }
});

test("browser: every shape is drawn with its route", async (t) => {
  const game = await open(t);
  await showEveryShape(game, (text) => game.page.evaluate((text) => navigator.clipboard.writeText(text), text));
});

test("browser: the game speaks the browser's language", async (t) => {
  await (await open(t, "", { locale: "es-MX" })).says(/laberinto|estrella/);
});

test("browser: a game at rest follows a change of size", async (t) => {
  await resizeAtRest(await open(t, SMALL_MAZE));
});
