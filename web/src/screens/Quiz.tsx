// Given a statement, pick the technique.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Link } from "wouter-preact";
import type { QuizQuestion } from "../api/answers.gen";
import { useAnswer } from "../api/useAnswer";
import { Problem } from "../draw/Problem";
import { useKeys } from "../keys";
import { blockPath, useTitle } from "../navigation";
import { Empty, Waiting } from "../parts/Empty";
import { Icon } from "../parts/Icon";
import { Markdown, Points } from "../parts/Markdown";
import { kept, useStore } from "../store";

interface Round {
  questions: QuizQuestion[];
  picks: number[];
  at: number;
}

export function Quiz(): VNode {
  const store = kept<Round | null>("quiz", null, sessionStorage);
  const round = useStore(store);
  const asked = useAnswer("GET quiz", round ? null : {}, "never");
  useEffect(
    () => asked.answer && store.set({ questions: asked.answer.questions, picks: [], at: 0 }),
    [asked.answer, store],
  );
  useTitle("Quiz");
  if (!round) return <Waiting on={[asked]} isPage />;
  const { questions, picks, at } = round;
  if (at < questions.length) return <Question key={at} round={round} onChange={(to) => store.set(to)} />;
  const isRight = questions.map(({ answer }, index) => picks[index] === answer);
  return (
    <div class="page narrow">
      <Empty icon="question" title={`${isRight.filter(Boolean).length} of ${questions.length} right`} isPage>
        <p>The quiz leaves your schedule alone.</p>
        <button class="button primary" onClick={() => store.set(null)}>
          Another quiz
        </button>
      </Empty>
      <ul class="card lines">
        {questions.map(({ kata, title, choices, answer }, index) => (
          <li key={kata}>
            <span class={isRight[index] ? "good" : "bad"} role="img" aria-label={isRight[index] ? "Right" : "Wrong"}>
              <Icon name={isRight[index] ? "check" : "cross"} />
            </span>
            <span class="grow">{title}</span>
            <Link href={blockPath(choices[answer].block)}>{choices[answer].title}</Link>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Question({ round, onChange }: { round: Round; onChange: (round: Round) => void }): VNode {
  const { questions, picks, at } = round;
  const question = questions[at];
  const picked = picks.at(at);
  const isOver = picked !== undefined;
  const pick = (index: number) => isOver || onChange({ ...round, picks: [...picks, index] });
  const next = () => onChange({ ...round, at: at + 1 });
  useKeys({
    ...Object.fromEntries(question.choices.map((_, index) => [index + 1, () => pick(index)])),
    Enter: isOver && next,
  });
  return (
    <div class="page">
      <header>
        <p class="label">
          Quiz · {at + 1} of {questions.length}
        </p>
        <h1>Which technique?</h1>
      </header>
      <div class="columns">
        <section class="card">
          <Problem of={question} mostExamples={1} />
        </section>
        <section class="stack tight" aria-label="Choices" aria-live="polite">
          {question.choices.map(({ block, title }, index) => {
            const mark = isOver && (index === question.answer ? "good" : index === picked && "bad");
            return (
              <button
                key={block}
                class={`button choice ${mark || ""}`}
                aria-disabled={isOver}
                onClick={() => pick(index)}
              >
                <kbd aria-hidden="true">{index + 1}</kbd>
                <span class="grow">{title}</span>
                {mark && <Icon name={mark === "good" ? "check" : "cross"} />}
              </button>
            );
          })}
          {isOver && (
            <div class="card stack tight">
              <h2>
                {picked === question.answer ? "Right" : "Not quite"}. This is {question.title}.
              </h2>
              <Markdown text={question.why} />
              <h3 class="label">Signs of it</h3>
              <Points points={question.signs} />
              <p>
                <button class="button primary" onClick={next}>
                  Next <kbd aria-hidden="true">↵</kbd>
                </button>
              </p>
            </div>
          )}
        </section>
      </div>
    </div>
  );
}
