// The editor's colours and font. The colours follow src/game/core/palette.rs.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const DARK = {
  ...{ floor: "#0f131a", text: "#e3e9f2", muted: "#97a3b6", edge: "#323e53", selected: "#2f6fde88" },
  ...{ keyword: "#cc79a7", name: "#56b4e9", string: "#19c394", number: "#e69f00", mark: "#2b3852", error: "#ff8a7538" },
};
// Darker than the palette's, which are for shapes, so that small text can be read on white.
const LIGHT = {
  ...{ floor: "#ffffff", text: "#141a24", muted: "#4f5b6e", edge: "#ccd4e1", selected: "#2f6fde44" },
  ...{ keyword: "#a23b77", name: "#0d6aa3", string: "#007453", number: "#965f00", mark: "#dbe6fa", error: "#b3261e28" },
};
const FONT = "JetBrains Mono";

/**
 * @param {typeof DARK} colours
 * @param {boolean} dark
 */
function lookOf(colours, dark) {
  const theme = {
    "&": { height: "100%", background: colours.floor, color: colours.text },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": {
      fontFamily: `"${FONT}", ui-monospace, monospace`,
      fontVariantLigatures: "none",
      lineHeight: "1.6",
      overscrollBehavior: "contain",
      scrollbarColor: `${colours.edge} transparent`,
      scrollbarWidth: "thin",
    },
    ".cm-content": { padding: "8px 0", caretColor: colours.text },
    ".cm-line::selection, .cm-line ::selection": { background: colours.selected },
    ".cm-gutters": { border: "none", background: colours.floor, color: colours.muted },
    ".cm-lineNumbers .cm-gutterElement": { padding: "0 4px 0 10px" },
    ".cm-marked": { background: colours.mark },
    ".cm-failed": { background: colours.error },
    "&.cm-focused .cm-matchingBracket": { background: colours.edge },
    "&.cm-focused .cm-nonmatchingBracket": { background: colours.error },
  };
  const highlights = HighlightStyle.define([
    { tag: [tags.keyword, tags.bool, tags.null], color: colours.keyword },
    { tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className), tags.meta], color: colours.name },
    { tag: tags.string, color: colours.string },
    { tag: [tags.number, tags.escape], color: colours.number },
    { tag: tags.comment, color: colours.muted },
  ]);
  return [EditorView.theme(theme, { dark }), syntaxHighlighting(highlights)];
}

export const DARK_LOOK = lookOf(DARK, true);
export const LIGHT_LOOK = lookOf(LIGHT, false);

/** Until it has come, or if it fails, the system's monospace does. */
export function addFont() {
  const address = new URL("JetBrainsMono-Regular.ttf", import.meta.url);
  document.fonts.add(new FontFace(FONT, `url("${address}")`, { display: "swap" }));
}
