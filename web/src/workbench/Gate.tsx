// Where the editor will be, before the clock starts.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import type { Desk, Shown } from "../api/answers.gen";
import { useAnswer } from "../api/useAnswer";
import { Conflict, type Drafting } from "../draft/DraftEditor";
import { useKeys } from "../keys";
import { blockPath } from "../navigation";
import { Select, languageOptions } from "../parts/controls";
import { Empty, Trouble } from "../parts/Empty";
import { Icon } from "../parts/Icon";

interface Props {
  shown: Shown;
  desk: Desk;
  draft: Drafting;
  onStart: (language: string) => unknown;
}

export function Gate({ shown, desk, draft, onStart }: Props): VNode {
  const settings = useAnswer("GET config", {}).answer;
  const [chosen, setChosen] = useState<string>();
  const language = chosen ?? settings?.language ?? "python";
  const isReady = draft.file === null && settings !== undefined;
  useKeys({ "Mod-Enter": isReady && (() => onStart(language)) });
  const block = desk.new_block;
  return (
    <section class="pane gate" aria-label="Start">
      {draft.trouble && <Trouble text={draft.trouble.message} />}
      <Conflict draft={draft} />
      {isReady && (
        <Empty icon={block ? "book" : "pencil"} title={block ? "This kata opens a new block" : "Write it from memory"}>
          <p>
            {block
              ? "Its lesson teaches the technique in two minutes, and is free until the clock starts."
              : "You get a blank file, and the clock starts."}{" "}
            Par is {shown.par_minutes} minutes.
          </p>
          <div class="row tight">
            <Select label="Language" isBare value={language} options={languageOptions()} onChoose={setChosen} />
            {block && (
              <Link
                class="button primary"
                href={`${blockPath(block)}?then=${encodeURIComponent(shown.id)}&lang=${language}`}
              >
                <Icon name="book" /> Read the lesson first
              </Link>
            )}
            <button class={`button ${block ? "" : "primary"}`} onClick={() => onStart(language)}>
              {block ? "Start without it" : "Start"}
            </button>
          </div>
        </Empty>
      )}
    </section>
  );
}
