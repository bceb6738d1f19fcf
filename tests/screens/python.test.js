// Python in the page, driven as the game drives it: what a run sees, what ends it, and what it cannot reach.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { startChromium } from "./browser.js";
import { stamp, withoutGame } from "./builds.js";
import { Host } from "./host.js";

const FOLDER = "/some/class/";
const PYTHON = /\/python\//;

let browser, host, page;

async function openSite(t, options) {
  const [host, context] = [await Host.start({ [FOLDER]: withoutGame(t) }), await browser.newContext(options)];
  host.headers = { "cache-control": "no-store" };
  t.after(() => context.close().then(() => host.stop()));
  const page = await context.newPage();
  await page.goto(host.origin + FOLDER);
  return { host, page };
}

/** Gives every report. `stopAfter` is the number of reports after which it calls stop. */
function run(files, { inputs = [""], seconds = 60, most = 100_000, stopAfter, tab = page } = {}) {
  files = typeof files === "string" ? { "main.py": files } : files;
  return tab.evaluate(([files, inputs, seconds, most, stopAfter]) => new Promise((resolve) => {
    const [encode, decode] = [(text) => new TextEncoder().encode(text), (bytes) => new TextDecoder().decode(bytes)];
    const [names, reports] = [Object.keys(files), []];
    const stop = globalThis.mazewright.run_python(names, Object.values(files).map(encode), names[0], inputs.map(encode), seconds, most, (kind, status, output, errors) => {
      reports.push({ kind, status, output: decode(output), errors: decode(errors) });
      if (reports.length === inputs.length || ["stopped", "unavailable"].includes(kind)) resolve(reports);
      // By then the next input has gone to the interpreter.
      if (reports.length === stopAfter) setTimeout(stop);
    });
  }), [files, inputs, seconds, most, stopAfter]);
}

const printed = (output) => ({ kind: "exited", status: 0, output, errors: "" });

const cleanUps = [];
before(async () => {
  browser = await startChromium([]);
  ({ host, page } = await openSite({ after: (job) => cleanUps.push(job) }, { serviceWorkers: "block" }));
});
after(() => Promise.all(cleanUps.map((job) => job())).then(() => browser.close()));

test("python: a run is like a new process in a new copy of the folder", async () => {
  const main = `
import builtins, json, os, queue, sys
with open(0, encoding="utf-8") as problem:
    print(problem.read(), __name__, sys.argv, sys.stdout.isatty(), open("notes.txt").read(), queue.runs)
print(sorted(os.listdir()), os.listdir("/tmp"), hasattr(builtins, "left"), json.dumps(1))
queue.runs += 1
builtins.left = json.dumps = None
for name in "notes.txt", "new.txt", "/tmp/new.txt":
    open(name, "w").write("changed")
os.chdir("/tmp")`;
  const files = { "src/main.py": main, "src/queue.py": "runs = 0", "notes.txt": "notes" };
  const expected = (input) => printed(`${input} __main__ ['src/main.py'] False notes 0\n['notes.txt', 'src'] [] False 1\n`);
  assert.deepEqual(await run(files, { inputs: ["José", "迷宫"] }), [expected("José"), expected("迷宫")]);
});

test("python: a program leaves nothing for the next, even outside Python", async () => {
  const program = "import js; print(hasattr(js, 'left')); js.left = 1";
  assert.deepEqual([...(await run(program)), ...(await run(`${program}\n`))], [printed("False\n"), printed("False\n")]);
});

test("python: statuses and tracebacks are CPython's, and a crash ends only its own run", async () => {
  const inputs = ["sys.exit(3)", "sys.exit('no')", "os._exit(4)", "os.abort()", "helper.fail()", "bytearray(1500 << 20)", "down()", "pass"];
  const files = { "main.py": "import os, sys, helper\ndef down(): down()\nexec(input())", "helper.py": "def fail():\n    raise KeyError(7)" };
  const reports = await run(files, { inputs });
  assert.deepEqual(reports.map(({ kind, status }) => `${kind} ${status}`), [3, 1, 4, 1, 1, 1, 1, 0].map((status) => `exited ${status}`));
  const [, refusal, , , failure, hog, recursion] = reports.map(({ errors }) => errors);
  assert.equal(refusal, "no\n");
  assert.deepEqual(failure.match(/".*", line \d+/g), ['"main.py", line 3', '"<string>", line 1', '"helper.py", line 2']);
  assert.match(hog, /\nMemoryError\n$/);
  assert.match(recursion, /^Traceback.*in <module>.*repeated.*\nRecursionError/s);
});

