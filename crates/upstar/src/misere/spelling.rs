//! A misère value as text: CGSuite's lists, which are printed, and the books' spelling, which is only read.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::value::{Held, MisereValue};
use crate::text::debug_as_display;
use crate::{Error, Format, Limit, Result, budget};

/// The most that is ever printed, in bytes.
const LONGEST: f64 = (1 << 28) as f64;

impl MisereValue {
    /// Its text in `format`, or a little more than the first `most` bytes of that.
    pub fn written(self, format: Format, most: usize) -> String {
        let length = self.0.length().min(most as f64);
        if length > LONGEST {
            let all = Some(self.0.length()).filter(|all| all.is_finite());
            budget::exceed(Limit::Size(format!(
                "this misère value would print as {} characters; ask for its Genus or its Birthday instead",
                all.map_or("over 1e308".into(), |all| format!("about {all:.1e}"))
            )));
        }
        budget::reserve(length as usize, 2);
        let mut text = String::from(match format {
            Format::Text => "*",
            Format::Unicode => "∗",
            Format::Latex => "{\\ast}",
        });
        // One item alone would be the game itself.
        let alone = [self.0];
        let options = self.0.or_heap(|_| &[][..], |node| node.options);
        write_list(if options.len() > 1 { options } else { &alone }, most, &mut text);
        text
    }
}

fn write_list(items: &[Held], most: usize, text: &mut String) {
    for (index, item) in items.iter().enumerate() {
        if text.len() > most {
            return;
        }
        text.push(if index == 0 { '[' } else { ',' });
        match item {
            Held::Heap(size) => _ = write!(text, "{size}"),
            Held::Listed(node) => budget::descend(|| write_list(node.0.options, most, text)),
        }
    }
    text.push(']');
}

impl fmt::Display for MisereValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.written(Format::Text, usize::MAX))
    }
}

debug_as_display!(MisereValue);

/// Reads the books' spelling, such as `(2#0)2##1`. A digit is a heap, `#` makes the game whose one option is what
/// stands before it, and parentheses hold options. One item alone is that game, and several are its options.
impl FromStr for MisereValue {
    type Err = Error;

    fn from_str(text: &str) -> Result<MisereValue> {
        // The items before each parenthesis that is open, and its place.
        let (mut items, mut outer) = (Vec::new(), Vec::new());
        let start = text.len() - text.trim_start().trim_start_matches(['*', '∗']).len();
        for (at, letter) in text.char_indices().filter(|&(at, letter)| at >= start && !letter.is_whitespace())
        {
            budget::poll();
            let fault = |message: &str| Error::new(message).at(at..at + letter.len_utf8());
            let item = match letter {
                '0'..='9' => MisereValue::heap(letter as u8 - b'0'),
                '#' => MisereValue::new([items
                    .pop()
                    .ok_or_else(|| fault("a # must follow a game, as in 2#"))?]),
                '(' => {
                    outer.push((std::mem::take(&mut items), at));
                    continue;
                }
                ')' => {
                    let (before, _) = outer.pop().ok_or_else(|| fault("this ')' closes nothing"))?;
                    MisereValue::new(std::mem::replace(&mut items, before))
                }
                _ => {
                    return Err(fault(
                        "a misère value is spelled with digits, # and parentheses, as in (2#0)1",
                    ));
                }
            };
            items.push(item);
        }
        match (outer.pop(), &items[..]) {
            (Some((_, at)), _) => Err(Error::new("this '(' is not closed").at(at..at + 1)),
            (_, []) => Err(Error::new("this spells no misère value; the game with no options is 0")),
            (_, [only]) => Ok(*only),
            _ => Ok(MisereValue::new(items)),
        }
    }
}
