// Lets Python free a long chain of objects, such as search nodes that each hold their parent.
//
// Freeing is recursive. CPython puts off the rest when its stack in memory runs low, but in
// WebAssembly these calls fill the browser's stack instead, and 2,000 links bring it down.

/** @import { PyodideAPI } from "pyodide" */

const MOST_DEPTH = 40;
/** Classes all share one function. */
const LINKS = "tuple, list, dict, types.TracebackType, types.FrameType, type('Node', (), {})";
const DEALLOC_SLOT = 52;
const TYPE_OFFSET = 4;

/** @param {PyodideAPI} pyodide */
export function freeChainsInPieces(pyodide) {
  const python = /** @type {any} */ (pyodide)._module;
  /** @type {(() => void)[]} */
  const putOff = [];
  let depth = 0;

  /** @param {number} type */
  const freeingOf = (type) => python._PyType_GetSlot(type, DEALLOC_SLOT);

  /** @param {number} address of the function that frees objects of some type */
  function limit(address) {
    const free = python.wasmTable.get(address);
    /** @param {number} object */
    function freeOrPutOff(object) {
      // An object of a subclass comes here a second time, half freed, and cannot wait then.
      if (depth >= MOST_DEPTH && freeingOf(python.HEAPU32[(object + TYPE_OFFSET) >>> 2]) === address) {
        python._PyObject_GC_UnTrack(object);
        putOff.push(free.bind(null, object));
        return;
      }
      depth++;
      free(object);
      if (depth === 1) while (putOff.length > 0) putOff.pop()?.();
      depth--;
    }
    python.wasmTable.set(address, python.wasmTable.get(python.addFunction(freeOrPutOff, "vi")));
  }

  const types = pyodide.runPython(`import types; links = [${LINKS}]; str([id(link) for link in links])`);
  JSON.parse(types).map(freeingOf).forEach(limit);
}
