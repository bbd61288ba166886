// CodeMirror's extensions. There is no completion, since the point is to write from memory.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, lintKeymap } from "@codemirror/lint";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  drawSelection,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { HIGHLIGHTERS } from "./highlight";
import { indentOf } from "./languages";

export function forReading(label: string): Extension {
  return [
    EditorView.cspNonce.of(document.querySelector<HTMLMetaElement>("meta[name=nonce]")?.content ?? ""),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    HIGHLIGHTERS.map((highlighter) => syntaxHighlighting(highlighter)),
    highlightSpecialChars(),
  ];
}

export function forWriting(language: string | null): Extension {
  return [
    forReading("Your solution"),
    EditorView.contentAttributes.of({ "aria-description": "Tab indents. Escape and then Tab leaves the editor." }),
    lintGutter(),
    lineNumbers(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    history(),
    drawSelection(),
    EditorState.allowMultipleSelections.of(true),
    indentUnit.of(indentOf(language)),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    search({ top: true }),
    highlightSelectionMatches(),
    keymap.of([
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...searchKeymap,
      ...historyKeymap,
      ...lintKeymap,
      indentWithTab,
    ]),
    litLine,
  ];
}

/** Lights the line that starts at a position, or none. */
export const light = StateEffect.define<number | null>();

const litLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(lit, { effects, changes }) {
    const effect = effects.find((it) => it.is(light));
    if (!effect) return lit.map(changes);
    return effect.value === null
      ? Decoration.none
      : Decoration.set(Decoration.line({ class: "cm-lit" }).range(effect.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});
