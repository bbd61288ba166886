import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Link } from "wouter-preact";
import type { Difficulty, State } from "../api/answers.gen";
import { session } from "../api/client";
import { useAnswer } from "../api/useAnswer";
import { useKeys } from "../keys";
import { kataPath, useTitle } from "../navigation";
import { Badge, Select } from "../parts/controls";
import { Empty, Waiting } from "../parts/Empty";
import { Icon } from "../parts/Icon";
import { useQuery } from "../parts/useQuery";
import { counted, titleOf } from "../words";

const NO_FILTERS = { words: "", set: "", topic: "", difficulty: "", state: "" };
const DIFFICULTIES: Difficulty[] = ["easy", "medium", "hard"];
const STATES: State[] = ["new", "due", "learning", "mastered", "suspended"];

export function Catalogue(): VNode {
  const [query, change] = useQuery(NO_FILTERS);
  const listed = useAnswer("GET list", Object.fromEntries(Object.entries(query).filter(([, value]) => value)));
  const sets = useAnswer("GET sets", {}).answer ?? [];
  const search = useRef<HTMLInputElement>(null);
  useKeys({ "/": () => search.current?.focus() });
  useTitle("Katas");
  const katas = listed.answer?.katas;
  const filter = (name: keyof typeof query, label: string, values: string[]) => (
    <Select
      label={label}
      isBare
      value={query[name]}
      options={[["", `Any ${label.toLowerCase()}`], ...values.map((it): [string, string] => [it, titleOf(it)])]}
      onChoose={(value) => change({ [name]: value })}
    />
  );
  return (
    <div class="page">
      <header>
        <h1>Katas</h1>
        <p class="muted" role="status">
          {katas ? counted(katas.length, "problem") : "\u00a0"}
        </p>
      </header>
      <search class="row tight filters">
        <label class="search grow">
          <Icon name="search" />
          <input
            ref={search}
            type="search"
            aria-label="Search"
            placeholder="Title or number"
            value={query.words}
            onInput={(event) => change({ words: event.currentTarget.value })}
          />
        </label>
        {filter(
          "set",
          "List",
          sets.map(({ name }) => name),
        )}
        {filter("topic", "Area", session.value?.areas ?? [])}
        {filter("difficulty", "Difficulty", DIFFICULTIES)}
        {filter("state", "State", STATES)}
      </search>
      {!katas ? (
        <Waiting on={[listed]} />
      ) : katas.length === 0 ? (
        <div class="card">
          <Empty icon="search" title="No kata matches">
            <button class="button" onClick={() => change(NO_FILTERS)}>
              Clear the filters
            </button>
          </Empty>
        </div>
      ) : (
        <div class="card flush">
          <table class="listing">
            <thead>
              <tr>
                <th class="number">No.</th>
                <th>Title</th>
                <th>Difficulty</th>
                <th>State</th>
              </tr>
            </thead>
            <tbody>
              {katas.map(({ id, number, title, difficulty, state, url }) => (
                <tr key={id}>
                  <td class="number muted">{number}</td>
                  <td>
                    <Link class="whole-line" href={kataPath(id)}>
                      {title}
                    </Link>
                    {url && <span class="muted small"> · on LeetCode</span>}
                  </td>
                  <td>
                    <Badge of={difficulty} />
                  </td>
                  <td>{state && <Badge of={state} />}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </div>
  );
}
