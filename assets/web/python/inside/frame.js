// The sandboxed frame's script: it starts and ends workers, and hears nothing from one that has been
// given a program. ../sandbox.js is the other side.

/** @import { Files } from "../download.js" */
/** @typedef {{ files: Files, wasm: WebAssembly.Module | ArrayBuffer, snapshot?: Uint8Array }} Kit */

/** @type {Kit} */
let kit;
/** A `data:` worker has an origin of its own, so that no two share even a broadcast channel. */
let workerAddress = "";
/** @type {Map<number, Worker>} */
const workers = new Map();

/**
 * The first message on the port says whether it has started.
 * @param {MessagePort} port
 */
function startWorker(port) {
  const worker = new Worker(workerAddress, { type: "module" });
  worker.postMessage(kit, [port]);
  return worker;
}

/**
 * Python starts once, with no program, and every later interpreter is a copy of its memory.
 * @returns {Promise<Uint8Array>}
 */
function makeSnapshot() {
  const { port1, port2 } = new MessageChannel();
  const worker = startWorker(port2);
  return new Promise((resolve, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message ?? "a worker could not be started"));
    port1.onmessage = ({ data }) => (data.snapshot ? resolve(data.snapshot) : reject(new Error(data.problem)));
  }).finally(() => worker.terminate());
}

/** @param {Files} all */
async function load({ "pyodide.asm.wasm": wasm, "worker.js": script, ...files }) {
  workerAddress = `data:text/javascript,${encodeURIComponent(new TextDecoder().decode(script))}`;
  kit = { files, wasm: await WebAssembly.compile(wasm) };
  kit.snapshot = await makeSnapshot().catch(() => {
    // A browser may refuse to pass compiled code to another origin.
    kit.wasm = wasm;
    return makeSnapshot();
  });
}

onmessage = async ({ source, data: { kind, id, files }, ports: [port] }) => {
  if (source !== parent) return;
  try {
    if (kind === "start") return workers.set(id, startWorker(port));
    if (kind === "load") await load(files);
    if (kind === "end") {
      workers.get(id)?.terminate();
      workers.delete(id);
    }
    port.postMessage({});
  } catch (problem) {
    port.postMessage({ problem: problem instanceof Error ? problem.message : String(problem) });
  }
};
