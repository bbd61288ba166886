import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { kept, useStore } from "../store";

const [LEAST, MOST, STEP] = [12, 88, 4];
const NARROW = matchMedia("(max-width: 860px)");

interface Props {
  label: string;
  /** A row becomes a column in a narrow window. */
  direction: "row" | "column";
  /** The first pane's share in percent, until the user drags it. */
  share: number;
  /** The same in a narrow window, if it differs. */
  narrowShare?: number;
  children: [ComponentChildren, ComponentChildren];
}

export function Split({ label, direction, share, narrowShare = share, children: [first, second] }: Props): VNode {
  const [isNarrow, setNarrow] = useState(NARROW.matches);
  useEffect(() => {
    const listener = () => setNarrow(NARROW.matches);
    NARROW.addEventListener("change", listener);
    return () => NARROW.removeEventListener("change", listener);
  }, []);
  const isRow = direction === "row" && !isNarrow;
  const usual = isNarrow ? narrowShare : share;
  const store = kept(`split:${label}:${isRow}:${usual}`, usual);
  const size = useStore(store);
  const resize = (to: number) => store.set(Math.min(MOST, Math.max(LEAST, to)));

  const onPointerMove = (event: PointerEvent) => {
    const handle = event.currentTarget as HTMLElement;
    const box = handle.parentElement?.getBoundingClientRect();
    if (!box || !handle.hasPointerCapture(event.pointerId)) return;
    resize(100 * (isRow ? (event.clientX - box.left) / box.width : (event.clientY - box.top) / box.height));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = { ArrowLeft: -STEP, ArrowUp: -STEP, ArrowRight: STEP, ArrowDown: STEP }[event.key];
    if (step) resize(size + step);
  };
  const tracks = `minmax(0, ${size}fr) auto minmax(0, ${100 - size}fr)`;
  return (
    <div
      class="split"
      style={
        isRow
          ? { gridTemplateColumns: tracks, gridTemplateRows: "100%" }
          : { gridTemplateRows: tracks, gridTemplateColumns: "100%" }
      }
    >
      {first}
      <div
        role="separator"
        tabIndex={0}
        aria-label={label}
        aria-orientation={isRow ? "vertical" : "horizontal"}
        aria-valuenow={Math.round(size)}
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={onPointerMove}
        onKeyDown={onKeyDown}
      />
      {second}
    </div>
  );
}
