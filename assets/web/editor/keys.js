// The editor's keys.

import { defaultKeymap, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { getIndentUnit } from "@codemirror/language";
import { countColumn } from "@codemirror/state";
import { keymap } from "@codemirror/view";

/** @import { Command } from "@codemirror/view" */

/**
 * Indents the selected lines, or else fills with spaces up to the next stop.
 * @type {Command}
 */
function indent(view) {
  const { state } = view;
  const { empty, head } = state.selection.main;
  if (!empty) return indentMore(view);
  const [line, unit] = [state.doc.lineAt(head), getIndentUnit(state)];
  const column = countColumn(line.text, state.tabSize, head - line.from);
  view.dispatch(state.replaceSelection(" ".repeat(unit - (column % unit))), { scrollIntoView: true, userEvent: "input" });
  return true;
}

/**
 * A line that ends its block is followed by one that is a step further out. Others are CodeMirror's.
 * @type {Command}
 */
function leaveBlock(view) {
  const { empty, head } = view.state.selection.main;
  const line = view.state.doc.lineAt(head);
  const [, spaces, statement] = line.text.match(/^( +)((?:return|break|continue|pass|raise)\b[^#]*)/) ?? [];
  const count = (/** @type {RegExp} */ brackets) => statement.match(brackets)?.length ?? 0;
  if (!statement || !empty || head < line.to || count(/[([{]/g) !== count(/[)\]}]/g)) return false;
  const indentation = spaces.slice(getIndentUnit(view.state));
  view.dispatch(view.state.replaceSelection(`\n${indentation}`), { scrollIntoView: true, userEvent: "input" });
  return true;
}

/**
 * After Escape, CodeMirror leaves the next Tab to the browser.
 * @param {(command: "run" | "save") => void} onCommand
 */
export function keys(onCommand) {
  return keymap.of([
    { key: "Mod-Enter", run: () => (onCommand("run"), true) },
    { key: "Mod-s", run: () => (onCommand("save"), true) },
    { key: "Enter", run: leaveBlock },
    { key: "Tab", run: indent, shift: indentLess },
    ...defaultKeymap,
    ...historyKeymap,
  ]);
}
