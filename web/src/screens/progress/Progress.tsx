import type { VNode } from "preact";
import { Link } from "wouter-preact";
import type { Group, PastMock } from "../../api/answers.gen";
import { useAnswer } from "../../api/useAnswer";
import { kataPath, useTitle } from "../../navigation";
import { Figure, Meter } from "../../parts/controls";
import { Empty, Waiting } from "../../parts/Empty";
import { clockText, counted, percent, titleOf, weekdayText } from "../../words";
import { Fit, Forecast } from "../today/Forecast";
import { Calendar, Coming } from "./charts";

export function Progress(): VNode {
  const asked = useAnswer("GET stats", {});
  const plan = useAnswer("GET plan", {}).answer;
  useTitle("Progress");
  const stats = asked.answer;
  if (!stats) return <Waiting on={[asked]} isPage />;
  const met = stats.katas.due + stats.katas.learning + stats.katas.mastered;
  if (stats.reviews === 0 && met === 0) {
    return (
      <Empty icon="chart" title="No progress to show yet" isPage>
        <p>Your calendar, forecast and mastery appear after your first kata. Solved some elsewhere? Bring them in.</p>
        <div class="row tight">
          <Link href="/" class="button primary">
            Go to today
          </Link>
          <Link href="/settings" class="button">
            Import your history
          </Link>
        </div>
      </Empty>
    );
  }
  return (
    <div class="page">
      <header class="row">
        <h1 class="grow">Progress</h1>
        <Link href="/settings" class="button">
          Import and settings
        </Link>
      </header>
      <section class="card figures" aria-label="In figures">
        <Figure label="katas met">{met}</Figure>
        <Figure label="mastered">{stats.katas.mastered}</Figure>
        <Figure label="reviews">{stats.reviews.toLocaleString("en")}</Figure>
        <Figure label="recalled">{stats.recalled === null ? "–" : percent(stats.recalled)}</Figure>
        <Figure label={`days in a row, best ${stats.longest_streak}`}>{stats.streak}</Figure>
      </section>
      <div class="columns even">
        <div class="stack">
          <section class="card stack tight">
            <h2>Calendar</h2>
            <Calendar reviews={stats.calendar} today={stats.today} />
          </section>
          <Groups title="Mastery by area" groups={stats.areas} filter="topic" />
          <Mocks mocks={stats.mocks} />
        </div>
        <div class="stack">
          {plan?.active && (
            <section class="card stack tight">
              <h2>Against the plan</h2>
              <Forecast plan={plan} today={stats.today} />
              <Fit plan={plan} />
            </section>
          )}
          <section class="card stack tight">
            <h2>Falling due</h2>
            <Coming days={stats.forecast} />
          </section>
          <Groups title="Mastery by list" groups={stats.sets} filter="set" />
          {stats.weakest.length > 0 && (
            <section class="card stack tight">
              <h2>Weakest katas</h2>
              <ul class="lines">
                {stats.weakest.map(({ kata, title, mastery }) => (
                  <li key={kata}>
                    <Link class="whole-line grow" href={kataPath(kata)}>
                      {title}
                    </Link>
                    <span class="muted number">{percent(mastery)}</span>
                  </li>
                ))}
              </ul>
            </section>
          )}
        </div>
      </div>
    </div>
  );
}

function Groups({ title, groups, filter }: { title: string; groups: Group[]; filter: string }): VNode {
  return (
    <section class="card stack tight">
      <h2>{title}</h2>
      <ul class="lines groups">
        {groups.map(({ name, met, total, mastery }) => (
          <li key={name}>
            <Link class="whole-line" href={`/katas?${filter}=${encodeURIComponent(name)}`}>
              {titleOf(name)}
            </Link>
            <Meter share={mastery} label={titleOf(name)} />
            <span class="number">{percent(mastery)}</span>
            <span class="muted number">
              {met}/{total} met
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Mocks({ mocks }: { mocks: PastMock[] }): VNode {
  return (
    <section class="card stack tight">
      <h2>Mock interviews</h2>
      {mocks.length === 0 && (
        <p class="muted">
          None yet. <Link href="/mock">Sit one</Link> to see how you do with no help.
        </p>
      )}
      <ul class="lines">
        {mocks.toReversed().map(({ day, katas, solved, seconds, submissions }) => (
          <li title={katas.join(", ")}>
            <span class="grow">{weekdayText(day)}</span>
            <span class="muted">
              {clockText(seconds)} · {counted(submissions, "submission")}
            </span>
            <strong>
              {solved} of {katas.length} solved
            </strong>
          </li>
        ))}
      </ul>
    </section>
  );
}
