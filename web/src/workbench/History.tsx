// The user's own record of a kata: note, reviews and past attempts.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Desk, PastAttempt } from "../api/answers.gen";
import { attempt, call } from "../api/client";
import { useAnswer } from "../api/useAnswer";
import { Code } from "../parts/Code";
import { Badge, languageTitle } from "../parts/controls";
import { Waiting } from "../parts/Empty";
import { kept, useStore } from "../store";
import { capital, clockText, counted, momentText, percent, weekdayText } from "../words";

const MOST_CHARACTERS = 10_000;

export function History({ desk: { kata, past }, refresh }: { desk: Desk; refresh: () => void }): VNode {
  const stats = useAnswer("GET history", { kata });
  if (!stats.answer) return <Waiting on={[stats]} />;
  const { reviews, state, due, recall } = stats.answer;
  const suspended = state !== "suspended";
  return (
    <div class="stack">
      <Note kata={kata} />
      <section class="stack tight">
        <div class="row">
          <h2 class="label">Reviews</h2>
          <Badge of={state} />
          <span class="muted small grow">
            {due && `Due ${weekdayText(due)}`}
            {recall !== null && `, ${percent(recall)} recall`}
          </span>
          <button
            class="button quiet"
            onClick={() => void attempt(call("POST suspend", { kata, suspended })).then(stats.reload)}
          >
            {suspended ? "Suspend" : "Resume"}
          </button>
        </div>
        {reviews.length === 0 && <p class="muted">None yet. A pass is the first.</p>}
        <ul class="lines">
          {reviews.toReversed().map(({ at, day, grade, kind, evidence, undated }) => (
            <li key={at}>
              <span class="grow">{undated ? "Undated" : weekdayText(day)}</span>
              <span class="muted">
                {[
                  capital(kind),
                  evidence.seconds && clockText(evidence.seconds),
                  evidence.hints && counted(evidence.hints, "hint"),
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </span>
              <Badge of={grade} />
            </li>
          ))}
        </ul>
      </section>
      <section class="stack tight">
        <h2 class="label">Past attempts</h2>
        {past.length === 0 && <p class="muted">None yet. Every solution that you write is kept here.</p>}
        {past.map((it) => (
          <Past key={it.index} kata={kata} of={it} onRead={refresh} />
        ))}
      </section>
    </div>
  );
}

/** What is typed stays in the browser until the server has it. */
function Note({ kata }: { kata: string }): VNode {
  const saved = useAnswer("GET note", { kata });
  const unsaved = kept<string | null>(`note:${kata}`, null);
  const typed = useStore(unsaved);
  const save = async () => {
    const text = unsaved.value;
    if (text !== null && (await attempt(call("POST note", { kata, text })))) saved.reload();
  };
  const onLeave = useRef(save);
  useEffect(() => () => void onLeave.current(), []);
  const stored = saved.answer && (saved.answer.note ?? "");
  useEffect(() => {
    if (stored === unsaved.value?.trim()) unsaved.set(null);
  }, [saved.answer, stored, unsaved]);
  return (
    <section class="stack tight">
      <h2 class="label">
        <label for="note">Your note</label>
      </h2>
      <textarea
        id="note"
        rows={3}
        maxLength={MOST_CHARACTERS}
        placeholder="What tripped you up? You will see this after a pass, and on the kata's card."
        disabled={stored === undefined}
        value={typed ?? stored}
        onInput={(event) => unsaved.set(event.currentTarget.value)}
        onBlur={() => void save()}
      />
      <p class="muted small">{typed === null ? stored && "Saved" : "It is saved when you leave the box."}</p>
    </section>
  );
}

function Past({
  kata,
  of: { index, at, language, spoils },
  onRead,
}: {
  kata: string;
  of: PastAttempt;
  onRead: () => void;
}): VNode {
  const [text, setText] = useState<string>();
  const read = async () => {
    setText(await attempt(call("POST past-attempt", { kata, index })));
    onRead();
  };
  return (
    <details onToggle={(event) => event.currentTarget.open && !spoils && void read()}>
      <summary>
        {at ? momentText(at) : "Undated"} <span class="muted">· {languageTitle(language)}</span>
      </summary>
      {text !== undefined ? (
        <Code text={text} language={language} />
      ) : (
        spoils && (
          <p class="row">
            <span class="muted">During an attempt, reading this counts as a reveal.</span>
            <button class="button" onClick={() => void read()}>
              Read it anyway
            </button>
          </p>
        )
      )}
    </details>
  );
}
