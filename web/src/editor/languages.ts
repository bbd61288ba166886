import type { LanguageSupport } from "@codemirror/language";

const LOADERS: Record<string, () => Promise<LanguageSupport>> = {
  python: async () => (await import("@codemirror/lang-python")).python(),
  rust: async () => (await import("@codemirror/lang-rust")).rust(),
  cpp: async () => (await import("@codemirror/lang-cpp")).cpp(),
  java: async () => (await import("@codemirror/lang-java")).java(),
  javascript: async () => (await import("@codemirror/lang-javascript")).javascript(),
  typescript: async () => (await import("@codemirror/lang-javascript")).javascript({ typescript: true }),
  go: async () => (await import("@codemirror/lang-go")).go(),
};

/** Code stays plain if its parser cannot be fetched. */
export async function supportFor(language: string | null): Promise<LanguageSupport | undefined> {
  return LOADERS[language ?? ""]?.().catch(() => undefined);
}

/** As in each language's starter. */
export const indentOf = (language: string | null): string =>
  ({ go: "\t", javascript: "  ", typescript: "  " })[language ?? ""] ?? "    ";
