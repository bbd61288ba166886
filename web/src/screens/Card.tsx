// A short review: say the approach, see the answer, grade yourself.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Link } from "wouter-preact";
import type { CardBack, Grade } from "../api/answers.gen";
import { attempt, call } from "../api/client";
import { useAnswer } from "../api/useAnswer";
import { type Asking, Problem } from "../draw/Problem";
import { useKeys } from "../keys";
import { goOnFrom, navigate, useTitle } from "../navigation";
import { Code } from "../parts/Code";
import { OutsideLink } from "../parts/controls";
import { Empty, Waiting } from "../parts/Empty";
import { Grades } from "../parts/Grades";
import { Points } from "../parts/Markdown";
import { toast } from "../toasts";
import { weekdayText } from "../words";

/** Without a name it is a spare card, which leads back to today and not on to the day's next task. */
export function Card({ name }: { name?: string }): VNode {
  const asked = useAnswer("GET card", { kata: name }, "never");
  const [back, setBack] = useState<CardBack>();
  const [began] = useState(Date.now);
  const [shown, isGraded] = [useRef<HTMLElement>(null), useRef(false)];
  const card = asked.answer;
  useTitle(card?.title);
  const turn = async () => card && setBack(await attempt(call("POST turn-card", { kata: card.kata })));
  useKeys({ Enter: !back && turn, " ": !back && turn });
  useEffect(() => shown.current?.focus(), [back, shown]);

  if (asked.refusal?.kind === "nothing_to_do") {
    return (
      <Empty icon="card" title="No card is ready" isPage>
        <p>A kata becomes a card on the day after you first write it.</p>
        <Link href="/" class="button primary">
          Go to today
        </Link>
      </Empty>
    );
  }
  if (!card) return <Waiting on={[asked]} isPage />;

  const grade = async (to: Grade) => {
    if (isGraded.current) return;
    isGraded.current = true;
    const seconds = Math.round((Date.now() - began) / 1000);
    const review = (await attempt(call("POST grade-card", { kata: card.kata, grade: to, seconds })))?.review;
    isGraded.current = Boolean(review);
    if (!review) return;
    toast(`${card.title} is graded ${review.grade}, and falls due on ${weekdayText(review.due)}.`);
    if (name) await goOnFrom(card.kata);
    else navigate("/");
  };
  return (
    <div class="page narrow">
      <header>
        <p class="label">Card</p>
        <h1>{card.title}</h1>
      </header>
      <section class="card">
        {card.form ? (
          <Problem of={card as Asking} mostExamples={1} />
        ) : (
          card.url && <OutsideLink href={card.url}>Read it on LeetCode</OutsideLink>
        )}
      </section>
      {back && (
        <section class="card stack" ref={shown} tabIndex={-1} aria-label="The answer">
          {back.recall.length > 0 && (
            <div>
              <h2 class="label">Remember</h2>
              <Points points={back.recall} />
            </div>
          )}
          {Object.entries({ "Your note": back.note, Target: back.complexity }).map(
            ([label, text]) =>
              text && (
                <div key={label}>
                  <h2 class="label">{label}</h2>
                  <p class="as-written">{text}</p>
                </div>
              ),
          )}
          {back.solution ? (
            <Code text={back.solution} language={back.language} />
          ) : (
            <p class="muted">Check yourself at the link.</p>
          )}
        </section>
      )}
      <footer class="card row stuck-below">
        <p class="grow">{back ? "How well did you have it?" : "Say the approach aloud, and what it costs."}</p>
        {back ? (
          <Grades titles={["Forgot", "Partly", "Had it", "At once"]} onGrade={grade} />
        ) : (
          <button class="button primary" onClick={() => void turn()}>
            Show the answer <kbd aria-hidden="true">↵</kbd>
          </button>
        )}
      </footer>
    </div>
  );
}
