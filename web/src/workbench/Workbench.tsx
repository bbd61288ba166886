// A kata's statement and all that goes with it, beside the editor.
import type { VNode } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { useSearchParams } from "wouter-preact";
import type { Checked, Consequence, Desk, Grade, Shown } from "../api/answers.gen";
import { attempt, call } from "../api/client";
import { useAnswer } from "../api/useAnswer";
import { DraftEditor, useDraft } from "../draft/DraftEditor";
import { isInConflict } from "../draft/DraftSync";
import { Problem } from "../draw/Problem";
import { goOnFrom, kataPath, navigate, useTitle } from "../navigation";
import { Confirm } from "../parts/Confirm";
import { Badge, Clock, OutsideLink, Select, languageOptions, languageTitle } from "../parts/controls";
import { Empty, Waiting } from "../parts/Empty";
import { Grades } from "../parts/Grades";
import { Icon } from "../parts/Icon";
import { Split } from "../parts/Split";
import { Tabs } from "../parts/Tabs";
import { useStore } from "../store";
import { Trace } from "../trace/Trace";
import { Console, inputText, useInputs } from "./Console";
import { Gate } from "./Gate";
import { Hints } from "./Hints";
import { History } from "./History";
import { Outcome } from "./Outcome";
import { Solution } from "./Solution";
import { JudgeButtons, useJudge } from "./useJudge";

const POLL_MS = 2000;
/** A longer input is found again by judging. */
const LONGEST_INPUT_IN_ADDRESS = 2000;

export function Workbench({ name, tab }: { name: string; tab?: string }): VNode {
  const shown = useAnswer("GET show", { kata: name });
  const desk = useAnswer("GET desk", { kata: name }, POLL_MS);
  useTitle(shown.answer?.title);
  if (!shown.answer || !desk.answer) return <Waiting on={[shown, desk]} isPage />;
  return <Bench shown={shown.answer} desk={desk.answer} tab={tab ?? ""} refresh={desk.reload} />;
}

interface Props {
  shown: Shown;
  desk: Desk;
  tab: string;
  refresh: () => void;
}

