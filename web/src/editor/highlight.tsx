import { classHighlighter, highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import type { ComponentChild } from "preact";
import { supportFor } from "./languages";

/** Their classes are coloured in styles/code.css. */
export const HIGHLIGHTERS = [
  classHighlighter,
  tagHighlighter([
    {
      tag: [
        tags.function(tags.variableName),
        tags.function(tags.propertyName),
        tags.function(tags.definition(tags.variableName)),
      ],
      class: "tok-function",
    },
  ]),
];

export async function highlighted(text: string, language: string | null): Promise<ComponentChild[]> {
  const parser = (await supportFor(language))?.language.parser;
  if (!parser) return [text];
  const pieces: ComponentChild[] = [];
  const put = (piece: string, classes: string) => pieces.push(classes ? <span class={classes}>{piece}</span> : piece);
  highlightCode(text, parser.parse(text), HIGHLIGHTERS, put, () => pieces.push("\n"));
  return pieces;
}
