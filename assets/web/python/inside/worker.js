// One interpreter, for one program. Its memory is put back after each run, so that every run is a
// new process. ../runs.js is the other side.

import { boot } from "./boot.js";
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
  return [1, `Fatal Python error: ${problem?.message ?? problem}\n`];
}

/**
 * @param {PyodideAPI} pyodide
 * @param {MessagePort} port
 */
function serve(pyodide, port) {
  // Python is called by its C interface. Pyodide's proxies would not survive the change of memory.
  const python = /** @type {any} */ (pyodide)._module;
  const disk = new Disk(pyodide.FS);
  /** @type {{ program: Program, run: number, memory: Uint8Array }} */
  let loaded;

  /** @param {Program} program */
  function load(program) {
    const run = pyodide.runPython(`id(sys.modules["${RUNNER}"].load(${JSON.stringify(program.entry)}))`);
    return { program, run, memory: python.HEAPU8.slice(0, python._sbrk(0)) };
  }

  /**
   * A busy worker has no timers, but Python keeps asking whether it has been interrupted.
   * @param {() => void} [look]
   */
  function watch(look) {
    const neverInterrupted = look && Object.defineProperty({}, 0, { get: () => (look(), 0), set() {} });
    pyodide.setInterruptBuffer(/** @type {Int32Array} */ (neverInterrupted));
  }

  port.onmessage = ({ data: { program, input, mostOutput } }) => {
    const output = new Output(port, mostOutput, watch);
    let [status, canGoOn] = [1, false];
    try {
      disk.fill(program ?? loaded.program, input, output);
      loaded ??= load(program);
      const result = python._PyObject_CallNoArgs(loaded.run);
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
    port.postMessage({ status, canGoOn });
    if (canGoOn) python.HEAPU8.set(loaded.memory);
  };
}

/** @param {MessageEvent<Kit>} event */
async function start({ data: kit, ports: [port] }) {
  onmessage = null;
  try {
    const pyodide = await boot(kit);
    if (!kit.snapshot) return port.postMessage({ snapshot: makeSnapshot(pyodide, kit) });
    serve(pyodide, port);
    port.postMessage({});
  } catch (problem) {
    port.postMessage({ problem: String(problem) });
  }
}

onmessage = start;
// The compiled code could not be passed in. The frame hears of this, and sends its bytes.
onmessageerror = () => reportError(new Error("the worker could not read its files"));
