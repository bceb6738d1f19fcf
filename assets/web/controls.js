// Makes the hidden HTML of mirror.js work: the browser's focus and the game's follow each other,
// and clicks, keys and typing go to the game. src/game/app/screen_reader/page.rs is the other side.

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */
/** @typedef {{ parts: object[], focus: string, selection?: number[], said: string, timesSaid: number }} Mirror */

const MODIFIERS = ["Control", "Meta", "Alt", "Shift"];
const TAP_SLOP = 12;
/** How long a tapped field waits for the game to agree that it has the focus. */
const PATIENCE_MS = 3000;

const [canvas, root, speech] = ["game", "controls", "speech"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
const page = /** @type {{ mazewright: { mirror_parts(parts: object[], id: string): HTMLElement | undefined } }} */ (/** @type {unknown} */ (globalThis));

/** @type {(kind: string, text: string) => void} */
let report = () => {};
let [isPointerDown, isFollowingGame, tappedAt, timesSaid] = [false, false, -Infinity, 0];
/** The focused field's selection, as the game last knew it. */
let agreedSelection = "";

/** @type {(target: unknown) => target is HTMLElement} */
const isTheGames = (target) => target === canvas || (target instanceof HTMLElement && "id" in target.dataset && root.contains(target));
/** @type {(target: unknown) => target is Field} */
const isField = (target) => isTheGames(target) && target.matches("input, textarea");

/**
 * From where to where, counted in characters as the game does.
 * @param {Field} field
 */
function selectionOf({ value, selectionStart, selectionEnd, selectionDirection }) {
  const ends = [selectionStart, selectionEnd].map((end) => [...value.slice(0, end ?? 0)].length);
  return JSON.stringify(selectionDirection === "backward" ? ends.reverse() : ends);
}

/**
 * @param {Field} field
 * @param {number[]} ends
 */
function select(field, ends) {
  const [anchor, end] = ends.map((end) => [...field.value].slice(0, end).join("").length);
  if (selectionOf(field) !== JSON.stringify(ends)) field.setSelectionRange(Math.min(anchor, end), Math.max(anchor, end), anchor > end ? "backward" : "forward");
  agreedSelection = selectionOf(field);
}

/** @param {Mirror} mirror */
function followGame({ parts, focus, selection, said, timesSaid: times }) {
  const active = document.activeElement;
  // The browser tells of a moved caret a little later.
  const hasMovedCaret = isField(active) && selectionOf(active) !== agreedSelection;
  const hadFocus = isTheGames(active);
  isFollowingGame = true;
  const target = page.mazewright.mirror_parts(parts, focus) ?? canvas;
  const awaitsGame = active?.isConnected && (isPointerDown || (performance.now() - tappedAt < PATIENCE_MS && !isField(target)));
  if (hadFocus && !awaitsGame && target !== document.activeElement) target.focus({ preventScroll: true });
  if (isField(target)) {
    tappedAt = -Infinity;
    if (selection && !(target === active && hasMovedCaret)) select(target, selection);
  }
  isFollowingGame = false;
  // A new element, so that the same words are said again.
  if (times !== timesSaid) speech.replaceChildren(Object.assign(document.createElement("p"), { textContent: said }));
  timesSaid = times;
}

/**
 * Not from within the game's frame, which the events of a change of focus would enter again.
 * @param {string} json
 */
function show_controls(json) {
  queueMicrotask(() => followGame(JSON.parse(json)));
}

/** To the game, the canvas and the controls are one thing that has the focus or not. */
function shareFocus() {
  addEventListener("blur", (event) => event.target === canvas && isTheGames(event.relatedTarget) && event.stopPropagation(), true);
  addEventListener("focusin", ({ target }) => {
    if (isTheGames(target) && target !== canvas) canvas.dispatchEvent(new FocusEvent("focus"));
    // A pointer on the canvas sets the game's focus itself.
    if (isFollowingGame || (target === canvas && isPointerDown)) return;
    if (isTheGames(target) && target !== canvas && target.tabIndex === 0) report("focus", target.dataset.id ?? "");
    else report("unfocus", "");
  });
  root.addEventListener("focusout", ({ target, relatedTarget }) => {
    if (isTheGames(target) && !isTheGames(relatedTarget) && !isFollowingGame) canvas.dispatchEvent(new FocusEvent("blur"));
  });
  // Only now is it known that Tab, and no click, brought the focus to the maze.
  canvas.addEventListener("keyup", ({ key, isTrusted }) => key === "Tab" && isTrusted && report("focus", canvas.dataset.id ?? ""));
  for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
    addEventListener(type, () => (isPointerDown = type === "pointerdown"), true);
  }
}

