// Setting the goal, with its plan shown as it is typed.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Outlook } from "../../api/answers.gen";
import { attempt, call } from "../../api/client";
import { useAnswer } from "../../api/useAnswer";
import { navigate, useTitle } from "../../navigation";
import { Figure, Select, languageOptions } from "../../parts/controls";
import { Trouble, Waiting } from "../../parts/Empty";
import { capital, percent, plusDays, titleOf } from "../../words";
import { Fit, Forecast } from "./Forecast";

const DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

/** From runs such as `mon-wed,sat`. */
function daysIn(runs: string): string[] {
  const spans = runs.split(",").map((run) => run.split("-").map((day) => DAYS.indexOf(day)));
  return DAYS.filter((_, index) =>
    spans.some(([first, last = first]) => first < 0 || (first <= index && index <= last)),
  );
}

export function Goal(): VNode {
  const today = useAnswer("GET today", {});
  useTitle("Goal");
  if (!today.answer) return <Waiting on={[today]} isPage />;
  const drop = async () => (await attempt(call("POST plan", { clear: true }))) && navigate("/");
  return (
    <div class="page">
      <header>
        <h1>Your goal</h1>
      </header>
      <GoalForm today={today.answer.today} saved={today.answer.plan} onSaved={() => navigate("/")}>
        {today.answer.plan && (
          <button type="button" class="button quiet" onClick={() => void drop()}>
            Drop the goal
          </button>
        )}
      </GoalForm>
    </div>
  );
}

interface Props {
  today: string;
  saved?: Outlook | null;
  onSaved: () => void;
  /** Beside the button that saves. */
  children: ComponentChildren;
}

export function GoalForm({ today, saved, onSaved, children }: Props): VNode {
  const sets = useAnswer("GET sets", {}).answer ?? [];
  const settings = useAnswer("GET config", {}).answer;
  const [set, setSet] = useState(saved ? (saved.set ?? "all") : "blind75");
  const [by, setBy] = useState(saved ? (saved.by ?? "") : plusDays(today, 42));
  const [minutes, setMinutes] = useState(String(saved?.minutes ?? 60));
  const [days, setDays] = useState(saved ? daysIn(saved.days) : DAYS);
  const [chosen, setChosen] = useState<string>();
  const language = chosen ?? settings?.language ?? "python";
  const request = { set, by: by || "none", minutes, days: days.join(",") };
  const { answer: plan, refusal } = useAnswer("POST plan", { ...request, dry_run: true });

  const save = async (event: Event) => {
    event.preventDefault();
    const saving = call("POST plan", request).then(() => call("POST config", { key: "language", value: language }));
    if (await attempt(saving)) onSaved();
  };
  return (
    <div class="columns even">
      <form class="card stack" onSubmit={(event) => void save(event)}>
        <Select
          label="List"
          value={set}
          options={[
            ...sets.map(({ name, size }): [string, string] => [name, `${titleOf(name)} (${size} problems)`]),
            ["all", "Every kata"],
          ]}
          onChoose={setSet}
        />
        <div class="pair">
          <label class="field">
            <span>Interview date</span>
            <input type="date" min={today} value={by} onInput={(event) => setBy(event.currentTarget.value)} />
          </label>
          <label class="field">
            <span>Minutes a day</span>
            <input
              type="number"
              required
              min={1}
              value={minutes}
              onInput={(event) => setMinutes(event.currentTarget.value)}
            />
          </label>
        </div>
        <fieldset class="field">
          <legend>Days</legend>
          <div class="row tight">
            {DAYS.map((day) => (
              <button
                key={day}
                type="button"
                class="chip"
                aria-pressed={days.includes(day)}
                onClick={() => setDays(DAYS.filter((it) => days.includes(it) !== (it === day)))}
              >
                {capital(day)}
              </button>
            ))}
          </div>
        </fieldset>
        <Select label="Language" value={language} options={languageOptions()} onChoose={setChosen} />
        <div class="row tight">
          <button class="button primary large">{saved ? "Save the goal" : "Make my plan"}</button>
          {children}
        </div>
      </form>
      <section class="card stack tight" aria-live="polite">
        <h2>Where that gets you</h2>
        {refusal && <Trouble text={refusal.message} />}
        {plan?.forecast && (
          <div class="figures">
            <Figure label="katas met">
              {plan.forecast.met} <small>of {plan.total}</small>
            </Figure>
            <Figure label="techniques">
              {plan.forecast.blocks} <small>of {plan.blocks}</small>
            </Figure>
            <Figure label="recall on the day">{percent(plan.forecast.recall)}</Figure>
          </div>
        )}
        {plan && <Forecast plan={plan} today={today} />}
        {plan && <Fit plan={plan} />}
      </section>
    </div>
  );
}
