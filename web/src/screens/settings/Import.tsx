// Bringing in what was solved elsewhere: a preview first, and one step back.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ImportReport } from "../../api/answers.gen";
import { attempt, call } from "../../api/client";
import type { DateOrder } from "../../api/requests.gen";
import { useAnswer } from "../../api/useAnswer";
import { Select } from "../../parts/controls";
import { Trouble } from "../../parts/Empty";
import { Icon } from "../../parts/Icon";
import { toast } from "../../toasts";
import { counted } from "../../words";

const MOST_MEGABYTES = 32;
const MOST_LISTED = 200;

/** Unlike `File.text`, this honours a UTF-16 byte order mark. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(`cannot read ${file.name}`));
    reader.readAsText(file);
  });
}

export function Import(): VNode {
  const [source, setSource] = useState<{ name: string; text: string } | null>(null);
  const [order, setOrder] = useState("");
  const [done, setDone] = useState<ImportReport>();
  const request = source && { ...source, date_order: (order || null) as DateOrder | null };
  const { answer: preview, refusal } = useAnswer("POST import", request && { ...request, dry_run: true }, "never");

  const choose = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    if (file.size > MOST_MEGABYTES * 2 ** 20)
      return toast(`${file.name} is over the limit of ${MOST_MEGABYTES} MB.`, true);
    const text = await attempt(textOf(file));
    input.value = "";
    setDone(undefined);
    setSource(text === undefined ? null : { name: file.name, text });
  };
  const go = async () => {
    const report = request && (await attempt(call("POST import", request)));
    if (!report) return;
    setDone(report);
    setSource(null);
  };
  const undo = async () => {
    if (await attempt(call("POST undo", {}))) toast("The import was taken back.");
    setDone(undefined);
  };
  return (
    <section class="card stack tight">
      <h2>Import</h2>
      <label class="drop">
        <Icon name="upload" />
        <strong>{source?.name ?? "Choose or drop a file"}</strong>
        <span class="muted small">A spreadsheet as CSV, a list of problems, or the JSON of LeetCode or NeetCode</span>
        <input type="file" aria-label="File to import" onChange={(event) => void choose(event.currentTarget)} />
      </label>
      <p class="muted small">
        For a folder or a git repository of solutions, run <code>kata import PATH</code>.
      </p>
      {refusal && <Trouble text={refusal.message} />}
      {source && preview && (
        <>
          <Listed
            title={`${counted(preview.imported.length, "solve")} to import`}
            rows={preview.imported.map(({ kata, day }) => [kata, day ?? "undated"])}
          />
          <Listed
            title={`${preview.skipped.length} skipped`}
            rows={preview.skipped.map((it) => [it.source, it.reason])}
          />
        </>
      )}
      {source && (
        <div class="row tight">
          <button class="button primary" disabled={!preview?.imported.length} onClick={() => void go()}>
            Import
          </button>
          <Select
            label="Order of dates"
            isBare
            value={order}
            options={[
              ["", "Dates: as they seem"],
              ["dmy", "Dates: day first"],
              ["mdy", "Dates: month first"],
              ["ymd", "Dates: year first"],
            ]}
            onChoose={setOrder}
          />
        </div>
      )}
      {done && (
        <p class="callout good" role="status">
          <Icon name="check" />
          <span class="grow">Imported {counted(done.imported.length, "solve")}.</span>
          {done.imported.length > 0 && (
            <button class="button" onClick={() => void undo()}>
              Undo
            </button>
          )}
        </p>
      )}
    </section>
  );
}

function Listed({ title, rows }: { title: string; rows: string[][] }): VNode {
  return (
    <details>
      <summary>{title}</summary>
      <ul class="lines">
        {rows.slice(0, MOST_LISTED).map(([name, remark]) => (
          <li>
            <span class="grow">{name}</span>
            <span class="muted">{remark}</span>
          </li>
        ))}
        {rows.length > MOST_LISTED && <li class="muted">and {rows.length - MOST_LISTED} more</li>}
      </ul>
    </details>
  );
}
