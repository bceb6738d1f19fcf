// A student who cannot see: the page by roles, names, keys and speech. No test here looks at a pixel.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { violations } from "./axe.js";
import { PHONE, useChromium } from "./browser.js";
import { SMALL_MAZE } from "./journeys.js";
import { Listener } from "./listener.js";
import { eventually, run, scratch, solve } from "./program.js";

const KEYS = { right: "ArrowRight", left: "ArrowLeft", down: "ArrowDown", up: "ArrowUp" };
const BACK = { right: "left", left: "right", down: "up", up: "down" };
const PLACE_OR_WIN = /Open: ([^.]*)\.|You reached the goal/;

const { open } = useChromium();

async function listen(t, fragment, options) {
  const game = await open(t, fragment, options);
  await game.says(/./);
  return Listener.to(game);
}

/** Keeps a hand on the wall, by what is said alone. */
async function walkByEar(student) {
  const clockwise = ["up", "right", "down", "left"];
  let [[, ways], last] = [await student.press("F2", PLACE_OR_WIN), "right"];
  while (ways) {
    const turns = [1, 2, 3, 4].map((turn) => clockwise[(clockwise.indexOf(BACK[last]) + turn) % 4]);
    last = turns.find((way) => ways.includes(way));
    [, ways] = await student.press(KEYS[last], PLACE_OR_WIN);
  }
}

async function winByHints(student) {
  await student.press("h", /hint costs/);
  for (let isWon = false; !isWon; ) {
    const [, way] = await student.press("h", /Hint: (right|left|up|down|wait)\./);
    [, isWon] = await student.press(KEYS[way] ?? "Space", /(You got the fish)|Open: /);
  }
}

test("by ear: the size is changed, a maze is won, and DFS is compared with A*", async (t) => {
  const student = await listen(t, SMALL_MAZE);
  await student.hears(/0,0, start\. Open: .* Goal: right 11, down 7/);
  await student.tabTo("slider", "Width");
  await student.press("ArrowLeft", /11×8/);
  await student.tabTo("spinbutton", "Width");
  await student.page.keyboard.type("4");
  await student.tabTo("spinbutton", "Height");
  await student.page.keyboard.type("3");
  await student.press("Enter", /Goal: right 3, down 2/);
  await student.isOn("application", "Maze");
  await student.press("ArrowUp", /^Wall\./);
  await walkByEar(student);
  await student.game.says(/You reached the goal/);

  await student.tabTo("button", "Compare");
  await student.press("Enter", /expanded/);
  const maze = ["--size", "4x3", "--generator", "prim", "--seed", "1"];
  for (const [name, solver] of [["DFS", "dfs"], ["A*", "astar"]]) {
    const expected = ["cells expanded", String(solve(...maze, "--solver", solver).expanded)];
    await eventually(async () => assert.deepEqual((await student.table(`${name}: counts`))[1], expected));
  }
  await student.activate("button", "To the beginning");
  await student.press("PageDown", /DFS began at 0,0\. A\* took 0,0, f 5; opened/);
  await eventually(async () => assert.deepEqual((await student.table(/^A\*: open list/))[0], ["Cell", "g", "h", "f", "Reached from"]));
});

test("by ear: a level with a dog is won, and the dog goes where it was said to", async (t) => {
  const student = await listen(t, SMALL_MAZE);
  await student.activate("button", "Adventure");
  await student.activate("button", /^Garden 1:/);
  await student.isOn("application", "Level");
  await winByHints(student);
  await student.tabTo("button", "Next level");
  const [, next] = await student.press("Enter", /dog at 3,0, right 3, up 2; it will step \w+, to (\d,\d)\./);
  await student.isOn("application", "Level");
  await student.press("F2", /At 1,1, right 1, up 1: yarn/);
  await student.press("Space", new RegExp(`dog at ${next}`));
  await student.press("r", /dog at 3,0/);
  await winByHints(student);
  await student.find("heading", /On patrol/).waitFor({ state: "attached" });
  await student.page.getByText(/^Star won: /).first().waitFor({ state: "attached" });
});

test("by ear: a lesson is finished by mending the h that its table of faults names", async (t) => {
  const student = await listen(t, SMALL_MAZE);
  await student.activate("button", "Learn");
  await student.activate("button", /Admissible/);
  await student.hears(/Admissible\..* lower it until h is admissible/);
  const [, [node, , trueCost]] = await student.table(/^Where h is too high/);
  await student.press("Escape");
  for (let name; name !== node; ) [, name] = await student.press("End", /^([^,.]+)[,.].*(Edges|No edge)/);
  await student.press("Shift+Enter");
  await student.isOn("textbox", `h ${node}`);
  await student.page.keyboard.type(trueCost);
  await student.press("Enter");
  await student.isOn("application", "Searches of the graph");
  await student.press("Enter");
  await student.find("button", /Admissible, finished/).waitFor({ state: "attached" });
});

test("by ear: a list, a dialog and the code editor give the focus back, and the page's language follows", async (t) => {
  const student = await listen(t, SMALL_MAZE);
  await student.activate("button", "Help");
  await student.isOn("dialog", "Controls");
  await student.press("Escape");
  await student.isOn("button", "Help");

  await student.activate("button", "Code");
  await student.tabTo("textbox", /^Python code/);
  await student.press("Escape");
  await student.press("Tab");
  await student.isOn("button", "Run on this maze");

  await student.activate("button", "Play");
  await student.activate("button", "Options");
  await student.activate("combobox", "Language");
  await student.isOn("option", "System default");
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await student.press(key);
  await student.isOn("combobox", "Idioma");
  assert.equal(await student.page.locator("html").getAttribute("lang"), "es");
});

