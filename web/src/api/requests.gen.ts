// Made from the Rust types by `npm run types`.

export type Difficulty = "easy" | "medium" | "hard";
export type State = "new" | "due" | "learning" | "mastered" | "suspended";
export type Grade = "again" | "hard" | "good" | "easy";
export type MockStep =
  | {
      step: "begin";
      minutes: number;
      set?: string | null;
      language?: string | null;
    }
  | {
      step: "look";
    }
  | {
      step: "approach";
      approach: string;
      complexity: string;
    }
  | {
      step: "run";
    }
  | {
      step: "submit";
    }
  | {
      step: "skip";
    }
  | {
      step: "end";
    };
/**
 * The workspace and the toolchains are a path and commands, so only the terminal sets those.
 */
export type Setting = "language" | "set" | "daily_minutes" | "retention" | "max_interval_days" | "day_starts_at";
export type DateOrder = "dmy" | "mdy" | "ymd";
export type Side = "player" | "kata";

export interface Requests {
  "GET session": Nothing;
  "GET sets": Nothing;
  "GET list": ToList;
  "GET show": InLanguage;
  "GET blocks": Nothing;
  "POST lesson": ToLearn;
  "POST drill": ToLearn;
  "POST start": InLanguage;
  "POST pause": OfKata;
  "GET desk": OfKata;
  "GET draft": OfAnyKata;
  "POST draft": ToSave;
  "POST keep-aside": ToKeepAside;
  "POST past-attempt": ToReadPast;
  "POST hint": OfAnyKata;
  "POST explain": OfKata;
  "POST reveal": ToReveal;
  "POST give-up": OfAnyKata;
  "POST discard": OfAnyKata;
  "POST check": ToRun;
  "POST run": ToRun;
  "POST trace": ToRun;
  "GET today": Nothing;
  "GET due": ToListDue;
  "GET plan": Nothing;
  "POST plan": PlanRequest;
  "GET stats": OfSet;
  "GET history": OfKata;
  "POST grade": ToGrade;
  "POST undo": Nothing;
  "POST redo": Nothing;
  "GET note": OfKata;
  "POST note": ToNote;
  "POST suspend": ToSuspend;
  "GET card": OfAnyKata;
  "POST turn-card": OfKata;
  "POST grade-card": ToGradeCard;
  "GET quiz": ToQuiz;
  "GET mock": Nothing;
  "POST mock": MockStep;
  "GET config": Nothing;
  "POST config": ToConfigure;
  "POST doctor": Nothing;
  "POST import": ToImport;
  "GET game": GameRequest;
  "GET game-table": ToTabulate;
  "POST play": ToPlay;
}
export interface Nothing {}
export interface ToList {
  words?: string | null;
  block?: string | null;
  topic?: string | null;
  set?: string | null;
  difficulty?: Difficulty | null;
  state?: State | null;
}
export interface InLanguage {
  kata: string;
  lang?: string | null;
}
export interface ToLearn {
  block: string;
  lang?: string | null;
}
export interface OfKata {
  kata: string;
}
/**
 * Without a kata, the one that the command would take; for a draft, the interview's.
 */
export interface OfAnyKata {
  kata?: string | null;
}
export interface ToSave {
  kata?: string | null;
  revision: string;
  text: string;
}
export interface ToKeepAside {
  kata?: string | null;
  text: string;
}
export interface ToReadPast {
  kata: string;
  index: number;
}
export interface ToReveal {
  kata: string;
  lang?: string | null;
  diff?: boolean;
}
export interface ToRun {
  kata: string;
  inputs?: string[];
}
export interface ToListDue {
  all?: boolean;
}
/**
 * The parts of the goal to change, each as the user wrote it.
 */
export interface PlanRequest {
  /**
   * `all` stands for every kata.
   */
  set?: string | null;
  /**
   * `none` drops the date.
   */
  by?: string | null;
  minutes?: string | null;
  days?: string | null;
  /**
   * Drop the saved goal first.
   */
  clear?: boolean;
  /**
   * Show the plan, and save nothing.
   */
  dry_run?: boolean;
}
export interface OfSet {
  set?: string | null;
}
export interface ToGrade {
  kata: string;
  grade: Grade;
}
export interface ToNote {
  kata: string;
  text: string;
}
export interface ToSuspend {
  kata: string;
  suspended: boolean;
}
export interface ToGradeCard {
  kata: string;
  grade: Grade;
  seconds?: number | null;
}
export interface ToQuiz {
  count?: number | null;
  set?: string | null;
}
export interface ToConfigure {
  key: Setting;
  value?: string | null;
}
export interface ToImport {
  /**
   * Only a label, which also tells JSON from a list.
   */
  name: string;
  text: string;
  dry_run?: boolean;
  date_order?: DateOrder | null;
}
/**
 * Each as the user wrote it.
 */
export interface GameRequest {
  rules: string;
  upto?: string | null;
  guess?: string | null;
  heaps?: string | null;
}
export interface ToTabulate {
  rules: string;
  heap: number;
  grundy?: boolean;
}
export interface ToPlay {
  rules: string;
  heaps: string;
  first: Side;
  moves: string[];
}
