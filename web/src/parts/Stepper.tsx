import type { VNode } from "preact";
import { useKeys } from "../keys";
import { Icon, type IconName } from "./Icon";

interface Props {
  at: number;
  last: number;
  /** Where that is, in words. */
  text: string;
  onMove: (to: number) => void;
}

/** A slider with buttons, also on the left and right arrows, Home and End. */
export function Stepper({ at, last, text, onMove }: Props): VNode {
  const moves: [key: string, label: string, icon: IconName, to: number][] = [
    ["Home", "First step", "first", 0],
    ["ArrowLeft", "Previous step", "previous", Math.max(0, at - 1)],
    ["ArrowRight", "Next step", "next", Math.min(last, at + 1)],
    ["End", "Last step", "last", last],
  ];
  useKeys(Object.fromEntries(moves.map(([key, , , to]) => [key, () => onMove(to)])));
  return (
    <div class="stepper">
      {moves.map(([key, label, icon, to]) => (
        <button key={key} class="button square" aria-label={label} title={label} onClick={() => onMove(to)}>
          <Icon name={icon} />
        </button>
      ))}
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={text}
        min={0}
        max={last}
        value={at}
        onInput={(event) => onMove(event.currentTarget.valueAsNumber)}
      />
      <span class="muted">{text}</span>
    </div>
  );
}
