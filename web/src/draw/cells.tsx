// Lists and grids as boxes, with the index variables that point into them.
import type { VNode } from "preact";
import { type Marks, cellText, itemsOf } from "./values";

/** The names that point at an index. */
export type Pointers = (index: number) => string[];

const MOST_CELLS = 100;
const NONE: Pointers = () => [];

interface CellsProps {
  items: unknown[];
  marks?: Marks;
  pointers?: Pointers;
}

export function Cells({ items, marks, pointers = NONE }: CellsProps): VNode {
  // Of a long list, the part around its first mark.
  const focus = items.length > MOST_CELLS ? items.findIndex((_, index) => marks?.(index)) : 0;
  const [from, most] = [Math.max(0, focus - 5), items.length > MOST_CELLS ? 20 : MOST_CELLS];
  const shown = items.slice(from, from + most);
  const ghost = (index: number) =>
    pointers(index).length > 0 && <Cell index={index} names={pointers(index)} kind="ghost" text="" />;
  return (
    <div class="cells">
      {ghost(-1)}
      {from > 0 && <span class="gap">…</span>}
      {shown.map((item, offset) => (
        <Cell
          key={offset}
          index={from + offset}
          names={pointers(from + offset)}
          kind={marks?.(from + offset) ? "marked" : ""}
          text={cellText(item)}
        />
      ))}
      {items.length === 0 && <span class="gap">empty</span>}
      {from + most < items.length ? (
        <span class="gap">… {items.length.toLocaleString("en")} in all</span>
      ) : (
        ghost(items.length)
      )}
    </div>
  );
}

function Cell({ index, names, kind, text }: { index: number; names: string[]; kind: string; text: string }): VNode {
  return (
    <span class={`cell ${kind} ${names.length > 0 ? "pointed" : ""}`}>
      <small>{index}</small>
      {kind === "marked" ? <mark>{text}</mark> : <span>{text}</span>}
      {names.map((name) => (
        <b key={name}>{name}</b>
      ))}
    </span>
  );
}

interface GridProps {
  rows: unknown[];
  marks?: Marks;
  pointers?: [Pointers, Pointers];
}

export function fitsGrid(rows: unknown[]): boolean {
  const widths = rows.map((row) => (Array.isArray(row) ? row.length : Infinity));
  return rows.length <= 30 && widths.some((width) => width > 0) && widths.every((width) => width <= 30);
}

export function Grid({ rows, marks, pointers: [down, across] = [NONE, NONE] }: GridProps): VNode {
  const columns = Array.from({ length: Math.max(...rows.map((row) => itemsOf(row).length)) }, (_, column) => column);
  // With several pairs of indexes, most of their crossings mean nothing.
  const pointed = [
    rows.map((_, row) => row).filter((row) => down(row).length > 0),
    columns.filter((column) => across(column).length > 0),
  ];
  const isCrossing = (row: number, column: number) => pointed.join(";") === `${row};${column}`;
  const heading = (names: string[], index: number) => (
    <>
      {names.map((name) => (
        <b key={name}>{name} </b>
      ))}
      {index}
    </>
  );
  return (
    <table class="grid">
      <tbody>
        <tr>
          <td class="corner" />
          {columns.map((column) => (
            <th key={column} scope="col">
              {heading(across(column), column)}
            </th>
          ))}
        </tr>
        {rows.map((row, index) => (
          <tr key={index}>
            <th scope="row">{heading(down(index), index)}</th>
            {itemsOf(row).map((item, column) => (
              <td
                key={column}
                class={`${isCrossing(index, column) ? "pointed" : ""} ${[0, "0", ".", false].includes(item as string) ? "blank" : ""}`}
              >
                {marks?.(index, column) ? <mark>{cellText(item)}</mark> : cellText(item)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
