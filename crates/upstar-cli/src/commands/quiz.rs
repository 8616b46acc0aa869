//! `upstar quiz`.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use serde::Serialize;
use upstar::internal::syntax::Statements;
use upstar_calc::Error;
use upstar_calc::ask::class::ClassQuiz;
use upstar_calc::ask::quiz;
use upstar_calc::document::Page;
use upstar_calc::teach::class::Students;
use upstar_calc::teach::{Problem, ProblemKind, Theory};

use crate::args::{Style, expression};
use crate::console::{Console, Done, Failure};
use crate::pages::{check_fragment, document, shown};

#[derive(clap::Args)]
#[command(
    after_help = "Try: upstar quiz Nim mex 'Cutcake(3, 8)' --title 'Week 3' --save week3.json -o week3.html --key key.html"
)]
pub(crate) struct Quiz {
    /// numbers, mex, forms, sums, any ruleset, or a position of your own; "winner: Nim" asks that kind of question
    /// [default: those of a first course]
    #[arg(value_name = "TOPIC", value_parser = expression)]
    topics: Vec<String>,
    /// Read more topics and positions from a file, one on each line
    #[arg(short, long, value_name = "FILE")]
    file: Option<PathBuf>,
    /// How many problems [default: 10, or one for each position if there is no other topic]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=200))]
    count: Option<u8>,
    /// How long the solutions are: at 1 a line or two, at 5 a page
    #[arg(long, value_name = "1..5", default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=5))]
    level: u8,
    /// The same seed gives the same set [default: a fresh one, which the key names]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Only this kind: value, winner, move, compare, best, winning, options or build [default: a mixture]
    #[arg(long)]
    kind: Option<ProblemKind>,
    /// The theory that may be needed: numbers, nimbers, switches or all, or several with commas
    /// [default: all, or with no topic numbers,nimbers]
    #[arg(long, value_name = "THEORY", value_delimiter = ',')]
    within: Vec<Theory>,
    /// What the hand-out is called
    #[arg(long, value_parser = expression)]
    title: Option<String>,
    /// Give each student in this CSV or .xlsx file a paper of their own
    #[arg(long, value_name = "FILE")]
    students: Option<PathBuf>,
    /// Save the problems, for `mark --set` and for Practice
    #[arg(long, value_name = "FILE.json")]
    save: Option<PathBuf>,
    /// Write a .tex, .html, .md or .txt file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write the answers and solutions to a file of their own
    #[arg(long, value_name = "FILE")]
    key: Option<PathBuf>,
    /// Leave out the document around LaTeX or HTML
    #[arg(long)]
    fragment: bool,
}

/// A problem as it is printed with `--json`.
#[derive(Serialize)]
struct Posed<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    student: Option<&'a str>,
    #[serde(flatten)]
    problem: &'a Problem,
}

/// The style that a file's extension asks for. Text has the alphabet of `--format`.
fn style_of(path: &Path, asked: Style) -> Done<Style> {
    let style = match path.extension().and_then(|it| it.to_str()).map(str::to_ascii_lowercase).as_deref() {
        Some("tex") => Style::Latex,
        Some("html" | "htm") => Style::Html,
        Some("md") => Style::Markdown,
        Some("txt") if asked == Style::Unicode => asked,
        Some("txt") => Style::Text,
        _ => return Err(Failure::Usage(format!("{} must end in .tex, .html, .md or .txt", path.display()))),
    };
    if ![style, Style::Text, Style::Unicode].contains(&asked) {
        return Err(Failure::Usage("the file's extension says how it is written; leave out --format".into()));
    }
    Ok(style)
}

impl Quiz {
    pub fn run(self, console: &mut Console) -> Done {
        let asked = console.options.format;
        let styled = |path: &Option<PathBuf>| {
            path.clone().map(|path| style_of(&path, asked).map(|it| (it, path))).transpose()
        };
        let (output, key) = (styled(&self.output)?, styled(&self.key)?);
        [&self.output, &self.key, &self.save]
            .into_iter()
            .flatten()
            .try_for_each(|path| console.will_write(path))?;
        let printed = (output.is_none() && !console.options.json).then_some(asked);
        check_fragment(self.fragment, output.iter().chain(&key).map(|file| file.0).chain(printed))?;
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
        let mut topics = self.topics;
        if let Some(path) = &self.file {
            let (text, given) = (console.calculator.files().read(path)?, topics.len());
            topics.extend(Statements::new(&text).map(|span| text[span].to_owned()));
            if topics.len() == given {
                return Err(
                    Error::invalid(format!("{} has no topics or positions in it", path.display())).into()
                );
            }
        }
        let (count, level, manner) =
            (self.count.map(Into::into), self.level.into(), console.manner().in_full());
        let quiz = quiz::Quiz {
            topics,
            count,
            level,
            seed,
            kind: self.kind,
            within: self.within,
            title: self.title,
        };
        let quiz = match self.students {
            Some(path) => console.try_ask(&ClassQuiz { quiz, students: Students::File(path) }, manner)?,
            None => console.try_ask(&quiz, manner)?,
        };
        if let Some(path) = &self.save {
            console.calculator.files().write(path, |out| out.write_all(quiz.saved.to_json().as_bytes()))?;
        }

        let save = |(style, path): (Style, PathBuf), page: Page| {
            let text = document(&page, style, self.fragment);
            console.calculator.files().write(&path, |out| out.write_all(text.as_bytes()))
        };
        let page = match key {
            Some(key) => save(key, quiz.key()).map(|()| quiz.questions())?,
            None => quiz.questions().followed_by(quiz.key()),
        };
        match output {
            Some(output) => save(output, page)?,
            None if console.options.json => {}
            None => console.print(&shown(console, &page, self.fragment))?,
        }
        let as_json = console.options.json;
        let posed = quiz
            .papers()
            .flat_map(|(student, all)| all.into_iter().map(move |problem| Posed { student, problem }));
        posed.filter(|_| as_json).try_for_each(|posed| console.print_json(&posed))
    }
}
