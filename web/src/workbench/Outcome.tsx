// Today's review: its grade, which can be changed, and what to take from it.
import type { VNode } from "preact";
import { Link } from "wouter-preact";
import type { Consequence, Desk, Grade } from "../api/answers.gen";
import { useAnswer } from "../api/useAnswer";
import { kataPath } from "../navigation";
import { Empty } from "../parts/Empty";
import { Grades } from "../parts/Grades";
import { Points } from "../parts/Markdown";
import { capital, clockText, weekdayText } from "../words";
import { Kin } from "./Solution";

interface Props {
  desk: Desk;
  /** Known only if it was made on this screen. */
  review: Consequence;
  isBundled: boolean;
  onGrade: (grade: Grade) => unknown;
  onRewrite: () => unknown;
}

export function Outcome({ desk, review, isBundled, onGrade, onRewrite }: Props): VNode {
  const { kata } = desk;
  const today = desk.attempt ? null : desk.review;
  const block = useAnswer("POST explain", today && isBundled ? { kata } : null, "never").answer?.block;
  const back = useAnswer("POST turn-card", today && { kata }, "never").answer;
  if (!today) {
    return (
      <Empty icon="flag" title="No review today yet">
        <p>Pass the kata, and its grade shows here.</p>
      </Empty>
    );
  }
  const facts = [
    ...(review?.reasons ?? []),
    ...(today.seconds === null ? [] : [`${clockText(today.seconds)} on the clock`]),
  ];
  return (
    <div class="stack">
      <section class="stack tight">
        <h2 class="big">Graded {today.grade}</h2>
        <p class="muted">
          {facts.length > 0 && `${capital(facts.join(", "))}. `}It falls due on {weekdayText(today.due)}.
        </p>
        <Grades chosen={today.grade} onGrade={onGrade} />
      </section>
      {back && back.recall.length > 0 && (
        <section>
          <h2 class="label">Remember</h2>
          <Points points={back.recall} />
        </section>
      )}
      {back?.note && (
        <section>
          <h2 class="label">Your note</h2>
          <p class="as-written">{back.note}</p>
        </section>
      )}
      {block && <Kin of={block} />}
      <div class="row tight">
        {isBundled && (
          <Link class="button" href={kataPath(kata, "solution")}>
            Compare with the model
          </Link>
        )}
        <button class="button" onClick={onRewrite}>
          Write it again
        </button>
      </div>
    </div>
  );
}
