import type { VNode } from "preact";
import type { Grade } from "../api/answers.gen";
import { useKeys } from "../keys";
import { GRADES, capital } from "../words";

interface Props {
  chosen?: Grade;
  /** In place of the grades' names. */
  titles?: string[];
  onGrade: (grade: Grade) => unknown;
}

/** The four grades, on the keys 1 to 4. */
export function Grades({ chosen, titles, onGrade }: Props): VNode {
  useKeys(Object.fromEntries(GRADES.map((grade, index) => [index + 1, () => onGrade(grade)])));
  return (
    <div class="grades" role="group" aria-label="Grade">
      {GRADES.map((grade, index) => (
        <button key={grade} class="button" aria-pressed={chosen && grade === chosen} onClick={() => onGrade(grade)}>
          {titles?.[index] ?? capital(grade)}
          <kbd aria-hidden="true">{index + 1}</kbd>
        </button>
      ))}
    </div>
  );
}
