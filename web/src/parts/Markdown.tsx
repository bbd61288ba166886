// Markdown as elements. No text ever becomes HTML, and nothing is linked or fetched.
import { Lexer, type MarkedToken, type Token } from "marked";
import type { ComponentChildren, VNode } from "preact";

export function Markdown({ text }: { text: string }): VNode {
  return <div class="prose">{drawn(Lexer.lex(text, { gfm: false }))}</div>;
}

/** A line of kata's own, in which only backticks mean anything. */
export function Inline({ text }: { text: string }): VNode {
  return <>{text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>;
}

export function Points({ points }: { points: string[] }): VNode {
  return <Markdown text={points.map((point) => `- ${point}`).join("\n")} />;
}

function drawn(tokens: Token[]): ComponentChildren {
  return (tokens as MarkedToken[]).map((token) => {
    const inside = "tokens" in token && token.tokens ? drawn(token.tokens) : "text" in token ? token.text : null;
    switch (token.type) {
      case "paragraph":
        return <p>{inside}</p>;
      case "heading":
        return <h3>{inside}</h3>;
      case "strong":
        return <strong>{inside}</strong>;
      case "em":
        return <em>{inside}</em>;
      case "codespan":
        return <code>{token.text}</code>;
      case "code":
        return <pre tabIndex={0}>{token.text}</pre>;
      case "br":
        return <br />;
      case "list": {
        const items = token.items.map((item) => <li>{drawn(item.tokens)}</li>);
        return token.ordered ? <ol start={Number(token.start)}>{items}</ol> : <ul>{items}</ul>;
      }
      default:
        return inside;
    }
  });
}
