// Measures the desktop game: its frames, Enter, its memory and its load at rest.
// Arguments choose among the parts at the end of this file.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { HUGE, SECONDS_TO_SOLVE, finishSolveAndScrub, median, report } from "./measure.js";
import { goTo } from "./places.js";
import { program, scratch, writeSettings } from "./program.js";
import { Window, startDisplay } from "./window.js";

const ROUNDS = 3;
const WATCHED_MS = 8000;
const display = await startDisplay();
const link = (size, screen, solvers = []) => `#v2/size=${size}/generator=walk-jump/seed=1/loops=5/screen=${screen}/${solvers.map((s) => `solver=${s}/`).join("")}end`;
const level = (extra) => `#v2/size=7x5/generator=backtracker/seed=1/loops=20/${extra}screen=level/end`;
const memory = (game, field) => readFileSync(`/proc/${game.process.pid}/status`, "utf8").match(`${field}:\\s+(\\d+)`)[1] >> 10;
const ratio = (a, b, unit) => `${(a / b).toFixed(2)}x (${+a.toFixed(2)} and ${+b.toFixed(2)} ${unit})`;

async function open(words, preferences = {}) {
  const home = scratch();
  writeSettings(home, preferences);
  const game = await Window.open(display, [...words, "--frame-stats"], { MAZEWRIGHT_HOME: home });
  await game.move([1390, 890]);
  return game;
}

/** Gives the median and the longest, in milliseconds, of whole frames and of the game's own work. */
async function quit(game) {
  let printed = "";
  game.process.stdout.on("data", (text) => (printed += text));
  await Promise.all([once(game.process, "close"), game.press("ctrl+q")]);
  const [frame, work] = [...printed.matchAll(/median ([\d.]+).*longest ([\d.]+)/g)].map(([, median, longest]) => ({ median: +median, longest: +longest }));
  return { frame, work };
}

function bareFrame() {
  const env = { ...process.env, DISPLAY: display.name, XDG_RUNTIME_DIR: scratch() };
  const printed = execFileSync(path.join(path.dirname(program), "examples/bare-window"), { env, encoding: "utf8", stdio: "pipe" });
  return +printed.match(/median ([\d.]+)/)[1];
}

async function pace(game) {
  for (const began = Date.now(); Date.now() - began < WATCHED_MS; ) await game.press("ArrowDown", "ArrowUp", "ArrowRight", "ArrowLeft");
}

async function frames() {
  const watch = () => sleep(WATCHED_MS);
  const scenes = {
    "carving at 30x20": [["--size", "30x20", "--seed", "1"], /Carving/, watch],
    "Compare at 30x20": [[link("30x20", "compare", ["dfs", "astar"])], /searching/, watch],
    "a level": [[level("")], /Moves: 0/, pace],
    "a level in the dark": [[level("fog=on/")], /Moves: 0/, pace],
    "a crowd of 10,000": [[link("30x20", "crowd")], /10,000 units/, watch, { crowd_units: 10_000 }],
    "Compare at 2048x2048": [[link("2048x2048", "compare", ["dfs", "astar"])], /searching/, watch],
  };
  // Scenes take turns, so that a slow minute of the machine falls on all of them.
  const times = { bare: [] };
  for (let round = 0; round < ROUNDS; round++) {
    times.bare.push(bareFrame());
    for (const [name, [words, ready, act, preferences]] of Object.entries(scenes)) {
      const game = await open(words, preferences);
      await game.says(ready, SECONDS_TO_SOLVE);
      await act(game);
      (times[name] ??= []).push((await quit(game)).frame.median);
    }
  }
  const over = (a, b) => ratio(median(times[a]), median(times[b]), "ms");
  for (const name of Object.keys(scenes).slice(0, -1)) report(`Median frame over the bare window's: ${name}`, over(name, "bare"));
  report("Median frame of Compare, 2048x2048 over 30x20", over("Compare at 2048x2048", "Compare at 30x20"));
}

async function enter() {
  const timed = (...words) => {
    const began = performance.now();
    execFileSync(program, [...words, ...HUGE, "--generator", "walk-jump"], { stdio: "ignore" });
    return (performance.now() - began) / 1000;
  };
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const [generate, solve] = [timed("generate", "--format", "link"), timed("solve", "--solver", "dfs,astar", "--json")];
    const game = await open([...HUGE, "--generator", "walk-jump"]);
    rounds.push({ generate, solve, ...(await finishSolveAndScrub(game)), ...(await quit(game)) });
  }
  const middle = (figure) => median(rounds.map(figure));
  report("Enter on carving 2048x2048, over `generate`", ratio(middle((it) => it.carving), middle((it) => it.generate), "s"));
  report("That and Enter on DFS and A*, over `solve`", ratio(middle((it) => it.carving + it.searching), middle((it) => it.solve), "s"));
  for (const [what, part] of [["own work", "work"], ["whole frame", "frame"]]) {
    const [longest, usual] = [middle((it) => it[part].longest), middle((it) => it[part].median)];
    report(`Longest over the median on 2048x2048, window: ${what}`, `${(longest - usual).toFixed(0)} ms (${longest} and ${usual})`);
  }
}

async function memories() {
  let game = await open([link("2048x2048", "compare", ["dfs", "astar", "bfs", "dijkstra"])]);
  await game.says(/searching/, SECONDS_TO_SOLVE);
  await game.press("Enter");
  await game.says(/expanded the fewest/, SECONDS_TO_SOLVE);
  await sleep(5000);
  report("Peak memory of four panes on 2048x2048", `${memory(game, "VmHWM")} MiB`);
  await game.close();

  game = await open(["--size", "200x200", "--solver", "dfs,astar"]);
  const levels = [];
  for (let maze = 1; maze <= 300; maze++) {
    await game.press("r");
    await game.says(/Carving/);
    await game.press("Enter");
    await game.says(/searching|expanded/);
    if (maze % 100 === 0) levels.push(memory(game, "VmRSS"));
  }
  report("Memory after 100, 200 and 300 new mazes of 200x200", `${levels.join(", ")} MiB`);
  await game.close();
}

async function rest() {
  const game = await open([link("30x20", "play")]);
  const ticks = () => readFileSync(`/proc/${game.process.pid}/stat`, "utf8").split(" ").slice(13, 15).reduce((sum, n) => sum + Number(n), 0);
  const measure = async (screen, secondsToSettle = 3) => {
    await game.rest(secondsToSettle);
    const before = ticks();
    await sleep(10_000);
    report(`CPU at rest: ${screen}`, `${((ticks() - before) / 10).toFixed(1)}% of a core`);
  };
  // Until the notice of the opened link has gone.
  await game.rest(10);
  const screens = [
    ["Play", /Walk to the star/],
    ["Compare", /expanded/, "Enter"],
    ["Edit", /build walls/],
    ["Learn", /./],
    ["Study", /Run study/],
    ["Crowd", /paused/, "p"],
  ];
  for (const [screen, status, key] of screens) {
    await goTo(game, screen.toLowerCase());
    if (key) await game.press(key);
    await game.says(status);
    await measure(screen);
  }
  // The cat blinks until it dozes off.
  await game.press("l");
  await game.says(/Stars so far/);
  await measure("the map", 18);
  await game.press("Enter");
  await game.says(/Moves: 0/);
  await measure("a level", 18);
  await game.close();
}

try {
  const parts = Object.entries({ frames, enter, memories, rest });
  for (const [name, part] of parts) if (process.argv.length <= 2 || process.argv.includes(name)) await part();
} finally {
  display.stop();
}
