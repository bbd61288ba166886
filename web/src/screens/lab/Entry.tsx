import type { VNode } from "preact";
import { useRef } from "preact/hooks";

interface Props {
  label: string;
  value: string;
  /** On its button. */
  action: string;
  placeholder?: string;
  onEnter: (value: string) => void;
}

/** A line of text that takes effect when it is entered, since half a rule is no rule. */
export function Entry({ label, value, action, placeholder, onEnter }: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  const submit = (event: Event) => {
    event.preventDefault();
    onEnter(input.current?.value ?? "");
  };
  return (
    <form class="row tight entry" onSubmit={submit}>
      <label class="row tight">
        <span class="muted">{label}</span>
        <input key={value} ref={input} class="mono" defaultValue={value} placeholder={placeholder} spellcheck={false} />
      </label>
      <button class="button">{action}</button>
    </form>
  );
}
