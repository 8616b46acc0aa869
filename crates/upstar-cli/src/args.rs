//! The flags that every command takes.

use std::ffi::OsString;
use std::time::Duration;

use clap::{Args, Parser, ValueEnum};
use upstar::Format;
use upstar_calc::ask;
use upstar_calc::document::Layout;
use upstar_calc::play::Play;

use crate::commands::Command;

/// Exact values, winners and best moves of combinatorial games.
///
/// With no command it starts the REPL on a terminal, and otherwise evaluates standard input.
#[derive(Parser)]
#[command(name = "upstar", bin_name = "upstar", version, max_term_width = 100)]
#[command(after_help = "Try: upstar eval 'Domineering(2, 3) + Nim(1, 2, 6)'")]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Common options")]
pub(crate) struct Options {
    /// Write one JSON object per line
    #[arg(long, global = true)]
    pub json: bool,
    /// How results are written; markdown, html, csv and xlsx are for documents and tables
    #[arg(long, global = true, value_enum, default_value_t = Style::Text)]
    pub format: Style,
    /// Give up on each computation after this long
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// Give up when the process needs more than this, such as 512M or 4G [default: 2/3 of the machine's]
    #[arg(long, global = true, value_name = "SIZE", value_parser = bytes)]
    pub memory: Option<usize>,
    /// Search on this many threads [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Style {
    Text,
    Unicode,
    #[value(alias = "tex")]
    Latex,
    #[value(alias = "md")]
    Markdown,
    Html,
    Csv,
    Xlsx,
}

impl Style {
    /// The alphabet that values are written in.
    pub fn alphabet(self) -> Format {
        match self {
            Style::Unicode => Format::Unicode,
            Style::Latex => Format::Latex,
            Style::Text | Style::Markdown | Style::Html | Style::Csv | Style::Xlsx => Format::Text,
        }
    }

    /// How rows are laid out. A workbook has the cells of CSV.
    pub fn layout(self) -> Layout {
        match self {
            Style::Text | Style::Unicode | Style::Html => Layout::Text,
            Style::Latex => Layout::Latex,
            Style::Markdown => Layout::Markdown,
            Style::Csv | Style::Xlsx => Layout::Csv,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Side {
    #[value(alias = "l")]
    Left,
    #[value(alias = "r")]
    Right,
}

impl From<Side> for ask::Side {
    fn from(side: Side) -> Self {
        upstar::Player::BOTH[side as usize].into()
    }
}

/// The flags that name a convention.
#[derive(Args, Clone, Copy)]
#[command(about = None, long_about = None)]
pub(crate) struct Convention {
    /// Misère play: whoever cannot move wins
    #[arg(long)]
    misere: bool,
}

impl Convention {
    pub fn play(self) -> Play {
        if self.misere { Play::Misere } else { Play::Normal }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().trim_end_matches('s').parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("give a positive number of seconds, such as 2 or 0.5")
}

fn bytes(text: &str) -> Result<usize, &'static str> {
    let text = text.trim().to_ascii_uppercase();
    let text = text.trim_end_matches('B').trim_end_matches('I');
    let power = text.chars().next_back().and_then(|unit| "KMGT".find(unit)).map_or(0, |index| index + 1);
    let number: Option<f64> = text[..text.len() - power.min(1)].trim().parse().ok();
    let bytes = number.map(|number| number * 1024f64.powi(power as i32));
    bytes
        .filter(|bytes| (1e6..1e18).contains(bytes))
        .map(|bytes| bytes as usize)
        .ok_or("give a size of at least 1M, such as 512M or 4G")
}

/// What is put before an expression that starts with a minus, to keep it from being read as a flag.
const GUARD: &str = "\u{feff}";

/// Reads an argument that may have been guarded.
pub(crate) fn expression(text: &str) -> Result<String, std::convert::Infallible> {
    Ok(text.trim_start_matches(GUARD).to_owned())
}

pub(crate) fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Cli, clap::Error> {
    let is_flag = |text: &str| match text.strip_prefix("--") {
        Some(name) => name
            .split('=')
            .next()
            .is_some_and(|name| name.chars().all(|c| c.is_ascii_lowercase() || c == '-')),
        None => ["-", "-f", "-o", "-h", "-V"].contains(&text),
    };
    Cli::try_parse_from(arguments.into_iter().map(|argument| match argument.to_str() {
        Some(text) if text.starts_with('-') && !is_flag(text) => format!("{GUARD}{text}").into(),
        _ => argument,
    }))
}
