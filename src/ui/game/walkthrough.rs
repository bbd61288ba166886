//! What `kata explain` shows: each step, the table, and the conclusion.

use anyhow::Result;
use colored::Colorize;

use super::stepper::{Wish, pause_under};
use super::{glued, paragraph, table};
use crate::game::explain::{Explanation, Step, Try};
use crate::text::{counted, grouped};
use crate::ui::say;

/// Of more tries than this, the middle ones are only counted.
const MOST_TRIES: usize = 12;

/// With `stepwise`, each step waits for a key under the table as it then stands.
pub fn show(explanation: &Explanation, stepwise: bool) -> Result<()> {
    paragraph("", &explanation.legend);
    if explanation.skipped_steps > 0 {
        let skipped = grouped(explanation.skipped_steps);
        let last = counted(explanation.steps.len(), "step");
        say!();
        paragraph("", &format!("After {skipped} entries filled the same way, the last {last}:"));
    }
    say!();
    let names = explanation.steps.iter().map(|step| step.fills.at.to_string().len());
    let name_width = names.max().unwrap_or(0);
    let mut wish = if stepwise { Wish::Next } else { Wish::All };
    for (index, step) in explanation.steps.iter().enumerate() {
        show_step(step, &format!("{} {:<name_width$}  ", explanation.headings.0, step.fills.at));
        if wish == Wish::Next {
            let mut lines = table::lines(explanation, Some(index + 1));
            lines.extend([String::new(), "[ ] just filled   ( ) looked at".dimmed().to_string()]);
            wish = pause_under(&lines)?;
        }
        if wish == Wish::Quit {
            return Ok(());
        }
    }
    table::lines(explanation, None).iter().for_each(|line| say!("{line}"));
    say!();
    if let Some(remark) = &explanation.remark {
        paragraph("", remark);
    }
    let answer = format!("Answer: {}", explanation.answer);
    paragraph("", &format!("{}, since {}.", answer.bold(), explanation.why));
    Ok(())
}

fn show_step(step: &Step, name: &str) {
    let reason = format!("{}.", step.reason);
    if step.tries.is_empty() {
        return paragraph(&name.bold().to_string(), &reason);
    }
    let describe = |Try { take, lands, .. }: &Try| {
        glued(&format!("take {} → {} ({})", grouped(take), lands.at, lands.value))
    };
    let mut tries: Vec<String> = step.tries.iter().map(describe).collect();
    if tries.len() > MOST_TRIES {
        let middle = 2..tries.len() - 1;
        let count = glued(&format!("{} more", grouped(middle.len())));
        tries.splice(middle, [count]);
    }
    paragraph(&name.bold().to_string(), &tries.join(", "));
    paragraph(&" ".repeat(name.len()), &reason);
}
