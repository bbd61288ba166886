import type { VNode } from "preact";
import type { Desk } from "../api/answers.gen";
import { attempt, call } from "../api/client";
import { Empty } from "../parts/Empty";
import { Markdown } from "../parts/Markdown";

export function Hints({
  desk: { kata, hints, hints_left: left },
  refresh,
}: {
  desk: Desk;
  refresh: () => void;
}): VNode {
  const total = hints.length + left;
  if (total === 0) return <Empty icon="bulb" title="This kata has no hints" />;
  return (
    <div class="stack">
      {hints.map((hint, index) => (
        <section key={index} class="example">
          <h2 class="label">
            Hint {index + 1} of {total}
          </h2>
          <Markdown text={hint} />
        </section>
      ))}
      {left > 0 && (
        <Empty icon="bulb" title={hints.length === 0 ? "Stuck?" : "Still stuck?"}>
          <p>
            {left === 1
              ? "The last hint is nearly the answer, so this review would be graded again."
              : "A hint is a nudge. With one, this review is graded hard at best."}
          </p>
          <button class="button" onClick={() => void attempt(call("POST hint", { kata })).then(refresh)}>
            Show hint {hints.length + 1} of {total}
          </button>
        </Empty>
      )}
    </div>
  );
}
