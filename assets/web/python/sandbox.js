// The frame that holds the interpreters. It has no origin, and so no storage, and its policy allows
// no address. Its workers inherit both. inside/frame.js is the other side.

import { setAlarm } from "./clock.js";

/** @import { Files } from "./download.js" */
/** @typedef {{ port: MessagePort, end: () => void, isLost: () => Promise<boolean> }} Interpreter */

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:; worker-src data:";
/** The first start compiles Python and its library, which takes long on a slow device. */
const START_SECONDS = 120;
const ANSWER_SECONDS = 3;
/** The frame may share the page's thread, and can answer only once a long task there is over. */
const GRACE_SECONDS = 3;

/**
 * Waits for a port's first message, which comes before any program has run behind it.
 * @param {MessagePort} port
 * @param {number} seconds
 * @returns {Promise<void>}
 */
function answerOf(port, seconds) {
  return new Promise((resolve, reject) => {
    let cancel = setAlarm(seconds, () => (cancel = setAlarm(GRACE_SECONDS, () => reject(new Error("Python does not answer")))));
    port.onmessage = ({ data }) => {
      cancel();
      port.onmessage = null;
      if (data.problem === undefined) resolve();
      else reject(new Error(String(data.problem)));
    };
  });
}

export class Sandbox {
  #frame = document.createElement("iframe");
  #lastId = 0;

  /** @param {Files} files */
  static async open(files) {
    const sandbox = new Sandbox();
    try {
      await sandbox.#load(files);
    } catch (problem) {
      sandbox.close();
      throw problem;
    }
    return sandbox;
  }

  /** @param {Files} files */
  async #load(files) {
    const script = new TextDecoder().decode(files["frame.js"]);
    this.#frame.setAttribute("sandbox", "allow-scripts");
    this.#frame.hidden = true;
    this.#frame.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${script}</script>`;
    await new Promise((resolve) => {
      this.#frame.onload = resolve;
      document.body.append(this.#frame);
    });
    await answerOf(this.#ask({ kind: "load", files }), START_SECONDS);
  }

  /**
   * Gives the port where the answer comes.
   * @param {object} request
   */
  #ask(request) {
    const { port1, port2 } = new MessageChannel();
    this.#frame.contentWindow?.postMessage(request, "*", [port2]);
    return port1;
  }

  /** @returns {Promise<Interpreter>} */
  async startInterpreter() {
    const id = ++this.#lastId;
    const port = this.#ask({ kind: "start", id });
    const end = () => {
      port.close();
      this.#ask({ kind: "end", id }).close();
    };
    try {
      await Promise.all([answerOf(port, START_SECONDS), this.check()]);
    } catch (problem) {
      end();
      throw problem;
    }
    return { port, end, isLost: () => this.check().then(() => false, () => true) };
  }

  /** Fails if the browser has ended the frame's process, of which a page is told nothing. */
  check() {
    const port = this.#ask({ kind: "check" });
    return answerOf(port, ANSWER_SECONDS).finally(() => port.close());
  }

  close() {
    this.#frame.remove();
  }
}
