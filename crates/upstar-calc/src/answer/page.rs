//! Paragraphs and tables, written as text, Markdown, LaTeX or HTML.

use unicode_width::UnicodeWidthStr;
use upstar::Format;

use super::phrase::{Markup, Phrase};

/// Rows of cells, of which the first is the heading.
#[derive(Clone, Debug, Default)]
pub(super) struct Table {
    pub rows: Vec<Vec<Phrase>>,
    /// Whether its cells are set to the right, as digits are.
    pub is_numeric: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Paragraph {
    pub depth: usize,
    pub text: Phrase,
    pub table: Table,
}

/// An answer, laid out for reading.
#[derive(Clone, Debug, Default)]
pub struct Page(pub(super) Vec<Paragraph>);

impl Table {
    pub(super) fn new(heading: Vec<Phrase>, rows: impl IntoIterator<Item = Vec<Phrase>>) -> Table {
        Table { rows: [heading].into_iter().chain(rows).collect(), is_numeric: false }
    }

    pub(super) fn cells(&self, markup: Markup) -> Vec<Vec<String>> {
        self.rows.iter().map(|row| row.iter().map(|cell| cell.write(markup)).collect()).collect()
    }

    fn lines(&self, format: Format) -> Vec<String> {
        let cells = self.cells(Markup::Plain(format));
        let columns = 0..cells.first().map_or(0, Vec::len);
        let widths: Vec<usize> =
            columns.map(|at| cells.iter().map(|row| row[at].width()).max().unwrap_or(0)).collect();
        let pad = |(cell, width): (&String, &usize)| match " ".repeat(width - cell.width()) {
            space if self.is_numeric => format!("  {space}{cell}"),
            space => format!("  {cell}{space}"),
        };
        cells
            .iter()
            .map(|row| row.iter().zip(&widths).map(pad).collect::<String>().trim_end().to_owned())
            .collect()
    }
}

impl Page {
    pub(super) fn push(&mut self, depth: usize, text: Phrase, table: Table) {
        self.0.push(Paragraph { depth, text, table });
    }

    /// This page and then another.
    #[must_use]
    pub fn followed_by(mut self, next: Page) -> Page {
        self.0.extend(next.0);
        self
    }

    /// Plain lines, with values in `format`. For [`Format::Latex`] it is the body of a document.
    pub fn text(&self, format: Format) -> String {
        self.wrapped(format, |indent, sentence| format!("{indent}{sentence}"))
    }

    /// The same, with `wrap` to set each paragraph after its indent.
    pub fn wrapped(&self, format: Format, wrap: impl Fn(&str, &str) -> String) -> String {
        if format == Format::Latex {
            return self.latex();
        }
        let paragraph = |Paragraph { depth, text, table }: &Paragraph| {
            let indent = "    ".repeat(*depth);
            let rows = table.lines(format).into_iter().map(|line| format!("{indent}{line}\n"));
            wrap(&indent, &text.write(Markup::Plain(format))) + "\n" + &rows.collect::<String>()
        };
        self.0.iter().map(paragraph).collect()
    }

    /// Markdown, with pipe tables.
    pub fn markdown(&self) -> String {
        let paragraph = |Paragraph { depth, text, table }: &Paragraph| {
            let row = |cells: Vec<String>| {
                cells.iter().fold("|".to_owned(), |row, cell| format!("{row} {} |", cell.replace('|', "\\|")))
            };
            let mut lines: Vec<String> = table.cells(Markup::Markdown).into_iter().map(row).collect();
            if let Some(heading) = table.rows.first() {
                lines.insert(
                    1,
                    format!("|{}", if table.is_numeric { "--:|" } else { "---|" }.repeat(heading.len())),
                );
                lines.insert(0, String::new());
            }
            let lines = [text.write(Markup::Markdown)].into_iter().chain(lines).chain([String::new()]);
            lines
                .map(|line| format!("{}{line}", "> ".repeat(*depth)).trim_end().to_owned() + "\n")
                .collect::<String>()
        };
        self.0.iter().map(paragraph).collect::<String>().trim_end().to_owned() + "\n"
    }

    /// The body of a LaTeX document. It needs no package.
    pub fn latex(&self) -> String {
        // A tabular cannot run over a page, so a long table is set as several.
        const ROWS: usize = 35;
        let markup = Markup::Plain(Format::Latex);
        let paragraph = |Paragraph { depth, text, table }: &Paragraph| {
            let mut body = format!("\\noindent {}\\par\n", text.write(markup));
            let rows: Vec<String> =
                table.cells(markup).iter().map(|row| format!("{{}}{} \\\\\n", row.join(" & "))).collect();
            for chunk in rows.get(1..).unwrap_or_default().chunks(ROWS) {
                let columns = if table.is_numeric { "r" } else { "l" }.repeat(table.rows[0].len());
                let (heading, rows) = (&rows[0], chunk.concat());
                body += &format!(
                    "\\smallskip\\begin{{tabular}}{{{columns}}}\n{heading}\\hline\n{rows}\\end{{tabular}}\\par\n"
                );
            }
            format!("{{\\leftskip={}em\n{body}}}\\medskip\n", 2 * depth.min(&8))
        };
        self.0.iter().map(paragraph).collect()
    }

    /// An HTML fragment, in which everything that came from the user is escaped.
    pub fn html(&self) -> String {
        let paragraph = |Paragraph { depth, text, table }: &Paragraph| {
            let side = if table.is_numeric { "right" } else { "left" };
            let row = |(index, cells): (usize, Vec<String>)| {
                let tag = if index == 0 { "th" } else { "td" };
                let cell = |cell: &String| format!("<{tag} style=\"text-align:{side}\">{cell}</{tag}>");
                format!("<tr>{}</tr>", cells.iter().map(cell).collect::<String>())
            };
            let rows: String = table.cells(Markup::Html).into_iter().enumerate().map(row).collect();
            let table = if rows.is_empty() { rows } else { format!("<table>{rows}</table>") };
            format!(
                "<div style=\"margin-left:{}em\"><p>{}</p>{table}</div>\n",
                2 * depth,
                text.write(Markup::Html)
            )
        };
        self.0.iter().map(paragraph).collect()
    }
}

/// A whole document with this body.
pub fn latex_document(body: &str) -> String {
    format!("\\documentclass{{article}}\n\\begin{{document}}\n\\raggedright\n{body}\\end{{document}}\n")
}
