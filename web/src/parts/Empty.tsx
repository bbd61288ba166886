import type { ComponentChildren, VNode } from "preact";
import type { Asked } from "../api/useAnswer";
import { capital } from "../words";
import { Icon, type IconName } from "./Icon";
import { Inline } from "./Markdown";

interface Props {
  icon: IconName;
  title: string;
  /** Whether it stands in for a whole screen. */
  isPage?: boolean;
  children?: ComponentChildren;
}

export function Empty({ icon, title, isPage, children }: Props): VNode {
  const Heading = isPage ? "h1" : "h2";
  return (
    <div class={`empty ${isPage ? "whole" : ""}`}>
      <span class="emblem">
        <Icon name={icon} />
      </span>
      <Heading>{title}</Heading>
      {children}
    </div>
  );
}

/** What stands where an answer is not: why it was refused, or nothing while it is on its way. */
export function Waiting({ on, isPage }: { on: Asked<unknown>[]; isPage?: boolean }): VNode {
  const refusal = on.find((asked) => asked.refusal)?.refusal;
  if (!refusal) return <div aria-busy="true" />;
  const title = refusal.kind === "unknown_name" ? "Not found" : "That did not work";
  return (
    <Empty icon="alert" title={title} isPage={isPage}>
      <p class="as-written">
        <Inline text={capital(refusal.message)} />
      </p>
      <button class="button" onClick={() => on.forEach((asked) => asked.reload())}>
        Try again
      </button>
    </Empty>
  );
}

export function Trouble({ text }: { text: string }): VNode {
  return (
    <p class="callout bad as-written" role="alert">
      <Icon name="alert" />
      <span>
        <Inline text={capital(text)} />
      </span>
    </p>
  );
}
