// The game takes the focus as it starts. In a frame, that would scroll the page round it and take
// the keys from its reader, so there the game waits for a click, a touch or Tab.

const canvas = document.getElementById("game");

let isChosen = false;

if (top !== self) {
  addEventListener("pointerdown", () => (isChosen = true), true);
  canvas.focus = () => (isChosen || document.hasFocus()) && HTMLElement.prototype.focus.call(canvas, { preventScroll: true });
}
