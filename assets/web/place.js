// Keeps where the user was: for this tab, and for the next one that is opened with no link.
// src/game/storage/place.rs says what a place is.

const PLACE = "mazewright/place.json";
// The link that was in the address when this tab's place was stored.
const LINK = "mazewright/place-link";

/**
 * A frame may be allowed no storage, and a store may be full. The game says so of the files that matter.
 * @template T
 * @param {() => T} work
 * @returns {T | undefined}
 */
function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** @returns {string | null} */
function placeToResume() {
  const own = sessionStorage.getItem(PLACE);
  if (!location.hash) return own ?? localStorage.getItem(PLACE);
  // A link that was followed is opened, even if it is the same one again.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const isReturn = ["reload", "back_forward"].includes(visit?.type);
  return isReturn && sessionStorage.getItem(LINK) === location.hash ? own : null;
}

const resumed = attempt(placeToResume) ?? undefined;

/** The address changes a moment before the game hears of it, and a place from then is not the new link's. */
let heardLink = location.hash;
addEventListener("hashchange", () => (heardLink = location.hash));

/** @returns {void} */
function note_link() {
  heardLink = location.hash;
  attempt(() => sessionStorage.setItem(LINK, heardLink));
}

/**
 * @param {string} text
 * @returns {void}
 */
function write_place(text) {
  for (const store of [() => sessionStorage, () => localStorage]) {
    attempt(() => {
      // No place is better than an old one.
      store().removeItem(PLACE);
      store().setItem(PLACE, text);
    });
  }
  if (heardLink === location.hash || !location.hash) note_link();
}

const page = /** @type {{ mazewright?: object }} */ (globalThis);
Object.assign((page.mazewright ??= {}), { read_place: () => resumed, write_place, note_link });
