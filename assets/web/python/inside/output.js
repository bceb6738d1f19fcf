// Sends a run's prints to the page as they are made, since the worker may be ended at any moment.

/** After this many messages in a run, prints go in batches, or they would hold up the page. */
const PROMPT_MESSAGES = 500;
const BATCH_MS = 10;

export class Output {
  #port;
  #watch;
  #room;
  /** @type {Uint8Array[][]} */
  #waiting = [[], []];
  #messages = 0;
  #sentAt = 0;

  /**
   * @param {MessagePort} port
   * @param {number} most
   * @param {(look?: () => void) => void} watch has `look` called often while Python runs, or no longer
   */
  constructor(port, most, watch) {
    this.#port = port;
    this.#watch = watch;
    // The page needs one byte too many to see a flood.
    this.#room = [most + 1, most + 1];
  }

  /**
   * @param {1 | 2} stream
   * @param {Uint8Array} bytes
   */
  write(stream, bytes) {
    const part = bytes.slice(0, this.#room[stream - 1]);
    if (part.length === 0) return;
    this.#room[stream - 1] -= part.length;
    const isFirstToWait = this.#waiting[stream - 1].push(part) === 1;
    if (this.#messages < PROMPT_MESSAGES || this.#room[stream - 1] === 0) this.flush();
    else if (isFirstToWait) this.#watch(() => Date.now() - this.#sentAt >= BATCH_MS && this.flush());
  }

  flush() {
    this.#waiting.forEach((parts, index) => {
      if (parts.length === 0) return;
      const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
      let filled = 0;
      for (const part of parts.splice(0)) {
        bytes.set(part, filled);
        filled += part.length;
      }
      this.#port.postMessage({ stream: index + 1, bytes, at: Date.now() }, [bytes.buffer]);
      this.#messages++;
    });
    this.#sentAt = Date.now();
    this.#watch();
  }
}