/** @param {KeyboardEvent} event */
function passToCanvas(event) {
  if (!canvas.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
}

/**
 * A field does its own editing, which a screen reader can follow.
 * @param {KeyboardEvent} event
 * @param {Field} field
 */
function keyInField(event, field) {
  // 229 is a key that an input method has taken.
  if (event.isComposing || event.keyCode === 229) return;
  if (MODIFIERS.includes(event.key)) return passToCanvas(event);
  const forGame = ["Escape", ...(field instanceof HTMLInputElement ? ["Enter"] : []), ...(field.role === "spinbutton" ? ["ArrowUp", "ArrowDown"] : [])];
  if (forGame.includes(event.key)) report("press", event.key);
  // The browser would offer to open or save the page.
  if (forGame.includes(event.key) || ((event.ctrlKey || event.metaKey) && /^[os]$/i.test(event.key))) event.preventDefault();
}

function passKeys() {
  root.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (!isTheGames(target)) return;
    event.stopPropagation();
    if (isField(target)) return keyInField(event, target);
    if (!("clickable" in target.dataset && (key === "Enter" || key === " "))) return passToCanvas(event);
    event.preventDefault();
    if (!event.repeat) target.click();
  });
  root.addEventListener("keyup", (event) => isTheGames(event.target) && passToCanvas(event));
  root.addEventListener("click", ({ target }) => isTheGames(target) && "clickable" in target.dataset && report("click", target.dataset.id ?? ""));
}

function passTyping() {
  const reportSelection = () => {
    const field = document.activeElement;
    if (isField(field) && selectionOf(field) !== agreedSelection) report("select", (agreedSelection = selectionOf(field)));
  };
  root.addEventListener("input", ({ target }) => {
    if (!isField(target)) return;
    report("type", target.value);
    agreedSelection = "";
    reportSelection();
  });
  document.addEventListener("selectionchange", reportSelection);
  // bevy_egui would do these a second time, and its own field would take the focus.
  for (const type of ["paste", "copy", "cut"]) root.addEventListener(type, (event) => isField(event.target) && event.stopPropagation());
  Object.assign(document.getElementById("egui_text_agent") ?? {}, { disabled: true, hidden: true });
}

/** Safari opens its keyboard only from within a touch, which is before the game has heard of it. */
function focusOnTap() {
  /** @type {Touch} */
  let began;
  canvas.addEventListener("touchstart", ({ changedTouches }) => (began = changedTouches[0]), { passive: true });
  canvas.addEventListener("touchend", ({ changedTouches }) => {
    const { clientX: x, clientY: y } = changedTouches[0];
    // An open list lies over the fields.
    if (Math.hypot(x - began.clientX, y - began.clientY) > TAP_SLOP || document.getElementById("list")) return;
    const under = [...root.querySelectorAll(":enabled")].filter(isField).find((field) => {
      const { left, top, right, bottom } = field.getBoundingClientRect();
      return left <= x && x <= right && top <= y && y <= bottom;
    });
    if (!under) return;
    // The tap itself gives the game's field its focus, and selects its text.
    [tappedAt, isFollowingGame] = [performance.now(), true];
    under.focus();
    [agreedSelection, isFollowingGame] = [selectionOf(under), false];
  });
}

/** @param {typeof report} callback */
function listen_to_controls(callback) {
  report = callback;
  shareFocus();
  passKeys();
  passTyping();
  focusOnTap();
}

Object.assign((page.mazewright ??= /** @type {never} */ ({})), { listen_to_controls, show_controls });
