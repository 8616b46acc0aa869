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
        let within =
            |tag: &str, text: String| if text.is_empty() { text } else { format!("<{tag}>{text}</{tag}>") };
        let words = text.write(Markup::Html);
        let words = match role {
            Role::Text => within("p", words),
            Role::Title => return within("h1", words) + "\n",
            Role::Heading => return within("h2", words) + "\n",
            Role::Field { room } => {
                let line = "<span style=\"flex:1;border-bottom:1px solid\"></span>";
                return format!(
                    "<p style=\"display:flex;gap:.5em;padding-top:{room}em\">{words}{line}</p>\n"
                );
            }
        };
        let rows = table.drawn(Markup::Html, |it| it.svg(Size::Small)).0;
        let item = |cells: &Vec<String>| {
            format!("<span style=\"display:inline-block;margin:.2em 2em .2em 0\">{}</span>", cells.join(" "))
        };
        let table = match table.is_gallery {
            true => rows[1..].iter().map(item).collect(),
            false => within("table", rows.into_iter().enumerate().map(row).collect()),
        };
        let figure = figure.as_ref().and_then(|it| it.svg(Size::Full)).unwrap_or_default();
        let tie = if *is_tied { ";break-after:avoid" } else { "" };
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
            th{border-bottom:1px solid}table{border-collapse:collapse}.math{display:inline-block}\
            code,.math{overflow-wrap:anywhere}@page{margin:2cm}@media print{body{margin:0;padding:0;font-size:11pt}p{margin:.5em 0}svg{zoom:.75}}";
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
