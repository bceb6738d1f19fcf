import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { useChromium } from "./browser.js";
import { button } from "./places.js";
import { eventually, root, run, scratch } from "./program.js";
import { Window, startDisplay } from "./window.js";

const MUDDY = ["--size", "7x5", "--loops", "30", "--mud", "25", "--seed", "4"];
const PROBLEM_BUTTON = button("Problem JSON");

const chromium = useChromium();
const { open } = chromium;
const fixture = (name) => readFileSync(path.join(root, "tests/fixtures", name), "utf8");

/** The starter, filled in with an A* that forgets h. */
function submission() {
  const [file, filling] = [path.join(scratch(), "search.py"), fixture("filled-starter.py").replace(": g + h", ": g")];
  writeFileSync(file, run("starter", "python").replace("# ---- The rest", `${filling}# ---- The rest`));
  return file;
}

test("window: a student's program is run on each new maze, and a clicker steps", async (t) => {
  const display = await startDisplay();
  const game = await Window.open(display, [...MUDDY, "--run", `python3 ${submission()}`, "--timeout", "40"]);
  t.after(() => game.close().finally(display.stop));
  await game.says(/Enter|answer/);
  await game.press("Enter");
  const [first] = await game.says(/Step \d+: .*/);
  await game.press("t");
  const before = await game.still();
  await game.press("Next");
  assert.ok(!(await game.still()).data.equals(before.data));
  await game.press("r");
  await game.press("Enter");
  await eventually(async () => assert.notEqual((await game.says(/The answer is .*/))[0].split("A*. ")[1], first));
});

test("browser: a problem is saved, and its answer dropped on the page", async (t) => {
  const game = await open(t, run("generate", ...MUDDY, "--format", "link"));
  await game.says(/Walk to the star/);
  await game.openSaveDialog();
  const [, problem] = await game.download(PROBLEM_BUTTON);
  await eventually(async () => assert.ok((await game.keptMazes()).some(({ name }) => name.endsWith("problem.json"))));
  await game.page.reload();
  await game.says(/Walk to the star/);
  await game.drop("answer.json", String(execFileSync("python3", [submission(), "astar"], { input: problem })));
  await game.says(/The answer is wrong as A\*\. Step \d+: .* h ignored/);
  await game.press("r");
  await game.says(/The answer is for another maze/);
  await game.press("ctrl+z");
  await game.says(/The answer is wrong/);
  await game.drop("answer.json", '{"order": [[0,0],[1,0]], "path": [[0');
  assert.doesNotMatch((await game.says(/.*cut short/))[0], /The answer is/);
});

test("browser: a link in a student's feedback opens their run at its wrong step", async (t) => {
  const pages = scratch();
  run("grade", submission(), "--as", "astar", "--run", "python3 {}", "--seed", "1", "--timeout", "40", "--feedback", pages, "--base-url", chromium.site.url);
  const game = await open(t);
  await game.says(/./);
  await game.page.goto(pathToFileURL(path.join(pages, "search.html")).href);
  const fault = await game.page.locator(".fault").textContent();
  await game.page.getByRole("link", { name: /See step \d+/ }).click();
  await eventually(async () => assert.ok((await game.status()).includes(fault)));
});

test("browser: a teacher's lesson fetches only its own fonts, survives a reload, and is presented", async (t) => {
  const [game, fonts] = [await open(t), new Set()];
  await game.says(/Carving|Walk to the star/);
  game.page.on("requestfinished", (request) => /\.[ot]tf$/.test(request.url()) && fonts.add(path.basename(request.url())));
  await game.page.evaluate((link) => (location.hash = link), fixture("version-2-lesson.link").trim());
  await game.says(/Score: 0 of 0/);
  await eventually(() => assert.deepEqual([...fonts].sort(), ["Arabic.ttf", "NotoSansSC-Common.otf"]));
  await game.page.reload();
  await game.says(/Score: 0 of 0/);
  await game.press("t");
  await game.page.waitForFunction(() => document.fullscreenElement);
  await game.press("t");
  await game.page.waitForFunction(() => !document.fullscreenElement);
});
