import type { Form } from "../api/answers.gen";

/** As LeetCode writes it. */
export const written = (value: unknown): string => JSON.stringify(value) ?? "null";

export const cut = (text: string, most: number): string => (text.length > most ? `${text.slice(0, most - 1)}…` : text);

export const isList = (value: unknown): value is unknown[] => Array.isArray(value);

export const itemsOf = (value: unknown): unknown[] => (isList(value) ? value : []);

export const isSame = (one: unknown, other: unknown): boolean => written(one) === written(other);

/** In a cell, a string needs no quotes unless it would be invisible. */
export const cellText = (value: unknown): string =>
  cut(typeof value === "string" && /^[^\p{C}\s]+$/u.test(value) ? value : written(value), 24);

export const callText = (name: unknown, args: unknown): string =>
  `${String(name)}(${itemsOf(args).map(written).join(", ")})`;

/** What the parts of an input are called. */
export const inputNames = (form: Form): string[] =>
  form.is_class ? ["calls", "arguments"] : form.params.map(({ name }) => name);

/** Whether the item at an index, or at a row and a column, is to be marked. */
export type Marks = (index: number, column?: number) => boolean;

/** The items of one answer that another lacks: at the same place, or anywhere if the order is free. */
export function differences(answer: unknown, other: unknown, form: Form): Marks {
  const [ours, theirs] = [answer, other].map((value) => (typeof value === "string" ? [...value] : itemsOf(value)));
  const key = (item: unknown) =>
    form.any_order.includes(2) && isList(item) ? item.map(written).sort().join() : written(item);
  if (form.any_valid) return () => false;
  if (!form.any_order.includes(1)) {
    const differ = (a: unknown, b: unknown) =>
      form.answer.type.startsWith("float") && typeof a === "number" && typeof b === "number"
        ? Math.abs(a - b) > 1e-5 * Math.max(1, Math.abs(b))
        : b === undefined || key(a) !== key(b);
    return (index, column) =>
      column === undefined
        ? differ(ours[index], theirs[index])
        : differ(itemsOf(ours[index])[column], itemsOf(theirs[index])[column]);
  }
  const spare = new Map<string, number>();
  const count = (item: unknown, change: number) =>
    spare.set(key(item), (spare.get(key(item)) ?? 0) + change).get(key(item)) ?? 0;
  theirs.forEach((item) => count(item, 1));
  const unmatched = ours.map((item) => count(item, -1) < 0);
  return (index) => unmatched[index];
}
