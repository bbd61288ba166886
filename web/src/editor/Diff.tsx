import { unifiedMergeView } from "@codemirror/merge";
import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { supportFor } from "./languages";
import { forReading } from "./setup";

interface Props {
  from: string;
  to: string;
  /** What the two are called. */
  names: [string, string];
  language: string | null;
}

export function Diff({ from, to, names, language }: Props): VNode {
  const parent = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const made = supportFor(language).then((support) => {
      const diff = unifiedMergeView({
        original: from.trimEnd(),
        mergeControls: false,
        gutter: false,
        highlightChanges: false,
      });
      const extensions = [
        forReading("The differences"),
        EditorState.readOnly.of(true),
        EditorView.lineWrapping,
        support ?? [],
        diff,
      ];
      return new EditorView({ doc: to.trimEnd(), extensions, parent: parent.current ?? undefined });
    });
    return () => void made.then((view) => view.destroy());
  }, [from, to, language]);
  return (
    <div class="diff">
      <p class="row small">
        <span class="removed">− {names[0]}</span>
        <span class="added">+ {names[1]}</span>
      </p>
      <div ref={parent} />
    </div>
  );
}
