// A lane for each area, and each block to the right of all that it builds on.
import type { Block } from "../../api/answers.gen";

export const NODE = { width: 158, height: 52 };
const [GAP_X, GAP_Y, LANE_PADDING, TITLE_WIDTH] = [30, 8, 10, 112];

export interface Placed {
  block: Block;
  x: number;
  y: number;
}

export interface Layout {
  lanes: { area: string; y: number; height: number; placed: Placed[] }[];
  width: number;
  height: number;
}

/** The blocks come in the order of teaching, so what one needs has its depth already. */
export function layOut(blocks: Block[], areas: string[]): Layout {
  const depths = new Map<string, number>();
  for (const { id, needs } of blocks) depths.set(id, Math.max(0, ...needs.map((need) => (depths.get(need) ?? 0) + 1)));
  const x = (depth: number) => TITLE_WIDTH + depth * (NODE.width + GAP_X);
  let height = 0;
  const lanes = [...new Set([...areas, ...blocks.map(({ area }) => area)])].map((area) => {
    const [y, stacked] = [height, new Map<number, number>()];
    const placed = blocks
      .filter((block) => block.area === area)
      .map((block) => {
        const depth = depths.get(block.id) ?? 0;
        const row = stacked.get(depth) ?? 0;
        stacked.set(depth, row + 1);
        return { block, x: x(depth), y: y + LANE_PADDING + row * (NODE.height + GAP_Y) };
      });
    height += Math.max(1, ...stacked.values()) * (NODE.height + GAP_Y) - GAP_Y + 2 * LANE_PADDING;
    return { area, y, height: height - y, placed };
  });
  return { lanes, height, width: x(Math.max(...depths.values())) + NODE.width + 2 * LANE_PADDING };
}
