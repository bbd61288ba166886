// A game against the perfect opponent.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { MoveMade, Side } from "../../api/answers.gen";
import { useAnswer } from "../../api/useAnswer";
import { Select } from "../../parts/controls";
import { Trouble } from "../../parts/Empty";
import { Icon } from "../../parts/Icon";
import { Entry } from "./Entry";

const moveText = ({ take, heap, leaves }: MoveMade) => `${take} from ${heap}, leaving ${leaves.join(" + ")}`;

export function Play({
  rules,
  heaps,
  onHeaps,
}: {
  rules: string;
  heaps: string;
  onHeaps: (heaps: string) => void;
}): VNode {
  const [first, setFirst] = useState<Side>("player");
  const [moves, setMoves] = useState<string[]>([]);
  const { answer: board, refusal } = useAnswer("POST play", { rules, heaps, first, moves }, "never");
  const table = useRef<HTMLDivElement>(null);
  // The button that was pressed may be gone.
  useEffect(() => {
    if (document.activeElement === document.body) table.current?.querySelector("button")?.focus();
  }, [board]);
  const played = board?.moves.filter(({ by }) => by === "player").length;
  const restart = (side: Side) => {
    setFirst(side);
    setMoves([]);
  };
  return (
    <div class="stack" ref={table}>
      {refusal && <Trouble text={refusal.message} />}
      {board?.heaps.map((heap, index) => (
        <section key={index} class="heap" aria-label={`Heap ${index + 1}`}>
          <strong>{heap}</strong>
          <div class="stack tight">
            <div class="stones">
              {heap === 0 ? <span class="muted">empty</span> : Array.from({ length: heap }, () => <span />)}
            </div>
            <div class="row tight">
              {board.choices
                .filter((choice) => choice.index === index)
                .map(({ typed, take, leaves }) => (
                  <button key={typed} class="button" onClick={() => setMoves([...moves.slice(0, played), typed])}>
                    Take {take}
                    {leaves.length > 1 && `, leave ${leaves.join(" + ")}`}
                  </button>
                ))}
            </div>
          </div>
        </section>
      ))}
      {board?.winner && (
        <p class={`callout ${board.winner === "player" ? "good" : "warn"}`} role="status">
          <Icon name={board.winner === "player" ? "check" : "flag"} />
          <span class="grow">
            <strong>{board.winner === "player" ? "You win." : "kata wins."}</strong>{" "}
            {board.slip
              ? `You had a win until your move ${board.slip.number}: take ${moveText(board.slip.better)}, and it stays yours.`
              : board.winner === "kata" && "No move would have saved you."}
          </span>
          <button class="button" onClick={() => restart(first)}>
            Play again
          </button>
        </p>
      )}
      <ol class="lines" aria-label="Moves" aria-live="polite">
        {board?.moves.map(({ by, move }) => (
          <li>
            {by === "player" ? "You take" : "kata takes"} {moveText(move)}.
          </li>
        ))}
      </ol>
      <div class="row">
        <Entry
          label="Heaps"
          value={heaps}
          placeholder="5, 7, 9"
          action="Deal"
          onEnter={(to) => (to === heaps ? restart(first) : onHeaps(to))}
        />
        <Select
          label="Who begins"
          isBare
          value={first}
          options={[
            ["player", "You begin"],
            ["kata", "kata begins"],
          ]}
          onChoose={(side) => restart(side as Side)}
        />
      </div>
    </div>
  );
}
