// What the window and the browser have in common. Each supplies status, screenshot, press, move,
// down, up and frames.

import assert from "node:assert/strict";
import { Picture } from "./picture.js";
import { eventually } from "./program.js";

export class Game {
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
