// The HTML that the command line writes: handouts, and pages of feedback.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { violations } from "./axe.js";
import { startChromium } from "./browser.js";
import { root, run, scratch } from "./program.js";

const NARROW = { width: 320, height: 640 };
const LONG_NAME = "W".repeat(30);
const GRAPH = `digraph { S [h=4]; "<b>" [h=1]; ${LONG_NAME} [h=3]; S -> "<b>" [cost=4]; S -> ${LONG_NAME} [cost=1];
  ${LONG_NAME} -> "<b>" [cost=1]; "<b>" -> G [cost=2.5] }`;

const folder = scratch();
let browser, page;
before(async () => {
  browser = await startChromium([]);
  page = await browser.newPage({ viewport: NARROW });
});
after(() => browser.close().then(() => rmSync(folder, { recursive: true })));

const file = (name) => path.join(folder, name);
const open = (name) => page.goto(pathToFileURL(file(name)).href);

function saved(name, text) {
  writeFileSync(file(name), text);
  return file(name);
}

/** In a narrow window, with everything unfolded. */
async function assertAccessible(name, language) {
  await open(name);
  for (const summary of await page.locator("summary").all()) await summary.click();
  assert.deepEqual(await violations(page), [], name);
  assert.equal(await page.getAttribute("html", "lang"), language);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), NARROW.width, `${name} scrolls sideways`);
  assert.equal(await page.locator("script, link, [src]").count(), 0);
}

test("the check finds what is wrong with a page", async () => {
  await page.setContent("<input>");
  assert.ok((await violations(page)).some((line) => line.startsWith("label: ")));
});

for (const [language, flags] of [
  ["en", "--size 4x3 --loops 30 --mud 25 --portals 1 --seed 7 --solver dfs,astar"],
  ["es", "--graph 5 --count 2 --seed 1 --solver astar --ties alphabetical"],
  ["zh-Hans", "--shape hex --size 3x2 --seed 2 --solver ida-star"],
]) {
  test(`a handout and its key are accessible: ${language} ${flags}`, async () => {
    run("handout", ...flags.split(" "), "--language", language, "-o", file("task.html"), "--answers", file("key.html"));
    await assertAccessible("task.html", language);
    await assertAccessible("key.html", language);
  });
}

test("a handout with its key and with awkward names is accessible, and can be filled in by keyboard", async () => {
  run("handout", saved("graph.dot", GRAPH), "--solver", "astar", "--title", `<i>${LONG_NAME}`, "-o", file("both.html"));
  await assertAccessible("both.html", "en");
  assert.equal(await page.getByRole("heading", { level: 1 }).textContent(), `<i>${LONG_NAME}`);
  assert.equal(await page.getByRole("rowheader", { name: "<b>" }).count(), 1);

  const field = (name) => page.getByRole("textbox", { name });
  await field("Step 1: Node").focus();
  for (const text of ["S", "0", "4", "4", "first", "second"]) {
    await page.keyboard.type(text);
    await page.keyboard.press("Tab");
  }
  const typed = ["Step 1: h", "Step 1: Open list", "Step 2: Node"].map((name) => field(name).inputValue());
  assert.deepEqual(await Promise.all(typed), ["4", "first", "second"]);
});

/** A download in which one student is right, one is wrong, one crashes and one has no program. */
function classDownload() {
  const marker = 'if __name__ == "__main__":';
  const fixture = (name) => readFileSync(path.join(root, "tests/fixtures", name), "utf8");
  const [starter, searches] = [run("starter", "python"), fixture("filled-starter.py") + fixture("heuristics.py")];
  const program = (code, heuristic) => starter.replace(marker, () => `${code}\nheuristic = ${heuristic}\n${marker}`);
  const students = [
    ["Right_1", "search.py", program(searches, "tree")],
    ["Wrong_2", "search.py", program(searches.replace(": g + h", ": -g"), "lambda state, problem: 9 * len(state[1])")],
    ["Crash_3", "search.py", starter],
    ["Unmarked_4", "essay.txt", "No program."],
  ];
  for (const [student, name, text] of students) {
    const own = `class/${student}_assignsubmission_file`;
    mkdirSync(file(own), { recursive: true });
    saved(`${own}/${name}`, text);
  }
  return file("class");
}

for (const [name, flags, figure] of [
  ["mazes", () => ["--as", "astar", "--seed", "1"], "maze"],
  ["graph", () => ["--as", "astar", "--maze", saved("graph.dot", GRAPH), "--base-url", "https://example.org/"], "graph"],
  ["heuristic", () => ["--as", "heuristic", "--maze", saved("yarn.txt", "G.S.G\n")], "maze"],
]) {
  test(`every page of feedback is accessible: ${name}`, async () => {
    run("grade", classDownload(), ...flags(), "--timeout", "60", "--unconfined", "--feedback", file(name));
    const pages = readdirSync(file(name)).sort();
    assert.deepEqual(pages, ["Crash (3).html", "Right (1).html", "Unmarked (4).html", "Wrong (2).html"]);
    const faults = [];
    for (const own of pages) {
      await assertAccessible(path.join(name, own), "en");
      faults.push(await page.locator(".fault").count());
    }
    assert.deepEqual(faults, [1, 0, 1, 1]);
    assert.match(await page.locator("figcaption").textContent(), /Red ring, at the mistake: \S/);
    assert.equal(await page.getByRole("img", { name: `The ${figure}.` }).count(), 1);
    assert.equal(await page.getByRole("table", { name: `The ${figure} in words` }).count(), 1);
  });
}
