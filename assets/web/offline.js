// Starts the service worker once the game is up, and hands it the wasm so that it is fetched once.
// service-worker.js is the other side.

// The first frames have the processor to themselves.
const DELAY_MS = 1000;
// Browsers end a worker that has heard nothing for half a minute, even in the middle of a download.
const REMINDER_MS = 10_000;

const build = document.querySelector("meta[name=build]").content.split(":")[1];

let game;

async function keepTheSite() {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ build, game: await game }, [port2]);
  const reminder = setInterval(() => worker.postMessage({}), REMINDER_MS);
  await new Promise((resolve) => (port1.onmessage = resolve));
  clearInterval(reminder);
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
}
