//! A page as HTML.

use upstar::Format;

use super::figure::Size;
use super::page::{Page, Paragraph, Role};
use super::phrase::Markup;

/// Text that shows as it stands.
pub(super) fn escaped(text: &str) -> String {
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;")];
    entities.into_iter().fold(text.to_owned(), |text, (letter, entity)| text.replace(letter, entity))
}

impl Paragraph {
    fn html(&self) -> String {
        let Paragraph { role, depth, text, figure, table, is_tied } = self;
        let side = if table.is_numeric { "right" } else { "left" };
        let row = |(index, cells): (usize, Vec<String>)| {
            let tag = if index == 0 { "th" } else { "td" };
            let cell = |cell: &String| format!("<{tag} style=\"text-align:{side}\">{cell}</{tag}>");
            format!("<tr>{}</tr>", cells.iter().map(cell).collect::<String>())
        };
        let rows: String =
            table.drawn(Markup::Html, |it| it.svg(Size::Small)).0.into_iter().enumerate().map(row).collect();
        let within =
            |tag: &str, text: String| if text.is_empty() { text } else { format!("<{tag}>{text}</{tag}>") };
        let words = within(["p", "h1", "h2"][*role as usize], text.write(Markup::Html));
        if *role != Role::Text {
            return words + "\n";
        }
        let figure = figure.as_ref().and_then(|it| it.svg(Size::Full)).unwrap_or_default();
        let (tie, table) = (if *is_tied { ";break-after:avoid" } else { "" }, within("table", rows));
        format!("<div style=\"margin-left:{}em{tie}\">{words}{figure}{table}</div>\n", 2 * depth)
    }
}

impl Page {
    /// An HTML fragment, in which everything that came from the user is escaped.
    pub fn html(&self) -> String {
        self.0.iter().map(Paragraph::html).collect()
    }

    /// A whole HTML document, which needs no other file.
    pub fn html_document(&self) -> String {
        const STYLE: &str = "body{max-width:50em;margin:2em auto;padding:0 1em;font:1.05em/1.45 serif;color:#000;\
            background:#fff}h1~h1{break-before:page}h2{font-size:1.1em;margin-top:1.6em;break-after:avoid}\
            div{break-inside:avoid}svg{max-width:100%;height:auto;vertical-align:middle}th,td{padding:0 .6em}\
            th{border-bottom:1px solid}table{border-collapse:collapse}.math{white-space:nowrap}";
        let title = self.0.first().filter(|first| first.role == Role::Title);
        let title = title.map_or("Worked solution".to_owned(), |it| {
            escaped(&it.text.write(Markup::Plain(Format::Unicode)))
        });
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{title}</title>\n<style>{STYLE}</style>\n{}</html>\n",
            self.html()
        )
    }
}
