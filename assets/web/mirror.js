// Keeps hidden HTML in step with the game's controls, for screen readers and the Tab key. Each
// element lies over the widget that it stands for. controls.js makes them work.

/**
 * @typedef {object} Part
 * @property {string} id
 * @property {string} tag
 * @property {Record<string, string>} attributes
 * @property {string} text
 * @property {[left: number, top: number, width: number, height: number]} place
 * @property {Part[]} parts
 */

const FIELD = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };

const canvas = /** @type {HTMLElement} */ (document.getElementById("game"));
const root = /** @type {HTMLElement} */ (document.getElementById("controls"));

/**
 * An element lasts as long as its widget, or a reader would lose its place.
 * @type {Map<string, { element: HTMLElement, part: Part }>}
 */
let shown = new Map();

/** @param {Part} part */
function create({ id, tag }) {
  const element = document.createElement(tag);
  element.dataset.id = id;
  if (tag === "input" || tag === "textarea") Object.entries(FIELD).forEach(([name, value]) => element.setAttribute(name, value));
  return element;
}

/**
 * Touches only what has changed, since a reader may speak of every change.
 * @param {HTMLElement} element
 * @param {Part} part
 * @param {Part | undefined} before
 */
function update(element, { attributes, text, place, tag }, before) {
  for (const name of Object.keys(before?.attributes ?? {})) if (!(name in attributes)) element.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes)) if (value !== before?.attributes[name]) element.setAttribute(name, value);
  if (element === canvas) return;
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
    if (element.value !== text) element.value = text;
  } else if (text !== (before?.text ?? "")) {
    element.textContent = text;
  }
  // A table lays out its own cells.
  if (!["tr", "th", "td"].includes(tag) && String(place) !== String(before?.place)) {
    const [left, top, width, height] = place.map((pixels) => `${pixels}px`);
    Object.assign(element.style, { left, top, width, height });
  }
}

/**
 * Moves as little as it can: an element that is moved loses the focus.
 * @param {HTMLElement} parent
 * @param {Element[]} wanted
 */
function arrange(parent, wanted) {
  const [stays, focused] = [new Set(wanted), document.activeElement];
  for (const child of [...parent.children]) if (!stays.has(child) && child.id !== "editor") child.remove();
  let next = parent.firstElementChild;
  for (const element of wanted) {
    // The editor waits here, hidden, while a dialog is open.
    if (next && !stays.has(next)) next = next.nextElementSibling;
    if (element === next) next = next.nextElementSibling;
    else parent.insertBefore(element, next);
  }
  // The editor may have been clicked before it got its place.
  if (focused instanceof HTMLElement && focused !== document.activeElement && parent.contains(focused)) focused.focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} parent
 * @param {Part[]} parts
 * @param {typeof shown} earlier
 */
function mirror(parent, parts, earlier) {
  const elements = parts.map((part) => {
    if (part.tag === "editor") return document.getElementById("editor");
    const known = earlier.get(part.id);
    const before = known?.part.tag === part.tag ? known : undefined;
    const element = part.tag === "canvas" ? canvas : (before?.element ?? create(part));
    update(element, part, before?.part);
    shown.set(part.id, { element, part });
    // It stays first, so that Tab goes from the maze to the first control.
    if (element === canvas) return void (canvas.dataset.id = part.id);
    mirror(element, part.parts, earlier);
    return element;
  });
  arrange(parent, elements.filter((element) => element instanceof HTMLElement));
}

/**
 * Gives the element that stands for the widget `id`, if there is one.
 * @param {Part[]} parts
 * @param {string} id
 */
function mirror_parts(parts, id) {
  const earlier = shown;
  shown = new Map();
  mirror(root, parts, earlier);
  // Behind a dialog, Tab passes it by.
  if (!shown.has(canvas.dataset.id ?? "")) canvas.tabIndex = -1;
  return shown.get(id)?.element;
}

const page = /** @type {{ mazewright?: object }} */ (globalThis);
Object.assign((page.mazewright ??= {}), { mirror_parts });
