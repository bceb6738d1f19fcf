// Hands out interpreters in which no program has run, and keeps one warm for the next program.

import { Sandbox } from "./sandbox.js";

/** @import { Files } from "./download.js" */
/** @import { Interpreter } from "./sandbox.js" */

export class Supply {
  #files;
  /** @type {Promise<Sandbox> | undefined} */
  #sandbox;
  /** @type {Promise<Interpreter> | undefined} */
  #spare;

  /** @param {Files} files */
  constructor(files) {
    this.#files = files;
  }

  warm() {
    if (!this.#spare) {
      this.#spare = this.#use((sandbox) => sandbox.startInterpreter());
      // It is reported to whoever takes this one.
      this.#spare.catch(() => {});
    }
    return this.#spare;
  }

  /** A sandbox that has failed gets one more try, as a new one. */
  take() {
    return this.#takeSpare().catch(() => this.#takeSpare());
  }

  async #takeSpare() {
    const spare = this.warm();
    this.#spare = undefined;
    const [interpreter] = await Promise.all([spare, this.#use((sandbox) => sandbox.check())]);
    this.warm();
    return interpreter;
  }

  /**
   * Gives up a sandbox in which the job fails.
   * @template T
   * @param {(sandbox: Sandbox) => Promise<T>} job
   */
  async #use(job) {
    const opening = (this.#sandbox ??= Sandbox.open(this.#files));
    try {
      return await job(await opening);
    } catch (problem) {
      if (this.#sandbox === opening) this.#sandbox = this.#spare = undefined;
      opening.then((sandbox) => sandbox.close()).catch(() => {});
      throw problem;
    }
  }
}
