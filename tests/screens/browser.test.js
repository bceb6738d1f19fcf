import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { Page, serveSite, startChromium } from "./browser.js";
import { SMALL_MAZE, drawAcrossTheRoute, linkToEditor, playAndCompare, resizeAtRest, showEveryShape } from "./journeys.js";
import { passages, root, run, solve } from "./program.js";

// The page is one canvas, so its controls are known by where they are.
const SVG_BUTTON = [510, 337];
const MENU_BUTTON = [24, 22];
const LEVELS_CHIP = [122, 93];
const FIRST_LEVEL = [35, 155];

let site, browser;
before(async () => ([site, browser] = await Promise.all([serveSite(), startChromium()])));
after(() => browser.close().then(site.stop));

async function open(t, fragment = "", options) {
  const game = await Page.open(browser, site.url + fragment, options);
  t.after(() => game.close());
  return game;
}

test("browser: carve, win by keys, lead by pointer, move the goal, and compare", async (t) => {
  await playAndCompare(await open(t));
});

test("browser: links, uploads, drops, pastes and downloads", async (t) => {
  const recipe = (seed) => ["--generator", "wilson", "--size", "14x9", "--seed", seed];
  const link = (seed) => run("generate", ...recipe(seed), "--format", "link");
  const drawn = (seed) => game.draws(14, 9, (maze) => assert.deepEqual(maze.passages(), passages("generate", ...recipe(seed))));
  const game = await open(t, link("1"));
  await drawn("1");
  await game.page.evaluate((fragment) => (location.hash = fragment), link("2"));
  await drawn("2");

  const upload = async (name, text) => {
    const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), game.press("ctrl+o")]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  };
  await upload("homework.txt", run("generate", ...recipe("3")));
  await drawn("3");
  await upload("bad.txt", "S..\n.?.\n..G");
  await game.says(/bad\.txt: line 2, column 2/);
  await game.press("Escape");
  await drawn("3");

  await game.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, run("generate", ...recipe("4")));
  await drawn("4");
  await game.page.evaluate((text) => navigator.clipboard.writeText(text), link("5"));
  await game.press("ctrl+v");
  await drawn("5");

  await game.press("ctrl+s");
  await game.frames(8);
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.click(SVG_BUTTON)]);
  assert.equal(download.suggestedFilename(), "wilson-5.svg");
  assert.equal(readFileSync(await download.path(), "utf8").trim(), run("generate", ...recipe("5"), "--format", "svg"));
});

test("browser: an edit is still there after a reload, and a full store is survived", async (t) => {
  const game = await open(t, linkToEditor());
  await drawAcrossTheRoute(game);
  await game.page.waitForFunction(() => localStorage.getItem("mazewright/drawing.maze"));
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
  const stored = () => game.page.evaluate(() => localStorage.getItem("mazewright/drawing.maze"));
  const [before, [maze]] = [await stored(), await game.draws(12, 8, () => {})];
  await game.drag(maze.centre([0, 0]), maze.centre([10, 7]));
  await game.says(/route: 8 moves.*Could not write mazewright\/drawing\.maze/);
  assert.equal(await stored(), before);
});

test("browser: without WebGL2 the page says what is missing", async () => {
  const plain = await startChromium(["--disable-webgl2", "--disable-webgl"]);
  try {
    const game = await Page.open(plain, site.url);
    await game.says(/WebGL2/);
    assert.match(await game.page.locator("#loading").innerText(), /WebGL2/);
  } finally {
    await plain.close();
  }
});

test("browser: on a phone the first level is won by touch, and its stars survive a reload", async (t) => {
  const game = await open(t, "", { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  const openLevels = async () => {
    await game.says(/Carving|Walk to the star/);
    await game.tap(MENU_BUTTON);
    await game.tap(LEVELS_CHIP);
  };
  await openLevels();
  await game.says(/Level 1: First steps\. Stars so far: 0/);

  const [{ link }] = JSON.parse(readFileSync(path.join(root, "assets/levels.json"), "utf8"));
  const [maze] = await game.draws(4, 3, (maze) => assert.deepEqual(maze.passages(), passages("convert", link)));
  await game.touch(solve(link).path.map(maze.centre));
  await game.says(/You reached the goal.*A new record, with 3 of 3 stars/);

  await game.page.reload();
  await openLevels();
  await game.says(/Level 2/);
  await game.tap(MENU_BUTTON);
  await game.tap(FIRST_LEVEL);
  await game.says(/Level 1: First steps\. Stars so far: 3/);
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
