// The code editor, which lies over the game's canvas. Only this file is in the page; editor/ is
// fetched when the editor is first shown.

/** @import { Editor, Place, ReportEdit } from "./editor/view.js" */

const RETRY_MS = 5000;

const build = document.querySelector("meta[name=build]")?.getAttribute("content")?.split(":")[1];

/** @type {ReportEdit} */
let report = () => {};
/** @type {Editor | undefined} */
let editor;
/** @type {Place | undefined} */
let place;
let [attempts, mayLoad] = [0, true];
/** The game may name the same line in every frame. */
let marked = "";
/**
 * What the game has asked for and the editor has not done yet, in order.
 * @type {((editor: Editor) => void)[]}
 */
const requests = [];

function catchUp() {
  if (editor) for (const request of requests.splice(0)) request(editor);
}

/**
 * Not from within the game's frame, which the events of a change of focus would enter again.
 * @param {(editor: Editor) => void} request
 */
function ask(request) {
  requests.push(request);
  queueMicrotask(catchUp);
}

async function load() {
  mayLoad = false;
  try {
    // A browser remembers an import that failed, and may have the file of an older build.
    const address = new URL(`editor/view.js?${build}-${attempts++}`, location.href);
    /** @type {typeof import("./editor/view.js")} */
    const { Editor } = await import(address.href);
    editor = new Editor((event, text) => report(event, text));
  } catch (problem) {
    setTimeout(() => (mayLoad = true), RETRY_MS);
    return report("unavailable", problem instanceof Error ? problem.message : String(problem));
  }
  editor.place(place);
  catchUp();
  report("shown", "");
}

/** @param {ReportEdit} callback */
function listen_to_editor(callback) {
  report = callback;
}

/**
 * @param {Float32Array} edges left, top, right and bottom, or nothing to hide it
 * @param {Float32Array} holes the same four for each rectangle where the game shows through
 * @param {number} fontSize
 * @param {boolean} isLight
 * @param {string} label
 */
function place_editor(edges, holes, fontSize, isLight, label) {
  const next = edges.length === 0 ? undefined : { edges: [...edges], holes: [...holes], fontSize, isLight, label };
  if (next && mayLoad) queueMicrotask(() => mayLoad && load());
  if (JSON.stringify(next) === JSON.stringify(place)) return;
  place = next;
  if (editor) ask((editor) => editor.place(next));
}

/**
 * Another program, with nothing to undo.
 * @param {string} text
 */
function set_editor_text(text) {
  marked = "";
  ask((editor) => editor.setText(text));
}

/**
 * @param {number} line from 1, or 0 for none
 * @param {boolean} isError
 */
function mark_editor_line(line, isError) {
  if (marked === `${line} ${isError}`) return;
  marked = `${line} ${isError}`;
  ask((editor) => editor.markLine(line, isError));
}

/** @param {number} line */
function show_editor_line(line) {
  ask((editor) => editor.showLine(line));
}

const page = /** @type {{ mazewright?: object }} */ (globalThis);
Object.assign((page.mazewright ??= {}), { listen_to_editor, place_editor, set_editor_text, mark_editor_line, show_editor_line });
