// Controls by their role and name. A window has no HTML to find them in, so where its tests use one
// it also has its place in 1280x720.

const RAIL = ["Play", "Compare", "Adventure", "Learn", "Code", "Edit", "More"];
const UNDER_MORE = ["Study", "Crowd", "Class"];

export const control = (role, name, inWindow) => ({ role, name, inWindow });
export const button = (name, inWindow) => control("button", name, inWindow);

export const LINK_BUTTON = button("Link", [218, 696]);

export async function goTo(game, place) {
  const name = place[0].toUpperCase() + place.slice(1);
  const entry = UNDER_MORE.indexOf(name);
  const first = entry < 0 ? name : "More";
  await game.click({ ...button(first, [32, 37 + 62 * RAIL.indexOf(first)]), within: "navigation" });
  if (entry < 0) return;
  await game.frames(8);
  await game.click(button(name, [40, 462 + 35 * entry]));
}
