//! A file as a run of comments, game types, games and blocks of commands.

use std::ops::Range;
use std::sync::Arc;

use upstar::internal::{excerpt, poll};

use super::boards::{GameType, Term};
use super::{Command, question};
use crate::{Error, ErrorKind, Result};

const VERSION: &str = "1.7";
const BRACKETS: [(&str, &str); 4] = [("/*", "*/"), ("[", "]"), ("(", ")"), ("{", "}")];

/// The commands of a file.
#[derive(Default)]
pub struct TestFile {
    /// In the order in which they are written.
    pub commands: Vec<Command>,
    /// What is odd about the file, without being wrong.
    pub warnings: Vec<String>,
}

/// Some of a file's text, and where it starts.
#[derive(Clone, Copy)]
pub(super) struct Text<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl<'a> Text<'a> {
    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub fn error(self, message: impl Into<String>) -> Error {
        Error::new(ErrorKind::Syntax, message).or_at(&self.span())
    }

    /// `inner`, which is a slice of this text.
    fn within(self, inner: &'a str) -> Text<'a> {
        Text { text: inner, start: self.start + (inner.as_ptr().addr() - self.text.as_ptr().addr()) }
    }

    fn words(self) -> impl Iterator<Item = Text<'a>> {
        self.text.split_whitespace().map(move |word| self.within(word))
    }

    /// Its commands. A comma inside parentheses does not part them.
    fn commands(self) -> impl Iterator<Item = Text<'a>> {
        let mut depth = 0;
        let is_separator = move |letter| {
            depth += i64::from(letter == '(') - i64::from(letter == ')');
            letter == ',' && depth <= 0
        };
        self.text
            .split(is_separator)
            .map(str::trim)
            .filter(|text| !text.is_empty())
            .map(move |text| self.within(text))
    }
}

/// The next item: its opening bracket if it has one, and what is inside. A bracket closes only at the end
/// of a word.
fn item<'a>(
    file: Text<'a>,
    first: Text<'a>,
    rest: &mut impl Iterator<Item = Text<'a>>,
) -> Result<(&'static str, Text<'a>)> {
    let Some((open, close)) = BRACKETS.into_iter().find(|(open, _)| first.text.starts_with(open)) else {
        return Ok(("", first));
    };
    let opened = first.within(&first.text[open.len()..]);
    let last =
        std::iter::once(opened).chain(rest).find(|word| word.text.ends_with(close)).ok_or_else(|| {
            first.error(format!("this '{open}' is never closed; its '{close}' needs white space after it"))
        })?;
    Ok((open, file.within(file.text[opened.start..last.span().end - close.len()].trim())))
}

impl TestFile {
    /// Reads a file's text. An error points into it.
    pub fn read(text: &str) -> Result<TestFile> {
        let (whole, mut file) = (Text { text, start: 0 }, TestFile::default());
        let (mut words, mut game_type, mut sum) = (whole.words(), None, Vec::<Term>::new());
        let (mut line, mut counted) = (1, 0);
        while let Some(first) = words.next() {
            poll();
            match item(whole, first, &mut words)? {
                ("/*", _) => {}
                ("[", name) => game_type = Some(GameType::named(name)?),
                ("{", block) if let Some(version) = version(block.text) => {
                    let version = excerpt(version);
                    file.warnings.extend(
                        (version != VERSION)
                            .then(|| format!("version {version} is read as version {VERSION}")),
                    );
                }
                ("{", block) => {
                    let sum: Arc<[Term]> = std::mem::take(&mut sum).into();
                    for command in block.commands() {
                        line += text[counted..command.start].matches('\n').count();
                        counted = command.start;
                        let (question, expected) = question::read(command, &sum)?;
                        file.commands.push(Command { line, sum: sum.clone(), question, expected });
                    }
                }
                (_, game) => {
                    let untyped = || game.error("this game needs a type before it, such as [clobber]");
                    sum.push(game_type.ok_or_else(untyped)?.read(game)?);
                }
            }
        }
        if file.commands.is_empty() {
            file.warnings.push("there is no command, such as {B win}".to_owned());
        }
        Ok(file)
    }
}

fn version(block: &str) -> Option<&str> {
    let (word, number) = block.split_once(char::is_whitespace)?;
    (word.eq_ignore_ascii_case("version") && !number.contains(',')).then(|| number.trim())
}
