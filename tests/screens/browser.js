// Drives the web build in Chromium, served on loopback from a sub-path.

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, before } from "node:test";
import { chromium } from "playwright-core";
import { Game } from "./game.js";
import { Host, dist } from "./host.js";
import { eventually, scratch } from "./program.js";

const FOLDER = "/some/class/";
// Mesa's llvmpipe, which draws the game faster than Chromium's own SwiftShader.
const SOFTWARE_WEBGL = ["--use-angle=gl-egl", "--ignore-gpu-blocklist"];
const WINDOW = { viewport: { width: 1280, height: 720 }, locale: "en", colorScheme: "dark" };

export async function serveSite() {
  const host = await Host.start({ [FOLDER]: dist });
  return { url: host.origin + FOLDER, stop: () => host.stop() };
}

function launchOptions(flags) {
  const onPath = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, "chromium"));
  return { executablePath: process.env.CHROMIUM ?? onPath.find(existsSync), args: [...flags, "--disable-quic"] };
}

export const startChromium = (flags = SOFTWARE_WEBGL) => chromium.launch(launchOptions(flags));

/** A context with a profile on disk. The usual ones are private windows, which install no apps. */
export async function startProfile({ preferences = {}, ...options }) {
  const profile = scratch();
  mkdirSync(path.join(profile, "Default"));
  writeFileSync(path.join(profile, "Default/Preferences"), JSON.stringify(preferences));
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions(SOFTWARE_WEBGL), ...WINDOW, ...options });
  context.setDefaultTimeout(120_000);
  return { context, stop: () => context.close().then(() => rmSync(profile, { recursive: true, maxRetries: 5 })) };
}

/** Serves the site and starts Chromium for the tests of a file. `open` gives a test a page of its own. */
export function useChromium() {
  const shared = {
    async open(t, fragment = "", options) {
      const game = await Page.open(shared.browser, shared.site.url + fragment, options);
      t.after(() => game.close());
      return game;
    },
  };
  before(async () => ([shared.site, shared.browser] = await Promise.all([serveSite(), startChromium()])));
  after(() => shared.browser.close().then(shared.site.stop));
  return shared;
}

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const TABLET = { ...PHONE, viewport: { width: 1280, height: 720 } };

export class Page extends Game {
  static async open(browser, url, options = {}) {
    const permissions = ["clipboard-read", "clipboard-write"];
    // A worker would copy the whole site in every test. offline.test.js lets it run.
    const context = await browser.newContext({ ...WINDOW, permissions, serviceWorkers: "block", ...options });
    context.setDefaultTimeout(120_000);
    return Page.tabOf(context, url);
  }

  /** Tabs of one context share their storage. */
  static async tabOf(context, url) {
    const game = Object.assign(new Page(), { context, page: await context.newPage(), complaints: [] });
    game.page.on("pageerror", (problem) => game.complaints.push(problem.message));
    game.page.on("console", (message) => message.type() === "error" && game.complaints.push(message.text()));
    game.session = await context.newCDPSession(game.page);
    await game.page.goto(url);
    return game;
  }

  status = () => this.page.locator("#status[aria-live]").textContent();
  screenshot = () => this.page.screenshot({ scale: "css" });
  keyDown = (key) => this.page.keyboard.down(key.replace("ctrl", "Control"));
  keyUp = (key) => this.page.keyboard.up(key.replace("ctrl", "Control"));
  move = ([x, y]) => this.page.mouse.move(x, y);
  down = (button) => this.page.mouse.down({ button });
  up = (button) => this.page.mouse.up({ button });
  scroll = (way) => this.page.mouse.wheel(0, 120 * way);
  resize = ([width, height]) => this.page.setViewportSize({ width, height });
  hideAndShow = () => this.page.evaluate(() => ["blur", "focus"].forEach((change) => document.getElementById("game")[change]()));
  tap = async (target) => this.touch([await this.pointOf(target)]);

  /** The element that stands for a control. `root` is the page, or the frame that the game is in. */
  find({ role, name, within }) {
    const root = this.root ?? this.page;
    return (within ? root.getByRole(within) : root).getByRole(role, { name, exact: true }).last();
  }

  /** Once the control has stopped moving. */
  async pointOf(target) {
    if (Array.isArray(target)) return target;
    let before;
    return eventually(async () => {
      await this.frames();
      const [earlier, box] = [before, (before = await this.find(target).boundingBox({ timeout: 50_000 }))];
      if (!box.width || JSON.stringify(box) !== JSON.stringify(earlier)) throw new Error(`${target.name} is not in sight`);
      return [box.x + box.width / 2, box.y + box.height / 2];
    });
  }

  /** Says where all fingers are now. */
  async fingers(type, ...points) {
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  }

  /** Rests, puts a finger down on the first point, draws it through the rest, and lifts it. */
  async touch([first, ...rest]) {
    await this.rest();
    // Not awaited, or a slow frame would keep the finger down.
    const landing = this.fingers("touchStart", first);
    await this.hold();
    for (const point of rest) await this.fingers("touchMove", point);
    await Promise.all([landing, this.fingers("touchEnd")]);
    await this.frames(8);
  }

  stored = (name) => this.page.evaluate((name) => JSON.parse(localStorage.getItem(`mazewright/${name}`)), name);
  keptMazes = () => this.page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes("/mazes/")).map(([, text]) => JSON.parse(text)));

  /** `contents` is text or bytes. */
  drop(name, contents) {
    return this.page.evaluate(([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, [name, [...Buffer.from(contents)]]);
  }

  /** Waits in frames, since a slow machine draws too few in a rest for the dialog to appear. */
  async openSaveDialog() {
    await this.press("ctrl+s");
    await this.frames(8);
  }

  /** Clicks a button, and gives the name and the bytes of the file that it saves. */
  async download(button) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.click(button)]);
    return [file.suggestedFilename(), readFileSync(await file.path())];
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
