import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { session } from "../../api/client";
import { useAnswer } from "../../api/useAnswer";
import { blockPath, useTitle } from "../../navigation";
import { Waiting } from "../../parts/Empty";
import { percent, titleOf } from "../../words";
import { NODE, type Placed, layOut } from "./layout";

export function BlockMap(): VNode {
  const asked = useAnswer("GET blocks", {});
  const [lit, setLit] = useState<string>();
  useTitle("Blocks");
  if (!asked.answer) return <Waiting on={[asked]} isPage />;
  const { blocks } = asked.answer;
  const { lanes, width, height } = layOut(blocks, session.value?.areas ?? []);
  const places = new Map(lanes.flatMap(({ placed }) => placed.map((it) => [it.block.id, it])));
  const edges = [...places.values()].flatMap((to) =>
    to.block.needs.flatMap((need) => places.get(need) ?? []).map((from) => [from, to]),
  );
  const met = blocks.filter(({ members }) => members.some((kata) => kata.is_met)).length;

  const edge = ([from, to]: Placed[]) => {
    const [x1, y1, x2, y2] = [from.x + NODE.width, from.y + NODE.height / 2, to.x, to.y + NODE.height / 2];
    const kind = [from.block.id, to.block.id].includes(lit ?? "")
      ? "lit"
      : from.block.area === to.block.area
        ? ""
        : "far";
    return <path class={kind} d={`M${x1} ${y1}C${x1 + 26} ${y1} ${x2 - 26} ${y2} ${x2} ${y2}`} />;
  };
  const node = ({ block: { id, title, mastery, members, needs }, x, y }: Placed) => {
    const count = members.filter((kata) => kata.is_met).length;
    const after =
      needs.length > 0 ? `. Builds on ${needs.map((need) => places.get(need)?.block.title).join(" and ")}` : "";
    return (
      <Link
        key={id}
        href={blockPath(id)}
        class={`block ${count > 0 ? "met" : ""}`}
        title={title + after}
        style={{
          left: `${x}px`,
          top: `${y}px`,
          width: `${NODE.width}px`,
          height: `${NODE.height}px`,
          "--mastery": percent(mastery),
        }}
        onPointerEnter={() => setLit(id)}
        onPointerLeave={() => setLit(undefined)}
        onFocus={() => setLit(id)}
      >
        <span>{title}</span>
        <small>
          {count}/{members.length}
          {count > 0 && ` · ${percent(mastery)}`}
        </small>
      </Link>
    );
  };
  return (
    <div class="page wide">
      <header>
        <h1>Blocks</h1>
        <p class="muted">
          A block is a technique, and builds on those to its left. You have met {met === 0 ? "none" : met} of{" "}
          {blocks.length}
          {met === 0
            ? " yet: any at the left edge is a good start."
            : ". Each shows its katas met, and fills with your mastery."}
        </p>
      </header>
      <div class="card flush scrolls">
        <div class="map" style={{ minWidth: `${width}px`, height: `${height}px` }}>
          <svg width={width} height={height} aria-hidden="true">
            {edges.map(edge)}
          </svg>
          {lanes.map((lane) => (
            <section key={lane.area}>
              <h2 class="lane label" style={{ top: `${lane.y}px`, height: `${lane.height}px` }}>
                <span>{titleOf(lane.area)}</span>
              </h2>
              {lane.placed.map(node)}
            </section>
          ))}
        </div>
      </div>
    </div>
  );
}
