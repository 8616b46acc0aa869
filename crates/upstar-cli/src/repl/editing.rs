//! Completion, highlighting and continuation of the line being typed.

use std::borrow::Cow;

use clap::builder::styling::{AnsiColor, Style};
use rustyline::completion::Completer;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::Hinter;
use rustyline::validate::{ValidationContext, ValidationResult, Validator};
use rustyline::{Context, Helper};
use upstar::internal::syntax::is_unfinished;
use upstar_calc::Calculator;
use upstar_calc::language::{CONSTANTS, builtins, find};

use super::{COMMANDS, SHARED, WORDS};
use crate::console::colours;

pub(super) struct Editing {
    names: Vec<String>,
}

impl Editing {
    pub fn new(calculator: &Calculator) -> Editing {
        let fixed = builtins()
            .map(|entry| entry.1.name)
            .chain(CONSTANTS)
            .chain(WORDS)
            .chain(SHARED.iter().chain(&COMMANDS).map(|command| command.0));
        let mut names: Vec<String> =
            fixed.map(str::to_owned).chain(calculator.variables().map(str::to_owned)).collect();
        names.sort();
        Editing { names }
    }
}

fn in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

impl Helper for Editing {}

impl Hinter for Editing {
    type Hint = String;
}

impl Completer for Editing {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let start = line[..cursor].trim_end_matches(in_word).len();
        let typed = line[start..cursor].to_lowercase();
        Ok((
            start,
            self.names.iter().filter(|name| name.to_lowercase().starts_with(&typed)).cloned().collect(),
        ))
    }
}

impl Validator for Editing {
    /// An empty line gives up on an open bracket, and shows the error.
    fn validate(&self, context: &mut ValidationContext) -> rustyline::Result<ValidationResult> {
        let goes_on = is_unfinished(context.input()) && !context.input().ends_with('\n');
        Ok(if goes_on { ValidationResult::Incomplete } else { ValidationResult::Valid(None) })
    }
}

impl Highlighter for Editing {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        let (mut painted, mut rest) = (String::new(), line);
        while let Some(first) = rest.chars().next() {
            let word = &rest[..rest.len() - rest.trim_start_matches(in_word).len()];
            let (length, style) = match first {
                '"' => (rest[1..].find('"').map_or(rest.len(), |end| end + 2), AnsiColor::Green.on_default()),
                '#' => (rest.find('\n').unwrap_or(rest.len()), Style::new().dimmed()),
                '{' | '|' | '}' => (1, Style::new().bold()),
                _ if first.is_ascii_digit() => (word.len(), AnsiColor::Yellow.on_default()),
                _ if find(word).is_some() || self.names.iter().any(|name| name == word) => {
                    (word.len(), AnsiColor::Cyan.on_default())
                }
                _ => (word.len().max(first.len_utf8()), Style::new()),
            };
            painted += &format!("{style}{}{style:#}", &rest[..length]);
            rest = &rest[length..];
        }
        if colours(&std::io::stdout()) { painted.into() } else { line.into() }
    }

    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        kind != CmdKind::MoveCursor
    }
}
