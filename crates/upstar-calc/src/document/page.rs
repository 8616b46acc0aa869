//! Paragraphs, pictures and tables in no format yet.

use upstar::{Form, Format};

use super::figure::Figure;
use super::phrase::{Markup, Phrase};

/// Rows of cells, of which the first is the heading. A cell that is only a position is drawn.
#[derive(Clone, Debug, Default)]
pub(crate) struct Table {
    pub rows: Vec<Vec<Phrase>>,
    /// Whether its cells are set to the right, as digits are.
    pub is_numeric: bool,
    /// A last column of positions, for the markups in which pictures take little room.
    pub illustrations: Vec<Phrase>,
    /// Whether each row is a picture and its caption, so that on paper several rows can share a line.
    pub is_gallery: bool,
}

/// What a paragraph is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Role {
    #[default]
    Text,
    /// It starts a page.
    Title,
    Heading,
    /// Its words stand before a line to write on, with so many lines of room above them.
    Field {
        room: usize,
    },
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Paragraph {
    pub role: Role,
    pub depth: usize,
    pub text: Phrase,
    pub figure: Option<Figure>,
    pub table: Table,
    /// Whether it stays on the same sheet of paper as the next.
    pub is_tied: bool,
}

/// An answer, laid out for reading.
#[derive(Clone, Debug, Default)]
pub struct Page(pub(crate) Vec<Paragraph>);

impl Table {
    pub(crate) fn new(heading: Vec<Phrase>, rows: impl IntoIterator<Item = Vec<Phrase>>) -> Table {
        Table { rows: [heading].into_iter().chain(rows).collect(), ..Table::default() }
    }

    pub(crate) fn cells(&self, markup: Markup) -> Vec<Vec<String>> {
        self.rows.iter().map(|row| row.iter().map(|cell| cell.write(markup)).collect()).collect()
    }

    /// Its cells and any illustrations, with `draw` for those that are pictures; and whether any is.
    pub(super) fn drawn(
        &self,
        markup: Markup,
        draw: impl Fn(Figure) -> Option<String>,
    ) -> (Vec<Vec<String>>, bool) {
        let is_illustrated =
            markup != Markup::Markdown && self.illustrations.iter().any(|it| it.figure().is_some());
        let (heading, mut has_pictures) = (Phrase::from("leaves"), false);
        let mut last = [&heading].into_iter().chain(&self.illustrations).filter(|_| is_illustrated);
        let mut cell = |cell: &Phrase| {
            cell.figure()
                .and_then(&draw)
                .inspect(|_| has_pictures = true)
                .unwrap_or_else(|| cell.write(markup))
        };
        let rows =
            self.rows.iter().map(|row| row.iter().chain(last.next()).map(&mut cell).collect()).collect();
        (rows, has_pictures)
    }
}

impl Page {
    /// A page of one paragraph.
    pub(crate) fn of(text: Phrase) -> Page {
        let mut page = Page::default();
        page.push(0, text, Table::default());
        page
    }

    /// Adds a paragraph. If it names a position that can be drawn, it speaks of the picture instead.
    pub(crate) fn push(&mut self, depth: usize, text: Phrase, table: Table) {
        let (text, figure) = text.pictured();
        self.0.push(Paragraph { depth, text, figure, table, ..Paragraph::default() });
    }

    /// Adds a picture with no words, if there is one.
    pub(crate) fn show(&mut self, figure: Option<Figure>) {
        self.0.extend(figure.map(|figure| Paragraph { figure: Some(figure), ..Paragraph::default() }));
    }

    pub(crate) fn head(&mut self, role: Role, text: Phrase) {
        self.0.push(Paragraph { role, text, ..Paragraph::default() });
    }

    /// This page, to be printed on one sheet.
    pub(crate) fn unbroken(mut self) -> Page {
        self.0.iter_mut().rev().skip(1).for_each(|paragraph| paragraph.is_tied = true);
        self
    }

    /// Its lines at a terminal, before they are wrapped.
    pub(crate) fn height(&self) -> usize {
        self.0.iter().map(|paragraph| 1 + paragraph.lines(Format::Text).len()).sum()
    }

    /// The words of each paragraph, and the game that is drawn under them.
    pub(crate) fn paragraphs(&self, format: Format) -> impl Iterator<Item = (String, Option<&Form>)> {
        self.0
            .iter()
            .map(move |it| (it.text.write(Markup::Plain(format)), it.figure.as_ref().map(|it| &it.0)))
    }

    /// It as a whole file with this extension, if it can be one.
    pub fn as_file(&self, extension: &str) -> Option<String> {
        Some(match extension {
            "tex" => self.latex_document(),
            "html" | "htm" => self.html_document(),
            "md" => self.markdown(),
            "txt" => self.text(Format::Text),
            _ => return None,
        })
    }

    /// This page and then another.
    #[must_use]
    pub fn followed_by(mut self, next: Page) -> Page {
        self.0.extend(next.0);
        self
    }
}
