// What the window and the browser have in common. Each supplies status, screenshot, keyDown,
// keyUp, move, down, up and frames.
//
// Input comes at a person's pace. The game sleeps between inputs, and instant ones hide what that does.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Picture } from "./picture.js";
import { eventually } from "./program.js";

const HOLDS_MS = [100, 80, 140, 110, 200, 90];

export class Game {
  presses = 0;

  /** By default, long enough for the game to fall asleep. */
  rest = (seconds = 0.7) => sleep(1000 * seconds);
  /** For as long as a person keeps a key, a button or a finger down. */
  hold = () => sleep(HOLDS_MS[this.presses++ % HOLDS_MS.length]);

  /** Rests, and then presses each key, or chord such as "ctrl+z", in turn. */
  async press(...chords) {
    await this.rest();
    for (const keys of chords.map((chord) => chord.split("+"))) {
      for (const key of keys) await this.keyDown(key);
      await this.hold();
      for (const key of keys.reverse()) await this.keyUp(key);
      await this.rest(0.06);
    }
  }

  /** Waits for the status line to match, and gives the match. */
  says(pattern, seconds) {
    return eventually(async () => {
      const status = await this.status();
      assert.match(status, pattern);
      return status.match(pattern);
    }, seconds);
  }

  /** Waits for the mazes on screen to pass `check`, and gives them. */
  draws(columns, rows, check) {
    return eventually(async () => {
      const mazes = new Picture(await this.screenshot()).mazes(columns, rows);
      check(...mazes);
      return mazes;
    });
  }

  /** The picture, once it has stopped changing. */
  async still() {
    let before;
    return eventually(async () => {
      await this.frames(10);
      const [earlier, now] = [before, (before = new Picture(await this.screenshot()))];
      assert.ok(earlier?.data.equals(now.data), "the picture keeps changing");
      return now;
    });
  }

  /** A point stays as it is, and a control of places.js gives its middle. */
  pointOf(target) {
    return target.inWindow ?? target;
  }

  async click(target, button = "left") {
    await this.move(await this.pointOf(target));
    await this.rest();
    await this.down(button);
    await this.hold();
    await this.up(button);
  }

  async drag(from, to) {
    await this.move(from);
    await this.rest();
    await this.down("left");
    await this.hold();
    await this.move(to);
    await this.hold();
    await this.up("left");
  }
}
