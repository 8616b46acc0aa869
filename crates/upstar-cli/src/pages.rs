//! An answer's page, in the format that was asked for.

use upstar_calc::document::Page;

use crate::args::Style;
use crate::console::Console;

const WIDTH: usize = 92;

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
