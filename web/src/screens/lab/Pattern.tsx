// The Grundy values in rows of one period, and a guess at the losing heaps.
import type { VNode } from "preact";
import type { Finding } from "../../api/answers.gen";
import { useAnswer } from "../../api/useAnswer";
import { Trouble } from "../../parts/Empty";
import { Icon } from "../../parts/Icon";
import { Entry } from "./Entry";

const [UPTO, USUAL_WIDTH, WIDEST, MOST_ROWS] = [239, 20, 34, 8];

export function Pattern({
  rules,
  guess,
  onGuess,
}: {
  rules: string;
  guess: string;
  onGuess: (guess: string) => void;
}): VNode {
  const { answer, refusal } = useAnswer("GET game", { rules, upto: String(UPTO) }, "never");
  const tested = useAnswer("GET game", guess && answer ? { rules, guess } : null, "never");
  if (refusal) return <Trouble text={refusal.message} />;
  if (!answer?.grundy)
    return (
      <p class="row" role="status">
        <span class="spinner" /> Seeking a period…
      </p>
    );
  const { grundy, period, preperiod, outcome_period: outcomePeriod, description, rule } = answer;
  const width = [period, outcomePeriod].find((length) => length && length <= WIDEST) ?? USUAL_WIDTH;
  const rows = Math.min(
    Math.floor(grundy.length / width),
    Math.max(MOST_ROWS - 2, Math.ceil((preperiod ?? 0) / width) + 2),
  );
  const columns = Array.from({ length: width }, (_, column) => column);
  const finding = tested.answer?.guess;
  const isRefuting = (heap: number) => finding?.counterexamples.some((it) => it.heap === heap);
  return (
    <div class="stack">
      <p>
        {description} The table has each heap's Grundy value, and a heap of value <strong>0</strong> loses.
      </p>
      <div class="scrolls" tabIndex={0} role="group" aria-label="Grundy values">
        <table class="grid large">
          <tbody>
            <tr>
              <td class="corner" />
              {columns.map((column) => (
                <th key={column} scope="col">
                  +{column}
                </th>
              ))}
            </tr>
            {Array.from({ length: rows }, (_, row) => row * width).map((first) => (
              <tr key={first}>
                <th scope="row">{first}</th>
                {grundy.slice(first, first + width).map((value, column) => (
                  <td key={column} class={value === 0 ? "losing" : ""}>
                    {isRefuting(first + column) ? <mark>{value}</mark> : value}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="callout">
        <span>
          <strong>
            {period
              ? `The values repeat every ${period} heaps${preperiod ? `, from heap ${preperiod} on` : ""}.`
              : "No period is proved."}
          </strong>{" "}
          {rule}
        </span>
      </p>
      <Entry label="Guess the losing heaps" value={guess} placeholder="2 mod 4" action="Test" onEnter={onGuess} />
      {tested.refusal && <Trouble text={tested.refusal.message} />}
      {finding && <Fate of={finding} />}
    </div>
  );
}

function Fate({ of: { counterexamples, checked_upto: upto } }: { of: Finding }): VNode {
  const isWrong = counterexamples.length > 0;
  return (
    <p class={`callout ${isWrong ? "bad" : "good"}`} role="status">
      <Icon name={isWrong ? "cross" : "check"} />
      <span>
        <strong>{isWrong ? "Wrong." : upto === null ? "Right." : "Right so far."}</strong>{" "}
        {counterexamples.map(
          ({ heap, loses, reason }) => `It says that ${heap} ${loses ? "wins" : "loses"}, but ${reason}. `,
        )}
        {!isWrong &&
          (upto === null
            ? "The period proves it for every heap."
            : `It holds up to ${upto.toLocaleString("en")}, but with no period it could fail later.`)}
      </span>
    </p>
  );
}
