// What both measurements of the game share. `scripts/bench` runs them; they assert nothing.

import { setTimeout as sleep } from "node:timers/promises";

export const HUGE = ["--size", "2048x2048", "--seed", "1"];
/** Only ends a hang. */
export const SECONDS_TO_SOLVE = 300;
const TIMELINE = { from: [760, 693], to: [1050, 693] };

export const report = (what, figure) => console.log(`${what.padEnd(62)} ${figure}`);
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** Presses Enter, and gives the seconds until the status matches. */
async function finish(game, done) {
  await game.rest();
  const began = performance.now();
  await game.keyDown("Enter");
  await game.hold();
  await game.keyUp("Enter");
  while (!done.test(await game.status())) {
    if (performance.now() - began > 1000 * SECONDS_TO_SOLVE) throw new Error(`it never said ${done}`);
    await sleep(50);
  }
  return (performance.now() - began) / 1000;
}

/** Gives the seconds that Enter took to finish the carving, and to finish the searches. */
export async function finishSolveAndScrub(game) {
  await game.says(/Carving/);
  const carving = await finish(game, /Walk to the star/);
  await game.press("c");
  await game.says(/searching/);
  const searching = await finish(game, /expanded/);
  await game.move(TIMELINE.to);
  await game.down("left");
  for (let sweep = 0; sweep < 6; sweep++) {
    await game.move(sweep % 2 ? TIMELINE.to : TIMELINE.from);
    await sleep(600);
  }
  await game.up("left");
  await game.says(/Paused/);
  return { carving, searching };
}
