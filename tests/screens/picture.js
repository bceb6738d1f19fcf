// Reads a maze back from a screenshot.

import assert from "node:assert/strict";
import { PNG } from "pngjs";

export const WALL = [0x7d, 0x8a, 0xa0];
/** The inner walls while a search is shown. */
const STRONG_WALL = [0xaa, 0xb7, 0xcc];
export const PLAYER = [0x2f, 0x6f, 0xde];
export const GOAL = [0xf0, 0xe4, 0x42];
export const ROUTE = [0xe3, 0xe9, 0xf2];

export class Picture {
  constructor(bytes) {
    Object.assign(this, PNG.sync.read(bytes));
  }

  colour(x, y) {
    const at = 4 * (Math.floor(y) * this.width + Math.floor(x));
    return [...this.data.subarray(at, at + 3)];
  }

  is(x, y, wanted) {
    return this.colour(x, y).every((part, index) => Math.abs(part - wanted[index]) <= 3);
  }

  count(wanted) {
    let count = 0;
    for (let at = 0; at < this.width * this.height; at++) count += this.is(at, 0, wanted);
    return count;
  }

  /** The maze in each pane, left to right, found by its outer wall. */
  mazes(columns, rows) {
    const run = (x, y, dx, dy) => {
      let length = 0;
      while (this.is(x + dx * length, y + dy * length, WALL)) length++;
      return length;
    };
    const found = [];
    for (let y = 0; y < this.height - 1 && found.length === 0; y++) {
      for (let x = 0; x < this.width; x++) {
        const width = run(x, y, 1, 0);
        if (width > 100) found.push(new DrawnMaze(this, x, y, width, columns, rows));
        x += width;
      }
    }
    assert.ok(found.length > 0, "no maze is drawn");
    return found;
  }
}

class DrawnMaze {
  constructor(picture, left, top, width, columns, rows) {
    const [size, wall] = [Math.floor(width / columns), width % columns];
    Object.assign(this, { picture, columns, rows, size, left: left + wall / 2, top: top + wall / 2 });
  }

  /** The pixel at a place that is measured in cells from the top left corner. */
  place = (x, y) => [this.left + x * this.size, this.top + y * this.size].map(Math.floor);
  centre = ([x, y]) => this.place(x + 0.5, y + 0.5);
  shows = (cell, colour) => this.picture.is(...this.centre(cell), colour);

  /** Every passage to the right or down, as "x,y,x,y". */
  passages() {
    // In several places, since the goal's star can cover part of a wall.
    const [open, along] = [[], [0.2, 0.5, 0.8]];
    const isWall = (x, y) => [WALL, STRONG_WALL].some((colour) => this.picture.is(...this.place(x, y), colour));
    for (let y = 0; y < this.rows; y++) {
      for (let x = 0; x < this.columns; x++) {
        if (!along.some((part) => isWall(x + 1, y + part))) open.push(String([x, y, x + 1, y]));
        if (!along.some((part) => isWall(x + part, y + 1))) open.push(String([x, y, x, y + 1]));
      }
    }
    return open.sort();
  }
}
