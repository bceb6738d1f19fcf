// Runs Python for the game. Only this file is in the page; python/ is fetched when first needed.

/** @import { Program, ReportRun } from "./python/runs.js" */
/** @typedef {typeof import("./python/runs.js")} Runs */
/** @typedef {(state: "loading" | "ready" | "unavailable", fraction: number, cause?: string) => void} ReportLoading */

const MOST_LANES = 4;
const GIGABYTES_A_LANE = 2;

const build = document.querySelector("meta[name=build]")?.getAttribute("content")?.split(":")[1];

/** @type {Promise<Runs> | undefined} */
let loading;
let attempts = 0;
/** @type {Set<ReportLoading>} */
const waiting = new Set();

/** @param {unknown} problem */
const causeOf = (problem) => (problem instanceof Error ? problem.message : String(problem));

/** @returns {Promise<Runs>} */
async function fetchAndStart() {
  // A browser remembers an import that failed, and may have the file of an older build.
  const address = new URL(`python/runs.js?${build}-${attempts++}`, location.href);
  /** @type {Runs} */
  const runs = await import(address.href);
  await runs.start((fraction) => waiting.forEach((report) => report("loading", fraction)));
  return runs;
}

function load() {
  loading ??= fetchAndStart().catch((problem) => {
    loading = undefined;
    throw problem;
  });
  return loading;
}

/** @param {ReportLoading} report */
function prepare_python(report) {
  waiting.add(report);
  load()
    .finally(() => waiting.delete(report))
    .then(
      () => report("ready", 1),
      (problem) => report("unavailable", 0, causeOf(problem)),
    );
}

/**
 * Runs one program once for each input, and gives the function that stops it.
 * @param {string[]} names
 * @param {Uint8Array[]} contents
 * @param {string} entry
 * @param {Uint8Array[]} inputs
 * @param {number} seconds
 * @param {number} mostOutput
 * @param {ReportRun} report
 * @returns {() => void}
 */
function run_python(names, contents, entry, inputs, seconds, mostOutput, report) {
  // The game may lend views of its own memory.
  /** @type {Program} */
  const program = { entry, files: names.map((name, index) => ({ name, bytes: contents[index].slice() })) };
  const ownInputs = inputs.map((input) => input.slice());
  const stopper = new AbortController();
  const stopped = new Promise((resolve) => stopper.signal.addEventListener("abort", () => resolve(undefined)));
  const none = new Uint8Array();
  Promise.race([load(), stopped])
    .then((/** @type {Runs | undefined} */ runs) =>
      runs ? runs.runEach(program, ownInputs, { seconds, mostOutput, stop: stopper.signal }, report) : report("stopped", 0, none, none),
    )
    .catch((problem) => report("unavailable", 0, none, new TextEncoder().encode(causeOf(problem))));
  return () => stopper.abort();
}

/** One core stays with the game. */
function python_lanes() {
  const { hardwareConcurrency = 1, deviceMemory = Infinity } = /** @type {Navigator & { deviceMemory?: number }} */ (navigator);
  return Math.max(1, Math.min(MOST_LANES, hardwareConcurrency - 1, Math.floor(deviceMemory / GIGABYTES_A_LANE)));
}

const page = /** @type {{ mazewright?: object }} */ (globalThis);
Object.assign((page.mazewright ??= {}), { prepare_python, run_python, python_lanes });
