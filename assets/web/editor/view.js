// CodeMirror, set up for Python. ../editor.js loads it and passes on what the game asks for.

import { history } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, highlightSpecialChars, lineNumbers } from "@codemirror/view";
import { Box, hasFiles } from "./box.js";
import { keys } from "./keys.js";
import { addFont, DARK_LOOK, LIGHT_LOOK } from "./look.js";
import { mark, setMark } from "./mark.js";

/** @import { Extension } from "@codemirror/state" */
/** @typedef {{ edges: number[], holes: number[], fontSize: number, isLight: boolean, label: string }} Place */
/** @typedef {(event: "changed" | "run" | "save" | "shown" | "unavailable", text: string) => void} ReportEdit */

const SCROLL_MARGIN = 24;

export class Editor {
  #box = new Box();
  #view = new EditorView({ parent: this.#box.element });
  #look = new Compartment();
  #isLight = false;
  #label = "";
  /** @type {Extension} */
  #extensions;

  /** @param {ReportEdit} report */
  constructor(report) {
    this.#extensions = [
      [pythonLanguage, indentUnit.of("    "), indentOnInput(), bracketMatching()],
      [lineNumbers(), highlightSpecialChars(), history(), mark, keys((command) => report(command, ""))],
      EditorView.domEventHandlers({ drop: hasFiles }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) report("changed", state.doc.toString());
      }),
    ];
    addFont();
    this.setText("");
  }

  #currentLook() {
    return [this.#isLight ? LIGHT_LOOK : DARK_LOOK, EditorView.contentAttributes.of({ "aria-label": this.#label, tabindex: "0" })];
  }

  /** @param {Place | undefined} place */
  place(place) {
    if (!place) return this.#box.hide();
    this.#box.show(place);
    if (place.isLight !== this.#isLight || place.label !== this.#label) {
      [this.#isLight, this.#label] = [place.isLight, place.label];
      this.#view.dispatch({ effects: this.#look.reconfigure(this.#currentLook()) });
    }
    this.#view.requestMeasure();
  }

  /** @param {string} text */
  setText(text) {
    this.#view.setState(EditorState.create({ doc: text, extensions: [this.#extensions, this.#look.of(this.#currentLook())] }));
    this.#view.dispatch({ effects: EditorView.scrollIntoView(0) });
  }

  /**
   * @param {number} line
   * @param {boolean} isError
   */
  markLine(line, isError) {
    const { doc } = this.#view.state;
    if (line < 1 || line > doc.lines) return this.#view.dispatch({ effects: setMark.of(null) });
    const start = doc.line(line).from;
    this.#view.dispatch({ effects: [setMark.of({ start, isError }), EditorView.scrollIntoView(start, { yMargin: SCROLL_MARGIN })] });
  }

  /** @param {number} line */
  showLine(line) {
    const { doc } = this.#view.state;
    const start = doc.line(Math.max(1, Math.min(line, doc.lines))).from;
    this.#view.dispatch({ effects: EditorView.scrollIntoView(start, { y: "start", yMargin: SCROLL_MARGIN }) });
  }
}
