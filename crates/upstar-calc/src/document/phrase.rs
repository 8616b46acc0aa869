//! Words with mathematics among them, ready to be written in any markup.

use upstar::internal::FormExt;
use upstar::number::{Dyadic, Natural, Surreal};
use upstar::{Form, Format, Game, Move, Player};

use super::figure::Figure;
use super::{html, latex, markdown};
use crate::Value;

/// Within a sentence, a value or a position longer than this is cut off.
const LONGEST: usize = 200;
/// After this many items a list ends in dots.
const MOST_IN_A_LIST: usize = 32;

#[derive(Clone, Debug)]
enum Span {
    Words(String),
    /// As text, in Unicode and in LaTeX.
    Math([String; 3]),
    /// What the user could type.
    Code(String),
    /// A position that has a picture, and its expression.
    Position(Figure, String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Markup {
    Plain(Format),
    Markdown,
    Html,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Phrase(Vec<Span>);

/// The phrase made of these parts.
macro_rules! say {
    ($($part:expr),* $(,)?) => { $crate::document::phrase::Phrase::default()$(.then($part))* };
}
pub(crate) use say;

pub(crate) fn symbol(text: &str, unicode: &str, latex: &str) -> Phrase {
    Phrase(vec![Span::Math([text, unicode, &format!("{latex} ")].map(str::to_owned))])
}

/// Mathematics that is the same in every alphabet.
pub(crate) fn math(text: &str) -> Phrase {
    symbol(text, text, text)
}

pub(crate) fn code(text: impl ToString) -> Phrase {
    Phrase(vec![Span::Code(text.to_string())])
}

/// A genus, which LaTeX sets with its digits raised.
pub(crate) fn genus(genus: impl ToString) -> Phrase {
    let text = genus.to_string();
    latex::genus(&text).map_or_else(|| code(&text), |latex| symbol(&text, &text, &latex))
}

/// A game as it is written: as a picture if it has one, and as mathematics if it is made of values.
pub(crate) fn position(game: &Form) -> Phrase {
    let text = game.abridged(LONGEST);
    let formula = |format| (text.len() <= LONGEST).then(|| game.formula(format, 8 * LONGEST)).flatten();
    match (Figure::of(game), formula(Format::Unicode), formula(Format::Latex)) {
        (Some(figure), ..) => Phrase(vec![Span::Position(figure, text)]),
        (_, Some(unicode), Some(latex)) => symbol(&text, &unicode, &latex),
        _ => code(text),
    }
}

/// The first `most` items with `separator` between them, and dots if there are more.
pub(crate) fn series<T: Into<Phrase>>(
    items: impl IntoIterator<Item = T>,
    separator: Phrase,
    most: usize,
) -> Phrase {
    let mut phrase = Phrase::default();
    for (index, item) in items.into_iter().take(most.saturating_add(1)).enumerate() {
        let item = if index < most { item.into() } else { symbol("...", "…", "\\dots") };
        phrase = if index == 0 { item } else { say![phrase, separator.clone(), item] };
    }
    phrase
}

/// The items with commas between them.
pub(crate) fn list<T: Into<Phrase>>(items: impl IntoIterator<Item = T>) -> Phrase {
    series(items, ", ".into(), MOST_IN_A_LIST)
}

/// The items as a sentence has them, with `word` before the last: `a, b and c`.
pub(crate) fn joined<T: Into<Phrase>>(items: impl IntoIterator<Item = T>, word: &str) -> Phrase {
    let mut items = Vec::from_iter(items.into_iter().take(MOST_IN_A_LIST + 1).map(Into::into));
    if !(2..=MOST_IN_A_LIST).contains(&items.len()) {
        return list(items);
    }
    let last = items.pop().unwrap_or_default();
    say![list(items), " ", word, " ", last]
}

impl Phrase {
    pub(crate) fn then(mut self, more: impl Into<Phrase>) -> Phrase {
        for span in more.into().0 {
            match (self.0.last_mut(), span) {
                (Some(Span::Math(last)), Span::Math(next)) => {
                    last.iter_mut().zip(next).for_each(|(last, next)| *last += &next);
                }
                (_, span) => self.0.push(span),
            }
        }
        self
    }

    /// A term as it stands after others in a sum: `+ 2`, `- 1/2` or `+ (-1*)`.
    pub(crate) fn added(self) -> Phrase {
        let text = self.write(Markup::Plain(Format::Text));
        let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'/');
        match (&self.0[..], text.strip_prefix('-')) {
            ([Span::Math(spellings)], Some(size)) if is_number(size) => {
                let spaced = |text: &String| text.replacen('-', "- ", 1).replacen('−', "− ", 1);
                Phrase(vec![Span::Math(spellings.each_ref().map(spaced))])
            }
            _ if text.starts_with(['+', '-']) => say![math("+ ("), self, math(")")],
            _ => say![math("+ "), self],
        }
    }

    /// Its picture, if it is nothing but a position that has one.
    pub(crate) fn figure(&self) -> Option<Figure> {
        if let [Span::Position(figure, _)] = &self.0[..] { Some(figure.clone()) } else { None }
    }

    /// These words as they go with a picture that follows them, and that picture: its first position's.
    pub(crate) fn pictured(mut self) -> (Phrase, Option<Figure>) {
        let found = self.0.iter().position(|span| matches!(span, Span::Position(..)));
        let figure = found.and_then(|place| {
            let words = if place == 0 { "The position below" } else { "the position below" };
            Phrase(vec![std::mem::replace(&mut self.0[place], Span::Words(words.into()))]).figure()
        });
        (self, figure)
    }

    pub(crate) fn reads_as(&self, other: &Phrase) -> bool {
        self.write(Markup::Plain(Format::Text)) == other.write(Markup::Plain(Format::Text))
    }

    pub(crate) fn write(&self, markup: Markup) -> String {
        let write = |span: &Span| match (span, markup) {
            (Span::Position(_, text), _) => code(text).write(markup),
            (Span::Words(words), Markup::Plain(Format::Latex)) => latex::escaped(words),
            (Span::Code(code), Markup::Plain(Format::Latex)) => latex::code(code),
            (Span::Math([_, _, latex]), Markup::Plain(Format::Latex)) => format!("${}$", latex.trim_end()),
            (Span::Math([_, unicode, _]), Markup::Plain(Format::Unicode)) => unicode.clone(),
            (Span::Words(text) | Span::Code(text) | Span::Math([text, ..]), Markup::Plain(_)) => text.clone(),
            (Span::Words(words), Markup::Markdown) => markdown::escaped(words, '#'),
            (Span::Code(text) | Span::Math([text, ..]), Markup::Markdown) => markdown::code(text),
            (Span::Words(words), Markup::Html) => html::escaped(words),
            (Span::Code(code), Markup::Html) => format!("<code>{}</code>", html::escaped(code)),
            (Span::Math([_, unicode, _]), Markup::Html) => {
                format!("<span class=\"math\">{}</span>", html::escaped(unicode))
            }
        };
        self.0.iter().map(write).collect::<String>().replace(char::is_control, " ")
    }
}

impl From<&Value> for Phrase {
    fn from(value: &Value) -> Phrase {
        match value.abbreviated(Format::Text, LONGEST) {
            Ok(text) => Phrase(vec![Span::Math([
                text,
                value.format(Format::Unicode),
                value.format(Format::Latex) + " ",
            ])]),
            // The start of a formula is no formula.
            Err(start) => code(start + "..."),
        }
    }
}

macro_rules! phrases {
    ($($type:ty: $convert:expr,)*) => {$(
        impl From<$type> for Phrase {
            fn from(part: $type) -> Phrase {
                $convert(part)
            }
        }
    )*};
}

phrases! {
    String: |words| Phrase(vec![Span::Words(words)]),
    &str: |words: &str| words.to_owned().into(),
    Player: |player: Player| player.to_string().into(),
    usize: |count: usize| count.to_string().into(),
    Game: |game: Game| (&Value::from(game)).into(),
    &Game: |game: &Game| (*game).into(),
    &Dyadic: |number: &Dyadic| (&Value::from(number.clone())).into(),
    &Natural: |number: &Natural| (&Value::from(number.clone())).into(),
    &Surreal: |number: &Surreal| (&Value::from(number.clone())).into(),
    &Form: |form: &Form| code(form.abridged(LONGEST)),
    &Move: code,
}
