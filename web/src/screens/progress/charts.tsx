import type { VNode } from "preact";
import type { DueOnDay } from "../../api/answers.gen";
import { counted, dayText, plusDays, weekdayText } from "../../words";

const [WEEKS, SQUARE, LEFT, TOP] = [16, 27, 32, 18];

/** Each day shows its count, so the shade is only a help. */
export function Calendar({ reviews, today }: { reviews: Record<string, number>; today: string }): VNode {
  const shown = 7 * (WEEKS - 1) + ((new Date(today).getUTCDay() + 6) % 7) + 1;
  const days = Array.from({ length: shown }, (_, index) => plusDays(today, index + 1 - shown));
  const active = days.filter((day) => reviews[day]).length;
  return (
    <svg
      class="chart calendar"
      viewBox={`0 0 ${LEFT + WEEKS * SQUARE} ${TOP + 7 * SQUARE}`}
      role="img"
      aria-label={`Reviews on ${counted(active, "day")} of the last ${WEEKS} weeks`}
    >
      {["Mon", "Wed", "Fri", "Sun"].map((name, index) => (
        <text key={name} x={0} y={TOP + (2 * index + 0.6) * SQUARE}>
          {name}
        </text>
      ))}
      {days.map((day, index) => {
        const [x, y, count] = [LEFT + Math.floor(index / 7) * SQUARE, TOP + (index % 7) * SQUARE, reviews[day] ?? 0];
        return (
          <g key={day}>
            {day.endsWith("-01") && (
              <text x={x} y={10}>
                {dayText(day, { month: "short" })}
              </text>
            )}
            <g class={`level-${Math.min(3, Math.ceil(count / 4))}`}>
              <title>{`${weekdayText(day)}: ${counted(count, "review")}`}</title>
              <rect x={x} y={y} width={SQUARE - 3} height={SQUARE - 3} rx={5} />
              <text x={x + SQUARE / 2 - 1.5} y={y + SQUARE / 2 + 2.5} text-anchor="middle">
                {count || ""}
              </text>
            </g>
          </g>
        );
      })}
    </svg>
  );
}

export function Coming({ days }: { days: DueOnDay[] }): VNode {
  const [width, height, most] = [460, 84, Math.max(1, ...days.map(({ due }) => due))];
  const step = width / days.length;
  return (
    <svg
      class="chart bars"
      viewBox={`0 0 ${width} ${height + 36}`}
      role="img"
      aria-label={days.map(({ day, due }) => `${dayText(day)}: ${due}`).join(", ")}
    >
      {days.map(({ day, due }, index) => {
        const [x, tall] = [(index + 0.5) * step, Math.max(1, (height * due) / most)];
        return (
          <g key={day} text-anchor="middle">
            <rect
              x={x - step * 0.36}
              y={16 + height - tall}
              width={step * 0.72}
              height={tall}
              rx={Math.min(3, tall / 2)}
            />
            <text x={x} y={12 + height - tall}>
              {due || ""}
            </text>
            <text x={x} y={height + 32}>
              {index === 0 ? "now" : dayText(day, { day: "numeric" })}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
