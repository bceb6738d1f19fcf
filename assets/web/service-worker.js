// Keeps a copy of the site, so that it opens without a network. offline.js is the page's side.
//
// Only a whole copy is ever served. Files are stored under their checksums, beside those of older
// builds, and the page goes in last: that one write is the update. scripts/stamp names the build in
// the page and lists its files, so this script is the same for every build.

// A visit waits this long for the host to answer, and this long for an update. Then the kept copy
// opens, and the update goes on behind it.
const ANSWER_MS = 2000;
const UPDATE_MS = 5000;
// Browsers end a worker whose event takes minutes. After this, the page's messages keep it going.
const EVENT_MS = 25_000;

const FOLDER = registration.scope;
// Copies in other folders of the same origin see the same caches and locks.
const CACHE = `mazewright ${FOLDER}`;

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const withoutQuery = (url) => url.split(/[?#]/)[0];
const isPage = (url) => [FOLDER, `${FOLDER}index.html`].includes(withoutQuery(url));
const buildOf = (html) => html.match(/mazewright-build:(\w+)/)?.[1];
const listOf = (build) => `${FOLDER}files-${build}.json`;
const addressOf = ({ name }) => new URL(name.replace(/[%?#]/g, encodeURIComponent), FOLDER).href;
const keyOf = (file) => `${addressOf(file)}?${file.sha256}`;
const kept = (key, options) => caches.match(key, { cacheName: CACHE, ...options });
const inTurn = (queue, job) => navigator.locks.request(`${CACHE} ${queue}`, job);

let downloads = new AbortController();
let heardAt = 0;
/** The build that each open page runs, as far as they have told. */
const running = new Map();

async function keptCopy() {
  const page = await kept(FOLDER);
  const build = page && buildOf(await page.clone().text());
  const list = build && (await kept(listOf(build)));
  return list && { page, build, files: await list.json() };
}

async function download(url) {
  heardAt = Date.now();
  const response = await fetch(url, { cache: "no-cache", signal: downloads.signal });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const [reader, parts] = [response.body.getReader(), []];
  for (let part; !(part = await reader.read()).done; heardAt = Date.now()) parts.push(part.value);
  return { headers: response.headers, body: new Blob(parts, { type: response.headers.get("content-type") ?? "" }) };
}

/** A download that hangs would hold up every later one. */
function dropSilentDownloads() {
  if (Date.now() - heardAt < ANSWER_MS) return;
  downloads.abort();
  downloads = new AbortController();
}

async function isFile(body, { sha256 }) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === sha256;
}

/** `offered` is what a page has downloaded already, and may be this file. */
async function keepFile(cache, file, offered) {
  if (await cache.match(keyOf(file))) return;
  let body = offered;
  if (!(offered && (await isFile(offered, file)))) {
    // Only code is named by its content. For the rest, the query gets past the host's own cache.
    ({ body } = await download(file.atStart ? addressOf(file) : keyOf(file)));
    if (!(await isFile(body, file))) throw new Error(`${file.name} is not the file of this build`);
  }
  await cache.put(keyOf(file), new Response(body, { headers: { "content-type": body.type, "mazewright-kept": "yes" } }));
}

/** Whether the copy has the files that are kept only once they have been used. */
async function hasUsedFiles(cache, copy) {
  const found = await Promise.all((copy?.files ?? []).filter(({ onUse }) => onUse).map((file) => cache.match(keyOf(file))));
  return found.some(Boolean);
}

/** Brings the copy up to the host's build, or throws and leaves it as it was. */
async function update({ game, onAnswer }) {
  const [copy, page] = [await keptCopy(), await download(`${FOLDER}index.html`)];
  const build = buildOf(await page.body.text());
  if (!build) throw new Error("the host answered with some other page");
  onAnswer?.();
  if (build === copy?.build) return;
  // A development server has taken over this address.
  if (build === "none") return Promise.all([caches.delete(CACHE), registration.unregister()]);

  const files = JSON.parse(await (await download(listOf(build))).body.text());
  const cache = await caches.open(CACHE);
  const isUsed = await hasUsedFiles(cache, copy);
  try {
    for (const file of files) {
      // What worked offline before the update must work after it.
      const before = copy?.files.find(({ name }) => name === file.name);
      const isWanted = file.atStart || (file.onUse && isUsed) || (before && (await cache.match(keyOf(before))));
      if (isWanted) await keepFile(cache, file, file.name.endsWith(".wasm") ? game : undefined);
    }
    await cache.put(listOf(build), new Response(JSON.stringify(files)));
    const headers = [...page.headers].filter(([name]) => !["content-encoding", "content-length", "vary"].includes(name));
    await cache.put(FOLDER, new Response(page.body, { headers }));
  } catch (problem) {
    // With no room for two builds, the old one would stay for ever.
    if (problem.name === "QuotaExceededError") await caches.delete(CACHE);
    throw problem;
  }
}

async function removeOldFiles() {
  const copy = await keptCopy();
  const pages = (await clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => isPage(url));
  if (!copy || pages.some(({ id }) => running.get(id) !== copy.build)) return;
  const [cache, wanted] = [await caches.open(CACHE), [FOLDER, listOf(copy.build), ...copy.files.map(keyOf)]];
  for (const { url } of await cache.keys()) if (!wanted.includes(url)) await cache.delete(url);
}

/** Fonts, and whatever else the game fetches only when it needs it. */
async function keepTheRest() {
  const copy = await keptCopy();
  if (!copy) return;
  const cache = await caches.open(CACHE);
  for (const file of copy.files) if (!file.onUse) await keepFile(cache, file).catch(console.warn);
}

/** Python, once a page has downloaded it. `used` has the page's files by name. */
async function keepUsed(used) {
  const copy = await keptCopy();
  if (!copy) return;
  const cache = await caches.open(CACHE);
  for (const file of copy.files) if (file.onUse) await keepFile(cache, file, used[file.name]).catch(console.warn);
}

async function openPage(event) {
  dropSilentDownloads();
  if (await keptCopy()) {
    let hasAnswered = false;
    const updating = inTurn("update", () => update({ onAnswer: () => (hasAnswered = true) })).catch(console.warn);
    event.waitUntil(Promise.race([updating, sleep(EVENT_MS)]));
    await Promise.race([updating, sleep(ANSWER_MS).then(() => hasAnswered && sleep(UPDATE_MS - ANSWER_MS))]);
  }
  return (await keptCopy())?.page ?? fetch(event.request, { cache: "no-cache" });
}

async function openFile({ request }) {
  const file = (await keptCopy())?.files.find((file) => addressOf(file) === withoutQuery(request.url));
  // A file that is not on the list may be one of an older build, which a tab still runs.
  return file ? kept(keyOf(file)) : kept(request.url, { ignoreSearch: true });
}

async function onStarted({ source, data: { build, game }, ports: [port] }) {
  running.set(source.id, build);
  try {
    await inTurn("update", () => update({ game }).then(removeOldFiles));
    await inTurn("rest", keepTheRest);
  } catch (problem) {
    console.warn(problem);
  }
  port.postMessage("finished");
}

async function onUsed({ data: { used }, ports: [port] }) {
  // On a first visit this waits for the copy that it adds to.
  await inTurn("update", () => keepUsed(used)).catch(console.warn);
  port.postMessage("finished");
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => {
  const job = event.data.build ? onStarted(event) : event.data.used && onUsed(event);
  if (job) event.waitUntil(Promise.race([job, sleep(EVENT_MS)]));
});
addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  // The folder may hold other people's pages too.
  if (method !== "GET" || !url.startsWith(FOLDER) || (mode === "navigate") !== isPage(url)) return;
  const answer = isPage(url) ? openPage(event) : openFile(event);
  // Storage that fails must not take the site with it.
  event.respondWith(answer.catch(console.warn).then((response) => response ?? fetch(event.request)));
});
