// Drives the desktop game in a real window, on a private X server.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Game } from "./game.js";
import { eventually, program, scratch } from "./program.js";

const BUTTONS = { left: "1", middle: "2", right: "3" };
const KEYS = { Enter: "Return", Backspace: "BackSpace", " ": "space", ",": "comma", ".": "period" };
const keyName = (key) => KEYS[key] ?? key.replace("Arrow", "");

export async function startDisplay() {
  const options = { stdio: ["ignore", "ignore", "ignore", "pipe"] };
  const server = spawn("Xvfb", ["-displayfd", "3", "-noreset", "-screen", "0", "1400x900x24"], options);
  const [number] = await once(server.stdio[3], "data");
  return { name: `:${String(number).trim()}`, stop: () => server.kill() };
}

export class Window extends Game {
  static async open(display, words = [], variables = {}) {
    const home = scratch();
    const env = { ...process.env, DISPLAY: display.name, MAZEWRIGHT_HOME: home, XDG_RUNTIME_DIR: home, LC_ALL: "C.UTF-8", ...variables };
    const game = Object.assign(new Window(), { env, complaints: "" });
    game.process = spawn(program, words, { env });
    game.process.stderr.on("data", (text) => (game.complaints += text));
    game.id = await eventually(() => game.xdotool("search", "--onlyvisible", "--class", "mazewright"));
    // There is no window manager to do it.
    game.xdotool("windowfocus", "--sync", game.id);
    return game;
  }

  tool = (name, words, options) => execFileSync(name, words.map(String), { env: this.env, stdio: "pipe", ...options });
  xdotool = (...words) => String(this.tool("xdotool", words)).trim();

  status = () => this.xdotool("getwindowname", this.id);
  screenshot = () => this.tool("import", ["-window", this.id, "png24:-"], { maxBuffer: 1 << 26 });
  keyDown = (key) => this.xdotool("keydown", keyName(key));
  keyUp = (key) => this.xdotool("keyup", keyName(key));
  move = ([x, y]) => this.xdotool("mousemove", x, y);
  down = (button) => this.xdotool("mousedown", BUTTONS[button]);
  up = (button) => this.xdotool("mouseup", BUTTONS[button]);
  scroll = (way) => this.xdotool("click", way > 0 ? 5 : 4);
  resize = (size) => this.xdotool("windowsize", this.id, ...size);
  hideAndShow = () => this.xdotool("windowunmap", "--sync", this.id, "windowmap", "--sync", this.id, "windowfocus", this.id);
  /** The window does not tell when it has drawn, so this allows about that long. */
  frames = (count) => sleep(50 * count);

  async close() {
    if (this.process.kill()) await once(this.process, "exit");
    if (/panicked|ERROR/.test(this.complaints)) throw new Error(this.complaints);
  }
}
