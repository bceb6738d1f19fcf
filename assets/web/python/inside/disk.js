// The files and the standard streams of a run. They live outside Python's memory, in Emscripten's
// file system, whose internals have no published types.

/** @import { Program } from "../runs.js" */
/** @import { Output } from "./output.js" */

/** runner.py has the same folder. */
const FOLDER = "/program";
const SYSTEM_FOLDERS = ["/dev", "/proc"];
const STREAMS = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];
/** Files take the device's memory. */
const MOST_WRITTEN = 256 * 1024 * 1024;
const NO_SPACE = 51;

export class Disk {
  #fs;
  #original;
  #written = 0;
  /** @type {Uint8Array} */
  #unread = new Uint8Array();
  /** @type {Output | undefined} */
  #output;

  /** @param {any} fs */
  constructor(fs) {
    this.#fs = fs;
    this.#original = new Set(this.#pathsUnder(""));
    this.#connectStreams();
    const { write } = fs;
    fs.write = (/** @type {any[]} */ ...request) => {
      const [{ node }, , , length] = request;
      if (fs.isFile(node.mode) && (this.#written += length) > MOST_WRITTEN) throw new fs.ErrnoError(NO_SPACE);
      return write(...request);
    };
  }

  #connectStreams() {
    /** @typedef {(stream: unknown, memory: Int8Array, offset: number, length: number) => number} Transfer */
    /** @type {Transfer} */
    const read = (_, memory, offset, length) => {
      const part = this.#unread.subarray(0, length);
      this.#unread = this.#unread.subarray(part.length);
      memory.set(part, offset);
      return part.length;
    };
    /** @type {(stream: 1 | 2) => Transfer} */
    const writeTo = (stream) => (_, memory, offset, length) => {
      this.#output?.write(stream, new Uint8Array(memory.buffer, memory.byteOffset + offset, length));
      return length;
    };
    const open = (/** @type {{ seekable: boolean }} */ stream) => (stream.seekable = false);
    [{ read }, { write: writeTo(1) }, { write: writeTo(2) }].forEach((transfer, index) => {
      const device = this.#fs.makedev(this.#fs.createDevice.major++, 0);
      this.#fs.registerDevice(device, { open, ...transfer });
      this.#fs.unlink(STREAMS[index]);
      this.#fs.mkdev(STREAMS[index], device);
    });
  }

  /**
   * A folder comes after what is in it.
   * @param {string} folder
   * @returns {string[]}
   */
  #pathsUnder(folder) {
    /** @type {string[]} */
    const names = this.#fs.readdir(folder || "/");
    const paths = names.filter((name) => name !== "." && name !== "..").map((name) => `${folder}/${name}`);
    return paths
      .filter((path) => !SYSTEM_FOLDERS.includes(path))
      .flatMap((path) => (this.#isFolder(path) ? [...this.#pathsUnder(path), path] : [path]));
  }

  /** @param {string} path */
  #isFolder(path) {
    return this.#fs.isDir(this.#fs.lstat(path).mode);
  }

  /** Removes what a run has left. */
  clear() {
    this.#fs.chdir("/");
    for (const path of this.#pathsUnder("")) {
      if (!this.#original.has(path)) this.#fs[this.#isFolder(path) ? "rmdir" : "unlink"](path);
    }
  }

  /**
   * @param {Program} program
   * @param {Uint8Array} input
   * @param {Output} output
   */
  fill({ files }, input, output) {
    [this.#unread, this.#output] = [input, output];
    for (const stream of this.#fs.streams) if (stream) this.#fs.close(stream);
    STREAMS.forEach((path, index) => this.#fs.open(path, index === 0 ? "r" : "w"));
    this.#fs.mkdirTree(FOLDER);
    this.#fs.chdir(FOLDER);
    this.#written = -Infinity;
    for (const { name, bytes } of files) {
      const path = `${FOLDER}/${name}`;
      this.#fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.#fs.writeFile(path, bytes);
    }
    this.#written = 0;
  }
}
