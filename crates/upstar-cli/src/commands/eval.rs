//! `upstar eval`.

use std::io;
use std::path::PathBuf;

use upstar::internal::syntax::Statements;
use upstar_calc::ErrorKind;
use upstar_calc::ask::eval::{self, Evaluated};
use upstar_calc::document::picture;
use upstar_calc::formats::text::read_text;

use crate::args::expression;
use crate::audit::Audit;
use crate::checkpoint::Checkpoint;
use crate::console::{Console, Done, Failure, Source, colours};
use crate::input::read_statements;

/// At a terminal, a result longer than this is abbreviated.
const SCREENFUL: usize = 2000;
/// More bytes than are ever shown on either side of an error.
const CONTEXT: usize = 256;

#[derive(clap::Args, Default)]
pub(crate) struct Eval {
    /// Statements; with none and no file, standard input is read
    #[arg(value_name = "EXPR", value_parser = expression)]
    expressions: Vec<String>,
    /// Read statements from a file first, or from standard input if it is -
    #[arg(short, long = "file", value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    checkpoint: Checkpoint,
    #[command(flatten)]
    audit: Audit,
}

impl Eval {
    pub fn run(self, console: &mut Console) -> Done {
        self.audit.during(console, |console| self.read(console))
    }

    fn read(mut self, console: &mut Console) -> Done {
        if self.files.is_empty() && self.expressions.is_empty() {
            self.files.push("-".into());
        }
        if self.checkpoint.is_wanted() {
            return self.run_with_checkpoint(console);
        }
        let files = console.calculator.files().clone();
        for path in &self.files {
            if path.as_os_str() == "-" {
                read_statements(|text, lines_before| {
                    statements(console, Source { lines_before, ..Source::file("standard input", text) })
                })?;
            } else {
                statements(console, Source::file(&path.to_string_lossy(), &files.read(path)?))?;
            }
        }
        self.expressions.iter().try_for_each(|text| statements(console, text.as_str().into()))
    }

    /// The statements are the question, so all are read before any is answered.
    fn run_with_checkpoint(&self, console: &mut Console) -> Done {
        let read = |path: &PathBuf| match path.to_string_lossy().into_owned() {
            name if name == "-" => {
                Ok(("standard input".into(), read_text(Ok(io::stdin()), "standard input")?))
            }
            name => Ok((name, console.calculator.files().read(path)?)),
        };
        let files: Vec<(String, String)> = self.files.iter().map(read).collect::<Done<_>>()?;
        let files = files.iter().map(|(name, text)| Source::file(name, text));
        let mut sources = files.chain(self.expressions.iter().map(|text| text.as_str().into()));
        let all = sources
            .clone()
            .flat_map(|source| Statements::new(source.text).map(move |span| &source.text[span]));
        let question = format!("eval {}", Vec::from_iter(all).join("; "));
        self.checkpoint.keep(&question, console, |console| sources.try_for_each(|it| statements(console, it)))
    }
}

/// Prints the result of each statement, carrying on after an error.
pub(crate) fn statements(console: &mut Console, source: Source) -> Done {
    let at_terminal = console.is_terminal && !console.options.json;
    let manner = console.manner().within(if at_terminal { SCREENFUL } else { usize::MAX });
    let (mut rest, trimmed) = (source, source.text.trim().len());
    for span in Statements::new(source.text) {
        let input = &source.text[span.clone()];
        let result = console.compute(|calculator| {
            let answer = manner.context(calculator).ask(&eval::Eval { expression: input.to_owned() })?;
            Ok((if at_terminal { for_a_person(&answer)? } else { String::new() }, answer))
        });
        match result {
            Ok((more, answer)) => console.show(&answer, |_| answer.text.clone() + &more)?,
            Err(error) if error.kind() == ErrorKind::Interrupted => return Err(Failure::Error(error)),
            Err(error) => {
                // Only the text around it is looked at, so that many errors do not each read all the rest.
                let start = source.text.floor_char_boundary(span.start.saturating_sub(CONTEXT));
                rest = rest.skip(start - (source.text.len() - rest.text.len()));
                let span = span.start - start..span.end - start;
                let around =
                    Source { text: &rest.text[..rest.text.floor_char_boundary(span.end + CONTEXT)], ..rest };
                let error = error.shifted(span.start);
                // Among several statements, even an error with no place of its own must say which it is about.
                let alone = input.len() == trimmed && source.file.is_none();
                console.report(&if alone { error } else { error.or_at(&span) }, around, input)?;
            }
        }
    }
    Ok(())
}

/// What follows the text of a result at a terminal.
fn for_a_person(answer: &Evaluated) -> upstar_calc::Result<String> {
    let mut more = String::new();
    if answer.is_cut_off {
        more += "\n(abbreviated; send the output to a file or a pipe for all of it)";
    }
    if answer.thermograph.is_some() {
        more += &format!("\n{}", picture::text(&answer.result, Default::default(), colours(&io::stdout()))?);
    }
    Ok(more)
}
