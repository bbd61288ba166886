// The explanation and the model, each behind a question if seeing it would cost a grade.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import type { Desk, Kinship } from "../api/answers.gen";
import { attempt, call } from "../api/client";
import { useAnswer } from "../api/useAnswer";
import type { Drafting } from "../draft/DraftEditor";
import { Diff } from "../editor/Diff";
import { blockPath, kataPath } from "../navigation";
import { Code } from "../parts/Code";
import { OutsideLink, Select, languageOptions } from "../parts/controls";
import { Empty, Waiting } from "../parts/Empty";
import { Markdown } from "../parts/Markdown";

interface Props {
  desk: Desk;
  draft: Drafting;
  refresh: () => void;
}

export function Solution({ desk, draft, refresh }: Props): VNode {
  const { kata } = desk;
  const [isAsked, setAsked] = useState(false);
  const isFree = isAsked || desk.revealed || (desk.review !== null && !desk.attempt);
  const explained = useAnswer("POST explain", isFree || !desk.attempt ? { kata } : null, "never").answer;
  const reveal = async () => {
    setAsked((await attempt(call("POST reveal", { kata }))) !== undefined);
    refresh();
  };
  return (
    <div class="stack">
      {explained && <Markdown text={explained.explanation} />}
      {isFree ? (
        <Model kata={kata} draft={draft} />
      ) : (
        <Empty icon="lock" title={desk.attempt ? "See the explanation and the model?" : "See the model solution?"}>
          <p>
            {desk.attempt
              ? "This review will be graded again."
              : "If the kata is new or due, writing it today will be graded again."}{" "}
            A hint costs less.
          </p>
          <button class="button" onClick={() => void reveal()}>
            Reveal the solution
          </button>
        </Empty>
      )}
      {explained?.block && <Kin of={explained.block} />}
      {explained && explained.related.length > 0 && (
        <section>
          <h2 class="label">Related</h2>
          <KataLinks katas={explained.related} />
        </section>
      )}
      {explained?.url && (
        <p>
          <OutsideLink href={explained.url}>On LeetCode</OutsideLink>
        </p>
      )}
    </div>
  );
}

function Model({ kata, draft: { file, text } }: { kata: string; draft: Drafting }): VNode {
  const [lang, setLang] = useState(file?.language);
  const [isCompared, setCompared] = useState(false);
  const model = useAnswer("POST reveal", { kata, lang }, "never");
  if (!model.answer) return <Waiting on={[model]} />;
  const { solution, language } = model.answer;
  return (
    <section class="stack tight">
      <div class="row">
        <h2 class="label grow">Model solution</h2>
        {file && (
          <label class="switch">
            <input type="checkbox" checked={isCompared} onChange={() => setCompared(!isCompared)} />
            Compare with mine
          </label>
        )}
        <Select label="Language of the model" isBare value={language} options={languageOptions()} onChoose={setLang} />
      </div>
      {isCompared ? (
        <Diff from={text} to={solution} names={["yours", "the model"]} language={language} />
      ) : (
        <Code text={solution} language={language} />
      )}
    </section>
  );
}

export function Kin({ of: { id, title, shared, others } }: { of: Kinship }): VNode {
  return (
    <section class="example">
      <h2 class="label">Block</h2>
      <p>
        <Link href={blockPath(id)}>
          <strong>{title}</strong>
        </Link>
        . {shared}
      </p>
      {others.length > 0 && <KataLinks katas={others} />}
    </section>
  );
}

function KataLinks({ katas }: { katas: string[] }): VNode {
  const listed = useAnswer("GET list", {}, "never").answer?.katas;
  return (
    <p class="row tight">
      {katas.map((kata) => (
        <Link key={kata} class="chip" href={kataPath(kata)}>
          {listed?.find(({ id }) => id === kata)?.title ?? kata}
        </Link>
      ))}
    </p>
  );
}
