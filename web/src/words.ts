import type { Grade, Mode, Verdict } from "./api/answers.gen";

export const GRADES: Grade[] = ["again", "hard", "good", "easy"];

export const MODES: Record<Mode, string> = { new: "New", write: "Rewrite", card: "Card" };

export const VERDICTS: Record<Verdict, string> = {
  accepted: "Accepted",
  wrong_answer: "Wrong answer",
  time_limit: "Time limit exceeded",
  memory_limit: "Memory limit exceeded",
  output_limit: "Output limit exceeded",
  runtime_error: "Runtime error",
  compile_error: "Compile error",
};

const NAMES: Record<string, string> = {
  dp: "Dynamic programming",
  blind75: "Blind 75",
  grind75: "Grind 75",
  grind169: "Grind 169",
  hot100: "Top 100 Liked",
  leetcode75: "LeetCode 75",
  neetcode150: "NeetCode 150",
  neetcode250: "NeetCode 250",
  top150: "Top Interview 150",
};

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Of a set or an area. */
export const titleOf = (name: string): string => (Object.hasOwn(NAMES, name) ? NAMES[name] : capital(name));

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export function clockText(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

// A day has no zone, so all of these work in UTC.
const DAY = 86_400_000;

export const daysBetween = (from: string, to: string): number => Math.round((Date.parse(to) - Date.parse(from)) / DAY);

export const plusDays = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);

export const dayText = (day: string, parts: Intl.DateTimeFormatOptions = { day: "numeric", month: "short" }): string =>
  new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

export const weekdayText = (day: string): string => dayText(day, { weekday: "short", day: "numeric", month: "short" });

export const momentText = (moment: string): string =>
  new Date(moment).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
