import { Store } from "./store";

export interface Toast {
  text: string;
  isError: boolean;
}

const SECONDS_SHOWN = 8;

export const toasts = new Store<Toast[]>([]);

export function dismiss(shown: Toast): void {
  toasts.set(toasts.value.filter((other) => other !== shown));
}

/** An error stays until it is dismissed. */
export function toast(text: string, isError = false): void {
  if (toasts.value.some((shown) => shown.text === text)) return;
  const shown = { text, isError };
  toasts.set([...toasts.value.slice(-3), shown]);
  if (!isError) setTimeout(() => dismiss(shown), SECONDS_SHOWN * 1000);
}
