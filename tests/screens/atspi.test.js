// The desktop game as Linux's screen readers meet it, on a private session bus.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { program, scratch } from "./program.js";
import { startDisplay } from "./window.js";

// Debian's own, which has its pyatspi.
const PYTHON = "/usr/bin/python3";

test("window: a sleeping game is found, worked and heard through AT-SPI", async (t) => {
  const [display, home] = [await startDisplay(), scratch()];
  t.after(display.stop);
  const env = { ...process.env, DISPLAY: display.name, HOME: home, MAZEWRIGHT_HOME: home, XDG_RUNTIME_DIR: home, LC_ALL: "C.UTF-8" };
  const words = ["--", PYTHON, path.join(import.meta.dirname, "atspi_journey.py"), program];
  const { status, stdout, stderr } = spawnSync("dbus-run-session", words, { env, encoding: "utf8", timeout: 400_000 });
  assert.equal(status, 0, stdout + stderr);
});
