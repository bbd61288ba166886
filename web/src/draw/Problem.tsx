import type { VNode } from "preact";
import type { Statement } from "../api/answers.gen";
import { Inline, Markdown } from "../parts/Markdown";
import { Case } from "./Case";

export type Asking = Pick<Statement, "statement" | "leeway" | "notation" | "examples" | "constraints" | "form">;

/** A statement, with its examples drawn. */
export function Problem({ of, mostExamples }: { of: Asking; mostExamples?: number }): VNode {
  return (
    <div class="stack">
      <Markdown text={of.statement} />
      {of.leeway && <p>{of.leeway}</p>}
      {of.notation.map((line) => (
        <p key={line} class="muted small">
          {line}
        </p>
      ))}
      {of.examples.slice(0, mostExamples).map(({ input, output, note }, index) => (
        <section key={index} class="example">
          <h2 class="label">Example {index + 1}</h2>
          <Case form={of.form} input={input} expected={output} />
          {note && (
            <p class="muted">
              <Inline text={note} />
            </p>
          )}
        </section>
      ))}
      <section>
        <h2 class="label">Constraints</h2>
        <ul class="constraints">
          {of.constraints.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </section>
    </div>
  );
}
