// A hidden field takes the focus whenever one of the game's has it, and passes on what is typed.
// src/game/app/page/typing.rs is the other side.

const [canvas, field] = ["game", "typing"].map((id) => document.getElementById(id));
const EDITING_KEYS = /^(Arrow.+|Backspace|Delete|Home|End|Enter|Tab|Escape)$/;
const EDITING_COMMANDS = /^[aosyz]$/i;
const MODIFIERS = /^(Control|Meta|Alt|Shift)$/;
const TAP_SLOP = 12;
// How long a tapped field waits for the game to agree that it has the focus.
const PATIENCE_MS = 3000;

let fields = [];
let focused = [];
let isPointerDown = false;
let tapped;

function placeOver([left, top, , bottom]) {
  Object.assign(field.style, { left: `${left}px`, top: `${top}px`, height: `${bottom - top}px` });
}

function followGame() {
  if (focused.length > 0) {
    tapped = clearTimeout(tapped);
    placeOver(focused);
    if (document.activeElement === canvas && !isPointerDown) field.focus({ preventScroll: true });
  } else if (document.activeElement === field && !tapped) {
    canvas.focus({ preventScroll: true });
  }
}

function set_text_fields(all, withFocus) {
  fields = Array.from({ length: all.length / 4 }, (_, index) => [...all.subarray(4 * index, 4 * index + 4)]);
  focused = [...withFocus];
  // Not from within the game's frame, which the events of a change of focus would enter again.
  queueMicrotask(followGame);
}

// Safari opens its keyboard only from within a touch, which is before the game has heard of it.
function focusOnTap() {
  let began;
  canvas.addEventListener("touchstart", ({ changedTouches }) => ([began] = changedTouches), { passive: true });
  canvas.addEventListener("touchend", ({ changedTouches: [{ clientX: x, clientY: y }] }) => {
    const under = fields.find(([left, top, right, bottom]) => left <= x && x <= right && top <= y && y <= bottom);
    if (!under || Math.hypot(x - began.clientX, y - began.clientY) > TAP_SLOP) return;
    placeOver(under);
    field.focus();
    clearTimeout(tapped);
    tapped = setTimeout(() => {
      tapped = undefined;
      followGame();
    }, PATIENCE_MS);
  });
}

// To the game, the field and the canvas are one thing that has the focus or not.
function shareFocus() {
  addEventListener("blur", (event) => event.relatedTarget === field && event.stopPropagation(), true);
  field.addEventListener("focus", () => canvas.dispatchEvent(new FocusEvent("focus")));
  field.addEventListener("blur", ({ relatedTarget }) => relatedTarget !== canvas && canvas.dispatchEvent(new FocusEvent("blur")));
  for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
    addEventListener(type, () => (isPointerDown = type === "pointerdown"), true);
  }
}

function listen_to_typing(report) {
  const say = (kind, text, event = {}) => report(kind, text, Boolean(event.shiftKey), Boolean(event.ctrlKey || event.metaKey));
  const passOn = (event) => canvas.dispatchEvent(new KeyboardEvent(event.type, event));
  field.addEventListener("keydown", (event) => {
    event.stopPropagation();
    // 229 is a key that an input method has taken.
    if (event.isComposing || event.keyCode === 229) return;
    const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey && EDITING_COMMANDS.test(event.key);
    if (MODIFIERS.test(event.key)) passOn(event);
    if (!isCommand && !EDITING_KEYS.test(event.key)) return;
    event.preventDefault();
    say("key", event.key, event);
  });
  field.addEventListener("keyup", passOn);
  // bevy_egui would paste it a second time.
  field.addEventListener("paste", (event) => event.stopPropagation());
  field.addEventListener("input", ({ isComposing }) => {
    if (isComposing || !field.value) return;
    say("text", field.value);
    field.value = "";
  });
  field.addEventListener("compositionupdate", ({ data }) => say("composing", data));
  field.addEventListener("compositionend", ({ data }) => {
    say("composed", data);
    field.value = "";
  });
  focusOnTap();
  shareFocus();
  // It would take the focus from this field.
  document.getElementById("egui_text_agent").disabled = true;
}

Object.assign((globalThis.mazewright ??= {}), { listen_to_typing, set_text_fields });
