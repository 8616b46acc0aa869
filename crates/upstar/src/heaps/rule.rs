//! The rules of a heap game: how many counters a move takes, and how many heaps it leaves.

use std::fmt;
use std::ops::{Shr, Sub};
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use crate::error::excerpt;
use crate::text::join;
use crate::{Error, Result};

/// An octal game, a subtraction game or Grundy's game.
///
/// It is read from an octal code such as `0.137`, a subtraction set such as `1,3,4`, or a name such as
/// `Kayles`. It prints as the calculator's name for it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Rule(Arc<Moves>);

#[derive(PartialEq, Eq, Hash)]
struct Moves {
    kind: Kind,
    /// The amounts that may be taken so as to leave 0, 1 or 2 heaps, each in increasing order.
    takes: [Vec<usize>; 3],
}

#[derive(PartialEq, Eq, Hash)]
enum Kind {
    Named(&'static str),
    Octal(String),
    Subtraction,
    Grundy,
}

impl Rule {
    /// Knock down one pin, or two that are neighbours: 0.77.
    pub fn kayles() -> Rule {
        static RULE: LazyLock<Rule> = LazyLock::new(|| Rule::from_digits(Kind::Named("Kayles"), &[0, 7, 7]));
        RULE.clone()
    }

    /// Knock down two pins that are neighbours: 0.07.
    pub fn dawsons_kayles() -> Rule {
        static RULE: LazyLock<Rule> =
            LazyLock::new(|| Rule::from_digits(Kind::Named("DawsonsKayles"), &[0, 0, 7]));
        RULE.clone()
    }

    /// Split a heap into two of different sizes.
    pub fn grundys_game() -> Rule {
        static RULE: LazyLock<Rule> = LazyLock::new(|| Rule::from_digits(Kind::Grundy, &[4]));
        RULE.clone()
    }

    /// The game with this code. Digit k says what taking k counters may leave: it adds up 1 for nothing,
    /// 2 for one heap and 4 for two.
    pub fn octal(code: &str) -> Result<Rule> {
        let (start, code) = (code.len() - code.trim_start().len(), code.trim());
        let Some((whole, fraction)) = code.split_once(['.', '·']).filter(|_| code.len() > 1) else {
            return Err(Error::new("an octal code is digits around a point, such as 0.137"));
        };
        if !["", "0", "4"].contains(&whole) {
            let message = "an octal code starts with 0, or with 4 if a heap may be split without taking any";
            return Err(Error::new(message).at(start..start + whole.len()));
        }
        if let Some((index, letter)) = fraction.char_indices().find(|(_, letter)| !letter.is_digit(8)) {
            let (at, shown) = (start + code.len() - fraction.len() + index, excerpt(&letter.to_string()));
            let message = format!("the digits of an octal code are 0 to 7, but this is '{shown}'");
            return Err(Error::new(message).at(at..at + letter.len_utf8()));
        }
        let (whole, fraction) = (if whole == "4" { "4" } else { "0" }, fraction.trim_end_matches('0'));
        let digits: Vec<u8> = whole.bytes().chain(fraction.bytes()).map(|digit| digit - b'0').collect();
        Ok(Rule::from_digits(Kind::Octal(format!("{whole}.{fraction:0<1}")), &digits))
    }

    /// Take one of these amounts, none of which may be 0.
    pub fn subtraction(set: impl IntoIterator<Item = usize>) -> Result<Rule> {
        let set = amounts(set)?;
        Ok(Rule(Arc::new(Moves { kind: Kind::Subtraction, takes: [set.clone(), set, Vec::new()] })))
    }

    fn from_digits(kind: Kind, digits: &[u8]) -> Rule {
        let takes = |left: u8| (0..digits.len()).filter(|&take| digits[take] >> left & 1 == 1).collect();
        Rule(Arc::new(Moves { kind, takes: [0, 1, 2].map(takes) }))
    }

    /// The amounts that may be taken so as to leave this many heaps, in increasing order.
    pub(crate) fn takes(&self, heaps_left: usize) -> &[usize] {
        &self.0.takes[heaps_left]
    }

    /// What is left of `heap` by each move that leaves one heap, or two.
    #[inline]
    pub(super) fn rests(&self, heap: usize, heaps_left: usize) -> impl Iterator<Item = usize> {
        self.takes(heaps_left).iter().take_while(move |&&take| take < heap).map(move |take| heap - take)
    }

