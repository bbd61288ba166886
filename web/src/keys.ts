import { useEffect, useRef } from "preact/hooks";

export const MOD = navigator.userAgent.includes("Mac") ? "⌘" : "Ctrl";

/** What a focused control does with a plain key by itself. */
function isTaken({ key, target }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest("input, textarea, select, [contenteditable], [role=separator]")) return true;
  if (key === "Enter" || key === " ") return target.closest("button, a, summary") !== null;
  return key.length > 1 && target.closest("[role=tab]") !== null;
}

/** Keys are named as in `KeyboardEvent.key`. With `Mod-` before it, one works in the editor too. */
export function useKeys(actions: Record<string, (() => unknown) | false | undefined>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const hasMod = event.ctrlKey || event.metaKey;
      const action = latest.current[hasMod ? `Mod-${event.key}` : event.key];
      if (!action || event.altKey || document.querySelector("dialog[open]") || (!hasMod && isTaken(event))) return;
      event.preventDefault();
      event.stopPropagation();
      // A held key must not grade a run of cards, or submit over and over.
      if (!event.repeat || event.key.startsWith("Arrow")) action();
    };
    addEventListener("keydown", listener, true);
    return () => removeEventListener("keydown", listener, true);
  }, []);
}
