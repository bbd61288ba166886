// One run or check at a time, which can be cancelled.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Checked, Diagnostic, Ran, Report } from "../api/answers.gen";
import { Refusal, asRefusal } from "../api/client";
import type { Drafting } from "../draft/DraftEditor";
import { MOD, useKeys } from "../keys";
import { Icon } from "../parts/Icon";

export type Judgement = Checked | Report | Ran;

export interface Judge {
  /** What it is doing, if anything. */
  activity: string | null;
  result: Judgement | Refusal | null;
  diagnostics: Diagnostic[] | null | undefined;
  ask: <T extends Judgement | null>(
    activity: string,
    work: (signal: AbortSignal) => Promise<T>,
  ) => Promise<T | undefined>;
  cancel: () => void;
  clear: () => void;
}

const UNSAVED = "Your text is not saved, so nothing was run. See the note above the editor.";

export function useJudge(draft: Drafting): Judge {
  const [activity, setActivity] = useState<string | null>(null);
  const [result, setResult] = useState<Judge["result"]>(null);
  const running = useRef<AbortController | null>(null);
  useEffect(() => () => running.current?.abort(), []);

  const ask: Judge["ask"] = async (doing, work) => {
    if (running.current) return undefined;
    const { signal } = (running.current = new AbortController());
    setActivity(doing);
    setResult(null);
    try {
      if (!(await draft.sync.flush())) throw new Refusal("io", UNSAVED);
      const judgement = await work(signal);
      setResult(judgement);
      return judgement;
    } catch (error) {
      setResult(asRefusal(error));
      return undefined;
    } finally {
      running.current = null;
      setActivity(null);
    }
  };

  const judgement = result instanceof Refusal ? null : result;
  const failure = judgement?.failure ?? judgement?.cases?.find((tried) => tried.failure)?.failure;
  return {
    activity,
    result,
    diagnostics: failure?.diagnostics,
    ask,
    cancel: () => running.current?.abort(),
    clear: () => setResult(null),
  };
}

interface Props {
  judge: Judge;
  onRun: () => unknown;
  onSubmit: () => unknown;
  /** Whether submitting is what comes next. */
  isMain: boolean;
}

export function JudgeButtons({ judge, onRun, onSubmit, isMain }: Props): VNode {
  useKeys({ "Mod-'": onRun, "Mod-Enter": onSubmit });
  const isBusy = judge.activity !== null;
  return (
    <span class="row tight">
      <button class="button" aria-disabled={isBusy} aria-keyshortcuts="Control+'" onClick={onRun}>
        <Icon name="play" /> Run <kbd aria-hidden="true">{MOD} '</kbd>
      </button>
      <button
        class={`button ${isMain ? "primary" : ""}`}
        aria-disabled={isBusy}
        aria-keyshortcuts="Control+Enter"
        onClick={onSubmit}
      >
        Submit <kbd aria-hidden="true">{MOD} ↵</kbd>
      </button>
    </span>
  );
}
