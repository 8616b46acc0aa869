//! A sweep's counts and its hottest positions, in each format.

use std::path::Path;

use upstar::Format;
use upstar_calc::document::Layout;
use upstar_calc::{Calculator, Result};
use upstar_sweep::{Report, Row, report};

use crate::args::Style;
use crate::console::{Console, Done};
use crate::sheet::Sheet;

pub(super) fn show(console: &mut Console, file: &Path, top: usize, sheet: &Sheet) -> Done {
    let (style, alphabet) = (sheet.style(console)?, console.options.format.alphabet());
    let report = console.compute(|_| in_alphabet(report(file, top)?, alphabet))?;
    match style {
        _ if console.options.json => return console.print_json(&report),
        Style::Text | Style::Unicode => {
            return console.print(&(counts(&report).join("\n") + &columns(&report)));
        }
        Style::Markdown => counts(&report)
            .iter()
            .try_for_each(|line| console.print(&(Layout::Markdown.words(line) + "\n\n")))?,
        Style::Latex => counts(&report)
            .iter()
            .try_for_each(|line| console.print(&format!("% {}", Layout::Text.words(line))))?,
        Style::Html | Style::Csv | Style::Xlsx => {}
    }
    let layout = style.layout();
    let value = |text: &str| if is_cut_short(text) { layout.words(text) } else { layout.value(text) };
    let rows = report.hottest.iter().map(|row| {
        vec![
            layout.words(&row.position),
            value(&row.value),
            value(&row.temperature),
            layout.words(&row.outcome),
        ]
    });
    let heading = ["position", "value", "temperature", "outcome"].map(String::from).into();
    sheet.write(console, style, std::iter::once(heading).chain(rows))
}

fn is_cut_short(value: &str) -> bool {
    value.ends_with("...")
}

/// The file holds its values as plain text.
fn in_alphabet(mut report: Report, alphabet: Format) -> Result<Report> {
    let texts = report.hottest.iter_mut().flat_map(|Row { value, temperature, .. }| [value, temperature]);
    for text in texts.filter(|text| alphabet != Format::Text && !is_cut_short(text)) {
        *text = Calculator::new().evaluate(text)?.format(alphabet);
    }
    Ok(report)
}

fn counts(report: &Report) -> Vec<String> {
    let Report { description, positions, evaluated, .. } = report;
    let outcomes = ["L", "R", "N", "P"].map(|outcome| format!("{} {outcome}", report.outcomes[outcome]));
    let among = if positions == evaluated { String::new() } else { format!(" of {evaluated}") };
    let mut lines =
        vec![description.to_string(), format!("{positions}{among} positions: {}", outcomes.join(", "))];
    if !report.complete {
        lines.push(format!("incomplete: {} of {} chunks are done", report.chunks_done, description.chunks));
    }
    lines
}

/// The hottest positions as plain text, after an empty line.
fn columns(Report { hottest, .. }: &Report) -> String {
    if hottest.is_empty() {
        return String::new();
    }
    let heading = ["temperature", "position", "value"].map(String::from).into();
    let rows =
        hottest.iter().map(|row| [&row.temperature, &row.position, &row.value].map(String::clone).into());
    format!("\n\n{}", Layout::Text.in_prose(&Vec::from_iter(std::iter::once(heading).chain(rows)), false))
}
