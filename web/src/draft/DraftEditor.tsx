import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Diff } from "../editor/Diff";
import { Editor, type Marking } from "../editor/Editor";
import { Code } from "../parts/Code";
import { Trouble } from "../parts/Empty";
import { Icon } from "../parts/Icon";
import { vimKeys } from "../preferences";
import { useStore } from "../store";
import { type DraftState, DraftSync, isInConflict } from "./DraftSync";

export interface Drafting extends DraftState {
  sync: DraftSync;
}

export function useDraft(kata: string | null): Drafting {
  const sync = useMemo(() => {
    const found = DraftSync.of(kata);
    found.open();
    return found;
  }, [kata]);
  return { ...useStore(sync.state), sync };
}

interface Props extends Marking {
  draft: Drafting;
  /** At the start of the bar above the editor. */
  children: ComponentChildren;
}

export function DraftEditor({ draft, children, ...marking }: Props): VNode {
  const { file, text, replacements, sync, trouble } = draft;
  const hasVim = useStore(vimKeys);
  return (
    <section class="pane draft" aria-label="Editor">
      <div class="pane-bar">
        {children}
        <SaveState draft={draft} />
        <label
          class="switch"
          title="To leave the editor by keyboard, press Escape and then Tab, or Ctrl-M and then Tab"
        >
          <input type="checkbox" checked={hasVim} onChange={() => vimKeys.set(!hasVim)} />
          Vim keys
        </label>
      </div>
      {trouble && trouble.kind !== "unreachable" && <Trouble text={trouble.message} />}
      <Conflict draft={draft} />
      {file && (
        <Editor
          key={file.file}
          language={file.language}
          text={text}
          replacements={replacements}
          onEdit={(typed) => sync.edit(typed)}
          {...marking}
        />
      )}
    </section>
  );
}

function SaveState({ draft }: { draft: Drafting }): VNode {
  const isStuck = draft.trouble !== null || isInConflict(draft);
  const isSaved = draft.unsavedOver === null;
  return (
    <span class={`save-state ${!isSaved && isStuck ? "stuck" : ""}`} title={draft.file?.file}>
      {(isSaved || isStuck) && <Icon name={isSaved ? "check" : "alert"} />}
      {isSaved ? "Saved" : isStuck ? "Not saved" : "Saving…"}
    </span>
  );
}

export function Conflict({ draft }: { draft: Drafting }): VNode | null {
  const { file, text, sync } = draft;
  if (file === undefined || !isInConflict(draft)) return null;
  return (
    <div class="conflict stack tight" role="alert">
      {file ? (
        <>
          <p>
            <strong>The file was changed elsewhere while you were typing.</strong> Choose a version. The other is kept
            with your past attempts.
          </p>
          <div class="row">
            <button class="button primary" onClick={() => void sync.settle("editor")}>
              Keep mine
            </button>
            <button class="button" onClick={() => void sync.settle("file")}>
              Use the file
            </button>
          </div>
          <details>
            <summary>Compare them</summary>
            <Diff from={file.text} to={text} names={["the file", "mine"]} language={file.language} />
          </details>
        </>
      ) : (
        <>
          <p>
            <strong>This text was not saved, because its draft was closed.</strong> Copy what you need. It stays here
            until you drop it.
          </p>
          <Code text={text} language={null} />
          <div class="row">
            <button class="button" onClick={() => void sync.settle("file")}>
              Drop this text
            </button>
          </div>
        </>
      )}
    </div>
  );
}
