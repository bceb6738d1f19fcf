// One interpreter, for one program. Its memory is put back after each run, so that every run is a
// new process. ../runs.js is the other side.

import { boot } from "./boot.js";
import { freeChainsInPieces } from "./chains.js";
import { Disk } from "./disk.js";
import { Output } from "./output.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { Program } from "../runs.js" */
/** @import { Kit } from "./frame.js" */

/** Memory is never given back, so an interpreter that has grown beyond this is not kept. */
const MOST_KEPT_MEMORY = 256 * 1024 * 1024;
const RUNNER = "_mazewright_runner";

/**
 * @param {PyodideAPI} pyodide
 * @param {Kit} kit
 */
function makeSnapshot(pyodide, { files }) {
  const source = JSON.stringify(new TextDecoder().decode(files["runner.py"]));
  const module = `sys.modules.setdefault("${RUNNER}", type(sys)("${RUNNER}"))`;
  pyodide.runPython(`import sys; exec(compile(${source}, "<runner>", "exec"), vars(${module}))`);
  return pyodide.makeMemorySnapshot();
}

/**
 * The status and the last words of a program that has brought the interpreter down.
 * @param {any} problem
 * @returns {[number, string]}
 */
function explainCrash(problem) {
  // os._exit does this.
  if (problem?.name === "ExitStatus") return [problem.status, ""];
  if (/call stack|too much recursion/i.test(problem?.message)) return [1, "RecursionError: maximum recursion depth exceeded\n"];
  return [1, `Fatal Python error: ${problem?.message ?? problem?.name}\n`];
}

/**
 * Gives the function that puts it back. The stack is empty between runs, and is left out.
 * @param {any} python
 */
function saveMemory(python) {
  const heapStart = python._emscripten_stack_get_current();
  const [statics, heap] = [python.HEAPU8.slice(0, python._emscripten_stack_get_end()), python.HEAPU8.slice(heapStart, python._sbrk(0))];
  return () => {
    python.HEAPU8.set(statics);
    python.HEAPU8.set(heap, heapStart);
  };
}

/**
 * @param {PyodideAPI} pyodide
 * @param {MessagePort} port
 */
function serve(pyodide, port) {
  // Python is called by its C interface. Pyodide's proxies would not survive the change of memory.
  const python = /** @type {any} */ (pyodide)._module;
  const now = performance.now.bind(performance);
  const disk = new Disk(pyodide.FS);
  // Where a browser has this, it gives the call a stack of its own, which is larger than a worker's.
  const call = /** @type {any} */ (WebAssembly).promising?.(python._PyObject_CallNoArgs) ?? python._PyObject_CallNoArgs;
  /** @type {{ program: Program, run: number, restore: () => void }} */
  let loaded;

  /** @param {Program} program */
  function load(program) {
    const run = pyodide.runPython(`id(sys.modules["${RUNNER}"].load(${JSON.stringify(program.entry)}))`);
    return { program, run, restore: saveMemory(python) };
  }

  /**
   * A busy worker has no timers, but Python keeps asking whether it has been interrupted, and in
   * a sleep it keeps asking the time.
   * @param {() => void} [look]
   */
  function watch(look) {
    const neverInterrupted = look && Object.defineProperty({}, 0, { get: () => (look(), 0), set() {} });
    pyodide.setInterruptBuffer(/** @type {Int32Array} */ (neverInterrupted));
    performance.now = look ? () => (look(), now()) : now;
  }

  port.onmessage = async ({ data: { program, input, mostOutput } }) => {
    const output = new Output(port, mostOutput, watch);
    let [status, canGoOn] = [1, false];
    try {
      disk.fill(program ?? loaded.program, input, output);
      loaded ??= load(program);
      const result = await call(loaded.run);
      status = result ? python._PyLong_AsLong(result) : 1;
      canGoOn = python.HEAPU8.length <= MOST_KEPT_MEMORY;
    } catch (problem) {
      const [code, words] = explainCrash(problem);
      status = code;
      output.write(2, new TextEncoder().encode(words));
    }
    output.flush();
    try {
      disk.clear();
    } catch {
      canGoOn = false;
    }
    port.postMessage({ status, canGoOn, at: Date.now() });
    if (canGoOn) loaded.restore();
  };
}

/** @param {MessageEvent<Kit>} event */
async function start({ data: kit, ports: [port] }) {
  onmessage = null;
  try {
    const pyodide = await boot(kit);
    if (!kit.snapshot) return port.postMessage({ snapshot: makeSnapshot(pyodide, kit) });
    freeChainsInPieces(pyodide);
    serve(pyodide, port);
    port.postMessage({});
  } catch (problem) {
    port.postMessage({ problem: String(problem) });
  }
}

onmessage = start;
// The compiled code could not be passed in. The frame hears of this, and sends its bytes.
onmessageerror = () => reportError(new Error("the worker could not read its files"));