test("a running search says next to nothing, and then the game sleeps", async (t) => {
  const student = await listen(t, "#v2/size=20x14/generator=prim/seed=1/screen=compare/solver=dfs/solver=astar/end");
  await student.game.says(/expanded fewer.*Is it luck/);
  assert.ok((await student.sayings()).length <= 5);
  await student.game.says(/^(?!.*Opened)/);
  await student.game.rest(4);
  const frames = await student.page.evaluate(async () => {
    const [{ requestAnimationFrame }, asked] = [globalThis, []];
    globalThis.requestAnimationFrame = (frame) => asked.push(frame) && requestAnimationFrame(frame);
    await new Promise((resolve) => setTimeout(resolve, 4000));
    return asked.length;
  });
  assert.equal(frames, 0);
});

test("the system's light theme and reduced motion hold until others are chosen", async (t) => {
  const student = await listen(t, SMALL_MAZE, { colorScheme: "light", reducedMotion: "reduce" });
  const areChecked = (expected) => eventually(async () => {
    assert.deepEqual(await Promise.all(["Light theme", "Reduced motion"].map((name) => student.find("checkbox", name).isChecked())), expected);
  });
  await student.activate("button", "Options");
  await areChecked([true, true]);
  await student.activate("checkbox", "Light theme");
  await areChecked([false, true]);
  await student.page.reload();
  await student.activate("button", "Options");
  await areChecked([false, true]);
});

for (const [size, options] of Object.entries({ laptop: {}, phone: { ...PHONE, colorScheme: "light" } })) {
  test(`axe-core finds nothing on any screen or dialog of a ${size}`, async (t) => {
    const student = await listen(t, SMALL_MAZE, options);
    const { game, page } = student;
    const check = async (name, status) => {
      if (status) await game.says(status);
      await game.rest(1.2);
      assert.deepEqual(await violations(page), [], name);
    };
    const goTo = async (place) => {
      const direct = page.getByRole("navigation").getByRole("button", { name: place, exact: true });
      await page.getByRole("navigation").waitFor({ state: "attached" });
      if (await direct.count()) return direct.dispatchEvent("click");
      await student.activate("button", "More");
      await check("More");
      await student.activate("button", place);
    };
    const dialog = async (name, title) => {
      await student.find("dialog", title).waitFor({ state: "attached" });
      await check(name);
    };
    const leave = async () => {
      await student.press("Escape");
      await page.getByRole("dialog").waitFor({ state: "detached" });
    };

    await check("Play", /Walk to the star|swipe/i);
    if (size === "phone") await student.activate("button", "Settings");
    for (const fold of ["Loops, mud, shape and seed", "Options"]) await student.activate("button", fold);
    await student.activate("combobox", "Generator");
    await check("an open list");
    await student.press("Escape");
    await leave();
    for (const [key, title] of [["F1", "Controls"], ["m", "My mazes"], ["Control+s", "Save"]]) {
      await student.press(key);
      await dialog(title, title);
      if (title === "Save") await student.activate("button", /^Make a book/).then(() => dialog("a book", "Puzzle book"));
      await leave();
    }
    await goTo("Compare");
    await game.says(/expanded/);
    await student.press("PageUp");
    await check("Compare", /Paused/);
    for (const [buttons, title] of [[["Open"], "Open a maze"], [["Teaching", "Write a lesson…"], /lesson/]]) {
      for (const name of size === "phone" ? ["Settings", ...buttons] : buttons) await student.activate("button", name);
      await dialog(buttons.at(-1), title);
      await leave();
    }
    await game.drop("exam.dot", "digraph { A [h=9]; S -> A -> G }");
    await check("a graph", /At A, h is 9/);
    await game.drop("odd.txt", "S..\n.?.\n..G");
    await dialog("a preview", "Is this the maze?");
    await leave();
    await game.drop("plain.maze", run("convert", SMALL_MAZE, "--format", "maze"));
    for (const place of ["Edit", "Learn", "Crowd", "Code", "Study"]) await goTo(place).then(() => check(place));
    await student.activate("button", /^Run study/);
    await student.find("table", "Cells expanded").waitFor({ state: "attached" });
    await check("a study's plots");

    const folder = scratch();
    writeFileSync(path.join(folder, "bell_2_12_Search.java"), "class Search {}");
    execFileSync("python3", ["-m", "zipfile", "-c", "class.zip", "bell_2_12_Search.java"], { cwd: folder });
    await game.drop("class.zip", readFileSync(path.join(folder, "class.zip")));
    await check("Class", /Students: 1/);
    await goTo("Adventure");
    await check("the map", /Garden 1/);
    await student.activate("button", /^Garden 1:/);
    await check("a level", /Moves: 0/);
    await student.activate("button", "Pause");
    await dialog("Pause", "Pause");
    await student.activate("button", /^To the map/);
    await student.activate("button", "Hedges");
    await check("the map of Hedges", /Hedges 1/);
    await student.activate("button", /^Hedges 11:/);
    await check("a board of Hedges", /is proved/);
    await student.activate("button", "Show the best");
    await dialog("giving up", "Show the best");

    // The ending comes only after the last level, so a new tab is told that it was there.
    const place = await game.stored("place.json");
    const stored = { name: "mazewright/place.json", value: JSON.stringify({ ...place, parts: { board: place.parts.board, screen: "ending" } }) };
    const { origin } = new URL(page.url());
    const ended = await open(t, "", { ...options, storageState: { origins: [{ origin, localStorage: [stored] }] } });
    await ended.find({ role: "button", name: "To the map" }).waitFor({ state: "attached", timeout: 30_000 });
    assert.deepEqual(await violations(ended.page), [], "the ending");
  });
}
