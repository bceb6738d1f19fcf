// The command line, which says what the game should show.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const root = path.resolve(import.meta.dirname, "../..");
export const program = path.resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug/mazewright");
export const scratch = () => mkdtempSync(path.join(tmpdir(), "mazewright-"));

export function run(...words) {
  const { status, stdout, stderr } = spawnSync(program, words, { encoding: "utf8" });
  if (status !== 0) throw new Error(`mazewright ${words.join(" ")}: ${stderr}`);
  return stdout.trim();
}

/** Stores settings in `home` that are the defaults but for these, and gives their text. */
export function writeSettings(home, preferences, recipe = {}) {
  const sample = JSON.parse(readFileSync(path.join(root, "tests/fixtures/stored-v1/settings.json"), "utf8"));
  Object.assign(sample.recipe, { generator: "walk-jump", width: 30, height: 20, loops: 0 }, recipe);
  const text = JSON.stringify({ ...sample, preferences });
  writeFileSync(path.join(home, "settings.json"), text);
  return text;
}

export const solve = (...source) => JSON.parse(run("solve", ...source, "--json"));

/** Every passage to the right or down, as "x,y,x,y". */
export function passages(command, ...source) {
  const rows = run(command, ...source, "--format", "edges").split(/\r?\n/).slice(1);
  const moves = rows.map((row) => row.split(",").slice(0, 4).map(Number));
  return moves.filter(([x, y, toX, toY]) => toX + toY === x + y + 1).map(String).sort();
}

export function keysAlong(cells) {
  const key = ([x, y], [toX, toY]) =>
    toX > x ? "ArrowRight" : toX < x ? "ArrowLeft" : toY > y ? "ArrowDown" : "ArrowUp";
  return cells.slice(1).map((cell, index) => key(cells[index], cell));
}

/** Retries `check` until it stops throwing. The limit only ends a hang, before the game wakes by itself. */
export async function eventually(check, seconds = 50) {
  const limit = Date.now() + seconds * 1000;
  for (;;) {
    try {
      return await check();
    } catch (problem) {
      if (Date.now() > limit) throw problem;
      await sleep(150);
    }
  }
}
