//! `upstar mark`.

use std::path::{Path, PathBuf};

use upstar_calc::ask::class::MarkClass;
use upstar_calc::ask::mark;
use upstar_calc::formats::set::SavedSet;
use upstar_calc::teach::ProblemKind;

use crate::args::{Side, expression};
use crate::console::{Console, Done, Failure, refuse_if};
use crate::pages::shown;

#[derive(clap::Args)]
#[command(
    override_usage = "upstar mark [OPTIONS] <EXPR> <ANSWER>\n       upstar mark [OPTIONS] --set <FILE.json> <ANSWERS>...",
    after_help = "For one answer, the exit status is 1 if it is wrong or cannot be read.\n\
        Try: upstar mark '{1/4|1}' 5/8\n     upstar mark --set week3.json answers.csv -o marks.xlsx"
)]
pub(crate) struct Mark {
    /// A game or a function such as NimSum(1, 2, 6), and then the student's answer; with --set, the CSV or .xlsx
    /// files of a class's answers
    #[arg(value_name = "ARGUMENT", value_parser = expression, required = true)]
    arguments: Vec<String>,
    /// What was asked: value, winner, move, compare, best, winning, options or build [default: value]
    #[arg(long, conflicts_with = "set")]
    kind: Option<ProblemKind>,
    /// Who is to move, if moves were asked for [default: left]
    #[arg(long, value_enum, ignore_case = true, conflicts_with = "set")]
    player: Option<Side>,
    /// Mark a class's answers to the set that `quiz --save` wrote
    #[arg(long, value_name = "FILE.json")]
    set: Option<PathBuf>,
    /// Write the class's marks and feedback to a .xlsx, .csv, .html, .tex, .md or .txt file
    #[arg(short, long, value_name = "FILE", requires = "set")]
    output: Option<PathBuf>,
}

impl Mark {
    pub fn run(self, console: &mut Console) -> Done {
        match &self.set {
            Some(set) => self.class(set, console),
            None => self.one(console),
        }
    }

    fn one(self, console: &mut Console) -> Done {
        let (kind, player) = (self.kind.unwrap_or_default(), self.player.map(Into::into));
        refuse_if(
            player.is_some() && !kind.has_player(),
            "--player says who is to move, so it needs --kind move, best or winning",
        )?;
        let usage =
            "give a game and one answer, each in quotes if it has spaces; or give --set and files of answers";
        let [expression, answer] = self.arguments.try_into().map_err(|_| Failure::Usage(usage.into()))?;
        let request = mark::Mark { expression: String::into(expression), answer, kind, player };
        let marked = console.ask(&request, console.manner(), &request.answer)?;
        if let Some(error) = marked.error.as_ref().filter(|_| !console.options.json) {
            return console.give_up(error, &request.answer);
        }
        console.status = console.status.max(u8::from(marked.correct != Some(true)));
        console.show(&marked, |console| shown(console, &marked.page, false))
    }

    fn class(&self, set: &Path, console: &mut Console) -> Done {
        self.output.iter().try_for_each(|path| console.will_write(path))?;
        let text = console.calculator.files().read(set)?;
        let set =
            SavedSet::read(&text).map_err(|error| error.reworded(format!("{}: {error}", set.display())))?;
        let request = MarkClass { set, answers: self.arguments.iter().map(PathBuf::from).collect() };
        let marks = console.try_ask(&request, console.manner())?;
        if let Some(path) = &self.output {
            let bytes = marks.file(path)?;
            console.calculator.files().write(path, |out| out.write_all(&bytes))?;
        }
        if console.options.json {
            marks.students.iter().try_for_each(|student| console.print_json(student))?;
            return console.print_json(&marks.summary);
        }
        let page = if self.output.is_some() { marks.overview() } else { marks.page() };
        console.print(&shown(console, &page, false))
    }
}
