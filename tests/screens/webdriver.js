// Drives the web build in Firefox and in WebKit. Playwright can drive only its own builds of those.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import path from "node:path";
import { Game } from "./game.js";
import { eventually } from "./program.js";

const KEYS = { Enter: "\uE006", Escape: "\uE00C", Home: "\uE011", ArrowLeft: "\uE012", ArrowUp: "\uE013", ArrowRight: "\uE014", ArrowDown: "\uE015" };

/** Each command of WebDriver that is used: its name in Firefox's Marionette, and its request over HTTP. */
const COMMANDS = {
  navigate: ["Navigate", "POST", "url"],
  run: ["ExecuteScript", "POST", "execute/sync"],
  act: ["PerformActions", "POST", "actions"],
  screenshot: ["TakeScreenshot", "GET", "screenshot"],
  resize: ["SetWindowRect", "POST", "window/rect"],
};

/** Starts a program in a process group of its own, which ends with this process. */
function start(name, words, display, home) {
  const folders = Object.fromEntries(["HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"].map((name) => [name, home]));
  const env = { ...process.env, ...folders, DISPLAY: display.name, WAYLAND_DISPLAY: undefined, LC_ALL: "C.UTF-8", LANGUAGE: "en" };
  const child = spawn(name, words, { env, stdio: "ignore", detached: true });
  process.once("exit", () => child.exitCode === null && process.kill(-child.pid, "SIGKILL"));
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Marionette sends JSON, each message after its length in bytes and a colon. */
async function* messagesOf(socket) {
  let bytes = Buffer.alloc(0);
  for await (const more of socket) {
    bytes = Buffer.concat([bytes, more]);
    for (let colon; (colon = bytes.indexOf(":")) > 0; ) {
      const end = colon + 1 + Number(bytes.subarray(0, colon));
      if (bytes.length < end) break;
      yield JSON.parse(bytes.subarray(colon + 1, end));
      bytes = bytes.subarray(end);
    }
  }
  throw new Error("Firefox has gone");
}

async function firefox(display, home) {
  // Firefox would refuse WebGL on a software renderer.
  const preferences = { "marionette.port": 0, "webgl.force-enabled": true };
  writeFileSync(path.join(home, "user.js"), Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${value});\n`).join(""));
  start("firefox-esr", ["--marionette", "--no-remote", "--profile", home], display, home);
  const socket = await eventually(async () => {
    const socket = connect(Number(readFileSync(path.join(home, "MarionetteActivePort"))), "127.0.0.1");
    return once(socket, "connect").then(() => socket);
  }, 120);
  const messages = messagesOf(socket);
  await messages.next();
  async function send(name, parameters) {
    const text = JSON.stringify([0, 0, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , problem, result] = (await messages.next()).value;
    if (problem) throw new Error(`${name}: ${problem.message}`);
    return result?.value;
  }
  await send("NewSession", {});
  return (command, parameters = {}) => send(COMMANDS[command][0], parameters);
}

async function webkit(display, home) {
  const port = await freePort();
  start("WebKitWebDriver", [`--port=${port}`], display, home);
  async function send(method, address, parameters) {
    const body = method === "POST" ? JSON.stringify(parameters) : undefined;
    const response = await fetch(`http://127.0.0.1:${port}/${address}`, { method, body });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${address}: ${value.error} ${value.message}`);
    return value;
  }
  await eventually(() => send("GET", "status"));
  const { sessionId } = await send("POST", "session", { capabilities: {} });
  return (command, parameters = {}) => send(COMMANDS[command][1], `session/${sessionId}/${COMMANDS[command][2]}`, parameters);
}

export class Tab extends Game {
  /** The browser ends with this process. */
  static async open(browser, display, home) {
    const tab = Object.assign(new Tab(), { send: await { firefox, webkit }[browser](display, home) });
    await tab.send("resize", { x: 0, y: 0, width: 1280, height: 820 });
    return tab;
  }

  goTo = (url) => this.send("navigate", { url });
  evaluate = (job, ...args) => this.send("run", { script: `return (${job})(...arguments)`, args });
  status = () => this.evaluate(() => document.getElementById("status").textContent);
  screenshot = async () => Buffer.from(await this.send("screenshot"), "base64");

  #key = (type, key) => this.send("act", { actions: [{ type: "key", id: "keys", actions: [{ type, value: KEYS[key] ?? key }] }] });
  #mouse = (action) => this.send("act", { actions: [{ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions: [action] }] });
  keyDown = (key) => this.#key("keyDown", key);
  keyUp = (key) => this.#key("keyUp", key);
  move = ([x, y]) => this.#mouse({ type: "pointerMove", x, y, duration: 0 });
  down = () => this.#mouse({ type: "pointerDown", button: 0 });
  up = () => this.#mouse({ type: "pointerUp", button: 0 });

  /** WebDriver's own reload in Firefox is the one with Shift, which passes the service worker by. */
  async reload() {
    const began = () => this.evaluate(() => performance.timeOrigin);
    const before = await began();
    await this.evaluate(() => void setTimeout(() => location.reload()));
    await eventually(async () => assert.ok((await began()) > before + 100));
  }

  frames(count) {
    return this.evaluate(async (count) => {
      while (count-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }
}
