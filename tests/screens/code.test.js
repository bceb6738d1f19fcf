// Code and Class, as a student and a teacher use them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { Page, startProfile, useChromium } from "./browser.js";
import { Host, dist } from "./host.js";
import { button, goTo } from "./places.js";
import { run, scratch } from "./program.js";
import { Window, startDisplay } from "./window.js";

const MAZE = "#v2/size=8x8/generator=prim/seed=3/loops=20/mud=25/end";
const [ASTAR, EDITOR] = [button("astar", [235, 22]), [300, 200]];
const [RUN_ALL_TESTS, STOP, SAVE] = ["Run all tests", "Stop", "Save search.py"].map((name) => button(name));
const [MARK, SAVE_MARKS, SAVE_FEEDBACK] = ["Run and mark", "Save marks", "Save feedback"].map((name) => button(name));
const ASTAR_OF_THE_SECOND = button(/^José Díaz, astar/);

// The editor does the indenting, and ← is a Backspace, which takes a step of it back.
const KEYS_OF_A_WRONG_ASTAR = `import heapq
def astar(problem):
queue, done = [(0, 0, [problem.start])], set()
while queue:
f, g, path = heapq.heappop(queue)
if problem.is_goal(path[-1]):
return path
if path[-1] not in done:
done.add(path[-1])
for to, cost in problem.successors(path[-1]):
f = g + cost
heapq.heappush(queue, (f, g + cost, path + [to]))
←←←return []`;

const { open } = useChromium();

async function type(page, keys) {
  for (const part of keys.split(/([\n←])/)) {
    const key = { "\n": "Enter", "←": "Backspace" }[part];
    await (key ? page.keyboard.press(key) : page.keyboard.type(part));
  }
}

async function replaceCode(page, keys) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+a");
  await type(page, keys);
}

/** Gives the page no frames, as if another tab were in view, until that many programs have begun. */
async function leaveTabUntilRun(page, heldDownload, programs) {
  await page.evaluate((programs) => {
    const [{ mazewright, requestAnimationFrame }, held] = [globalThis, []];
    const runPython = mazewright.run_python;
    globalThis.requestAnimationFrame = (frame) => held.push(frame);
    mazewright.run_python = (...program) => {
      if (--programs === 0) {
        Object.assign(globalThis, { requestAnimationFrame, isBack: true });
        held.forEach((frame) => requestAnimationFrame(frame));
      }
      return runPython(...program);
    };
  }, programs);
  await heldDownload.continue();
  await page.waitForFunction(() => globalThis.isBack, null, { polling: 200 });
}