function Bench({ shown, desk, tab, refresh }: Props): VNode {
  const kata = shown.id;
  const problem = "statement" in shown ? shown : null;
  const draft = useDraft(kata);
  const judge = useJudge(draft);
  const inputs = useInputs(kata, problem);
  const cases = useStore(inputs);
  const [params] = useSearchParams();
  const [review, setReview] = useState<Consequence>(null);
  const [litLine, setLitLine] = useState<number>();
  const isOpen = desk.attempt !== null;
  const show = (to: string) => navigate(kataPath(kata, to));

  const reviewed = (consequence: Consequence, to: string) => {
    setReview(consequence);
    refresh();
    show(to);
  };
  const start = async (lang?: string) => {
    if (draft.file && !(await draft.sync.flush())) return;
    if (!(await attempt(call("POST start", { kata, lang })))) return;
    if (tab) show("");
    judge.clear();
    refresh();
    await draft.sync.sync();
  };
  const grade = async (to: Grade) => {
    await draft.sync.flush();
    const graded = await attempt(call("POST grade", { kata, grade: to }));
    if (graded) reviewed(graded.review, "result");
  };
  const giveUp = async () => {
    await draft.sync.flush();
    const gaveUp = await attempt(call("POST give-up", { kata }));
    if (gaveUp) reviewed(gaveUp.review, "solution");
  };
  const discard = async () => {
    await draft.sync.flush();
    await attempt(call("POST discard", { kata }));
    refresh();
    await draft.sync.sync();
  };
  const run = () =>
    judge.ask("Running", (signal) =>
      call(
        "POST run",
        { kata, inputs: problem ? cases.map((values) => inputText(problem.form, values)) : [] },
        { signal },
      ),
    );
  const submit = async () => {
    const checked = await judge.ask<Checked>("Judging", (signal) => call("POST check", { kata }, { signal }));
    if (checked?.review && !checked.failure) reviewed(checked.review, "result");
  };
  const trace = (input: unknown[]) => {
    const text = JSON.stringify(input);
    navigate(
      kataPath(kata, "trace") + (text.length > LONGEST_INPUT_IN_ADDRESS ? "" : `?input=${encodeURIComponent(text)}`),
    );
  };

  // The clock stops while the user is on another screen, and runs again at the first key.
  useEffect(() => {
    if (isOpen) return () => void call("POST pause", { kata }).catch(() => null);
  }, [kata, isOpen]);
  const resume = useCallback(() => call("POST start", { kata }).then(refresh, () => null), [kata, refresh]);
  const isTypingWhilePaused =
    desk.attempt?.paused && draft.unsavedOver !== null && !isInConflict(draft) && !draft.trouble;
  useEffect(() => {
    if (isTypingWhilePaused) void resume();
  }, [isTypingWhilePaused, resume]);

  const isDone = desk.review !== null && !isOpen;
  const tabs: [string, string][] = [
    ["", "Problem"],
    ...(problem
      ? ([
          ["hints", "Hints"],
          ["solution", "Solution"],
          ["trace", "Trace"],
        ] satisfies [string, string][])
      : []),
    ["history", "Notes"],
    ...(isDone || tab === "result" ? ([["result", "Result"]] satisfies [string, string][]) : []),
  ];
  const chosen = tabs.some(([id]) => id === tab) ? tab : "";

  const editor = (
    <DraftEditor draft={draft} diagnostics={judge.diagnostics} litLine={chosen === "trace" ? litLine : undefined}>
      {isOpen ? (
        <Select
          label="Language"
          isBare
          value={draft.file?.language ?? ""}
          options={languageOptions()}
          onChoose={start}
        />
      ) : (
        <span class="muted">{languageTitle(draft.file?.language ?? null)}</span>
      )}
    </DraftEditor>
  );

  return (
    <div class="bench">
      <div class="toolbar">
        <h1>{shown.title}</h1>
        <Badge of={shown.difficulty} />
        <span class="grow" />
        {desk.attempt && (
          <>
            <button
              class="button quiet clock"
              title={desk.attempt.paused ? "Resume the clock" : "Pause the clock"}
              onClick={() =>
                void (desk.attempt?.paused ? resume() : attempt(call("POST pause", { kata })).then(refresh))
              }
            >
              <Icon name={desk.attempt.paused ? "play" : "pause"} />
              <span class="unseen">{desk.attempt.paused ? "Resume" : "Pause"} the clock at</span>
              {desk.attempt.seconds === null ? (
                "untimed"
              ) : (
                <Clock seconds={desk.attempt.seconds} rate={desk.attempt.paused ? 0 : 1} />
              )}
              <span class="muted">par {shown.par_minutes} min</span>
            </button>
            <Confirm label="Discard" question="Close this attempt with no grade?" onYes={discard}>
              What you wrote is kept with your past attempts.
            </Confirm>
            <Confirm label="Give up" question="Give up, and see the solution?" onYes={giveUp}>
              It is graded again, so the kata comes back soon. What you wrote is kept.
            </Confirm>
          </>
        )}
        {problem && draft.file && <JudgeButtons judge={judge} onRun={run} onSubmit={submit} isMain={isOpen} />}
        {isDone && (
          <button class="button primary" onClick={() => void goOnFrom(kata)}>
            Next task <Icon name="arrow" />
          </button>
        )}
      </div>
      <Split
        label="Size of the statement"
        direction="row"
        share={46}
        narrowShare={isOpen && ["", "hints"].includes(chosen) ? 34 : 58}
      >
        <section class="pane" aria-label="About the kata">
          <Tabs label="About the kata" tabs={tabs} chosen={chosen} onChoose={show}>
            {chosen === "" && problem && (
              <div class="stack">
                <Problem of={problem} />
                {problem.complexity && (
                  <section>
                    <h2 class="label">Target</h2>
                    <p>{problem.complexity}</p>
                  </section>
                )}
              </div>
            )}
            {chosen === "" && "url" in shown && (
              <Empty icon="external" title="Solve this one on LeetCode">
                <p>kata cannot judge it, but schedules it. Paste your solution here to keep it, and grade yourself.</p>
                <OutsideLink href={shown.url}>Open the problem</OutsideLink>
                {isOpen && <Grades onGrade={grade} />}
              </Empty>
            )}
            {chosen === "hints" && <Hints desk={desk} refresh={refresh} />}
            {chosen === "solution" && <Solution key={isOpen} desk={desk} draft={draft} refresh={refresh} />}
            {chosen === "trace" && problem && (
              <Trace kata={kata} form={problem.form} input={params.get("input")} draft={draft} onLine={setLitLine} />
            )}
            {chosen === "history" && <History desk={desk} refresh={refresh} />}
            {chosen === "result" && (
              <Outcome
                desk={desk}
                review={review}
                isBundled={problem !== null}
                onGrade={grade}
                onRewrite={() => start()}
              />
            )}
          </Tabs>
        </section>
        {!draft.file ? (
          <Gate shown={shown} desk={desk} draft={draft} onStart={start} />
        ) : !problem ? (
          editor
        ) : (
          <Split label="Size of the editor" direction="column" share={60}>
            {editor}
            <Console form={problem.form} judge={judge} inputs={inputs} onTrace={trace} />
          </Split>
        )}
      </Split>
    </div>
  );
}
