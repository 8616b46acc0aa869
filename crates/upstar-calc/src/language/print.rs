//! The text of a value, which reads back as the same value.

use std::fmt;

use upstar::internal::{abbreviate, descend, latex_text, reserve, write_string};
use upstar::loopy::LoopyGame;
use upstar::{Format, Game, Player, Worth};

use super::builtin;
use crate::Value;
use crate::play::playable;

impl Value {
    /// Its text, short enough for a message.
    pub(crate) fn brief(&self) -> String {
        self.cut_off(Format::Text, 40)
    }

    /// Its text, which ends in `...` if it had to be cut off after `most` bytes.
    pub fn cut_off(&self, format: Format, most: usize) -> String {
        self.abbreviated(format, most).unwrap_or_else(|start| start + "...")
    }

    /// An expression for a game as it is played, and not for its value. It is cut off after `most` bytes. A number
    /// that is no sum of stacks has only its value to show.
    pub fn expression(&self, most: usize) -> String {
        let played = self.as_written().and_then(|game| playable(&game));
        played.map_or_else(|_| self.cut_off(Format::Text, most), |game| game.brief(most))
    }

    /// Its text, which reads back as the same thing.
    pub fn format(&self, format: Format) -> String {
        self.abbreviated(format, usize::MAX).unwrap_or_else(|start| start)
    }

    /// Its text if that takes at most `most` bytes; otherwise the start of it, as an error.
    pub fn abbreviated(&self, format: Format, most: usize) -> Result<String, String> {
        let mut text = String::new();
        self.write(format, most, &mut text);
        if text.len() <= most { Ok(text) } else { Err(text[..text.floor_char_boundary(most)].to_owned()) }
    }

    fn write(&self, format: Format, most: usize, text: &mut String) {
        let word = |word: &dyn fmt::Display| {
            if format == Format::Latex { format!("\\mathrm{{{word}}}") } else { word.to_string() }
        };
        let game =
            |game: Game| abbreviate(game, format, most.saturating_add(4)).unwrap_or_else(|start| start);
        let loopy = |value: LoopyGame| value.to_game().map_or_else(|| value.start_of(format, most), game);
        let items = |text: &mut String, open: &str, items: &[Value], label: Option<&str>, close: char| {
            text.push_str(open);
            for (index, item) in items.iter().enumerate() {
                if text.len() <= most {
                    text.push_str(if index == 0 { "" } else { ", " });
                    if let Some(label) = label.filter(|_| index + 1 == items.len()) {
                        text.push_str(&(word(&label.replace('_', "")) + " => "));
                    }
                    match item {
                        Value::Function(function) => text.push_str(&word(&function.0.name)),
                        _ => descend(|| item.write(format, most, text)),
                    }
                }
            }
            text.push(close);
        };
        let piece = match self {
            Value::List(list) => return items(text, "[", list, None, ']'),
            Value::Ruleset(name, given) if given.is_empty() => word(name),
            Value::Ruleset(name, given) => {
                let label = builtin::find(name).and_then(|ruleset| ruleset.last_label(given));
                return items(text, &(word(name) + "("), given, label, ')');
            }
            Value::Game(form) if form.is_loopy() => loopy(form.loopy_value()),
            Value::Game(form) => match form.worth() {
                Ok(Worth::Game(value)) => game(value),
                Ok(Worth::Number(number)) => number.written(format, most),
                Ok(Worth::Nimber(heap)) => heap.written_as_nimber(format, most),
                // No expression gives a form that has no value, but a program may make one.
                Err(_) => form.brief(most),
            },
            Value::InfiniteNimValue(value) => value.to_string().replace("inf", &word(&"inf")),
            Value::Infinity(sign) => {
                let name = match format {
                    Format::Latex => "\\infty",
                    Format::Unicode => "∞",
                    _ => "inf",
                };
                format!("{}{name}", if *sign == Player::Left { "" } else { "-" })
            }
            Value::Function(function) if format == Format::Latex => {
                format!("\\texttt{{{}}}", latex_text(&function.0.text))
            }
            Value::Function(function) => function.0.text.clone(),
            Value::Misere(value) => value.written(format, most),
            Value::Bool(truth) => word(truth),
            Value::Text(string) => write_string(string, format),
            Value::Outcome(outcome) => word(outcome),
            Value::Player(player) => word(player),
            Value::Thermograph(of) => format!("{}({})", word(&"Thermograph"), loopy(*of)),
        };
        reserve(piece.len(), 1);
        text.push_str(&piece);
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.format(Format::Text))
    }
}
