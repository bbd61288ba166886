// A timed interview: its beginning, its questions and its report.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Link } from "wouter-preact";
import type { MockAnswer, MockState } from "../../api/answers.gen";
import { attempt, call } from "../../api/client";
import { useAnswer } from "../../api/useAnswer";
import { Fact } from "../../draw/Case";
import { kataPath, useTitle } from "../../navigation";
import { Badge, Select } from "../../parts/controls";
import { Empty, Waiting } from "../../parts/Empty";
import { Icon } from "../../parts/Icon";
import { Inline } from "../../parts/Markdown";
import { kept, useStore } from "../../store";
import { clockText, counted } from "../../words";
import { Interview } from "./Interview";

const POLL_MS = 2000;

export function Mock(): VNode {
  const asked = useAnswer("GET mock", {}, POLL_MS);
  // The server tells the report once, as the interview ends.
  const lastReport = kept<MockAnswer[] | null>("mock-report", null, sessionStorage);
  const report = useStore(lastReport);
  const [state, setState] = useState<MockState | null>();
  const [minutes, setMinutes] = useState("45");
  useTitle("Mock interview");
  useEffect(() => setState(asked.answer), [asked.answer]);
  useEffect(() => {
    if (state?.report) lastReport.set(state.report);
  }, [state, lastReport]);
  const onState = (next: MockState | undefined) => {
    if (next) setState(next);
    asked.reload();
  };

  if (state === undefined) return <Waiting on={[asked]} isPage />;
  if (state?.question)
    return <Interview key={state.question.number} state={state} question={state.question} onState={onState} />;
  if (report) return <Report answers={report} onDone={() => lastReport.set(null)} />;
  return (
    <Empty icon="clock" title="Mock interview" isPage>
      <p>
        Two questions with no titles, hints or solutions. As in a real one, you say your approach before you write. Each
        counts as a review.
      </p>
      <div class="row tight">
        <Select
          label="Length"
          isBare
          value={minutes}
          options={["20", "30", "45", "60", "90"].map((it) => [it, `${it} minutes`])}
          onChoose={setMinutes}
        />
        <button
          class="button primary"
          onClick={() => void attempt(call("POST mock", { step: "begin", minutes: Number(minutes) })).then(onState)}
        >
          Begin the interview
        </button>
      </div>
    </Empty>
  );
}

function Report({ answers, onDone }: { answers: MockAnswer[]; onDone: () => void }): VNode {
  return (
    <div class="page narrow">
      <header>
        <p class="label">Mock interview</p>
        <h1>
          You solved {answers.filter(({ solved }) => solved).length} of {answers.length}
        </h1>
      </header>
      {answers.map(({ kata, title, solved, seconds, submissions, grade, yours, ours }) => (
        <section key={kata} class="card stack tight">
          <div class="row">
            <h2 class="grow">
              <Link href={kataPath(kata, "solution")}>{title}</Link>
            </h2>
            {grade && <Badge of={grade} />}
          </div>
          <p class="row tight">
            <span class={solved ? "good" : "bad"}>
              <Icon name={solved ? "check" : "cross"} /> {solved ? "Solved" : "Not solved"}
            </span>
            <span class="muted">
              in {clockText(seconds)}, with {counted(submissions, "submission")}
            </span>
          </p>
          <dl class="facts">
            <Fact name="you said">{[yours.approach, yours.complexity].filter(Boolean).join(" · ") || "Nothing"}</Fact>
            <Fact name="the model">
              <Inline text={`${ours.approach} ${ours.complexity}`} />
            </Fact>
          </dl>
        </section>
      ))}
      <div class="row tight">
        <Link href="/" class="button primary" onClick={onDone}>
          Back to today
        </Link>
        <button class="button" onClick={onDone}>
          Another interview
        </button>
      </div>
    </div>
  );
}
