import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Checkup } from "../../api/answers.gen";
import { attempt, call, session } from "../../api/client";
import type { Setting } from "../../api/requests.gen";
import { useAnswer } from "../../api/useAnswer";
import { useTitle } from "../../navigation";
import { Select, languageOptions } from "../../parts/controls";
import { Waiting } from "../../parts/Empty";
import { Icon } from "../../parts/Icon";
import { Inline } from "../../parts/Markdown";
import { type Theme, theme } from "../../preferences";
import { useStore } from "../../store";
import { toast } from "../../toasts";
import { titleOf } from "../../words";
import { Import } from "./Import";

const NUMBERS: [key: Exclude<Setting, "language" | "set">, label: string, step: number][] = [
  ["daily_minutes", "Minutes a day, without a goal", 1],
  ["retention", "Recall at which a kata falls due", 0.01],
  ["max_interval_days", "Longest gap, in days", 1],
  ["day_starts_at", "Hour at which a day begins", 1],
];

export function Settings(): VNode {
  const asked = useAnswer("GET config", {});
  const sets = useAnswer("GET sets", {}).answer ?? [];
  const look = useStore(theme);
  useTitle("Settings");
  const settings = asked.answer;
  if (!settings) return <Waiting on={[asked]} isPage />;
  const change = async (key: Setting, value: string) => {
    if (await attempt(call("POST config", { key, value: value || null }))) toast("Saved.");
    asked.reload();
  };
  return (
    <div class="page narrow">
      <header>
        <h1>Settings</h1>
      </header>
      <section class="card stack">
        <h2>Practice</h2>
        <div class="pair">
          <Select
            label="Language"
            value={settings.language ?? "python"}
            options={languageOptions()}
            onChoose={(value) => change("language", value)}
          />
          <Select
            label="Theme"
            value={look}
            options={[
              ["system", "As the system"],
              ["light", "Light"],
              ["dark", "Dark"],
            ]}
            onChoose={(value) => theme.set(value as Theme)}
          />
          <Select
            label="List, without a goal"
            value={settings.set ?? ""}
            options={[["", "Every kata"], ...sets.map(({ name }): [string, string] => [name, titleOf(name)])]}
            onChoose={(value) => change("set", value)}
          />
          {NUMBERS.map(([key, label, step]) => (
            <label key={key} class="field">
              <span>{label}</span>
              <input
                type="number"
                step={step}
                value={settings[key]}
                onChange={(event) => void change(key, event.currentTarget.value)}
              />
            </label>
          ))}
        </div>
        <p class="muted small">
          Drafts are in <code>{settings.workspace}</code>. To move them, run <code>kata config workspace FOLDER</code>.
        </p>
      </section>
      <Import />
      <Toolchains />
      <p class="muted small">
        kata {session.value?.version} · <a href="/assets/licences.txt">Licences of the page's libraries</a>
      </p>
    </div>
  );
}

function Toolchains(): VNode {
  const [checkup, setCheckup] = useState<Checkup | "testing">();
  const test = async () => {
    setCheckup("testing");
    setCheckup(await attempt(call("POST doctor", {})));
  };
  return (
    <section class="card stack tight">
      <div class="row">
        <div class="grow">
          <h2>Languages</h2>
          <p class="muted">kata uses the compilers on this machine. One is enough.</p>
        </div>
        <button class="button" disabled={checkup === "testing"} onClick={() => void test()}>
          {checkup === "testing" && <span class="spinner" />} Test them
        </button>
      </div>
      {typeof checkup === "object" && (
        <ul class="lines">
          {checkup.languages.map(({ title, ok, version, problem }) => (
            <li key={title}>
              <span class={ok ? "good" : "bad"} role="img" aria-label={ok ? "Works" : "Does not work"}>
                <Icon name={ok ? "check" : "cross"} />
              </span>
              <strong>{title}</strong>
              <span class="muted as-written grow">
                <Inline text={problem ?? version ?? ""} />
              </span>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
