// Drives the web build in Chromium, served on loopback from a sub-path.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { chromium } from "playwright-core";
import { Game } from "./game.js";
import { root } from "./program.js";

const FOLDER = "/some/class/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".svg": "image/svg+xml" };

export async function serveSite() {
  const server = createServer(({ url }, response) => {
    const file = path.join(root, "dist", path.normalize(`/${url.slice(FOLDER.length) || "index.html"}`));
    if (!url.startsWith(FOLDER) || !existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[path.extname(file)] }).end(readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}${FOLDER}`, stop: () => server.close() };
}

export function startChromium(flags = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]) {
  const onPath = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  return chromium.launch({ executablePath, args: [...flags, "--disable-quic"] });
}

export class Page extends Game {
  static async open(browser, url, options = {}) {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, locale: "en", permissions, ...options });
    const game = Object.assign(new Page(), { context, page: await context.newPage(), complaints: [] });
    context.setDefaultTimeout(120_000);
    game.page.on("pageerror", (problem) => game.complaints.push(problem.message));
    game.page.on("console", (message) => message.type() === "error" && game.complaints.push(message.text()));
    await game.page.goto(url);
    return game;
  }

  status = () => this.page.locator("[aria-live]").textContent();
  screenshot = () => this.page.screenshot({ scale: "css" });
  move = ([x, y]) => this.page.mouse.move(x, y);
  down = (button) => this.page.mouse.down({ button });
  up = (button) => this.page.mouse.up({ button });
  scroll = (way) => this.page.mouse.wheel(0, 120 * way);
  resize = ([width, height]) => this.page.setViewportSize({ width, height });
  hideAndShow = () => this.page.evaluate(() => ["blur", "focus"].forEach((change) => document.getElementById("game")[change]()));
  tap = (point) => this.touch([point]);

  /** Puts a finger down on the first point, draws it through the rest, and lifts it. */
  async touch(points) {
    this.session ??= await this.context.newCDPSession(this.page);
    const send = (type, ...points) => this.session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
    for (const [index, point] of points.entries()) await send(index === 0 ? "touchStart" : "touchMove", point);
    await send("touchEnd");
    await this.frames(8);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key.replace("ctrl", "Control"));
  }

  /** Waits for the page to draw some frames, as egui needs between the parts of a click. */
  frames(count = 4) {
    return this.page.evaluate(async (count) => {
      while (count-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  async close() {
    await this.context.close();
    if (this.complaints.length > 0) throw new Error(this.complaints.join("\n"));
  }
}