test("browser: a wrong A* is typed, explained, mended and passes, and runs again offline", async (t) => {
  const host = await Host.start({ "/maze/": dist });
  host.headers = { "cache-control": "no-store" };
  const { context, stop } = await startProfile({});
  t.after(() => stop().finally(() => host.stop()));
  const game = await Page.tabOf(context, `${host.origin}/maze/${MAZE}`);
  const { page } = game;
  await game.says(/Opened the link/);
  await goTo(game, "code");
  await game.click(ASTAR);
  await game.says(/Write astar/);
  assert.equal(host.count(/\/python\//), 0);

  await replaceCode(page, KEYS_OF_A_WRONG_ASTAR);
  await page.keyboard.press("Control+Enter");
  await game.says(/Step 6: you took 1,1 with f = 16 .* h ignored.* Line 10 took this cell/, 120);
  assert.match(await page.locator(".cm-marked").textContent(), /problem\.successors/);

  await page.getByText("f = g + cost", { exact: true }).click();
  await page.keyboard.press("End");
  await type(page, " + problem.h(to)");
  await game.says(/has changed since/);
  const [name, saved] = await game.download(SAVE);
  await game.click(RUN_ALL_TESTS);
  await game.says(/Tests passed: astar 11 of 11/);
  const file = path.join(scratch(), name);
  writeFileSync(file, saved);
  assert.match(run("grade", file, "--as", "astar", "--seed", "7"), /search\.py,astar,11,11/);

  await page.locator("html[data-worker=finished][data-used=kept]").waitFor({ state: "attached" });
  host.goOffline();
  await page.reload();
  await game.says(/Write astar/);
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+Enter");
  await game.says(/is right as A\*/, 120);

  await replaceCode(page, "def astar(problem):\nwhile True:\npass");
  await page.keyboard.press("Control+Enter");
  await game.says(/time limit of 5 s/);
  await page.keyboard.press("Control+Enter");
  await game.says(/Running your astar/);
  await game.click(STOP);
  await game.says(/You stopped the program/);
  await replaceCode(page, "def astar(problem):\n\nreturn 1 / 0");
  await page.keyboard.press("Control+Enter");
  await game.says(/ZeroDivisionError.* The error is on line 3/);
});

test("browser: a class gets the marks that the command gives, and a mark shows its mistake", async (t) => {
  const [folder, starter] = [scratch(), run("starter", "python")];
  const right = readFileSync(path.join(import.meta.dirname, "../fixtures/filled-starter.py"), "utf8");
  const filled = (code) => starter.replace("# ---- The rest", `${code}\n\n# ---- The rest`);
  const students = {
    // It spoils a module that those after it need.
    "Ann Abel_1": ["search.py", filled("import heapq\nheapq.heappush = None")],
    "José Díaz_2": ["search.py", filled(right.replace("ticket: g + h", "ticket: g"))],
    "Li Na_3": ["search.py", filled(right)],
    "Zoe Zorn_4": ["essay.txt", "No program"],
  };
  const folders = Object.entries(students).map(([student, [name, text]]) => {
    const own = path.join(folder, `${student}_assignsubmission_file_`);
    mkdirSync(own);
    writeFileSync(path.join(own, name), text);
    return own;
  });
  const [zip, marks] = ["class.zip", "marks.csv"].map((name) => path.join(folder, name));
  execFileSync("python3", ["-m", "zipfile", "-c", zip, ...folders]);

  const game = await open(t, MAZE);
  await game.says(/Opened the link/);
  await game.drop("class.zip", readFileSync(zip));
  await game.says(/Students: 4\. Choose/);
  const download = new Promise((resolve) => game.page.route(/python_stdlib/, resolve));
  await game.click(MARK);
  await leaveTabUntilRun(game.page, await download, 3);
  await game.says(/with full marks: 1; not marked: 1/, 120);
  const [name, inThePage] = await game.download(SAVE_MARKS);
  run("grade", zip, "--as", "bfs,dfs,ucs,astar", "--seed", name.match(/\d+/)[0], "--marks", marks);
  assert.equal(String(inThePage), readFileSync(marks, "utf8"));
  assert.match(String(inThePage), /^\ufeffstudent,id,.*José Díaz,2,11,11,11,\d,/s);
  const [, feedback] = await game.download(SAVE_FEEDBACK);
  assert.ok(feedback.includes("José Díaz_2_assignsubmission_file_/feedback.html"));
  await game.click(ASTAR_OF_THE_SECOND);
  await game.says(/José Díaz, on .* Step \d+: you took .* h ignored/);
});

test("browser: work that needs the command gets no zero, and unsaved marks hold up a reload", async (t) => {
  const [folder, files] = [scratch(), { "abel_1_11_search.py": "import numpy", "bell_2_12_Search.java": "class Search {}" }];
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(folder, name), text);
  execFileSync("python3", ["-m", "zipfile", "-c", "class.zip", ...Object.keys(files)], { cwd: folder });
  const game = await open(t, MAZE);
  await game.says(/Opened the link/);
  await game.drop("class.zip", readFileSync(path.join(folder, "class.zip")));
  await game.says(/Students: 2\. Choose/);
  await game.click(MARK);
  await game.says(/not marked: 2/, 120);

  const reload = () => game.page.evaluate(() => setTimeout(() => location.reload()));
  await Promise.all([game.page.waitForEvent("dialog").then((dialog) => dialog.dismiss()), reload()]);
  const [, marks] = await game.download(SAVE_MARKS);
  assert.match(String(marks), /abel,1,,,,,,44,.*imports numpy.*\nbell,2,,,,,,44,.*Java/);
  await game.frames();
  game.page.on("dialog", (dialog) => dialog.dismiss());
  await Promise.all([game.page.waitForEvent("load"), reload()]);
});

test("window: the installed Python runs the code, and cannot read the user's files", async (t) => {
  const [display, secret] = [await startDisplay(), path.join(scratch(), "secret.txt")];
  writeFileSync(secret, "private");
  const game = await Window.open(display, [MAZE]);
  t.after(() => game.close().finally(display.stop));
  const runKeys = async (keys) => {
    await game.click(EDITOR);
    await game.press("ctrl+a");
    game.xdotool("type", keys.replaceAll("\n", "\r").replaceAll("←", "\b"));
    await game.press("ctrl+Enter");
  };
  await game.says(/Opened/);
  await goTo(game, "code");
  await game.click(ASTAR);
  await runKeys(KEYS_OF_A_WRONG_ASTAR);
  await game.says(/Step 6: you took 1,1 .* Line 10 took this cell/);
  await runKeys(`def astar(problem):\nraise ValueError(open("${secret}").read())`);
  await game.says(/PermissionError/);
});

test("window: with no Python, Run says how to get one", async (t) => {
  const [display, file] = [await startDisplay(), path.join(scratch(), "task.maze")];
  run("convert", '#v4/size=4x4/generator=prim/seed=1/screen=code/function=bfs/code="x=1"/end', "-o", file);
  const onlyXdotool = scratch();
  symlinkSync("/usr/bin/xdotool", path.join(onlyXdotool, "xdotool"));
  const game = await Window.open(display, [file], { PATH: onlyXdotool });
  t.after(() => game.close().finally(display.stop));
  await game.says(/Write bfs/);
  await game.click(EDITOR);
  await game.press("ctrl+Enter");
  await game.says(/Python is not installed\. Get it from python\.org/);
});
