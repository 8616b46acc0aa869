//! A page as plain lines.

use unicode_width::UnicodeWidthStr;
use upstar::Format;

use super::Layout;
use super::figure::Size;
use super::page::{Page, Paragraph, Role, Table};
use super::phrase::{Markup, Phrase};

impl Table {
    /// Its lines, with or without `pictures`.
    pub(crate) fn lines(&self, format: Format, pictures: bool) -> Vec<String> {
        let block = |cell: &Phrase| match pictures.then(|| cell.figure()).flatten() {
            Some(figure) => figure.lines(Size::Small),
            None => vec![cell.write(Markup::Plain(format))],
        };
        // A row with a picture in it takes as many lines as the picture does.
        let mut rows = Vec::new();
        for blocks in self.rows.iter().map(|row| Vec::from_iter(row.iter().map(block))) {
            let line =
                |level: usize| blocks.iter().map(|it| it.get(level).cloned().unwrap_or_default()).collect();
            rows.extend((0..blocks.iter().map(Vec::len).max().unwrap_or(0)).map(line));
        }
        Layout::Text.in_prose(&rows, self.is_numeric).lines().map(|line| format!("  {line}")).collect()
    }
}

impl Paragraph {
    /// The lines under its words.
    pub(super) fn lines(&self, format: Format) -> Vec<String> {
        let figure = self.figure.iter().flat_map(|figure| figure.lines(Size::Full));
        figure.map(|line| format!("  {line}")).chain(self.table.lines(format, true)).collect()
    }
}

impl Page {
    /// Plain lines, with values in `format`. For [`Format::Latex`] it is the body of a document.
    pub fn text(&self, format: Format) -> String {
        self.wrapped(format, |indent, sentence| format!("{indent}{sentence}"))
    }

    /// Plain lines, with `wrap` to set each paragraph after its indent.
    pub fn wrapped(&self, format: Format, wrap: impl Fn(&str, &str) -> String) -> String {
        if format == Format::Latex {
            return self.latex();
        }
        let paragraph = |paragraph: &Paragraph| {
            let (indent, words) =
                ("    ".repeat(paragraph.depth), paragraph.text.write(Markup::Plain(format)));
            let words = match paragraph.role {
                Role::Title => format!("\n{words}\n{}\n", "=".repeat(words.width())),
                Role::Heading => format!("\n{words}\n"),
                Role::Field { .. } => format!("{words} {}\n", "_".repeat(40)),
                Role::Text if words.is_empty() => words,
                Role::Text => wrap(&indent, &words) + "\n",
            };
            let lines = paragraph
                .lines(format)
                .into_iter()
                .map(|line| format!("{indent}{line}").trim_end().to_owned());
            lines.fold(words, |text, line| text + &line + "\n")
        };
        self.0.iter().map(paragraph).collect::<String>().trim_start_matches('\n').to_owned()
    }
}
