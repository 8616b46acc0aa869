//! A page as Markdown.

use super::figure::{Figure, Size};
use super::page::{Page, Paragraph, Role};
use super::phrase::Markup;
use super::{Layout, html};

/// Text that shows as it stands. The letter `also` is special where it is going.
pub(super) fn escaped(text: &str, also: char) -> String {
    let escape = |c: char| (c == also || "\\`*_[]<>&$~".contains(c)).then_some('\\').into_iter().chain([c]);
    text.chars().flat_map(escape).collect()
}

pub(super) fn code(text: &str) -> String {
    match text.split(|c| c != '`').map(str::len).max() {
        None | Some(0) => format!("`{text}`"),
        Some(run) => format!("{0} {text} {0}", "`".repeat(run + 1)),
    }
}

impl Paragraph {
    fn markdown(&self) -> Vec<String> {
        let Paragraph { role, text, figure, table, .. } = self;
        let words = text.write(Markup::Markdown);
        let mut blocks = vec![vec![match role {
            Role::Text => words,
            Role::Title => format!("# {words}"),
            Role::Heading => format!("## {words}"),
            Role::Field { .. } => format!("{words} {}", "\\_".repeat(40)),
        }]];
        // Indented, a picture needs no fence that a vertex's name could close.
        blocks.extend(
            figure.iter().map(|it| it.lines(Size::Full).iter().map(|line| format!("    {line}")).collect()),
        );
        let draw = |figure: Figure| {
            Some(format!("<pre>{}</pre>", html::escaped(&figure.lines(Size::Small).join("\n"))))
        };
        let mut rows = table.drawn(Markup::Markdown, draw).0;
        rows.iter_mut().flatten().for_each(|cell| *cell = cell.replace('|', "\\|").replace('\n', "<br>"));
        blocks.push(Layout::Markdown.in_prose(&rows, table.is_numeric).lines().map(str::to_owned).collect());
        blocks.retain(|block| !block.is_empty() && block != &[""]);
        blocks.into_iter().flat_map(|block| block.into_iter().chain([String::new()])).collect()
    }
}

impl Page {
    /// Markdown, with pipe tables.
    pub fn markdown(&self) -> String {
        let paragraph = |paragraph: &Paragraph| {
            let quoted =
                |line| format!("{}{line}", "> ".repeat(paragraph.depth)).trim_end().to_owned() + "\n";
            paragraph.markdown().into_iter().map(quoted).collect::<String>()
        };
        self.0.iter().map(paragraph).collect::<String>().trim_end().to_owned() + "\n"
    }
}
