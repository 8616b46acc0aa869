//! A page as LaTeX.

use upstar::Format;
use upstar::internal::latex_text;

use super::Layout;
use super::figure::{Figure, Size};
use super::page::{Page, Paragraph, Role};
use super::phrase::Markup;

const POINTS_IN_AN_EM: usize = 10;

/// Text that shows as it stands. A letter that plain LaTeX may not know is given by its number.
pub(super) fn escaped(text: &str) -> String {
    // Students' names have accents, and LaTeX has all of these letters but the few that need another font.
    let is_latin = |c: char| ('À'..='ž').contains(&c) && !"ÐðÞþĄąĘęĐđĦħĮįĸĿŀŉŊŋŦŧŲų".contains(c);
    let ascii = |c: char| {
        if c.is_ascii() || is_latin(c) || "‘’“”–—".contains(c) {
            c.to_string()
        } else {
            c.escape_unicode().to_string()
        }
    };
    latex_text(&text.chars().map(ascii).collect::<String>())
}

pub(super) fn code(text: &str) -> String {
    format!("\\texttt{{{}}}", escaped(text))
}

/// A genus such as `4^146` or `9^(9,11)` as mathematics, if the text is one.
pub(super) fn genus(text: &str) -> Option<String> {
    let (base, digits) = text.split_once('^')?;
    let digits = digits.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).unwrap_or(digits);
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    (is_number(base) && digits.split(',').all(is_number)).then(|| format!("{base}^{{{digits}}}"))
}

impl Paragraph {
    fn latex(&self) -> String {
        let Paragraph { role, depth, text, figure, table, is_tied } = self;
        let markup = Markup::Plain(Format::Latex);
        let words = text.write(markup);
        match role {
            Role::Title => return format!("\\clearpage\n\\section*{{{words}}}\n"),
            Role::Heading => return format!("\\subsection*{{{words}}}\n"),
            Role::Field { room } => {
                return format!(
                    "\\noindent\\rule{{0pt}}{{{}\\baselineskip}}{words}\\ \\hrulefill\\mbox{{}}\\par\\medskip\n",
                    room + 1
                );
            }
            Role::Text => {}
        }
        let mut blocks = Vec::from_iter((!words.is_empty()).then(|| format!("\\noindent {words}")));
        blocks.extend(
            figure.as_ref().and_then(|it| it.tikz(Size::Full)).map(|tikz| format!("\\noindent\n{tikz}")),
        );
        let draw = |figure: Figure| {
            Some(format!("$\\vcenter{{\\hbox{{{}}}}}$", figure.tikz(Size::Small)?.trim_end()))
        };
        let (mut rows, has_pictures) = table.drawn(markup, draw);
        if table.is_gallery {
            let items = rows.drain(..).skip(1).map(|cells| format!("\\mbox{{{}}}", cells.join("\\ ")));
            blocks.push(format!(
                "\\smallskip\\noindent{{\\lineskip=6pt\n{}\\par}}",
                Vec::from_iter(items).join("\\hskip2em\n")
            ));
        }
        // A star or a bracket at the start of a row would be read as part of the line break before it.
        rows.iter_mut().for_each(|row| row[0].insert_str(0, "{}"));
        let ems = 2 * depth.min(&4);
        // Rows with pictures are tall, so few of them fit a page.
        for chunk in rows.get(1..).unwrap_or_default().chunks(if has_pictures { 6 } else { usize::MAX }) {
            let tabular = Layout::Latex.indented(
                &[&rows[..1], chunk].concat(),
                table.is_numeric,
                POINTS_IN_AN_EM * ems,
            );
            blocks.push(format!("\\smallskip{}", tabular.trim_end()));
        }
        // Words stay on the page of what they introduce.
        let body = blocks.join("\\par\n").replacen("\\par\n", "\\par\\nopagebreak\n", 1);
        let tie = if *is_tied { "\\nopagebreak" } else { "" };
        format!("{{\\leftskip={ems}em\n{body}\\par\n}}{tie}\\medskip\n")
    }
}

impl Page {
    /// The body of a LaTeX document. Its pictures need the package `tikz`, and the rest needs none.
    pub fn latex(&self) -> String {
        self.0.iter().map(Paragraph::latex).collect()
    }

    /// A whole LaTeX document.
    pub fn latex_document(&self) -> String {
        let has_picture = |it: &Paragraph| {
            let mut cells = it.table.rows.iter().flatten().chain(&it.table.illustrations);
            it.figure.is_some() || cells.any(|cell| cell.figure().is_some())
        };
        let tikz = if self.0.iter().any(has_picture) { "\\usepackage{tikz}\n" } else { "" };
        // Papers for several students are parted and handed out, so their pages are not numbered through.
        let titles = self.0.iter().filter(|it| it.role == Role::Title).count();
        let numbering = if titles > 3 { "\\pagestyle{empty}\n" } else { "" };
        format!(
            "\\documentclass{{article}}\n\\usepackage[margin=2.5cm]{{geometry}}\n{tikz}\\begin{{document}}\n\
             \\raggedright\n\\raggedbottom\n\\frenchspacing\n\\renewcommand{{\\arraystretch}}{{1.25}}\n{numbering}{}\\end{{document}}\n",
            self.latex()
        )
    }
}
