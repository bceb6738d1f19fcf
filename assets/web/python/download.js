// Fetches the files that the sandbox is made of, since it can fetch nothing itself.

/* global FILE_SIZES -- scripts/bundle writes them in. */

/** @typedef {Record<string, ArrayBuffer>} Files */

/** A download that has been silent for this long has failed. */
const PATIENCE_MS = 30_000;

/**
 * @param {string} name
 * @param {(bytes: number) => void} onPart
 * @param {AbortController} all
 */
async function downloadFile(name, onPart, all) {
  const response = await fetch(new URL(name, import.meta.url), { cache: "no-cache", signal: all.signal });
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  const [reader, parts] = [response.body.getReader(), /** @type {BlobPart[]} */ ([])];
  for (let part; !(part = await reader.read()).done; onPart(part.value.length)) parts.push(part.value);
  const file = new Blob(parts, { type: response.headers.get("content-type") ?? "" });
  // A network may answer with its login page.
  if (file.size !== FILE_SIZES[name]) throw new Error(`${name} is not the file of this build`);
  return file;
}

/**
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Files>}
 */
export async function download(onProgress) {
  const total = Object.values(FILE_SIZES).reduce((sum, size) => sum + size);
  const all = new AbortController();
  let [received, silence] = [0, 0];
  /** @param {number} bytes */
  function onPart(bytes) {
    clearTimeout(silence);
    silence = setTimeout(() => all.abort(new Error("the download has stalled")), PATIENCE_MS);
    onProgress(Math.min(1, (received += bytes) / total));
  }
  try {
    onPart(0);
    const names = Object.keys(FILE_SIZES);
    const files = await Promise.all(names.map((name) => downloadFile(name, onPart, all)));
    // For offline.js, so that they are kept without a second download.
    const detail = Object.fromEntries(names.map((name, index) => [`python/${name}`, files[index]]));
    dispatchEvent(new CustomEvent("mazewright-used", { detail }));
    return Object.fromEntries(await Promise.all(names.map(async (name, index) => [name, await files[index].arrayBuffer()])));
  } finally {
    clearTimeout(silence);
    all.abort();
  }
}