    /// The most that the smaller of two heaps can have, when they share `rest`.
    #[inline]
    pub(crate) fn half<N: Sub<usize, Output: Shr<usize>>>(
        &self,
        rest: N,
    ) -> <N::Output as Shr<usize>>::Output {
        (rest - usize::from(self.splits_unequally())) >> 1
    }

    pub(super) fn most_taken(&self) -> usize {
        self.0.takes.iter().filter_map(|takes| takes.last().copied()).max().unwrap_or(0)
    }

    /// About how many heaps so many units of fuel work out. A unit looks at a hundred splits, or ten takes.
    pub(crate) fn heaps_within(&self, units: u64) -> u32 {
        let [taking, splitting] = [1, 2].map(|left| self.takes(left).len() as u64);
        let by_splits = (units.saturating_mul(200) / splitting.max(1)).isqrt();
        let by_takes = units.saturating_mul(10) / (1 + taking);
        (if self.splits() { by_splits.min(by_takes) } else { by_takes }).try_into().unwrap_or(u32::MAX)
    }

    pub(super) fn splits(&self) -> bool {
        !self.takes(2).is_empty()
    }

    /// Whether the two heaps that a move leaves must differ.
    pub(super) fn splits_unequally(&self) -> bool {
        matches!(self.0.kind, Kind::Grundy)
    }

    /// The ruleset's name, and the argument that comes before the heap if it has one.
    pub(crate) fn call(&self) -> (&'static str, Option<String>) {
        match &self.0.kind {
            Kind::Named(name) => (name, None),
            Kind::Grundy => ("GrundysGame", None),
            Kind::Octal(code) => ("Octal", Some(format!("\"{code}\""))),
            Kind::Subtraction => ("Subtraction", Some(format!("[{}]", join(self.takes(1), ", ")))),
        }
    }

    fn named(name: &str) -> Result<Rule> {
        let letters: String = name.chars().filter(|letter| letter.is_alphanumeric()).collect();
        match letters.to_ascii_lowercase().as_str() {
            "kayles" => Ok(Rule::kayles()),
            "dawsonskayles" => Ok(Rule::dawsons_kayles()),
            "grundysgame" | "grundy" => Ok(Rule::grundys_game()),
            "dawsonschess" => Rule::octal("0.137"),
            "officers" => Rule::octal("0.6"),
            "treblecross" => Rule::octal("0.007"),
            _ => Err(Error::new(format!(
                "'{}' is not an octal code (0.137), a subtraction set (1,3,4) or one of Kayles, DawsonsKayles, \
                 DawsonsChess, GrundysGame, Officers and Treblecross",
                excerpt(name)
            ))),
        }
    }

    fn read_set(text: &str) -> Result<Rule> {
        let is_gap = |letter: char| letter.is_whitespace() || ",;[]{}".contains(letter);
        let amount = |word: &str| {
            let start = word.as_ptr().addr() - text.as_ptr().addr();
            word.parse().map_err(|_| {
                let message =
                    format!("expected a number of counters to take, but this is '{}'", excerpt(word));
                Error::new(message).at(start..start + word.len())
            })
        };
        Rule::subtraction(
            text.split(is_gap).filter(|word| !word.is_empty()).map(amount).collect::<Result<Vec<_>>>()?,
        )
    }
}

/// A subtraction set, in increasing order.
pub(crate) fn amounts(set: impl IntoIterator<Item = usize>) -> Result<Vec<usize>> {
    let mut set: Vec<usize> = set.into_iter().collect();
    set.sort_unstable();
    set.dedup();
    match set.first() {
        Some(0) => Err(Error::new("a move must take at least 1 counter, or play would never end")),
        _ => Ok(set),
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Rule> {
        // What a rule prints as reads back. Blanking its wrapper keeps the places of errors.
        let inside = |name: &str| {
            let (head, rest) = text.trim_end().strip_suffix(')')?.split_once('(')?;
            let blanked = " ".repeat(head.len() + 1) + &rest.replace('"', " ");
            head.trim().eq_ignore_ascii_case(name).then_some(blanked)
        };
        if let Some(code) = inside("Octal") {
            Rule::octal(&code)
        } else if let Some(set) = inside("Subtraction") {
            Rule::read_set(&set)
        } else if text.trim_start().chars().next().is_none_or(char::is_alphabetic) {
            Rule::named(text.trim())
        } else if text.contains(['.', '·']) && !text.contains(',') {
            Rule::octal(text)
        } else {
            Rule::read_set(text)
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.call() {
            (name, None) => f.write_str(name),
            (name, Some(argument)) => write!(f, "{name}({argument})"),
        }
    }
}

crate::text::debug_as_display!(Rule);
