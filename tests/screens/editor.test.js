// The code editor, driven as the game drives it.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { startChromium } from "./browser.js";
import { withoutGame } from "./builds.js";
import { Host } from "./host.js";

const EDGES = [20, 20, 420, 320];

let browser;
before(async () => (browser = await startChromium([])));
after(() => browser.close());

/** `early` has the calls that are made before the editor has loaded. */
async function openEditor(t, ...early) {
  const [host, page] = [await Host.start({ "/": withoutGame(t) }), await browser.newPage()];
  t.after(() => page.close().then(() => host.stop()));
  await page.goto(host.origin);
  await page.evaluate(() => {
    const { mazewright, heard, leaked } = Object.assign(globalThis, { heard: [], leaked: [] });
    mazewright.listen_to_editor((...report) => heard.push(report));
    for (const type of ["keydown", "paste", "copy", "cut", "drop"]) document.addEventListener(type, () => leaked.push(type));
    // As the game does.
    document.getElementById("game").addEventListener("pointerdown", (event) => event.preventDefault());
  });
  const editor = {
    page,
    call: (...call) => page.evaluate(([name, ...values]) => globalThis.mazewright[name](...values), call),
    place: (edges, holes = []) => editor.call("place_editor", edges, holes, 14, false, "Your code"),
    heard: () => page.evaluate(() => globalThis.heard.splice(0)),
    leaked: () => page.evaluate(() => globalThis.leaked),
    lines: () => page.locator(".cm-line").allTextContents(),
    focus: () => page.evaluate(() => document.activeElement.id || document.activeElement.ariaLabel),
  };
  for (const call of early) await editor.call(...call);
  assert.equal(host.count(/editor\//), 0);
  await editor.place(EDGES);
  await page.waitForFunction(() => globalThis.heard.length > 0);
  assert.deepEqual(await editor.heard(), [["shown", ""]]);
  return editor;
}

test("editor: it indents, reports edits and commands, and keeps its keys from the game", async (t) => {
  const { page, heard, leaked, focus } = await openEditor(t);
  await page.mouse.click(200, 200);
  await page.keyboard.type("def f():\nif a:\nb\nelse:\nc");
  for (const key of ["Tab", "Shift+Home", "Control+x", "Control+v", "Control+Enter", "Control+s"]) await page.keyboard.press(key);
  const text = "def f():\n    if a:\n        b\n    else:\n        c   ";
  assert.deepEqual((await heard()).slice(-3), [["changed", text], ["run", ""], ["save", ""]]);
  assert.equal(await focus(), "Your code");
  for (const key of ["Escape", "Tab"]) await page.keyboard.press(key);
  assert.deepEqual([await focus(), await leaked()], ["game", []]);
});

test("editor: the game's text is not reported, and undo never brings back another program", async (t) => {
  const { page, call, heard, lines } = await openEditor(t, ["set_editor_text", "one"], ["set_editor_text", "two"]);
  assert.deepEqual(await lines(), ["two"]);
  await page.mouse.click(200, 200);
  await page.keyboard.type("!");
  await call("set_editor_text", "three");
  await page.keyboard.press("Control+z");
  assert.deepEqual([await lines(), (await heard()).length], [["three"], 1]);
});

test("editor: a marked line comes into view, and the focus stays where it was", async (t) => {
  const text = Array.from({ length: 500 }, (_, index) => `line_${index + 1}`).join("\n");
  const { page, call, focus } = await openEditor(t, ["set_editor_text", text], ["mark_editor_line", 300, true]);
  const isAt = (text, top, bottom) => page.waitForFunction(([text, top, bottom]) => {
    const { y } = [...document.querySelectorAll(".cm-line")].find((line) => line.textContent === text)?.getBoundingClientRect() ?? {};
    return top <= y && y <= bottom;
  }, [text, top, bottom]);
  await isAt("line_300", 20, 300);
  assert.equal(await page.locator(".cm-failed").textContent(), "line_300");
  await call("show_editor_line", 100);
  await isAt("line_100", 20, 60);
  assert.equal(await focus(), null);
});

test("editor: the game gets clicks in the holes, dropped files, and its keys back", async (t) => {
  const { page, place, focus, lines, leaked } = await openEditor(t);
  await place(EDGES, [100, 100, 200, 200, 150, 150, 250, 250]);
  for (const [x, y, expected] of [[220, 120, "Your code"], [175, 175, "game"], [120, 220, "Your code"], [225, 225, "game"], [300, 100, "Your code"]]) {
    await page.mouse.click(x, y);
    assert.equal(await focus(), expected, `${x}, ${y}`);
  }
  await page.locator(".cm-content").evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["print(1)"], "search.py"));
    content.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true, clientX: 300, clientY: 40 }));
  });
  await page.keyboard.type("x");
  await place([]);
  assert.deepEqual([await focus(), await leaked(), await lines()], ["game", ["drop"], ["x"]]);
});
