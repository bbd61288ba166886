import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Traced } from "../api/answers.gen";
import { cut, written } from "../draw/values";

const DEEPEST_DRAWN = 14;

/** Every call of the run. What one returns shows once it has ended. */
export function CallTree({
  traced: { calls, steps },
  at,
  onMove,
}: {
  traced: Traced;
  at: number;
  onMove: (to: number) => void;
}): VNode {
  const list = useRef<HTMLOListElement>(null);
  const current = steps.at(at)?.call;
  useEffect(() => {
    const row = list.current?.querySelector<HTMLElement>("[aria-current=step]");
    if (row) list.current?.scrollTo({ top: row.offsetTop - list.current.clientHeight / 2 });
  }, [current]);
  return (
    <ol class="call-tree" ref={list}>
      {calls.map((call, index) => (
        <li key={index} class={call.first_step > at ? "ahead" : ""}>
          {Array.from({ length: Math.min(call.depth - 1, DEEPEST_DRAWN) }, () => (
            <span class="stem" />
          ))}
          <button
            aria-current={index === current && "step"}
            tabIndex={index === (current ?? 0) ? 0 : -1}
            onClick={() => onMove(call.first_step)}
          >
            {call.function}(
            {Object.values(call.arguments)
              .map((value) => cut(written(value), 20))
              .join(", ")}
            )
            {"returned" in call && (call.end ?? Infinity) <= at && (
              <strong> → {cut(written(call.returned), 30)}</strong>
            )}
          </button>
        </li>
      ))}
    </ol>
  );
}
