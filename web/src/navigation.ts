import { useEffect } from "preact/hooks";
import { navigate } from "wouter-preact/use-browser-location";
import type { Task, Today } from "./api/answers.gen";
import { attempt, call } from "./api/client";

export { navigate };

export const kataPath = (kata: string, tab = ""): string => `/kata/${encodeURIComponent(kata)}${tab && `/${tab}`}`;
const cardPath = (kata: string): string => `/card/${encodeURIComponent(kata)}`;
export const blockPath = (block: string): string => `/blocks/${encodeURIComponent(block)}`;

/** Starts the clock and opens the workbench, unless a lesson is to be offered first. */
export async function write(kata: string): Promise<void> {
  const desk = await attempt(call("GET desk", { kata }));
  if (desk && (desk.new_block || (await attempt(call("POST start", { kata }))))) navigate(kataPath(kata));
}

export async function begin(task: Task): Promise<void> {
  if (task.mode === "card") navigate(cardPath(task.kata));
  else await write(task.kata);
}

/** Without a goal, reviews that did not fit into the day come once it is done. */
export const tasksOf = (today: Today): Task[] =>
  today.tasks.length > 0 || today.day_kind !== "due" ? today.tasks : [...today.due, ...today.cards];

/** The day is planned anew after each task, since that may have taken longer or shorter. */
export async function goOnFrom(kata: string): Promise<void> {
  const today = await attempt(call("GET today", {}));
  const next = today && tasksOf(today).find((task) => task.kata !== kata);
  if (next) await begin(next);
  else if (today) navigate("/");
}

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? `${title} · kata` : "kata";
  }, [title]);
}
