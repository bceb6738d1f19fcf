// Starts Pyodide from the files that the worker was given.

/** @import { PyodideAPI } from "pyodide" */
/** @import { Kit } from "./frame.js" */

/** Beyond this a program gets a MemoryError, and the device stays usable. */
const MOST_MEMORY = 1024 * 1024 * 1024;
const PAGE_BYTES = 65_536;

/**
 * WebKit imports no blob where there is no origin, and the other way is slower.
 * @param {ArrayBuffer} bytes
 */
function importBytes(bytes) {
  const blob = import(URL.createObjectURL(new Blob([bytes], { type: "text/javascript" })));
  return blob.catch(() => import(`data:text/javascript,${encodeURIComponent(new TextDecoder().decode(bytes))}`));
}

function capMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_MEMORY) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

/**
 * @param {Kit} kit
 * @returns {Promise<PyodideAPI>}
 */
export async function boot({ files, wasm, snapshot }) {
  const module = wasm instanceof WebAssembly.Module ? wasm : await WebAssembly.compile(wasm);
  const [loader, runtime] = await Promise.all([importBytes(files["pyodide.mjs"]), importBytes(files["pyodide.asm.mjs"])]);
  const { fetch } = globalThis;
  // Pyodide has no other way to be handed its library and its compiled code.
  globalThis.fetch = async (address) => new Response(String(address).endsWith(".zip") ? files["python_stdlib.zip"] : null);
  WebAssembly.instantiateStreaming = async (_, imports) => ({ module, instance: await WebAssembly.instantiate(module, imports) });
  capMemory();
  const pyodide = await loader.loadPyodide({
    indexURL: "file:///",
    createPyodideModule: runtime.default,
    lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
    env: { HOME: "/tmp", PYTHONINSPECT: "" },
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
  globalThis.fetch = fetch;
  return pyodide;
}
