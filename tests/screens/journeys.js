// What is done alike in the window and in the browser.

import assert from "node:assert/strict";
import { GOAL, PLAYER, Picture, ROUTE, WALL } from "./picture.js";
import { eventually, keysAlong, passages, run, solve } from "./program.js";

const OFF_THE_MAZE = [150, 10];

/** Replaces the first maze, and gives the seed of the one that is then being carved. */
export async function carveAnother(game) {
  const [, first] = await game.says(/Carving a maze of 30×20 from seed (\d+)|Walk to the star/);
  await game.press("r");
  const [, seed] = await game.says(new RegExp(`Carving a maze of 30×20 from seed (?!${first}\\.)(\\d+)`));
  return seed;
}

/** From the first carving to Compare's verdict. */
export async function playAndCompare(game) {
  await game.move(OFF_THE_MAZE);
  const seed = await carveAnother(game);
  await game.press("Enter");
  await game.says(/Walk to the star/);

  // Wall for wall the maze that the command line makes, so a seed gives one maze everywhere.
  const [recipe, expected] = [["--seed", seed], passages("generate", "--seed", seed)];
  const [maze] = await game.draws(30, 20, (maze) => {
    assert.deepEqual(maze.passages(), expected);
    assert.ok(maze.shows([0, 0], PLAYER) && maze.shows([29, 19], GOAL));
  });

  const { path, moves } = solve(...recipe);
  await game.press(...keysAlong(path));
  await game.says(new RegExp(`You reached the goal in .* and ${moves} moves. No route is shorter`));

  await game.press("Home");
  await game.says(/Walk to the star/);
  await game.move(maze.centre(path[0]));
  await game.says(/Leading/);
  for (const cell of path.slice(1, 21)) await game.move(maze.centre(cell));
  // Placed by the earlier picture: on the top row, the pointer's outline hides part of the outer wall.
  const [x, y] = maze.centre(path[20]);
  await game.draws(30, 20, ({ picture }) => {
    assert.ok(picture.is(x + 4, y + 4, PLAYER), "the player follows the pointer");
  });

  await game.press("Home");
  await game.says(/Walk to the star/);
  await game.click(maze.centre([17, 11]));
  await game.draws(30, 20, (maze) => assert.ok(maze.shows([17, 11], GOAL) && !maze.shows([29, 19], GOAL)));

  await game.move(OFF_THE_MAZE);
  await game.press("c");
  await game.says(/searching|expanded/);
  await game.press("Enter");
  const [dfs, astar] = ["dfs", "astar"].map((name) => solve(...recipe, "--goal", "17,11", "--solver", name));
  const [fewer, more] = [dfs.expanded, astar.expanded].sort((a, b) => a - b);
  await game.says(new RegExp(fewer < more ? `fewer cells: ${fewer}, against ${more} ` : "each expanded"));
  await game.says(new RegExp(`Both found the same route of ${astar.moves} moves`));
  await game.draws(30, 20, (...panes) => {
    assert.equal(panes.length, 2);
    for (const pane of panes) {
      assert.deepEqual(pane.passages(), expected);
      assert.ok(astar.path.slice(1, -1).every((cell) => pane.shows(cell, ROUTE)));
    }
  });
}

/** A link to an empty 12x8 grid on the Edit screen, with the route along its top row. */
export function linkToEditor() {
  const link = run("generate", "--generator", "empty", "--size", "12x8", "--seed", "1", "--goal", "11,0", "--format", "link");
  return link.replace("/end", "/screen=edit/end");
}

export async function drawAcrossTheRoute(game) {
  await game.says(/route: 11 moves/);
  const [maze] = await game.draws(12, 8, (maze) => assert.ok(maze.shows([9, 0], ROUTE)));
  await game.drag(maze.place(10, 0.1), maze.place(10, 3));
  await game.says(/route: 17 moves/);
  await game.draws(12, 8, (maze) => assert.ok(maze.shows([10, 3], ROUTE) && !maze.passages().includes("9,1,10,1")));
  return maze;
}

/** Pastes a link to each shape. `copy` puts text on the clipboard. */
export async function showEveryShape(game, copy) {
  await game.says(/Carving|Walk to the star/);
  for (const outline of [["--shape", "hex"], ["--shape", "triangle"], ["--shape", "polar"], ["--mask", "star"]]) {
    const recipe = [...outline, "--size", "14x14", "--seed", "5"];
    await copy(run("generate", ...recipe, "--format", "link").replace("/end", "/screen=edit/end"));
    await game.press("ctrl+v");
    await game.says(new RegExp(`route: ${solve(...recipe).moves} moves`));
    await eventually(async () => {
      const picture = new Picture(await game.screenshot());
      assert.ok(picture.count(WALL) > 1500 && picture.count(ROUTE) > 500, `${outline} is not drawn`);
    });
  }
}

export const SMALL_MAZE = "#v1/size=12x8/generator=prim/seed=1/end";

export async function resizeAtRest(game) {
  await game.move(OFF_THE_MAZE);
  await game.says(/Walk to the star/);
  // A notice would wake the game as it goes.
  await game.says(/^(?!.*Opened)/);
  await game.still();
  await game.resize([1000, 600]);
  await game.draws(12, 8, (maze) => {
    assert.ok(maze.picture.width === 1000 && maze.shows([11, 7], GOAL));
    assert.deepEqual(maze.passages(), passages("convert", SMALL_MAZE));
  });
}

export const CORRIDOR = "#v1/size=13x1/generator=empty/seed=1/end";

/** Looking and pausing are no time on the clock, and a tap after a rest is one move. */
export async function walkTheCorridorByTaps(game) {
  await game.move(OFF_THE_MAZE);
  await game.says(/Walk to the star/);
  await game.press("Escape");
  await game.rest(5);
  const tap = () => game.press("ArrowRight");
  await tap();
  const began = Date.now();
  for (let taps = 1; taps < 11; taps++) await tap();
  await game.press("p");
  const played = (Date.now() - began) / 1000;
  await game.says(/Paused/);
  await game.draws(13, 1, (maze) => assert.ok(maze.shows([11, 0], PLAYER), "eleven taps are eleven moves"));
  await game.rest(5);
  await tap();
  const [, seconds] = await game.says(/You reached the goal in ([\d.]+) s and 12 moves/);
  assert.ok(Math.abs(seconds - played) < 2, `${seconds} s on the clock, and ${played} s of play`);
}

/** The rival is slow, and would need six seconds for the corridor. */
export async function lookBeforeARace(game) {
  await game.says(/starts when you move/);
  await game.press("Escape");
  await game.rest(8);
  await game.keyDown("ArrowRight");
  await game.says(/You reached the goal|Your rival got there/);
  await game.keyUp("ArrowRight");
  await game.says(/You beat your rival/);
}
export const SLOW_RIVAL = { rival: "planner", rival_speed: "slow" };
