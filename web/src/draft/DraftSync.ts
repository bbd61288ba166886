// Keeps the editor's text and the workspace's file the same, and drops neither without the user's word.
import type { Draft } from "../api/answers.gen";
import { type Refusal, asRefusal, call } from "../api/client";
import { Store } from "../store";
import { toast } from "../toasts";
import { type Backup, backUp, offerOrphan } from "./backups";

const PAUSE_MS = 250;
const POLL_MS = 1000;

export interface DraftState {
  /** The file as it was last seen. Undefined until then, and null if there is none. */
  file: Draft | null | undefined;
  text: string;
  /** How often the text has changed other than by typing. */
  replacements: number;
  /** The revision that `text` was typed over, while it is not saved. */
  unsavedOver: string | null;
  trouble: Refusal | null;
}

/** Both the editor's text and the file have changed. */
export const isInConflict = ({ file, unsavedOver }: DraftState): boolean =>
  unsavedOver !== null && unsavedOver !== file?.revision;

const all = new Map<string | null, DraftSync>();

export class DraftSync {
  readonly state = new Store<DraftState>({
    file: undefined,
    text: "",
    replacements: 0,
    unsavedOver: null,
    trouble: null,
  });
  private queue: Promise<unknown> = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;
  private isBackedUp = true;

  /** Null is the interview's question. It outlives its screen, to go on saving. */
  static of(kata: string | null): DraftSync {
    const sync = all.get(kata) ?? new DraftSync(kata);
    all.set(kata, sync);
    return sync;
  }

  private constructor(private readonly kata: string | null) {
    addEventListener("beforeunload", (event) => {
      const { unsavedOver, trouble } = this.state.value;
      if (unsavedOver !== null && (trouble || !this.isBackedUp)) event.preventDefault();
    });
  }

  /** For a screen that opens: what was seen before may be long out of date. */
  open(): void {
    if (this.state.value.unsavedOver === null) this.change({ file: undefined });
    void this.sync();
  }

  edit(text: string): void {
    const { file, unsavedOver } = this.state.value;
    this.change({ text, unsavedOver: unsavedOver ?? file?.revision ?? "" });
    this.syncIn(PAUSE_MS);
  }

  /** Saves what is unsaved, or else looks for a change. Returns whether the file now has the editor's text. */
  sync(): Promise<boolean> {
    return this.inTurn(async () => {
      const { text, unsavedOver: revision } = this.state.value;
      if (revision === null) this.saw(await call("GET draft", { kata: this.kata }));
      else this.saved(text, await call("POST draft", { kata: this.kata, revision, text }));
      await offerOrphan(this.slot, (backup) => this.adopt(backup));
    });
  }

  /** As `sync`, but with no request if there is nothing to save. */
  async flush(): Promise<boolean> {
    return this.state.value.unsavedOver === null || this.sync();
  }

  /** Ends a conflict. The text that loses goes among the past attempts. */
  async settle(winner: "editor" | "file"): Promise<void> {
    await this.inTurn(async () => {
      const { file, text } = this.state.value;
      if (file) await call("POST keep-aside", { kata: this.kata, text: winner === "editor" ? file.text : text });
      if (file && winner === "editor") this.change({ unsavedOver: file.revision });
      // What was typed meanwhile was not kept aside, so the question stands.
      else if (text === this.state.value.text) this.take(file ?? null);
    });
    await this.sync();
  }

  private get slot(): string {
    return this.kata ?? "/interview";
  }

  private inTurn(work: () => Promise<void>): Promise<boolean> {
    const turn = this.queue.then(work).then(
      () => null,
      (error: unknown) => asRefusal(error),
    );
    const done = turn.then((trouble) => {
      const state = this.state.value;
      if (trouble?.message !== state.trouble?.message) this.change({ trouble });
      const isOwed = state.unsavedOver !== null && !isInConflict(state);
      if (isOwed || this.state.isWatched) this.syncIn(isOwed && !trouble ? PAUSE_MS : POLL_MS);
      return state.unsavedOver === null;
    });
    this.queue = done;
    return done;
  }

  private syncIn(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.sync(), delay);
  }

  private saw(file: Draft | null): void {
    const { file: before, unsavedOver } = this.state.value;
    if (before !== undefined && before?.revision === file?.revision) return;
    if (unsavedOver !== null) return this.change({ file });
    if (before && before.file === file?.file)
      toast("The draft was changed elsewhere. Undo in the editor brings your text back.");
    this.take(file);
  }

  private saved(sent: string, file: Draft | null): void {
    // Reading a file drops a byte order mark.
    if (file?.text !== sent.replace(/^\ufeff/, "")) return this.change({ file });
    this.change({ file, unsavedOver: sent === this.state.value.text ? null : file.revision });
  }

  private take(file: Draft | null): void {
    this.replace({ file, text: file?.text ?? "", unsavedOver: null });
  }

  private adopt({ text, revision }: Backup): boolean {
    if (this.state.value.unsavedOver !== null) return false;
    if (text !== this.state.value.text) this.replace({ text, unsavedOver: revision });
    return this.isBackedUp;
  }

  private replace(changes: Partial<DraftState>): void {
    this.change({ ...changes, replacements: this.state.value.replacements + 1 });
  }

  private change(changes: Partial<DraftState>): void {
    this.state.set({ ...this.state.value, ...changes });
    const { text, unsavedOver: revision } = this.state.value;
    this.isBackedUp = backUp(this.slot, revision === null ? null : { text, revision });
  }
}
