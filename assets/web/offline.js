// Starts the service worker once the game is up, and hands it the wasm so that it is fetched once.
// service-worker.js is the other side.

// The first frames have the processor to themselves.
const DELAY_MS = 1000;
// Browsers end a worker that has heard nothing for half a minute, even in the middle of a download.
const REMINDER_MS = 10_000;

const build = document.querySelector("meta[name=build]").content.split(":")[1];

let game, onAsked;
/** Gives the registration, once the worker has been asked to keep the site. */
const asked = new Promise((resolve) => (onAsked = resolve));

async function ask(registration, request) {
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  const reminder = setInterval(() => worker.postMessage({}), REMINDER_MS);
  await new Promise((resolve) => (port1.onmessage = resolve));
  clearInterval(reminder);
}

async function keepTheSite() {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const finished = ask(registration, { build, game: await game });
  onAsked(registration);
  await finished;
}

/** Python is kept only once the page has downloaded it, which may be before there is a worker. */
async function keepUsed({ detail: used }) {
  await ask(await asked, { used });
  document.documentElement.dataset.used = "kept";
}

function afterStart() {
  keepTheSite()
    .catch((problem) => console.warn(`The site is not kept for use offline: ${problem.message}`))
    .then(() => {
      game = undefined;
      document.documentElement.dataset.worker = "finished";
    });
}

if (build !== "none" && "serviceWorker" in navigator) {
  // The browser's own cache may not keep a file so large.
  game = wasmDownload.then((response) => (response.headers.has("mazewright-kept") ? undefined : response.clone().blob())).catch(() => {});
  addEventListener("mazewright-started", () => setTimeout(afterStart, DELAY_MS), { once: true });
  addEventListener("mazewright-used", (event) => keepUsed(event).catch(console.warn));
}
