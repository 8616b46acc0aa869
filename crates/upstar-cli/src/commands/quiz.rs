//! `upstar quiz`.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use upstar_calc::ask::quiz;
use upstar_calc::document::Page;
use upstar_calc::teach::ProblemKind;

use crate::args::Style;
use crate::console::{Console, Done, Failure, note};
use crate::pages::{check_fragment, document, shown};

#[derive(clap::Args)]
#[command(after_help = "Try: upstar quiz Hackenbush numbers --level 3 -o set.tex --key key.tex")]
pub(crate) struct Quiz {
    /// numbers, forms, sums, or any ruleset [default: those of a first course]
    #[arg(value_name = "TOPIC")]
    topics: Vec<String>,
    /// How many problems
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u8).range(1..=200))]
    count: u8,
    /// How long the solutions are: at 1 a line or two, at 5 a page
    #[arg(long, value_name = "1..5", default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=5))]
    level: u8,
    /// The same seed gives the same set [default: a fresh one, which the key names]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Only this kind: value, winner, move or compare [default: a mixture]
    #[arg(long)]
    kind: Option<ProblemKind>,
    /// Write a .tex, .html, .md or .txt file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write the solutions to a file of their own
    #[arg(long, value_name = "FILE")]
    key: Option<PathBuf>,
    /// Leave out the document around LaTeX or HTML
    #[arg(long)]
    fragment: bool,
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
        output.iter().chain(&key).try_for_each(|(_, path)| console.will_write(path))?;
        let printed = (output.is_none() && !console.options.json).then_some(asked);
        check_fragment(self.fragment, output.iter().chain(&key).map(|file| file.0).chain(printed))?;
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
        let (count, level) = (self.count.into(), self.level.into());
        let request = quiz::Quiz { topics: self.topics, count, level, seed, kind: self.kind };
        let quiz = console.try_ask(&request, console.manner().in_full())?;
        let others = quiz.problems.iter().filter(|problem| problem.level != level).count();
        if others > 0 {
            note(&format!(
                "note: there are too few problems of level {level}, so {others} come from other levels\n"
            ));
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
        quiz.problems.iter().filter(|_| as_json).try_for_each(|problem| console.print_json(problem))
    }
}
