import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

interface Props<T extends string> {
  label: string;
  tabs: [id: T, title: string][];
  chosen: T;
  onChoose: (id: T) => void;
  children: ComponentChildren;
}

export function Tabs<T extends string>({ label, tabs, chosen, onChoose, children }: Props<T>): VNode {
  const id = useId();
  // Arrows only move the focus, since opening some tabs sets work going.
  const onKeyDown = (event: KeyboardEvent) => {
    const row = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) row.at((row.indexOf(event.target as HTMLButtonElement) + step) % row.length)?.focus();
  };
  return (
    <div class="tabs">
      <div class="tab-row">
        <div role="tablist" aria-label={label} onKeyDown={onKeyDown}>
          {tabs.map(([tab, title]) => (
            <button
              key={tab}
              role="tab"
              id={`${id}-${tab}`}
              aria-selected={tab === chosen}
              tabIndex={tab === chosen ? 0 : -1}
              onClick={() => onChoose(tab)}
            >
              {title}
            </button>
          ))}
        </div>
      </div>
      <div key={chosen} role="tabpanel" aria-labelledby={`${id}-${chosen}`} tabIndex={0}>
        {children}
      </div>
    </div>
  );
}
