import type { VNode } from "preact";
import type { MockQuestion, MockState } from "../../api/answers.gen";
import { attempt, call } from "../../api/client";
import type { MockStep } from "../../api/requests.gen";
import { Conflict, DraftEditor, useDraft } from "../../draft/DraftEditor";
import { Problem } from "../../draw/Problem";
import { Confirm } from "../../parts/Confirm";
import { Clock, languageTitle } from "../../parts/controls";
import { Icon } from "../../parts/Icon";
import { Split } from "../../parts/Split";
import { toast } from "../../toasts";
import { Console } from "../../workbench/Console";
import { JudgeButtons, useJudge } from "../../workbench/useJudge";

interface Props {
  state: MockState;
  question: MockQuestion;
  onState: (state: MockState | undefined) => void;
}

export function Interview({ state, question, onState }: Props): VNode {
  const draft = useDraft(null);
  const judge = useJudge(draft);
  const take = async (step: MockStep) => {
    await draft.sync.flush();
    onState(await attempt(call("POST mock", step)));
    await draft.sync.sync();
  };
  const check = (step: "run" | "submit") =>
    judge.ask(step === "run" ? "Running" : "Judging", async (signal) => {
      const next = await call("POST mock", { step }, { signal });
      if (step === "submit" && next.check?.verdict === "accepted") toast(`Question ${question.number} is accepted.`);
      onState(next);
      return next.check;
    });
  const approach = (event: Event) => {
    event.preventDefault();
    const said = Object.fromEntries(new FormData(event.currentTarget as HTMLFormElement)) as Record<string, string>;
    void take({ step: "approach", approach: said.approach, complexity: said.complexity });
  };
  const isWriting = question.file !== null && draft.file;
  return (
    <div class="bench">
      <div class="toolbar">
        <h1>
          Question {question.number} of {question.of}
        </h1>
        <span class="grow" />
        <span class="row tight clock">
          <Icon name="clock" /> <Clock seconds={state.seconds_left} rate={-1} /> <span class="muted">left</span>
        </span>
        <Confirm label="Skip" question="Skip this question?" onYes={() => take({ step: "skip" })}>
          It counts as not solved.
        </Confirm>
        <Confirm label="End" question="End the interview?" onYes={() => take({ step: "end" })}>
          This question counts as not solved, and you see the report.
        </Confirm>
        {isWriting && <JudgeButtons judge={judge} onRun={() => check("run")} onSubmit={() => check("submit")} isMain />}
      </div>
      <Split label="Size of the statement" direction="row" share={46} narrowShare={isWriting ? 34 : 52}>
        <section class="pane padded" aria-label="The question" tabIndex={0}>
          <Problem of={question} />
        </section>
        {isWriting ? (
          <Split label="Size of the editor" direction="column" share={60}>
            <DraftEditor draft={draft} diagnostics={judge.diagnostics}>
              <span class="muted">{languageTitle(draft.file?.language ?? null)}</span>
            </DraftEditor>
            <Console form={question.form} judge={judge} />
          </Split>
        ) : (
          <form class="pane padded stack" onSubmit={approach}>
            <Conflict draft={draft} />
            <h2>Before you write</h2>
            <label class="field">
              <span>How will you solve it?</span>
              <textarea name="approach" rows={4} required />
            </label>
            <label class="field">
              <span>What will it cost?</span>
              <input name="complexity" placeholder="O(…) time, O(…) space" required />
            </label>
            <p>
              <button class="button primary">Open the editor</button>
            </p>
          </form>
        )}
      </Split>
    </div>
  );
}
