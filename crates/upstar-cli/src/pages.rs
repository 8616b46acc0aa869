//! An answer's page, in the format that was asked for.

use upstar_calc::document::Page;

use crate::args::Style;
use crate::console::{Console, Done, refuse_if};

const WIDTH: usize = 92;

/// Refuses `--fragment` unless one of the pages that are written, in these styles, has a document around it.
pub(crate) fn check_fragment(fragment: bool, styles: impl IntoIterator<Item = Style>) -> Done {
    let has_document = styles.into_iter().any(|style| matches!(style, Style::Latex | Style::Html));
    refuse_if(
        fragment && !has_document,
        "--fragment is for LaTeX and HTML; the other formats have no document to leave out",
    )
}

/// A page for standard output, as a whole document or as a `fragment` of one. For a person, sentences are wrapped.
pub(crate) fn shown(console: &Console, page: &Page, fragment: bool) -> String {
    match console.options.format {
        style @ (Style::Text | Style::Unicode) if console.is_terminal => page.wrapped(style.alphabet(), wrap),
        style => document(page, style, fragment),
    }
}

/// A page for a file, as a whole document or as a `fragment` of one.
pub(crate) fn document(page: &Page, style: Style, fragment: bool) -> String {
    match (style, fragment) {
        (Style::Markdown, _) => page.markdown(),
        (Style::Latex, true) => page.latex(),
        (Style::Latex, false) => page.latex_document(),
        (Style::Html, true) => page.html(),
        (Style::Html, false) => page.html_document(),
        _ => page.text(style.alphabet()),
    }
}

/// `text` in lines that fit the screen, after `lead` and indented to match.
pub(crate) fn wrap(lead: &str, text: &str) -> String {
    textwrap::fill(
        text,
        textwrap::Options::new(WIDTH)
            .initial_indent(lead)
            .subsequent_indent(&" ".repeat(lead.len()))
            .word_splitter(textwrap::WordSplitter::NoHyphenation),
    )
}
