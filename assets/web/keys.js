// The game cancels every key that reaches its canvas, so the browser's own are stopped on the way.

const canvas = document.getElementById("game");
const GAME_COMMANDS = ["o", "s", "v", "y", "z"];
const MODIFIERS = ["Control", "Meta", "Alt", "AltGraph", "Shift"];

let isControlDown = false;

function isForBrowser({ key, code, ctrlKey, metaKey, altKey }) {
  if (MODIFIERS.includes(key)) return false;
  if (/^F\d+$/.test(key)) return key !== "F1" && key !== "F2";
  if (ctrlKey || metaKey) {
    const letter = /^[ -~]$/.test(key) ? key : code.replace("Key", "");
    return !GAME_COMMANDS.includes(letter.toLowerCase());
  }
  return altKey || key === "Tab";
}

function onKeyDown(event) {
  isControlDown ||= event.key === "Control" || event.key === "Meta";
  if (event.target !== canvas || !isForBrowser(event)) return;
  event.stopPropagation();
}

addEventListener("keydown", onKeyDown, true);
for (const type of ["keyup", "blur"]) {
  addEventListener(type, (event) => (isControlDown &&= Boolean(event.ctrlKey || event.metaKey)), true);
}
// A touchpad's pinch comes as the wheel with Ctrl too, but no key is down, and it zooms the maze.
addEventListener("wheel", (event) => isControlDown && event.stopPropagation(), true);
