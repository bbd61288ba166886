import { kept } from "./store";

export type Theme = "system" | "light" | "dark";

export const theme = kept<Theme>("theme", "system");
export const vimKeys = kept("vim", false);
