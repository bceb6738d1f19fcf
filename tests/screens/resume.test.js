// A reload, a second tab or a restart goes on where the user was.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Page, useChromium } from "./browser.js";
import { SMALL_MAZE, drawAcrossTheRoute, linkToEditor } from "./journeys.js";
import { PLAYER } from "./picture.js";
import { LINK_BUTTON, goTo } from "./places.js";
import { eventually, keysAlong, passages, scratch, solve } from "./program.js";
import { Window, startDisplay } from "./window.js";

const OFF_THE_MAZE = [150, 10];

const chromium = useChromium();
const { open } = chromium;

/** Waits until the stored place is of this screen and passes `check`. Then reloads, and finds the same words. */
async function reloads(game, screen, words, check = () => true) {
  const [said] = await game.says(words);
  await eventually(async () => {
    const { parts } = await game.stored("place.json");
    assert.ok(parts.screen === screen && check(parts), JSON.stringify(parts));
  });
  await game.page.reload();
  await eventually(async () => assert.equal((await game.status()).match(words)?.[0], said));
}

async function showsTheWalk(game, path) {
  await game.move(OFF_THE_MAZE);
  await game.draws(12, 8, (maze) => {
    assert.deepEqual(maze.passages(), passages("convert", SMALL_MAZE));
    assert.ok(maze.shows(path.at(-1), PLAYER));
  });
}

test("browser: a reload on each screen of the laboratory finds the same maze, moves and step", async (t) => {
  const [game, path] = [await open(t, SMALL_MAZE), solve(SMALL_MAZE).path.slice(0, 5)];
  await game.says(/Walk to the star/);
  await game.press(...keysAlong(path), "p");
  await reloads(game, "play", /Paused, and the clock/, ({ walk }) => walk?.cells.length === 5);
  await showsTheWalk(game, path);
  assert.ok(game.page.url().endsWith(SMALL_MAZE), "the address still holds the maze");

  await game.press("c");
  await game.says(/searching|expanded/);
  await game.press("Enter");
  await reloads(game, "compare", /.* expanded .*only one\./, ({ search }) => search?.is_played_out);

  await goTo(game, "edit");
  await reloads(game, "edit", /route: \d+ moves/);
  await goTo(game, "study");
  await reloads(game, "study", /Run study/);
  await goTo(game, "crowd");
  await reloads(game, "crowd", /500 units/);

  await goTo(game, "learn");
  await game.says(/Walk to the goal/);
  await game.press("ArrowRight", "ArrowDown", "p");
  await reloads(game, "learn", /Paused, and the clock/, ({ walk }) => walk?.cells.length > 1);
  await game.press("c");
  await game.press("c");
  await game.draws(12, 8, (maze) => assert.deepEqual(maze.passages(), passages("convert", SMALL_MAZE)));
});

test("browser: a reload in the adventure finds the same level and moves, whatever link came before", async (t) => {
  const game = await open(t, SMALL_MAZE);
  await game.says(/Walk to the star/);
  await game.press("l");
  await reloads(game, "map", /Garden 1[^.]*\./);
  await game.press("Enter");
  await game.says(/Moves: 0/);
  await game.press(" ", "ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp");
  await game.rest(1);
  const [, moves] = await game.says(/Moves: ([2-9])/);
  await reloads(game, "level", /Moves: .*Par: \d+/, (parts) => parts["level-moves"].moves.length === Number(moves));

  // Fifty levels lie before the ending, so it is reached by the place that they would leave.
  await game.press("z");
  await game.rest(1);
  await game.page.addInitScript(() => {
    const place = JSON.parse(sessionStorage.getItem("mazewright/place.json"));
    if (place.parts.screen === "level") sessionStorage.setItem("mazewright/place.json", JSON.stringify({ ...place, parts: { ...place.parts, screen: "ending" } }));
  });
  await game.page.reload();
  await reloads(game, "ending", /The cat has eaten its fish/);
});

test("browser: a drawing is the same one after Link and a reload, and each tab has its own place", async (t) => {
  const game = await open(t, linkToEditor());
  const maze = await drawAcrossTheRoute(game);
  await game.click(LINK_BUTTON);
  await game.says(/copied/);
  await reloads(game, "edit", /route: 17 moves/);
  const names = async () => (await game.keptMazes()).map(({ name }) => name).sort();
  const before = await names();
  const storedBoard = async () => (await game.stored("place.json")).parts.board;
  const earlier = await storedBoard();
  await game.drag(maze.place(10, 3), maze.place(10, 5));
  await game.says(/route: 21 moves/);
  // A new tab reads the stored place once, and that is written a moment after the stroke.
  await eventually(async () => assert.notDeepEqual(await storedBoard(), earlier));

  const other = await Page.tabOf(game.context, chromium.site.url);
  await other.says(/route: 21 moves/);
  await other.press("r");
  await other.says(/Carving|route/);
  await game.page.bringToFront();
  await game.page.reload();
  await game.says(/route: 21 moves/);
  assert.deepEqual(await names(), before);
});

test("window: a restart finds the same maze and moves, even if the game was killed", async (t) => {
  const [display, home, path] = [await startDisplay(), { MAZEWRIGHT_HOME: scratch() }, solve(SMALL_MAZE).path.slice(0, 5)];
  let game = await Window.open(display, [SMALL_MAZE], home);
  t.after(() => game.close().finally(display.stop));
  await game.says(/Walk to the star/);
  await game.press(...keysAlong(path));
  await game.still();
  await game.close();
  game = await Window.open(display, [], home);
  await game.says(/Paused/);
  await showsTheWalk(game, path);
});
