import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { CORRIDOR, SLOW_RIVAL, SMALL_MAZE, drawAcrossTheRoute, linkToEditor, lookBeforeARace, playAndCompare, resizeAtRest, showEveryShape, walkTheCorridorByTaps } from "./journeys.js";
import { GOAL, PLAYER, ROUTE } from "./picture.js";
import { LINK_BUTTON } from "./places.js";
import { eventually, passages, program, scratch, writeSettings } from "./program.js";
import { Window, startDisplay } from "./window.js";

let display;
before(async () => (display = await startDisplay()));
after(() => display.stop());

async function open(t, ...rest) {
  const game = await Window.open(display, ...rest);
  t.after(() => game.close());
  return game;
}

test("window: carve, win by keys, lead by pointer, move the goal, and compare", async (t) => {
  await playAndCompare(await open(t));
});

test("window: the clock counts only play, and a tap is one move", async (t) => {
  await walkTheCorridorByTaps(await open(t, [CORRIDOR]));
});

test("window: the rival sets off with the player, however long the look", async (t) => {
  const home = scratch();
  writeSettings(home, SLOW_RIVAL);
  await lookBeforeARace(await open(t, [CORRIDOR], { MAZEWRIGHT_HOME: home }));
});

test("window: a wall drawn across the route changes it, and undo takes it back", async (t) => {
  const game = await open(t, [linkToEditor()]);
  const maze = await drawAcrossTheRoute(game);
  await game.press("ctrl+z");
  await game.says(/route: 11 moves/);
  await game.draws(12, 8, (maze) => assert.ok(maze.shows([9, 0], ROUTE) && !maze.shows([10, 3], ROUTE)));

  // A stroke released outside the window must not go on when the pointer comes back.
  await game.drag(maze.place(3, 5), [maze.place(3, 5)[0], 880]);
  await game.move(maze.place(7, 0));
  const hasWalls = (walls) => game.draws(12, 8, (maze) => assert.equal(maze.passages().length, 11 * 8 + 12 * 7 - walls));
  await hasWalls(3);
  await game.press("ctrl+z");
  await hasWalls(0);
  await game.press("ctrl+y");
  await hasWalls(3);
});

test("window: Link copies the edited maze, and pasting brings it back", async (t) => {
  const game = await open(t, [linkToEditor()]);
  await drawAcrossTheRoute(game);
  await game.click(LINK_BUTTON);
  await game.says(/Link copied/);
  const link = await eventually(() => String(game.tool("xclip", ["-o", "-selection", "clipboard"])));
  assert.equal(passages("convert", link).length, 11 * 8 + 12 * 7 - 3);
  await game.press("ctrl+z");
  await game.says(/route: 11 moves/);
  await game.press("ctrl+v");
  await game.says(/route: 17 moves/);
});

test("window: a tap that is over within a frame moves the timeline", async (t) => {
  const game = await open(t, ["#v1/size=30x20/generator=walk-jump/seed=1/screen=compare/solver=dfs/solver=astar/step=9999/end"]);
  await game.says(/expanded fewer/);
  game.xdotool("mousemove", 800, 693, "click", "--delay", 0, 1);
  await game.says(/Paused/);
});

test("with no display or no adapter the game says so in one line", () => {
  const home = scratch();
  const noAdapter = { DISPLAY: display.name, VK_ICD_FILENAMES: "none", VK_DRIVER_FILES: "none", WGPU_BACKEND: "vulkan" };
  for (const [variables, cause] of [[{}, "display"], [{ DISPLAY: ":987" }, "display"], [noAdapter, "graphics adapter"]]) {
    const env = { MAZEWRIGHT_HOME: home, XDG_RUNTIME_DIR: home, ...variables };
    const { status, stderr } = spawnSync(program, { env, encoding: "utf8", timeout: 60_000 });
    assert.match(stderr, new RegExp(`^mazewright: .*there is no ${cause}.*generate, solve.*\n$`));
    assert.equal(status, 2);
  }
});

test("window: under fog, walls that the player has not seen leave the picture identical", async () => {
  const pictures = [];
  for (const rows of ["S..#..../#.#...#./#...#..G", "S..#5#../#.######/#.#.9.#G"]) {
    const home = scratch();
    writeFileSync(path.join(home, "maze.txt"), rows.replaceAll("/", "\n"));
    writeSettings(home, { fog: true, rival: "planner" });
    const game = await Window.open(display, [path.join(home, "maze.txt")], { MAZEWRIGHT_HOME: home });
    try {
      await game.move([1390, 890]);
      await game.says(/Opened/);
      await game.press("Escape");
      await game.says(/starts when you move\.$/);
      pictures.push(await game.still());
    } finally {
      await game.close();
    }
  }
  const [maze] = pictures[0].mazes(8, 3);
  assert.ok(maze.shows([0, 0], PLAYER) && maze.shows([7, 2], GOAL));
  assert.ok(pictures[0].data.equals(pictures[1].data));
});

test("window: every shape is drawn with its route", async (t) => {
  const game = await open(t);
  await showEveryShape(game, (input) => game.tool("xclip", ["-selection", "clipboard"], { input, stdio: ["pipe", "ignore", "ignore"] }));
});

test("window: a game at rest follows a change of size", async (t) => {
  await resizeAtRest(await open(t, [SMALL_MAZE]));
});
