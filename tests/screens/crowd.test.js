import assert from "node:assert/strict";
import { test } from "node:test";
import { useChromium } from "./browser.js";
import { button, control } from "./places.js";
import { Window, startDisplay } from "./window.js";

const FIELD = "#v2/size=12x8/generator=empty/seed=1/screen=crowd/end";
const SOLID_TOOL = button("Solid", [200, 126]);
const SEARCH_EACH = button(/^A search each/, [1000, 28]);
/** The middle column of the field, from above its top row to below its bottom one. */
const ACROSS = [[790, 135], [790, 612]];
const MUD_TOOL = button("Mud", [246, 126]);
const TAKE_UP_ROOM = control("checkbox", "Take up room", [130, 183]);
const TWO_TEAMS = control("checkbox", "Two teams", [130, 212]);

const { open } = useChromium();

async function strandAndFree(game) {
  await game.says(/500 units are on their way .* One field: .* ms/);
  await game.click(SOLID_TOOL);
  await game.says(/paint solid tiles/);
  await game.drag(...ACROSS);
  await game.says(/No way to the goal was found for \d+ of 500/);
  await game.click(SEARCH_EACH);
  await game.says(/No way to the goal .* A search each: A\*: .* ms/);
  await game.press("ctrl+z");
  await game.says(/500 units are on their way/);
  await game.press("p");
  await game.says(/paused/);
  const paused = await game.still();
  await game.press("p");
  await game.rest();
  await game.press("p");
  assert.ok(!(await game.still()).data.equals(paused.data), "the crowd did not move on");
}

test("window: a drawn wall strands the crowd, and undo frees it", async (t) => {
  const display = await startDisplay();
  const game = await Window.open(display, [FIELD]);
  t.after(() => game.close().finally(display.stop));
  await strandAndFree(game);
});

test("browser: a drawn wall strands the crowd, and undo frees it", async (t) => {
  await strandAndFree(await open(t, FIELD));
});

async function crossAndWade(game) {
  await game.says(/500 units are on their way/);
  await game.click(TWO_TEAMS);
  await game.says(/500 units cross.* Two fields: .* ms/);
  // Or every walker might be past the river before it is drawn.
  await game.press("p");
  await game.says(/500 units are paused/);
  await game.click(TAKE_UP_ROOM);
  await game.says(/24 units are paused/);
  await game.click(MUD_TOOL);
  await game.says(/paint the cost/);
  await game.drag(...ACROSS);
  await game.says(/No way to the goal was found for \d+ of 24/);
  await game.press("ctrl+z");
  await game.says(/24 units are paused/);
  await game.press("p");
  await game.says(/24 units cross/);
}

test("window: two teams take up room, and a river of mud stops one", async (t) => {
  const display = await startDisplay();
  const game = await Window.open(display, [FIELD]);
  t.after(() => game.close().finally(display.stop));
  await crossAndWade(game);
});

test("browser: two teams take up room, and a river of mud stops one", async (t) => {
  await crossAndWade(await open(t, FIELD));
});