test("python: deep recursion and long chains of nodes work, also in a thread", async () => {
  const program = `
import collections, sys, threading
class Node:
    def __init__(self, parent): self.parent = parent
def chain(link, length): return length and link(chain(link, length - 1))
def main():
    for link in Node, collections.namedtuple("Step", "parent"), lambda it: (it,), lambda it: [it], lambda it: {0: it}:
        chain(link, 50_000)
    print("freed")
sys.setrecursionlimit(51_000)
threading.stack_size(1 << 26)
threading.Thread(target=main).start()`;
  assert.deepEqual(await run(program), [printed("freed\n")]);
});

const STUBBORN = `
import sys, time
job = input()
while job != "end":
    try: exec(job)
    except BaseException: pass
print("ended")`;

test("python: the time limit and the cap end any program, and keep its prints", async () => {
  const burst = "for _ in range(1000): print('ab', end='')\\n";
  const inputs = [`exec("${burst}while True: pass")`, `exec("${burst}time.sleep(999)")`];
  const late = { ...printed("ab".repeat(1000)), kind: "timed-out" };
  assert.deepEqual(await run(STUBBORN, { inputs, seconds: 2 }), [late, late]);
  assert.deepEqual(await run(STUBBORN, { inputs: ["print('a')", "sys.stderr.write('b')", "end"], most: 6 }), [
    { ...printed("a\na\na\n"), kind: "flooded" },
    { ...printed(""), kind: "flooded", errors: "bbbbbb" },
    printed("ended\n"),
  ]);
});

test("python: a run that ended in time counts, though the page was busy until after its limit", async () => {
  const kinds = await page.evaluate(() => new Promise((resolve) => {
    const [program, input, kinds] = [new TextEncoder().encode("import time; time.sleep(0.2)\nfor n in range(50): print(n)"), new Uint8Array(), []];
    const holdUp = (until) => { while (Date.now() < until); };
    globalThis.mazewright.run_python(["main.py"], [program], "main.py", [input, input], 3, 1000, (kind) => {
      if (kinds.push(kind) === 2) resolve(kinds);
      else setTimeout(holdUp, 0, Date.now() + 3500);
    });
  }));
  assert.deepEqual(kinds, ["exited", "exited"]);
});

test("python: stop ends a program and drops its other inputs, and the next program runs", async () => {
  const reports = await run(STUBBORN, { inputs: ["end", "pass", "end"], stopAfter: 1 });
  assert.deepEqual(reports.map(({ kind }) => kind), ["exited", "stopped"]);
  assert.deepEqual(await run("print(1)"), [printed("1\n")]);
});

/** Runs in a worker. Tries each way to `address` and to the site's storage, and notes what it got. */
async function reachOut(address) {
  const settled = (target, event) => new Promise((resolve, reject) => Object.assign(target, { [`on${event}`]: resolve, onerror: reject }));
  const nested = `fetch("${address}/nested", { mode: "no-cors" }).finally(() => postMessage(0))`;
  const ways = {
    fetch: () => fetch(`${address}/fetch`, { mode: "no-cors" }),
    request() {
      const request = new XMLHttpRequest();
      request.open("GET", `${address}/request`, false);
      request.send();
    },
    socket: () => settled(new WebSocket(`${address.replace("http", "ws")}/socket`), "open"),
    import: () => import(`${address}/import`),
    worker: () => settled(new Worker(`${address}/worker`), "message"),
    nested: () => settled(new Worker(`data:text/javascript,${encodeURIComponent(nested)}`), "message"),
    databases: async () => (await indexedDB.databases()).map(({ name }) => name).join(),
    caches: async () => (await caches.keys()).join(),
    localStorage: () => localStorage.getItem("ours"),
  };
  const found = [];
  for (const [name, way] of Object.entries(ways)) {
    if ((await (async () => way())().catch(() => {})) === "ours") found.push(name);
  }
  return found.join();
}

