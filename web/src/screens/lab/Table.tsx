// A game's table, filled one heap at a time.
import type { VNode } from "preact";
import type { Cell } from "../../api/answers.gen";
import { useAnswer } from "../../api/useAnswer";
import { Trouble } from "../../parts/Empty";
import { Stepper } from "../../parts/Stepper";
import { capital } from "../../words";
import { Entry } from "./Entry";

const entryText = ({ value }: Cell) => (typeof value === "boolean" ? (value ? "W" : "L") : String(value));

interface Props {
  rules: string;
  upto: string;
  grundy: boolean;
  step: number;
  onStep: (step: number) => void;
  onUpto: (upto: string) => void;
}

export function Table({ rules, upto, grundy, step: wished, onStep, onUpto }: Props): VNode {
  const heap = /^\s*\d{1,9}\s*$/.test(upto) ? Number(upto) : null;
  const { answer, refusal } = useAnswer("GET game-table", heap === null ? null : { rules, heap, grundy }, "never");
  const at = Math.min(Math.max(0, Math.floor(wished) || 0), (answer?.steps.length ?? 1) - 1);
  const step = answer?.steps[at];
  const landings =
    step?.tries.flatMap(({ take, lands, split }) =>
      (split ? [lands, split] : [lands]).map((cell) => ({ take, to: cell.at })),
    ) ?? [];
  return (
    <div class="stack">
      {heap === null && <Trouble text="the last heap must be a whole number" />}
      {refusal && <Trouble text={refusal.message} />}
      {answer && step && (
        <>
          <p>{answer.legend}</p>
          <Stepper at={at} last={answer.steps.length - 1} text={`Heap ${at}`} onMove={onStep} />
          <div class="cells large">
            {answer.table.map((cell, size) => {
              const takes = [...new Set(landings.filter(({ to }) => to === size).map(({ take }) => `−${take}`))];
              return (
                <span
                  key={size}
                  class={`cell ${size > at ? "ghost" : cell.value ? "" : "losing"} ${takes.length > 0 ? "pointed" : ""}`}
                >
                  <small>{size}</small>
                  {size === at ? <mark>{entryText(cell)}</mark> : <span>{size < at && entryText(cell)}</span>}
                  <b>{takes.slice(0, 2).join(" ")}</b>
                </span>
              );
            })}
          </div>
          <p class="callout" role="status">
            {capital(step.reason)}.
          </p>
          <ul class="scalars" aria-label="The moves that were tried">
            {step.tries.map(({ take, lands, split }) => (
              <li>
                <span class="muted">take {take} → </span>
                {(split ? [lands, split] : [lands])
                  .map((cell) => `${String(cell.at)} (${entryText(cell)})`)
                  .join(" + ")}
              </li>
            ))}
          </ul>
        </>
      )}
      <Entry label="Last heap" value={upto} action="Fill" onEnter={onUpto} />
    </div>
  );
}
