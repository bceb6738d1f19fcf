// A static host on loopback, which can be told to fail.

import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { root } from "./program.js";

export const dist = path.join(root, "dist");

const TYPES = {
  ...{ ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".wasm": "application/wasm" },
  ...{ ".svg": "image/svg+xml", ".png": "image/png", ".otf": "font/otf", ".ttf": "font/ttf" },
};

export class Host {
  /** Every path that has been asked for. */
  requests = [];
  headers = {};
  #fault;

  /** `folders` gives the folder on disk for each path, and can be changed to deploy a build. */
  static async start(folders) {
    const host = Object.assign(new Host(), { folders });
    host.server = createServer((request, response) => host.#answer(request, response));
    await once(host.server.listen(0, "127.0.0.1"), "listening");
    return Object.assign(host, { origin: `http://127.0.0.1:${host.server.address().port}` });
  }

  #answer({ url }, response) {
    const asked = decodeURIComponent(new URL(url, this.origin).pathname).replace(/\/$/, "/index.html");
    this.requests.push(asked);
    const folder = Object.keys(this.folders).sort().findLast((folder) => asked.startsWith(folder));
    const file = folder && path.join(this.folders[folder], path.normalize(`/${asked.slice(folder.length)}`));
    const bytes = file && statSync(file, { throwIfNoEntry: false })?.isFile() && readFileSync(file);
    if (this.#fault?.paths.test(asked)) return this.#fault.answer(response, bytes);
    if (!bytes) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[path.extname(file)] ?? "application/octet-stream", ...this.headers }).end(bytes);
  }

  /** From now on, `answer` gets the response and the file's bytes for each path that matches. */
  fail = (paths, answer) => (this.#fault = { paths, answer });
  goOffline = () => this.fail(/./, (response) => response.destroy());
  recover = () => (this.#fault = undefined);
  count = (paths) => this.requests.filter((asked) => paths.test(asked)).length;

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}