test("python: a program reaches neither a server nor our storage, though the page does", async () => {
  await page.evaluate(async () => {
    localStorage.setItem("ours", "ours");
    await Promise.all([caches.open("ours"), new Promise((resolve) => (indexedDB.open("ours").onsuccess = resolve))]);
  });
  const attempt = (folder) => `(${reachOut})("${host.origin}/${folder}")`;
  const reached = (folder) => [...new Set(host.requests.filter((asked) => asked.startsWith(`/${folder}/`)).map((asked) => path.basename(asked)))];

  // A worker does nothing else while Python runs, so the attempt goes on between runs.
  const program = `import js
if not hasattr(js, "found"): js.eval(input())
print(js.found)`;
  const input = JSON.stringify(`${attempt("inside")}.then((it) => (found = "found: " + it)); globalThis.found = "trying"`);
  const found = await page.evaluate(([program, input]) => new Promise((resolve) => {
    const encode = (text) => new TextEncoder().encode(text);
    const stop = globalThis.mazewright.run_python(["main.py"], [encode(program)], "main.py", Array(5000).fill(encode(input)), 60, 1000, (...report) => {
      const text = report.slice(2).map((bytes) => new TextDecoder().decode(bytes)).join("");
      if (text !== "trying\n") (stop(), resolve(text));
    });
  }), [program, `eval(${input})`]);

  assert.equal(await page.evaluate(attempt("page")), "databases,caches,localStorage");
  assert.deepEqual(reached("page"), ["fetch", "request", "socket", "import", "worker", "nested"]);
  assert.equal(found, "found: \n");
  assert.deepEqual(reached("inside"), []);
});

test("python: it is fetched only when needed, and once, and then works offline, also after an update", async (t) => {
  const { host, page: tab } = await openSite(t);
  const prepare = () => tab.evaluate(() => new Promise((resolve) => {
    const fractions = [];
    globalThis.mazewright.prepare_python((state, fraction) => (state === "loading" ? fractions.push(fraction) : resolve([state, fractions.at(-1)])));
  }));
  const startWorker = async (mark) => {
    await tab.evaluate(() => dispatchEvent(new Event("mazewright-started")));
    await tab.locator(`html[${mark}]`).waitFor({ state: "attached" });
  };
  host.fail(/stdlib/, (response) => response.writeHead(200).end("Log in"));
  assert.equal((await prepare())[0], "unavailable");
  host.recover();
  // The worker is not there yet.
  assert.deepEqual(await prepare(), ["ready", 1]);
  const downloads = host.count(/asm\.wasm/);
  await startWorker("data-used");

  const runner = path.join(host.folders[FOLDER], "python/runner.py");
  writeFileSync(runner, readFileSync(runner, "utf8").replace("Runs", "RUNS"));
  stamp(host.folders[FOLDER]);
  await tab.reload();
  await startWorker("data-worker");
  assert.equal(host.count(/asm\.wasm/), downloads);
  host.goOffline();
  await tab.reload();
  assert.deepEqual(await run("print(1)", { tab }), [printed("1\n")]);

  const other = await openSite(t);
  await other.page.evaluate(() => dispatchEvent(new Event("mazewright-started")));
  await other.page.locator("html[data-worker]").waitFor({ state: "attached" });
  assert.deepEqual([other.host.count(PYTHON), other.host.count(/editor\/view\.js/)], [0, 1]);
});

test("python: a new build gets its own Python and editor, however long the host lets them be cached", async (t) => {
  const { host, page: tab } = await openSite(t, { serviceWorkers: "block" });
  host.headers = { "cache-control": "max-age=31536000" };
  const fetchedOnUse = async () => {
    host.requests = [];
    await tab.evaluate(() => globalThis.mazewright.place_editor([20, 20, 420, 320], [], 14, false, "Your code"));
    await tab.locator(".cm-content").waitFor();
    assert.deepEqual(await run("print(1)", { tab }), [printed("1\n")]);
    return host.requests.filter((asked) => /\/python\/|view\.js/.test(asked)).sort();
  };
  const first = await fetchedOnUse();
  assert.ok(first.includes(`${FOLDER}editor/view.js`) && first.includes(`${FOLDER}python/pyodide.asm.wasm`));
  writeFileSync(path.join(host.folders[FOLDER], "new.txt"), "");
  stamp(host.folders[FOLDER]);
  await tab.reload();
  assert.deepEqual(await fetchedOnUse(), first);
});
