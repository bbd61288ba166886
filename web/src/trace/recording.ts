// Moving through a recording, and what its steps have in common.
import type { Step, Traced } from "../api/answers.gen";

/** The next step that is in no call that this one's line makes. Past the last step is the end. */
export function over({ steps }: Traced, from: number): number {
  const next = steps.findIndex((step, index) => index > from && step.depth <= (steps[from]?.depth ?? 0));
  return next < 0 ? steps.length : next;
}

export const backOver = ({ steps }: Traced, from: number): number =>
  Math.max(
    0,
    steps.findLastIndex((step, index) => index < from && step.depth <= (steps[from]?.depth ?? 1)),
  );

export const out = ({ steps, calls }: Traced, from: number): number => calls[steps[from]?.call]?.end ?? steps.length;

/** The step before this one in the same call. */
export const previous = ({ steps }: Traced, at: number): Step | undefined =>
  steps.findLast((step, index) => index < at && step.call === steps[at].call);

/** The latest step of each call that is waiting for this one, the outermost first. */
export function callers({ steps, calls }: Traced, at: number): Step[] {
  const waiting = calls.flatMap(({ first_step, end }, call) =>
    call !== steps[at].call && first_step <= at && (end ?? Infinity) > at ? [call] : [],
  );
  return waiting.flatMap((call) => steps.findLast((step, index) => index < at && step.call === call) ?? []);
}
