// The front door: the rail, the browser's Back, the first comparison, and a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useChromium } from "./browser.js";
import { SMALL_MAZE } from "./journeys.js";
import { GOAL } from "./picture.js";
import { button, goTo } from "./places.js";
import { eventually, scratch, writeSettings } from "./program.js";
import { Window, startDisplay } from "./window.js";

const FIRST_COMPARISON = "#v2/size=30x20/generator=walk-jump/seed=1/screen=compare/solver=dfs/solver=astar/end";
const SURFACE = [0x18, 0x1e, 0x28];
const SHARE_OF_ASTAR = [1100, 632];
const FIRST_OFFER = [345, 661];
const OFF_THE_MAZE = [150, 10];

const { open } = useChromium();

test("browser: Back and Forward go from place to place, and bring back no old maze", async (t) => {
  const game = await open(t, SMALL_MAZE);
  await game.says(/Walk to the star/);
  await goTo(game, "compare");
  await game.says(/searching|expanded/);
  await game.press("r");
  await game.says(/Carving/);
  await game.press("Enter");
  await goTo(game, "adventure");
  await game.says(/Garden 1/);
  await game.page.goBack();
  await game.says(/searching|expanded/);
  await game.page.goBack();
  await game.says(/^Walk to the star(?!.*Opened)/);
  assert.ok(!game.page.url().includes("#"), "the link's maze was replaced");
  await game.rest(1);
  await game.page.reload();
  await game.says(/Walk to the star/);
  await game.page.goForward();
  await game.says(/searching|expanded/);
});

test("browser: a link to a Daily opens it, and a reload goes on from there", async (t) => {
  const game = await open(t, "#daily=2024-02-26");
  await game.says(/Daily 2024-02-26\. Moves: 0/);
  await game.press("l");
  await eventually(async () => assert.equal((await game.stored("place.json"))?.parts.screen, "map"));
  await game.page.reload();
  await game.says(/Daily 2024-02-26\. Stars so far/);
});

test("window: the first comparison shows a typical case, leads to loops, and undo comes back", async (t) => {
  const display = await startDisplay();
  const game = await Window.open(display, [FIRST_COMPARISON]);
  t.after(() => game.close().finally(display.stop));
  await game.says(/searching|expanded/);
  await game.press("Escape", "Enter");
  await game.says(/^Mazewright — DFS expanded fewer.* That was luck.* DFS 73 and A\* 127/);
  await game.click(SHARE_OF_ASTAR);
  await game.says(/^Mazewright — A\* expanded fewer.*Is it luck.* DFS \d+ and A\* \d+/);
  await game.still();
  await game.click(FIRST_OFFER);
  await game.says(/Watch DFS wander/);
  await game.press("ctrl+z", "ctrl+z", "p");
  await game.says(/Paused(?!.*wander)/);

  await game.move(OFF_THE_MAZE);
  await game.press(".");
  // On a busy machine the picture can stand still before the panes have found their size.
  const maze = await eventually(async () => {
    const [seen] = (await game.still()).mazes(30, 20);
    assert.ok(seen.shows([29, 19], GOAL));
    await game.click(seen.centre([0, 0]));
    await game.says(/DFS: 0,0 .* where the search began/, 15);
    return seen;
  });
  await game.drag(maze.centre([29, 19]), maze.centre([20, 9]));
  await game.move(OFF_THE_MAZE);
  await game.draws(30, 20, (maze) => assert.ok(maze.shows([20, 9], GOAL)));
});

test("window: the side panel of Play and Compare needs no scrolling in any language", async (t) => {
  const display = await startDisplay();
  t.after(display.stop);
  for (const language of ["en", "es", "zh-Hans"]) {
    const home = scratch();
    writeSettings(home, { language });
    const game = await Window.open(display, [SMALL_MAZE], { MAZEWRIGHT_HOME: home });
    t.after(() => game.close());
    await game.says(/12×8/);
    for (const place of ["play", "compare"]) {
      await goTo(game, place);
      await game.press("Enter");
      const picture = await game.still();
      const isBlank = (y) => Array.from({ length: 200 }, (_, x) => picture.is(76 + x, y, SURFACE)).every(Boolean);
      assert.ok(!isBlank(80) && Array.from({ length: 25 }, (_, y) => isBlank(645 + y)).every(Boolean), `${place} in ${language}`);
    }
    await game.close();
  }
});

test("browser: on a phone a tap inspects a paused search, also with the sheet up", async (t) => {
  const [PAUSED, INSPECTOR, STEP_ON] = [FIRST_COMPARISON.replace("/end", "/step=40/end"), button("Inspector"), button("Step forward")];
  const game = await open(t, PAUSED, PHONE);
  await game.says(/^Paused\.$/);
  await game.tap(INSPECTOR);
  await game.tap(STEP_ON);
  await eventually(async () => {
    assert.ok((await game.stored("settings.json"))?.preferences.inspector);
    assert.equal((await game.stored("place.json")).parts.search.paused_at, 41);
  });
  const [maze] = await game.draws(30, 20, () => {});
  await game.tap(maze.centre([20, 10]));
  await game.says(/DFS: 20,10, not reached/);
});
