// Under the editor: the inputs to run, and what came of the last run or check.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Form, Statement } from "../api/answers.gen";
import { Refusal } from "../api/client";
import { inputNames, written } from "../draw/values";
import { MOD } from "../keys";
import { Empty, Trouble } from "../parts/Empty";
import { Icon } from "../parts/Icon";
import { Tabs } from "../parts/Tabs";
import { type Store, kept, useStore } from "../store";
import { type Actions, Result } from "./Result";
import type { Judge } from "./useJudge";

/** For each input, the text of each of its parts. */
type Inputs = Store<string[][]>;

const LONGEST_KEPT = 10_000;

export const useInputs = (kata: string, problem: Statement | null): Inputs =>
  kept(`inputs:${kata}`, problem?.examples.map(({ input }) => input.map(written)) ?? [], sessionStorage);

export const inputText = (form: Form, values: string[]): string =>
  inputNames(form)
    .map((name, index) => `${name} = ${values[index] ?? ""}`)
    .join(", ");

interface Props {
  form: Form;
  judge: Judge;
  /** An interview has neither of these. */
  inputs?: Inputs;
  onTrace?: Actions["onTrace"];
}

export function Console({ form, judge, inputs, onTrace }: Props): VNode {
  const [tab, setTab] = useState(inputs ? "inputs" : "result");
  const [index, setIndex] = useState(0);
  const { activity, result } = judge;
  useEffect(() => {
    if (activity ?? result) setTab("result");
  }, [activity, result]);

  const onKeep = (input: unknown[]) => {
    if (!inputs) return;
    const others = inputs.value.filter((values) => values.join() !== input.map(written).join());
    inputs.set([...others, input.map(written)]);
    setIndex(others.length);
    setTab("inputs");
  };
  const canKeep = (input: unknown[]) => inputs !== undefined && written(input).length <= LONGEST_KEPT;

  return (
    <section class="pane console" aria-label="Inputs and results">
      <Tabs
        label="Inputs and results"
        tabs={
          inputs
            ? [
                ["inputs", "Inputs"],
                ["result", "Verdict"],
              ]
            : [["result", "Verdict"]]
        }
        chosen={tab}
        onChoose={setTab}
      >
        {tab === "inputs" && inputs ? (
          <InputEditor form={form} inputs={inputs} index={index} onChoose={setIndex} />
        ) : (
          <div aria-live="polite">
            {activity ? (
              <p class="row">
                <span class="spinner" /> {activity}…
                <button class="button" onClick={judge.cancel}>
                  Cancel
                </button>
                <span class="muted late">The first check in a compiled language also builds its runtime.</span>
              </p>
            ) : result instanceof Refusal ? (
              result.kind === "cancelled" ? (
                <p class="muted">Cancelled.</p>
              ) : (
                <Trouble text={result.message} />
              )
            ) : result ? (
              <Result form={form} of={result} actions={{ onTrace, onKeep, canKeep }} />
            ) : (
              <Empty icon="play" title="Nothing has run yet">
                <p>
                  Run (<kbd>{MOD} '</kbd>) tries {inputs ? "your inputs" : "the examples"}, and is free. Submit (
                  <kbd>{MOD} ↵</kbd>) tries every case.
                </p>
              </Empty>
            )}
          </div>
        )}
      </Tabs>
    </section>
  );
}

function InputEditor({
  form,
  inputs,
  index,
  onChoose,
}: {
  form: Form;
  inputs: Inputs;
  index: number;
  onChoose: (index: number) => void;
}): VNode {
  const all = useStore(inputs);
  const values = all[index] as string[] | undefined;
  const change = (to: string[][], chosen: number) => {
    inputs.set(to);
    onChoose(chosen);
  };
  return (
    <div class="stack tight">
      <div class="row tight">
        {all.map((_, at) => (
          <button key={at} class="chip" aria-pressed={at === index} onClick={() => onChoose(at)}>
            Input {at + 1}
          </button>
        ))}
        <button class="chip" onClick={() => change([...all, values ?? inputNames(form).map(() => "")], all.length)}>
          <Icon name="plus" /> Add
        </button>
        <span class="grow" />
        {all.length > 1 && (
          <button class="button quiet" onClick={() => change(all.toSpliced(index, 1), Math.max(0, index - 1))}>
            Remove
          </button>
        )}
      </div>
      {values &&
        inputNames(form).map((name, part) => (
          <label key={name} class="field beside">
            <code>{name}</code>
            <textarea
              class="mono"
              aria-label={name}
              rows={1}
              spellcheck={false}
              value={values[part]}
              onInput={(event) => inputs.set(all.with(index, values.with(part, event.currentTarget.value)))}
            />
          </label>
        ))}
    </div>
  );
}
