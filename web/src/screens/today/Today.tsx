import type { VNode } from "preact";
import { Link } from "wouter-preact";
import type { Plan, Task, Today as Day } from "../../api/answers.gen";
import { useAnswer } from "../../api/useAnswer";
import { begin, tasksOf, useTitle, write } from "../../navigation";
import { Figure, Meter } from "../../parts/controls";
import { Empty, Trouble, Waiting } from "../../parts/Empty";
import { Icon, type IconName } from "../../parts/Icon";
import { kept, useStore } from "../../store";
import { MODES, counted, dayText, daysBetween, percent, titleOf, weekdayText } from "../../words";
import { Fit, Forecast } from "./Forecast";
import { GoalForm } from "./Goal";

const MODE_ICONS: Record<Task["mode"], IconName> = { new: "plus", write: "pencil", card: "card" };

export function Today(): VNode {
  const today = useAnswer("GET today", {});
  const plan = useAnswer("GET plan", today.answer?.plan ? {} : null);
  const skipped = kept("skipped-goal", false);
  const hasSkipped = useStore(skipped);
  useTitle("Today");
  if (!today.answer) return <Waiting on={[today]} isPage />;
  const day = today.answer;
  if (day.is_first_run && !hasSkipped) {
    return (
      <div class="page">
        <header>
          <h1>When is your interview?</h1>
          <p class="muted">
            Give kata a list, a date and your minutes a day. It plans each day, and brings every problem back before you
            forget it.
          </p>
        </header>
        <GoalForm today={day.today} onSaved={today.reload}>
          <button type="button" class="button quiet" onClick={() => skipped.set(true)}>
            Practise without a goal
          </button>
        </GoalForm>
      </div>
    );
  }
  return (
    <div class="page">
      <header>
        <h1>Today</h1>
        <p class="muted">
          {dayText(day.today, { weekday: "long", day: "numeric", month: "long" })}
          {day.streak > 1 && ` · ${day.streak} days in a row`}
        </p>
      </header>
      {day.warnings?.map(({ message }) => (
        <Trouble key={message} text={message} />
      ))}
      <div class="columns">
        <div class="stack">
          <Tasks day={day} />
          <Extras isInterviewing={day.next === "kata mock"} />
        </div>
        {day.plan ? (
          <Outlook day={day} plan={plan.answer} />
        ) : (
          <section class="card">
            <Empty icon="flag" title="No goal yet">
              <p>With a list and a date, kata plans each day and tells you whether you will be ready.</p>
              <Link href="/goal" class="button">
                Set a goal
              </Link>
            </Empty>
          </section>
        )}
      </div>
    </div>
  );
}

function Tasks({ day }: { day: Day }): VNode {
  const tasks = tasksOf(day);
  const isOpen = (kata: string) => day.open.some((open) => open.kata === kata);
  const first = tasks.find(({ kata }) => isOpen(kata)) ?? tasks.at(0);
  const minutes = Math.round(tasks.reduce((sum, task) => sum + task.minutes, 0));
  const others = day.open.filter(({ kata }) => !tasks.some((task) => task.kata === kata));
  const next = day.new;
  return (
    <section class="card stack tight">
      {first ? (
        <div class="row">
          <div class="grow">
            <h2>
              {counted(tasks.length, "task")}, about {minutes} min
            </h2>
            <p class="muted">
              {day.done_today > 0 ? `${day.done_today} done so far` : "Written from memory, and judged at once"}
            </p>
          </div>
          <button class="button primary large" onClick={() => void begin(first)}>
            {day.done_today > 0 || isOpen(first.kata) ? "Continue" : "Begin"} <Icon name="arrow" />
          </button>
        </div>
      ) : (
        <Empty icon="check" title={day.day_kind === "off" ? "A day off" : "Done for today"}>
          <p>
            {day.done_today > 0 ? `You reviewed ${counted(day.done_today, "kata")}. ` : ""}Rest is part of remembering.
          </p>
          {next && (
            <button class="button" onClick={() => void write(next)}>
              Meet one more kata
            </button>
          )}
        </Empty>
      )}
      <ul class="lines">
        {tasks.map((task) => (
          <li key={task.kata}>
            <span class={`mode is-${task.mode}`}>
              <Icon name={MODE_ICONS[task.mode]} />
            </span>
            <button class="whole-line grow" onClick={() => void begin(task)}>
              {task.title}
            </button>
            <span class="muted">{isOpen(task.kata) ? "In progress" : MODES[task.mode]}</span>
            <span class="muted number">{Math.max(1, Math.round(task.minutes))} min</span>
          </li>
        ))}
        {others.map(({ kata }) => (
          <li key={kata}>
            <span class="mode">
              <Icon name="clock" />
            </span>
            <button class="whole-line grow" onClick={() => void write(kata)}>
              {kata}
            </button>
            <span class="muted">In progress</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Extras({ isInterviewing }: { isInterviewing: boolean }): VNode {
  const extras: [string, IconName, string, string][] = [
    ["/card", "card", "A card", "Say the approach, in 90 seconds"],
    ["/quiz", "question", "Quiz", "Pick the technique, five times"],
    ["/mock", "clock", "Mock interview", isInterviewing ? "One is under way" : "Two questions, no help"],
  ];
  return (
    <nav class="tiles" aria-label="Other practice">
      {extras.map(([href, icon, title, gloss]) => (
        <Link key={href} href={href} class="card tile">
          <Icon name={icon} />
          <strong>{title}</strong>
          <span class="muted small">{gloss}</span>
        </Link>
      ))}
    </nav>
  );
}

function Outlook({ day: { plan: outlook, today }, plan }: { day: Day; plan: Plan | undefined }): VNode | null {
  if (!outlook) return null;
  const { set, by, met, total, forecast } = outlook;
  return (
    <section class="card stack tight">
      <div class="row">
        <h2 class="grow">
          {set && set !== "all" ? titleOf(set) : "Every kata"}
          {by && ` by ${weekdayText(by)}`}
        </h2>
        <Link href="/goal" class="button quiet">
          Change
        </Link>
      </div>
      <Meter share={met / Math.max(1, total)} label="Katas met" />
      <div class="figures">
        <Figure label="katas met">
          {met} <small>of {total}</small>
        </Figure>
        {by && <Figure label="days left">{daysBetween(today, by)}</Figure>}
        {forecast && <Figure label="recall on the day">{percent(forecast.recall)}</Figure>}
      </div>
      {plan && <Forecast plan={plan} today={today} />}
      {plan && <Fit plan={plan} />}
    </section>
  );
}
