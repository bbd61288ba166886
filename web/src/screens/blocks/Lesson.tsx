import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import type { Block, LessonText } from "../../api/answers.gen";
import { attempt, call } from "../../api/client";
import { useAnswer } from "../../api/useAnswer";
import { blockPath, kataPath, navigate, useTitle } from "../../navigation";
import { Code } from "../../parts/Code";
import { Badge, Meter, Select, languageOptions } from "../../parts/controls";
import { Empty, Waiting } from "../../parts/Empty";
import { Icon } from "../../parts/Icon";
import { Markdown, Points } from "../../parts/Markdown";
import { useQuery } from "../../parts/useQuery";
import { percent, titleOf } from "../../words";

export function Lesson({ name }: { name: string }): VNode {
  const [map, today] = [useAnswer("GET blocks", {}), useAnswer("GET today", {}, "never")];
  const settings = useAnswer("GET config", {});
  const [{ then, lang }, change] = useQuery({ then: "", lang: "" });
  const [isAsked, setAsked] = useState(false);
  const all = map.answer?.blocks;
  const open = all
    ?.find(({ id }) => id === name)
    ?.members.find(({ id }) => today.answer?.open.some(({ kata }) => kata === id));
  const taught = useAnswer("POST lesson", all && today.answer && (!open || isAsked) ? { block: name } : null, "never");
  const block = taught.answer?.blocks[0];
  useTitle(block?.title);

  if (open && !isAsked) {
    return (
      <Empty icon="book" title="Read the lesson now?" isPage>
        <p>Your attempt at {open.title} is open, so it counts as a hint.</p>
        <button class="button primary" onClick={() => setAsked(true)}>
          Read it
        </button>
      </Empty>
    );
  }
  if (!block || !all || !settings.answer) return <Waiting on={[map, today, settings, taught]} isPage />;
  const language = lang || (settings.answer.language ?? "python");
  const start = async () => {
    const kata = then || (await attempt(call("POST drill", { block: name })))?.weakest;
    if (kata && (await attempt(call("POST start", { kata, lang: then ? language : null })))) navigate(kataPath(kata));
  };
  const next = block.members.find(({ id }) => id === then);
  return (
    <div class="page">
      <header class="row">
        <div class="grow">
          <p class="label">
            <Link href="/blocks">Blocks</Link> · {titleOf(block.area)}
          </p>
          <h1>{block.title}</h1>
        </div>
        {block.members.length > 0 && (
          <button class="button primary large" onClick={() => void start()}>
            {next ? `Start ${next.title}` : "Drill this block"} <Icon name="arrow" />
          </button>
        )}
      </header>
      <div class="columns">
        <section class="card stack">
          {block.lesson ? (
            <Text of={block.lesson} language={language} onLanguage={(to) => change({ lang: to })} />
          ) : (
            <Empty icon="book" title="This block is your own, and has no lesson" />
          )}
        </section>
        <Standing block={block} all={all} />
      </div>
    </div>
  );
}

function Text({
  of: lesson,
  language,
  onLanguage,
}: {
  of: LessonText;
  language: string;
  onLanguage: (language: string) => void;
}): VNode {
  return (
    <>
      <Markdown text={lesson.idea} />
      <div>
        <h2 class="label">How to recognise it</h2>
        <Points points={lesson.recognise} />
      </div>
      <div class="stack tight">
        <div class="row">
          <h2 class="label grow">Template</h2>
          <Select
            label="Language of the template"
            isBare
            value={language}
            options={languageOptions()}
            onChoose={onLanguage}
          />
        </div>
        <Code text={lesson.templates[language] ?? lesson.template} language={language} />
      </div>
      <div>
        <h2 class="label">Classic slips</h2>
        <Points points={lesson.slips} />
      </div>
    </>
  );
}

function Standing({ block, all }: { block: Block; all: Block[] }): VNode {
  const kin = {
    "Builds on": all.filter(({ id }) => block.needs.includes(id)),
    "Leads to": all.filter(({ needs }) => needs.includes(block.id)),
  };
  return (
    <section class="card stack tight">
      <div class="row">
        <h2 class="grow">Its katas</h2>
        <span class="muted">{percent(block.mastery)} mastery</span>
      </div>
      <Meter share={block.mastery} label="Mastery" />
      <ul class="lines">
        {block.members.map(({ id, title, difficulty, state }) => (
          <li key={id}>
            <Link class="whole-line grow" href={kataPath(id)}>
              {title}
            </Link>
            <Badge of={difficulty} />
            <Badge of={state} />
          </li>
        ))}
      </ul>
      {Object.entries(kin).map(
        ([label, blocks]) =>
          blocks.length > 0 && (
            <div key={label}>
              <h2 class="label">{label}</h2>
              <p class="row tight">
                {blocks.map(({ id, title }) => (
                  <Link key={id} class="chip" href={blockPath(id)}>
                    {title}
                  </Link>
                ))}
              </p>
            </div>
          ),
      )}
    </section>
  );
}
