//! Markdown on a terminal: paragraphs, lists, headings, code and emphasis.

use colored::Colorize;
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use super::terminal::{harmless, wrapped};

/// A short formula is kept on one line.
const LONGEST_UNBROKEN: usize = 36;
const NO_BREAK: &str = "\u{a0}";

pub fn render(markdown: &str) -> String {
    let mut page = Page::default();
    for event in Parser::new(&harmless(markdown)) {
        page.take(event);
    }
    page.out.trim_end().to_owned()
}

#[derive(Default)]
struct Page {
    out: String,
    /// The text of the block being read, and what starts its first line.
    pending: String,
    lead: String,
    /// For each open list, its next number if it has numbers.
    lists: Vec<Option<u64>>,
    bold: usize,
}

impl Page {
    fn take(&mut self, event: Event) {
        match event {
            // Character references such as &#27; have been decoded by now.
            Event::Text(text) | Event::InlineHtml(text) | Event::Html(text) if self.bold > 0 => {
                self.pending += &harmless(&text).bold().to_string();
            }
            Event::Text(text) | Event::InlineHtml(text) | Event::Html(text) => {
                self.pending += &harmless(&text)
            }
            Event::Code(code) if code.len() <= LONGEST_UNBROKEN => {
                self.pending += &code.replace(' ', NO_BREAK).cyan().to_string();
            }
            Event::Code(code) => self.pending += &code.cyan().to_string(),
            Event::SoftBreak => self.pending.push(' '),
            Event::HardBreak => self.pending.push('\n'),
            Event::Start(Tag::Strong | Tag::Emphasis | Tag::Heading { .. }) => self.bold += 1,
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => self.bold -= 1,
            Event::End(TagEnd::Heading(_)) => {
                self.bold -= 1;
                self.end_block();
            }
            Event::Start(Tag::List(first)) => {
                self.flush();
                self.lists.push(first);
            }
            Event::Start(Tag::Item) => {
                let indent = "  ".repeat(self.lists.len());
                self.lead = match self.lists.last_mut() {
                    Some(Some(number)) => {
                        format!("{indent}{}. ", std::mem::replace(number, *number + 1))
                    }
                    _ => format!("{indent}• "),
                };
            }
            Event::End(TagEnd::Item) => self.flush(),
            Event::End(TagEnd::List(_)) => {
                self.lists.pop();
                self.end_block();
            }
            Event::End(TagEnd::Paragraph | TagEnd::HtmlBlock) => self.end_block(),
            Event::End(TagEnd::CodeBlock) => {
                self.out += &textwrap::indent(&std::mem::take(&mut self.pending), "    ");
                self.end_block();
            }
            _ => {}
        }
    }

    fn flush(&mut self) {
        if !self.pending.is_empty() {
            self.out +=
                &wrapped(&std::mem::take(&mut self.lead), &std::mem::take(&mut self.pending))
                    .replace(NO_BREAK, " ");
            self.out.push('\n');
        }
    }

    fn end_block(&mut self) {
        self.flush();
        if self.lists.is_empty() {
            self.out.push('\n');
        }
    }
}
