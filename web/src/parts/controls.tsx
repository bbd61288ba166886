// Small labelled controls and read-outs.
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Difficulty, Grade, State } from "../api/answers.gen";
import { session } from "../api/client";
import { capital, clockText } from "../words";
import { Icon } from "./Icon";

export type Options = [value: string, title: string][];

interface SelectProps {
  label: string;
  value: string;
  options: Options;
  onChoose: (value: string) => unknown;
  /** Whether the label is only for screen readers. */
  isBare?: boolean;
}

export function Select({ label, value, options, onChoose, isBare }: SelectProps): VNode {
  return (
    <label class="field">
      <span class={isBare ? "unseen" : ""}>{label}</span>
      <select aria-label={label} value={value} onChange={(event) => onChoose(event.currentTarget.value)}>
        {options.map(([option, title]) => (
          <option key={option} value={option}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}

export const languageOptions = (): Options => session.value?.languages.map(({ name, title }) => [name, title]) ?? [];

export const languageTitle = (name: string | null): string =>
  languageOptions().find(([known]) => known === name)?.[1] ?? "Other";

export function Badge({ of }: { of: Difficulty | Grade | State }): VNode {
  return <span class={`badge is-${of}`}>{capital(of)}</span>;
}

export function Meter({ share, label }: { share: number; label: string }): VNode {
  return (
    <span class="meter" role="meter" aria-label={label} aria-valuenow={Math.round(share * 100)}>
      <span style={{ width: `${share * 100}%` }} />
    </span>
  );
}

export function Figure({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div class="figure">
      <strong>{children}</strong>
      <span>{label}</span>
    </div>
  );
}

export function OutsideLink({ href, children }: { href: string; children: ComponentChildren }): VNode {
  return (
    <a class="button" href={href} target="_blank" rel="noreferrer">
      {children}
      <Icon name="external" />
    </a>
  );
}

/** Runs on from what the server last said: a second a second, backwards, or not at all. */
export function Clock({ seconds, rate }: { seconds: number; rate: 1 | -1 | 0 }): VNode {
  const told = useMemo(() => ({ seconds, rate, at: Date.now() }), [seconds, rate]);
  const [now, setNow] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  return (
    <span role="timer">{clockText(told.seconds + told.rate * Math.floor(Math.max(0, now - told.at) / 1000))}</span>
  );
}
