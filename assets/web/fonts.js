// src/game/page/fonts.rs is the other side.

async function fetch_font(file, deliver) {
  try {
    const response = await fetch(file);
    // Some hosts answer with a page where a file is missing.
    if (response.headers.get("content-type")?.includes("html") || !response.ok) throw new Error(response.status);
    deliver(new Uint8Array(await response.arrayBuffer()));
  } catch (problem) {
    console.warn(`The font ${file} could not be fetched: ${problem.message}`);
  }
}

Object.assign((globalThis.mazewright ??= {}), { fetch_font });
