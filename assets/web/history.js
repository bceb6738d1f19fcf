// Gives each screen an entry in the browser's history, so that Back goes to the one before.
// src/game/screens/browser_history.rs is the other side.

/**
 * All screens that follow one link, or one load without a link, are of one visit.
 * @typedef {{ visit: number, screen?: string }} Entry
 */

/** @returns {Entry | null} */
const entry = () => history.state;

let visit = entry()?.visit ?? Math.random();
/** @type {string | undefined} */
let screen;
/** The visit's address. It loses its link when the maze changes, and an older entry must not bring that back. */
let address = location.href;
/** A screen that a link or a reload brings up is no step of the user's, and gets no entry. */
let hasActed = false;
let isWithinVisit = false;

/**
 * @param {"pushState" | "replaceState"} how
 * @returns {void}
 */
function store(how) {
  try {
    history[how]({ visit, screen }, "", address);
  } catch {
    // Safari refuses more than a hundred in a few seconds. Back then skips a screen.
  }
}

/**
 * @param {string} name
 * @returns {void}
 */
function note_screen(name) {
  screen = name;
  if (entry()?.screen === name) return;
  // A frame shares its history with the page round it, whose Back is not ours to take.
  store(hasActed && entry()?.screen && top === self ? "pushState" : "replaceState");
  hasActed = false;
}

/**
 * @param {string} url
 * @returns {void}
 */
function set_address(url) {
  address = url;
  store("replaceState");
}

/**
 * @param {(screen: string) => void} goTo
 * @returns {void}
 */
function follow_history(goTo) {
  // The address may have been changed while the game was loading.
  address = location.href;
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, () => (hasActed = true), true);
  addEventListener("popstate", () => {
    const reached = entry();
    [isWithinVisit, hasActed] = [reached?.visit === visit, false];
    if (!isWithinVisit) [visit, address] = [reached?.visit ?? Math.random(), location.href];
    screen = reached?.screen ?? screen;
    store("replaceState");
    // The link of another visit says itself which screen it is for.
    if (screen && (isWithinVisit || !location.hash)) goTo(screen);
  });
  addEventListener("hashchange", (event) => isWithinVisit && event.stopImmediatePropagation());
}

const page = /** @type {{ mazewright?: object }} */ (globalThis);
Object.assign((page.mazewright ??= {}), { note_screen, set_address, follow_history });
