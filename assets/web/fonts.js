// src/game/app/page/fonts.rs is the other side.

const INTERFACE_FONT = "NotoSansSC-Regular.otf";
const RETRY_MS = 5000;

async function download(file) {
  // The interface's font changes with the game, and keeps its name.
  const response = await fetch(file, { cache: file === INTERFACE_FONT ? "no-cache" : "default" });
  // Some hosts answer with a page where a file is missing.
  if (response.headers.get("content-type")?.includes("html") || !response.ok) throw new Error(response.status);
  return new Uint8Array(await response.arrayBuffer());
}

// Beside the game, for those who will most likely need it at once.
const early = navigator.language.startsWith("zh") ? download(INTERFACE_FONT).catch(() => {}) : undefined;

async function fetch_font(file, deliver) {
  try {
    deliver((file === INTERFACE_FONT && (await early)) || (await download(file)));
  } catch (problem) {
    console.warn(`The font ${file} could not be fetched: ${problem.message}`);
    // Without this one the game cannot be read.
    if (file === INTERFACE_FONT) setTimeout(fetch_font, RETRY_MS, file, deliver);
  }
}

Object.assign((globalThis.mazewright ??= {}), { fetch_font });
