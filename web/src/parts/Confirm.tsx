import type { ComponentChildren, VNode } from "preact";
import { useId, useRef } from "preact/hooks";

interface Props {
  /** On the button, and on the one in the dialog that goes ahead. */
  label: string;
  question: string;
  onYes: () => unknown;
  /** What it will cost. */
  children: ComponentChildren;
}

/** A button that asks first. */
export function Confirm({ label, question, onYes, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const close = () => dialog.current?.close();
  return (
    <>
      <button class="button quiet" onClick={() => dialog.current?.showModal()}>
        {label}
      </button>
      <dialog ref={dialog} aria-labelledby={id}>
        <h2 id={id}>{question}</h2>
        <p>{children}</p>
        <div class="row end">
          <button class="button" onClick={close}>
            Cancel
          </button>
          <button
            class="button primary"
            onClick={() => {
              close();
              onYes();
            }}
          >
            {label}
          </button>
        </div>
      </dialog>
    </>
  );
}
