// The one highlighted line. It moves with its text as the user types.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** @import { StateEffectType } from "@codemirror/state" */

/** @type {StateEffectType<{ start: number, isError: boolean } | null>} */
export const setMark = StateEffect.define();

export const mark = StateField.define({
  create: () => Decoration.none,
  update(marks, { changes, effects }) {
    const effect = effects.find((effect) => effect.is(setMark));
    if (!effect) return marks.map(changes);
    if (!effect.value) return Decoration.none;
    return Decoration.set(Decoration.line({ class: effect.value.isError ? "cm-failed" : "cm-marked" }).range(effect.value.start));
  },
  provide: (field) => EditorView.decorations.from(field),
});
