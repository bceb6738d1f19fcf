// Where the frame's buttons are, in a window of 1280x720.

const RAIL = ["play", "compare", "adventure", "learn", "code", "edit", "more"];
const UNDER_MORE = ["study", "crowd", "class"];

export const LINK_BUTTON = [218, 696];

export async function goTo(game, place) {
  const entry = UNDER_MORE.indexOf(place);
  await game.click([32, 37 + 62 * RAIL.indexOf(entry < 0 ? place : "more")]);
  if (entry < 0) return;
  await game.frames(8);
  await game.click([40, 462 + 35 * entry]);
}
