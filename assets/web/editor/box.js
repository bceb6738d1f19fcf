// The element that holds the editor over the canvas, and keeps its input from the game.

const KEPT_FROM_THE_GAME = ["keydown", "keyup", "keypress", "paste", "copy", "cut"];
/** An iPhone zooms the page when a field with smaller text takes the focus. */
const SMALLEST_FONT = CSS.supports("-webkit-touch-callout", "none") ? 16 : 0;

/** @typedef {[left: number, top: number, right: number, bottom: number]} Edges */

const canvas = /** @type {HTMLElement} */ (document.getElementById("game"));

/** @param {DragEvent} event */
export const hasFiles = (event) => Boolean(event.dataTransfer?.types.includes("Files"));

/**
 * What is left of a rectangle round a hole, as up to four rectangles.
 * @param {Edges} rectangle
 * @param {Edges} hole
 * @returns {Edges[]}
 */
function without([left, top, right, bottom], [holeLeft, holeTop, holeRight, holeBottom]) {
  const [from, to] = [Math.max(top, holeTop), Math.min(bottom, holeBottom)];
  /** @type {Edges[]} */
  const parts = [
    [left, top, right, Math.min(bottom, holeTop)],
    [left, Math.max(top, holeBottom), right, bottom],
    [left, from, Math.min(right, holeLeft), to],
    [Math.max(left, holeRight), from, right, to],
  ];
  return parts.filter(([left, top, right, bottom]) => left < right && top < bottom);
}

/**
 * Holes may overlap, so no fill rule would do.
 * @param {Edges} edges
 * @param {number[]} holes
 */
function clipPath(edges, holes) {
  let parts = [edges];
  for (let at = 0; at + 4 <= holes.length; at += 4) {
    parts = parts.flatMap((part) => without(part, /** @type {Edges} */ (holes.slice(at, at + 4))));
  }
  const [x, y] = edges;
  const outlines = parts.map(([left, top, right, bottom]) => `M${left - x} ${top - y}H${right - x}V${bottom - y}H${left - x}Z`);
  return `path("${outlines.join("") || "M0 0Z"}")`;
}

export class Box {
  element = Object.assign(document.createElement("div"), { id: "editor", hidden: true });

  constructor() {
    const { element } = this;
    Object.assign(element.style, { position: "fixed", overflow: "hidden", borderRadius: "6px" });
    for (const type of KEPT_FROM_THE_GAME) element.addEventListener(type, (event) => event.stopPropagation());
    // Dragged text is the editor's, and a file is the game's.
    element.addEventListener("drop", (event) => hasFiles(event) || event.stopPropagation());
    // The game cancels the click's own change of focus.
    canvas.addEventListener("pointerdown", () => this.#giveUpFocus(), true);
    // Until mirror.js gives it its place among the controls.
    canvas.before(element);
  }

  #giveUpFocus() {
    if (this.element.contains(document.activeElement)) canvas.focus({ preventScroll: true });
  }

  hide() {
    this.#giveUpFocus();
    this.element.hidden = true;
  }

  /** @param {{ edges: number[], holes: number[], fontSize: number }} place */
  show({ edges: [left, top, right, bottom], holes, fontSize }) {
    Object.assign(this.element.style, {
      ...{ left: `${left}px`, top: `${top}px`, width: `${right - left}px`, height: `${bottom - top}px` },
      fontSize: `${Math.max(fontSize, SMALLEST_FONT)}px`,
      clipPath: holes.length > 0 ? clipPath([left, top, right, bottom], holes) : "",
    });
    this.element.hidden = false;
  }
}
