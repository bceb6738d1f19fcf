// What the window and the browser have in common. Each supplies status, screenshot, press, move,
// down and up.

import assert from "node:assert/strict";
import { Picture } from "./picture.js";
import { eventually } from "./program.js";

export class Game {
  /** Waits for the status line to match, and gives the match. */
  says(pattern) {
    return eventually(async () => {
      const status = await this.status();
      assert.match(status, pattern);
      return status.match(pattern);
    });
  }

  /** Waits for the mazes on screen to pass `check`, and gives them. */
  draws(columns, rows, check) {
    return eventually(async () => {
      const mazes = new Picture(await this.screenshot()).mazes(columns, rows);
      check(...mazes);
      return mazes;
    });
  }

  async click(point, button = "left") {
    await this.move(point);
    await this.down(button);
    await this.up(button);
  }

  async drag(from, to) {
    await this.move(from);
    await this.down("left");
    await this.move(to);
    await this.up("left");
  }
}
