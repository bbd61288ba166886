// Stepping through a run of the draft.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Form, Traced } from "../api/answers.gen";
import { Refusal, asRefusal, call } from "../api/client";
import type { Drafting } from "../draft/DraftEditor";
import { cut, written } from "../draw/values";
import { useKeys } from "../keys";
import { Empty, Trouble } from "../parts/Empty";
import { Icon } from "../parts/Icon";
import { Stepper } from "../parts/Stepper";
import { Headline, NotRun, TriedCase } from "../workbench/Result";
import { CallTree } from "./CallTree";
import { backOver, out, over } from "./recording";
import { Variables } from "./Variables";

const ORIGINS = { given: "", failure: ", the smallest input that fails", example: ", the first example" };

interface Props {
  kata: string;
  form: Form;
  /** Without one: the smallest that fails, else the first example. */
  input: string | null;
  draft: Drafting;
  onLine: (line: number | undefined) => void;
}

export function Trace({ kata, form, input, draft: { file, sync, text }, onLine }: Props): VNode {
  const [result, setResult] = useState<Traced | Refusal | null>(null);
  const [round, setRound] = useState(0);
  const hasDraft = Boolean(file);
  useEffect(() => {
    if (!hasDraft) return;
    const recording = new AbortController();
    const { signal } = recording;
    setResult(null);
    void sync
      .flush()
      .then(() => call("POST trace", { kata, inputs: input ? [input] : [] }, { signal }))
      .catch(asRefusal)
      .then((it) => signal.aborted || setResult(it));
    return () => recording.abort();
  }, [kata, input, sync, hasDraft, round]);

  if (!hasDraft) {
    return (
      <Empty icon="steps" title="Nothing to trace yet">
        <p>Once you have written some code, step through it here with its data drawn.</p>
      </Empty>
    );
  }
  if (!result) {
    return (
      <p class="row" role="status">
        <span class="spinner" /> Recording…
      </p>
    );
  }
  const again = (
    <button class="button" onClick={() => setRound(round + 1)}>
      Trace again
    </button>
  );
  if (result instanceof Refusal || (result.verdict && result.failure)) {
    return (
      <div class="stack">
        {result instanceof Refusal ? (
          <Trouble text={result.message} />
        ) : (
          result.verdict && result.failure && <NotRun verdict={result.verdict} failure={result.failure} />
        )}
        <p>{again}</p>
      </div>
    );
  }
  const isStale = result.source !== text;
  return (
    <div class="stack tight">
      {isStale && (
        <p class="callout warn">
          <Icon name="info" />
          <span class="grow">The code has changed since this was recorded.</span>
          {again}
        </p>
      )}
      <Player traced={result} form={form} onLine={isStale ? undefined : onLine} />
    </div>
  );
}

function Player({ traced, form, onLine }: { traced: Traced; form: Form; onLine?: Props["onLine"] }): VNode {
  const { steps, calls, result, input, origin } = traced;
  const [at, setAt] = useState(0);
  const step = steps.at(at);
  const [stepOver, stepOut] = [() => setAt(over(traced, at)), () => setAt(out(traced, at))];
  useKeys({ ArrowDown: stepOver, ArrowUp: () => setAt(backOver(traced, at)), o: stepOut });
  useEffect(() => {
    onLine?.(step?.line);
    return () => onLine?.(undefined);
  }, [step, onLine]);
  // So that the arrows step at once, unless the user has gone back to typing.
  const controls = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!document.activeElement?.closest(".editor")) controls.current?.focus();
  }, []);
  const printed = steps
    .slice(0, at + 1)
    .map((it) => it.printed)
    .join("");
  return (
    <>
      <div class="stuck-on-top" ref={controls} tabIndex={-1}>
        <Stepper
          at={at}
          last={steps.length}
          text={step ? `Step ${at + 1} of ${steps.length}` : "The end"}
          onMove={setAt}
        />
      </div>
      <p class="muted small">
        On <code>{cut(written(input), 80)}</code>
        {ORIGINS[origin]}. <kbd>←</kbd> <kbd>→</kbd> step, <kbd>↑</kbd> <kbd>↓</kbd> step over a call, <kbd>o</kbd>{" "}
        steps out.
      </p>
      {step ? (
        <>
          <p class="next-line">
            <span class="muted">
              {step.function}, before line {step.line}
            </span>
            <code>{traced.source.split("\n")[step.line - 1]?.trim()}</code>
          </p>
          <Variables traced={traced} at={at} />
          {printed && (
            <section>
              <h2 class="label">Printed so far</h2>
              <pre tabIndex={0}>{printed.slice(-2000)}</pre>
            </section>
          )}
        </>
      ) : result ? (
        <>
          <Headline verdict={result.verdict} title={result.passed ? "Right answer" : undefined} />
          <TriedCase form={form} tried={result} />
        </>
      ) : (
        <p class="callout warn">
          <Icon name="alert" /> The recording stops here, with the solution still running. If that is no endless loop,
          trace a smaller input.
        </p>
      )}
      {calls.length > 1 && (
        <section>
          <h2 class="label">Calls</h2>
          <CallTree traced={traced} at={at} onMove={setAt} />
        </section>
      )}
    </>
  );
}
