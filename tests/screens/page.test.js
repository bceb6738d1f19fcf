// The page round the game: typing, the browser's keys, iframes, failures and caching.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { TABLET, useChromium } from "./browser.js";
import { SMALL_MAZE, carveAnother } from "./journeys.js";
import { LINK_BUTTON, control } from "./places.js";
import { eventually, passages, root, run, scratch, writeSettings } from "./program.js";

const TITLE_FIELD = control("textbox", "Title");

const chromium = useChromium();
const { open } = chromium;

const hasTitle = (game, title) => eventually(async () => assert.equal((await game.stored("settings.json"))?.preferences.title, title));
const focusIsOn = (game, target) => game.find(target).and(game.page.locator(":focus")).waitFor({ state: "attached" });

test("page: a title takes keys, a paste and Chinese, and the maze behind it stays", async (t) => {
  const game = await open(t, SMALL_MAZE);
  await game.says(/Walk to the star/);
  await game.openSaveDialog();
  await game.press(..."Rosax", "Backspace");
  await hasTitle(game, "Rosa");
  await game.page.evaluate(() => navigator.clipboard.writeText(" 3"));
  await game.press("ctrl+v");
  await hasTitle(game, "Rosa 3");

  const font = game.page.waitForResponse(/NotoSansSC-Common/);
  for (const text of ["b", "ban"]) await game.session.send("Input.imeSetComposition", { text, selectionStart: 0, selectionEnd: 0 });
  await game.session.send("Input.insertText", { text: "班" });
  await hasTitle(game, "Rosa 3班");
  assert.ok((await font).ok());
  await game.press("Enter");
  await focusIsOn(game, control("dialog", "Save"));
  assert.ok(game.page.url().endsWith(SMALL_MAZE));
});

test("page: a tablet that does not name itself can type, and sees it at once", async (t) => {
  const game = await open(t, SMALL_MAZE, TABLET);
  await game.says(/Walk to the star/);
  await game.openSaveDialog();
  await game.tap(TITLE_FIELD);
  await focusIsOn(game, TITLE_FIELD);
  await game.rest(2);
  await game.page.keyboard.insertText("Week 3");
  await hasTitle(game, "Week 3");
  await game.press("Enter", "Escape");
  await game.tap(control("spinbutton", "Width"));
  await game.rest(2);
  await game.page.keyboard.insertText("9");
  await game.press("Enter");
  await game.says(/ 9×8/);
});

test("page: a picture can be pasted", async (t) => {
  const [game, file] = [await open(t, SMALL_MAZE), path.join(scratch(), "maze.png")];
  run("generate", "--size", "6x4", "--seed", "1", "-o", file);
  await game.says(/Walk to the star/);
  await game.page.evaluate(async (bytes) => {
    const picture = new Blob([new Uint8Array(bytes)], { type: "image/png" });
    await navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
  }, [...readFileSync(file)]);
  await game.press("ctrl+v");
  await game.says(/Check how the pasted picture was read.* 6×4/);
  await game.press("Enter");
  await game.says(/Opened the pasted picture/);
});

test("page: the browser keeps its own keys, and Tab can leave", async (t) => {
  const game = await open(t, SMALL_MAZE.replace("/end", "/screen=study/end"));
  await game.says(/Run study/);
  const isCancelled = (init) => game.page.evaluate((init) => {
    return !document.getElementById("game").dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true }));
  }, init);
  for (const key of ["l", "+", "0", "r"]) assert.equal(await isCancelled({ key, ctrlKey: true }), false, key);
  assert.deepEqual([await isCancelled({ key: "F5" }), await isCancelled({ key: "z", ctrlKey: true })], [false, true]);

  await game.page.evaluate(() => document.body.append(Object.assign(document.createElement("button"), { id: "after" })));
  await game.pointOf(LINK_BUTTON);
  let stops = 0;
  for (; (await game.page.evaluate(() => document.activeElement.id)) !== "after"; stops++) {
    assert.ok(stops < 80, "Tab never leaves");
    await game.page.keyboard.press("Tab", { delay: 100 });
    await game.frames(4);
  }
  assert.ok(stops > 20, `Tab left after ${stops} controls`);
});

test("page: in an iframe that may not copy, Link shows the link", async (t) => {
  const [game, course] = [await open(t), new URL("/course.html", chromium.site.url).href];
  const body = `<body style="margin: 0"><iframe allow="clipboard-write 'none'" width="1280" height="720" style="border: 0" src="${chromium.site.url}${SMALL_MAZE}"></iframe>`;
  await game.says(/Carving|Walk to the star/);
  await game.page.route(course, (route) => route.fulfill({ contentType: "text/html", body }));
  await game.page.goto(course);
  const frame = (game.root = game.page.frameLocator("iframe"));
  await frame.locator("#status").getByText(/Walk to the star/).waitFor({ state: "attached" });
  await game.click(LINK_BUTTON);
  await frame.locator("textarea").waitFor();
  assert.deepEqual(passages("convert", await frame.locator("textarea").inputValue()), passages("convert", SMALL_MAZE));
  game.complaints = game.complaints.filter((complaint) => !/permissions policy/i.test(complaint));
});

for (const [failure, cause] of [
  ["a lost WebGL context", () => document.getElementById("game").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()],
  ["a panic", () => reportError(new WebAssembly.RuntimeError("unreachable"))],
]) {
  test(`page: after ${failure} a reload keeps the maze`, async (t) => {
    const game = await open(t);
    const seed = await carveAnother(game);
    if (failure === "a panic") await game.drop("mine.txt", run("generate", "--seed", seed));
    else await game.press("Enter");
    await game.says(/Walk to the star/);
    await game.still();
    await game.page.evaluate(cause);
    await game.says(/The game has stopped/);
    await Promise.all([game.page.waitForEvent("load"), game.page.getByRole("button", { name: "Reload" }).click()]);
    game.complaints = [];
    await game.says(/Walk to the star/);
    await game.draws(30, 20, (maze) => assert.deepEqual(maze.passages(), passages("generate", "--seed", seed)));
  });
}

test("page: the game's Chinese font is asked for again after a failure, and the large one is left alone", async (t) => {
  const game = await open(t, SMALL_MAZE);
  await game.says(/Walk to the star/);
  const fonts = [];
  await game.page.route(/\.otf$/, (route) => (fonts.push(path.basename(route.request().url())) > 1 ? route.continue() : route.abort()));
  await game.page.evaluate((text) => localStorage.setItem("mazewright/settings.json", text), writeSettings(scratch(), { language: "zh-Hans" }));
  await game.page.reload();
  await eventually(() => assert.deepEqual(fonts, ["NotoSansSC-Regular.otf", "NotoSansSC-Regular.otf"]));
  game.complaints = game.complaints.filter((text) => !text.includes("ERR_FAILED"));
});

// The editor and Python keep their names. python.test.js shows that no cache holds them back.
test("page: all code that the game starts with is named by its content", () => {
  const files = readdirSync(path.join(root, "dist"), { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile() && !/(scripts|editor|python)$/.test(entry.parentPath));
  const plain = files.map(({ name }) => name).filter((name) => !/[0-9a-f]{12}/.test(name));
  assert.deepEqual(plain.sort(), ["192.png", "512.png", "NotoSansSC-Common.otf", "NotoSansSC-Regular.otf", "apple-touch.png", "index.html", "manifest.json", "maskable.png", "service-worker.js"]);
});
