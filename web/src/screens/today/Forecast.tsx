import type { VNode } from "preact";
import type { CurvePoint, Plan } from "../../api/answers.gen";
import { Icon } from "../../parts/Icon";
import { dayText, weekdayText } from "../../words";

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [400, 170, 30, 10, 22];

/** Katas met by each day: so far, as forecast now, and as first planned. */
export function Forecast({
  plan: { curve, total, met, forecast },
  today,
}: {
  plan: Plan;
  today: string;
}): VNode | null {
  if (curve.length < 2) return null;
  const x = (index: number) => LEFT + ((WIDTH - LEFT - 4) * index) / (curve.length - 1);
  const y = (count: number) => TOP + (HEIGHT - TOP - BOTTOM) * (1 - count / Math.max(1, total));
  const now = Math.max(
    0,
    curve.findLastIndex(({ day }) => day <= today),
  );
  const points = (of: (point: CurvePoint) => number) => curve.map((point, index) => `${x(index)},${y(of(point))}`);
  const all = points((point) => point.met).with(now, `${x(now)},${y(met)}`);
  const [past, ahead] = [all.slice(0, now + 1), all.slice(now)];
  const area = (line: string[], from: number, to: number) =>
    [`${x(from)},${y(0)}`, ...line, `${x(to)},${y(0)}`].join(" ");
  return (
    <figure class="chart">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`${met} of ${total} katas met, and ${forecast?.met} forecast by the date`}
      >
        {[0, Math.round(total / 2), total].map((count) => (
          <>
            <line class="rule" x1={LEFT} x2={WIDTH} y1={y(count)} y2={y(count)} />
            <text x={LEFT - 6} y={y(count) + 4} text-anchor="end">
              {count}
            </text>
          </>
        ))}
        <polygon class="ahead" points={area(ahead, now, curve.length - 1)} />
        <polygon class="past" points={area(past, 0, now)} />
        <polyline class="planned" points={points((point) => point.planned).join(" ")} />
        <polyline class="ahead" points={ahead.join(" ")} />
        <polyline class="past" points={past.join(" ")} />
        <circle cx={x(now)} cy={y(met)} r={4} />
        <text x={LEFT} y={HEIGHT - 4}>
          {dayText(curve[0].day)}
        </text>
        <text x={WIDTH} y={HEIGHT - 4} text-anchor="end">
          {dayText(curve[curve.length - 1].day)}
        </text>
      </svg>
      <figcaption class="row small muted">
        <span class="key past">Met</span>
        <span class="key ahead">Forecast</span>
        <span class="key planned">First plan</span>
      </figcaption>
    </figure>
  );
}

export function Fit({
  plan: { fits, minutes_needed: minutes, date_needed: date, forecast, total },
}: {
  plan: Plan;
}): VNode | null {
  const cures = [minutes && `${minutes} min a day`, date && `until ${weekdayText(date)}`].filter(Boolean).join(", or ");
  if (fits === null) return date ? <p class="callout">At this pace you will be ready by {weekdayText(date)}.</p> : null;
  return (
    <p class={`callout ${fits ? "good" : "warn"}`}>
      <Icon name={fits ? "check" : "alert"} />
      <span>
        <strong>{fits ? "It fits." : "It does not fit."}</strong>{" "}
        {fits
          ? minutes && `${minutes} min a day would just do.`
          : `You would meet ${forecast?.met} of ${total}.${cures && ` It needs ${cures}.`}`}
      </span>
    </p>
  );
}
