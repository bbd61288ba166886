import type { VNode } from "preact";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";
const PATHS = {
  alert: "M12 4 2.5 20h19zM12 10v4M12 17v.1",
  arrow: "M5 12h14M13 6l6 6-6 6",
  book: "M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2zM12 7v13",
  bulb: "M9.5 20h5M9 16.5c0-2.5-3-3.5-3-7a6 6 0 0 1 12 0c0 3.5-3 4.5-3 7z",
  card: "M3 8h14v12H3zM7 8V4h14v12h-4",
  chart: "M4 4v16h16M9 16v-4M14 16V7M19 16v-6",
  check: "M4.5 12.5l5 5 10-11",
  clock: `${RING}M12 7v5l3.5 2`,
  cross: "M6 6l12 12M18 6 6 18",
  external: "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
  first: "M6 5v14M18 6l-7 6 7 6",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  info: `${RING}M12 11v5M12 8v.1`,
  last: "M18 5v14M6 6l7 6-7 6",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  logo: "M8 4v16M17.5 9l-8 5 8 6",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  next: "M9 6l7 6-7 6",
  pause: "M8 5v14M16 5v14",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  play: "M7 4.5v15L19 12z",
  plus: "M12 5v14M5 12h14",
  previous: "M15 6l-7 6 7 6",
  question: `${RING}M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 16.5v.1`,
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 20 20",
  sliders: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  steps: "M3 19h6v-5h6V9h6V4",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5 19 19M5 19l1.5-1.5M17.5 6.5 19 5",
  upload: "M12 16V4M7 9l5-5 5 5M4 16v4h16v-4",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
