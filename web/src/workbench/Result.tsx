// A verdict, and all that a failure has to teach.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Failure, Form, Report, Tried, Verdict } from "../api/answers.gen";
import { useAnswer } from "../api/useAnswer";
import { Case, Fact } from "../draw/Case";
import { cut } from "../draw/values";
import { Trouble } from "../parts/Empty";
import { Icon } from "../parts/Icon";
import { Inline } from "../parts/Markdown";
import { VERDICTS, capital, counted } from "../words";
import type { Judgement } from "./useJudge";

const MOST_PRINTED = 20_000;

export interface Actions {
  onTrace?: (input: unknown[]) => void;
  onKeep?: (input: unknown[]) => void;
  canKeep?: (input: unknown[]) => boolean;
}

export function Result({ form, of, actions }: { form: Form; of: Judgement; actions: Actions }): VNode {
  if ("total" in of) {
    return (
      <div class="stack tight">
        <Checked form={form} report={of} actions={actions} />
        {"error" in of && of.error && <Trouble text={of.error.message} />}
      </div>
    );
  }
  if (of.verdict && of.failure) return <NotRun verdict={of.verdict} failure={of.failure} />;
  return <Runs form={form} cases={of.cases} onTrace={actions.onTrace} />;
}

export function Headline({
  verdict,
  title,
  children,
}: {
  verdict: Verdict;
  title?: string;
  children?: ComponentChildren;
}): VNode {
  const isGood = verdict === "accepted";
  return (
    <div class="row">
      <h2 class={`verdict ${isGood ? "good" : "bad"}`}>
        <Icon name={isGood ? "check" : "cross"} /> {title ?? VERDICTS[verdict]}
      </h2>
      {children}
    </div>
  );
}

export function NotRun({ verdict, failure }: { verdict: Verdict; failure: Failure }): VNode {
  return (
    <div class="stack tight">
      <Headline verdict={verdict} />
      <Words failure={failure} />
      <dl class="facts">
        <Prints of={failure} />
      </dl>
    </div>
  );
}

function Checked({ form, report, actions }: { form: Form; report: Report; actions: Actions }): VNode {
  const { verdict, failure, target, passed, total } = report;
  if (!failure) {
    return (
      <>
        <Headline verdict={verdict}>
          <span class="muted">
            {counted(passed, "case")}
            {report.whole_domain && ": every input that is possible"}
          </span>
        </Headline>
        {target?.met === true && <p class="muted">On target: {target.why}.</p>}
        {target?.met === false && (
          <p class="callout warn">
            <Icon name="alert" /> Off target: it {target.why}.
          </p>
        )}
      </>
    );
  }
  const { input } = failure;
  if (!input) return <NotRun verdict={verdict} failure={failure} />;
  return (
    <>
      <Headline verdict={verdict}>
        <span class="muted grow">
          passed {passed.toLocaleString("en")} of {counted(total, "case")}
        </span>
        {actions.canKeep?.(input) && (
          <button class="button quiet" onClick={() => actions.onKeep?.(input)}>
            <Icon name="plus" /> Add to inputs
          </button>
        )}
        <TraceButton input={input} onTrace={actions.onTrace} />
      </Headline>
      <Failed form={form} failure={failure} />
    </>
  );
}

function TraceButton({ input, onTrace }: { input: unknown[] } & Actions): VNode | undefined {
  return (
    onTrace && (
      <button class="button" onClick={() => onTrace(input)}>
        <Icon name="steps" /> Trace it
      </button>
    )
  );
}

function Runs({ form, cases, onTrace }: { form: Form; cases: Tried[] } & Actions): VNode {
  const firstFailed = cases.findIndex(({ passed }) => !passed);
  const [index, setIndex] = useState(Math.max(0, firstFailed));
  const passed = cases.filter((tried) => tried.passed).length;
  const chosen = cases.at(index);
  return (
    <div class="stack tight">
      <Headline
        verdict={cases[firstFailed]?.verdict ?? "accepted"}
        title={`${passed} of ${counted(cases.length, "input")} right`}
      >
        <span class="row tight grow">
          {cases.map((tried, at) => (
            <button
              key={at}
              class="chip"
              aria-pressed={at === index}
              aria-label={`Input ${at + 1}: ${VERDICTS[tried.verdict]}`}
              onClick={() => setIndex(at)}
            >
              <span class={tried.passed ? "good" : "bad"}>
                <Icon name={tried.passed ? "check" : "cross"} />
              </span>
              {at + 1}
            </button>
          ))}
        </span>
        {chosen && <TraceButton input={chosen.input} onTrace={onTrace} />}
      </Headline>
      {chosen && <TriedCase form={form} tried={chosen} />}
    </div>
  );
}

export function TriedCase({ form, tried }: { form: Form; tried: Tried }): VNode {
  if (tried.failure) return <Failed form={form} failure={tried.failure} />;
  return (
    <Case form={form} input={tried.input} expected={tried.expected} actual={tried.actual}>
      <Prints of={tried} />
    </Case>
  );
}

function Failed({ form, failure }: { form: Form; failure: Failure }): VNode {
  const { input, expected, actual, insight, reason } = failure;
  return (
    <>
      <Words failure={failure} />
      <Case form={form} input={input ?? []} expected={expected} actual={actual ?? undefined} isWrong>
        {insight && <Fact name="why">{capital(insight)}</Fact>}
        {reason && (
          <Fact name="edge case">
            <strong>{capital(failure.case ?? "")}.</strong> <Inline text={reason} />
          </Fact>
        )}
        <Prints of={failure} />
      </Case>
    </>
  );
}

function Words({ failure: { words, notes } }: { failure: Failure }): VNode {
  const workspace = useAnswer("GET config", words ? {} : null, "never").answer?.workspace;
  const short = workspace ? words.replaceAll(`${workspace}/`, "").replaceAll(`${workspace}\\`, "") : words;
  return (
    <>
      {words && (
        <pre class="words" tabIndex={0}>
          {cut(short, MOST_PRINTED)}
        </pre>
      )}
      {notes.map((note) => (
        <p key={note} class="muted">
          <Inline text={note} />
        </p>
      ))}
    </>
  );
}

function Prints({ of: { stdout, stderr } }: { of: Failure | Tried }): VNode {
  const prints = Object.entries({ printed: stdout, stderr }).filter(([, text]) => text);
  return (
    <>
      {prints.map(([name, text]) => (
        <Fact key={name} name={name}>
          <pre tabIndex={0}>{cut(text, MOST_PRINTED)}</pre>
        </Fact>
      ))}
    </>
  );
}
