// Runs a program within its limits. A program can take over its worker, so the limits are enforced
// here, and every message from there is checked. inside/worker.js is the other side.

import { setAlarm } from "./clock.js";
import { download } from "./download.js";
import { Supply } from "./supply.js";

/** @import { Interpreter } from "./sandbox.js" */
/** @typedef {{ entry: string, files: { name: string, bytes: Uint8Array }[] }} Program */
/** @typedef {{ seconds: number, mostOutput: number, stop: AbortSignal }} Limits */
/** @typedef {"exited" | "timed-out" | "flooded" | "stopped" | "unavailable"} Kind */
/** @typedef {(kind: Kind, status: number, output: Uint8Array, errors: Uint8Array) => void} ReportRun */
/** @typedef {{ kind: Kind, status: number, canGoOn: boolean, streams: Uint8Array[] }} Ending */

/** A pause this long shows that no message is still on its way. A program could put it off for ever. */
const PAUSE_SECONDS = 0.05;
const MOST_PAUSES = 40;

/** @type {Supply} */
let supply;

/** @param {(fraction: number) => void} onProgress */
export async function start(onProgress) {
  supply ??= new Supply(await download(onProgress));
  await supply.warm();
}

/** What a run has written to one stream, up to the cap. */
class Stream {
  #bytes = new Uint8Array();
  #length = 0;

  /**
   * Says whether all of the part had room.
   * @param {Uint8Array} part
   * @param {number} most
   */
  add(part, most) {
    const kept = part.subarray(0, most - this.#length);
    if (this.#length + kept.length > this.#bytes.length) {
      const larger = new Uint8Array(2 * this.#length + kept.length);
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    this.#bytes.set(kept, this.#length);
    this.#length += kept.length;
    return kept.length === part.length;
  }

  get bytes() {
    return this.#bytes.subarray(0, this.#length);
  }
}

/**
 * @param {MessagePort} port
 * @param {{ program?: Program, input: Uint8Array }} job
 * @param {Limits} limits
 * @returns {Promise<Ending>}
 */
function runOnce(port, job, { seconds, mostOutput, stop }) {
  return new Promise((resolve) => {
    const streams = [new Stream(), new Stream()];
    const onStop = () => cutOff(Date.now());
    let [cancelAlarm, deadline, messages] = [setAlarm(seconds, cutOff), Infinity, 0];

    /**
     * What was sent before the deadline counts, however late a busy page gets to it.
     * @param {number} at
     */
    function cutOff(at, pauses = MOST_PAUSES) {
      const before = messages;
      deadline = Math.min(deadline, at);
      cancelAlarm();
      cancelAlarm = setAlarm(PAUSE_SECONDS, () => (messages > before && pauses > 1 ? cutOff(at, pauses - 1) : end("timed-out")));
    }

    /** @param {Kind} kind */
    function end(kind, status = 0, canGoOn = false) {
      cancelAlarm();
      stop.removeEventListener("abort", onStop);
      port.onmessage = null;
      resolve({ kind: stop.aborted ? "stopped" : kind, status, canGoOn, streams: streams.map(({ bytes }) => bytes) });
    }

    stop.addEventListener("abort", onStop);
    port.onmessage = ({ data }) => {
      const { stream, bytes, status, canGoOn, at } = Object(data);
      const isPrint = (stream === 1 || stream === 2) && bytes instanceof Uint8Array && bytes.length > 0;
      messages++;
      if (isPrint && !streams[stream - 1].add(bytes, mostOutput)) end("flooded");
      else if (typeof at === "number" && at > deadline) end("timed-out");
      else if (Number.isInteger(status)) end("exited", status & 0xff, canGoOn === true);
      else if (!isPrint) end("exited", 1);
    };
    port.postMessage({ ...job, mostOutput });
  });
}

/**
 * Gives nothing if it is stopped first.
 * @param {AbortSignal} stop
 * @returns {Promise<Interpreter | undefined>}
 */
function takeInterpreter(stop) {
  return new Promise((resolve, reject) => {
    stop.addEventListener("abort", () => resolve(undefined));
    supply.take().then((interpreter) => (stop.aborted ? interpreter.end() : resolve(interpreter)), reject);
  });
}

/**
 * @param {Program} program
 * @param {Uint8Array[]} inputs
 * @param {Limits} limits
 * @param {ReportRun} report
 */
export async function runEach(program, inputs, limits, report) {
  /** @type {Interpreter | undefined} */
  let interpreter;

  /**
   * @param {Uint8Array} input
   * @returns {Promise<Ending>}
   */
  async function run(input, mayRepeat = true) {
    const job = interpreter ? { input } : { program, input };
    if (!limits.stop.aborted) interpreter ??= await takeInterpreter(limits.stop);
    const used = interpreter;
    if (!used || limits.stop.aborted) return { kind: "stopped", status: 0, canGoOn: false, streams: [new Uint8Array(), new Uint8Array()] };
    const ending = await runOnce(used.port, job, limits);
    if (ending.canGoOn) return ending;
    used.end();
    interpreter = undefined;
    // If the browser has ended the whole sandbox, this program may not be to blame.
    return mayRepeat && ending.kind === "timed-out" && (await used.isLost()) ? run(input, false) : ending;
  }

  try {
    for (const input of inputs) {
      const { kind, status, streams } = await run(input);
      report(kind, status, streams[0], streams[1]);
      if (kind === "stopped") return;
    }
  } finally {
    interpreter?.end();
  }
}
