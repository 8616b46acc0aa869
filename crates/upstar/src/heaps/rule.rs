//! The rules of a heap game: how many counters a move takes, and how many heaps it leaves.

use std::fmt;
use std::ops::{Shr, Sub};
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use super::code::Code;
use super::sequence::CUBIC_BOUND;
use crate::error::excerpt;
use crate::number::{Natural, below};
use crate::text::join;
use crate::{Error, Result};

/// An octal or hexadecimal game, a subtraction or all-but game, or Grundy's game.
///
/// It is read from a code such as `0.137`, `0.3F` or `4.[3]`, a subtraction set such as `1,3,4` or `allbut 1,4`, or a
/// name such as `Kayles`. It prints as the calculator's name for it, such as `Octal("0.137")`, which only the calculator
/// reads.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Rule(Arc<Moves>);

#[derive(PartialEq, Eq, Hash)]
struct Moves {
    kind: Kind,
    /// The amounts that may be taken so as to leave 0, 1, 2 or 3 heaps, each in increasing order.
    takes: [Vec<usize>; 4],
    /// For each of those, the amount from which any may be taken. It is above all that are listed.
    any_from: [Option<usize>; 4],
}

#[derive(PartialEq, Eq, Hash)]
enum Kind {
    Named(&'static str),
    Coded(String),
    Subtraction,
    AllBut(Vec<usize>),
    Grundy,
}

/// The games that are named after their codes.
const CODES: [(&str, &str); 6] = [
    ("Kayles", "0.77"),
    ("DawsonsKayles", "0.07"),
    ("DawsonsChess", "0.137"),
    ("Officers", "0.6"),
    ("Treblecross", "0.007"),
    ("LaskersNim", "4.[3]"),
];

impl Rule {
    /// Knock down one pin, or two that are neighbours: 0.77.
    pub fn kayles() -> Rule {
        Rule::called("Kayles")
    }

    /// Knock down two pins that are neighbours: 0.07.
    pub fn dawsons_kayles() -> Rule {
        Rule::called("DawsonsKayles")
    }

    /// One of [`CODES`], under its name.
    pub(crate) fn called(name: &str) -> Rule {
        static RULES: LazyLock<[Rule; CODES.len()]> = LazyLock::new(|| {
            CODES.map(|(name, code)| Rule::new(Kind::Named(name), &Code::read(code).expect("it is a code")))
        });
        RULES[CODES.iter().position(|entry| entry.0 == name).expect("it is listed")].clone()
    }

    /// Split a heap into two of different sizes.
    pub fn grundys_game() -> Rule {
        static RULE: LazyLock<Rule> =
            LazyLock::new(|| Rule::new(Kind::Grundy, &Code { digits: vec![4], repeated: 0 }));
        RULE.clone()
    }

    /// The game with this code. Digit k says what taking k counters may leave: it adds up 1 for nothing,
    /// 2 for one heap, 4 for two and, in a hexadecimal code, 8 for three. A last digit in brackets repeats.
    pub fn octal(code: &str) -> Result<Rule> {
        Code::read(code).map(|code| Rule::new(Kind::Coded(code.to_string()), &code))
    }

    /// Take one of these amounts, none of which may be 0.
    pub fn subtraction(set: impl IntoIterator<Item = usize>) -> Result<Rule> {
        let set = amounts(set)?;
        let takes = [set.clone(), set, Vec::new(), Vec::new()];
        Ok(Rule(Arc::new(Moves { kind: Kind::Subtraction, takes, any_from: [None; 4] })))
    }

    /// Take any amount but these, none of which may be 0.
    pub fn all_but(set: impl IntoIterator<Item = usize>) -> Result<Rule> {
        /// Every amount below the largest is listed.
        const MOST: usize = 1 << 20;
        let set = amounts(set)?;
        let largest = set.last().copied().unwrap_or(0);
        if largest > MOST {
            return Err(Error::too_large(format!("an amount that is left out passes the limit of {MOST}")));
        }
        let digit = |take| if take == 0 || set.binary_search(&take).is_ok() { 0 } else { 3 };
        let code = Code { digits: (0..=largest).map(digit).collect(), repeated: 3 };
        Ok(Rule::new(Kind::AllBut(set), &code))
    }

    fn new(kind: Kind, Code { digits, repeated }: &Code) -> Rule {
        let takes = |left: u8| (0..digits.len()).filter(|&take| digits[take] >> left & 1 == 1).collect();
        let any_from = |left: u8| (repeated >> left & 1 == 1).then_some(digits.len());
        Rule(Arc::new(Moves { kind, takes: [0, 1, 2, 3].map(takes), any_from: [0, 1, 2, 3].map(any_from) }))
    }

    /// The amounts that may be taken so as to leave this many heaps, in increasing order, but for those
    /// of a repeated digit.
    pub(super) fn takes(&self, heaps_left: usize) -> &[usize] {
        &self.0.takes[heaps_left]
    }

    /// The least of those that a repeated digit allows.
    pub(super) fn any_from(&self, heaps_left: usize) -> Option<usize> {
        self.0.any_from[heaps_left]
    }

    pub(super) fn allows(&self, take: usize, heaps_left: usize) -> bool {
        self.any_from(heaps_left).is_some_and(|from| take >= from)
            || self.takes(heaps_left).binary_search(&take).is_ok()
    }

    /// Whether a move may take this amount, of any size, and leave this many heaps.
    pub(crate) fn allows_taking(&self, take: &Natural, heaps_left: usize) -> bool {
        take.try_into().map_or(self.any_from(heaps_left).is_some(), |take| self.allows(take, heaps_left))
    }

    /// What is left of `size` by each move that leaves this many heaps. A repeated digit leaves at most `reach`.
    pub(super) fn remainders(
        &self,
        size: &Natural,
        heaps_left: usize,
        reach: usize,
    ) -> impl Iterator<Item = Natural> {
        let left_by = move |take: usize| (*size >= take.into()).then(|| size - take);
        let listed = self.takes(heaps_left).iter().copied().map_while(left_by);
        let most = self.any_from(heaps_left).and_then(left_by).map_or(Natural::ZERO, |most| most + 1u8);
        let repeated = below(most).take(if heaps_left == 0 { 1 } else { reach.saturating_add(1) });
        listed.chain(repeated).filter(move |rest| rest.is_zero() == (heaps_left == 0))
    }

    /// What a heap can become. Each heap of a split but the largest takes only its first `reach` sizes, and
    /// a repeated digit leaves at most that many counters for each heap.
    pub(crate) fn successors(&self, size: &Natural, reach: usize) -> impl Iterator<Item = Vec<Natural>> {
        let rests = move |heaps: usize| self.remainders(size, heaps, reach.saturating_mul(heaps));
        let up_to = move |most: Natural| below(most).take(reach).map(|less| less + 1u8);
        let pairs =
            rests(2).flat_map(move |rest| up_to(self.half(&rest)).map(move |a| vec![a.clone(), &rest - a]));
        let triples = rests(3).flat_map(move |rest| {
            up_to(&rest / 3u8).flat_map(move |a| {
                let rest = &rest - &a;
                let middles = up_to((&rest >> 1) + 1u8 - &a);
                middles.map(move |place| {
                    let b = &a + place - 1u8;
                    vec![a.clone(), b.clone(), &rest - b]
                })
            })
        });
        rests(0).map(|_| Vec::new()).chain(rests(1).map(|rest| vec![rest])).chain(pairs).chain(triples)
    }

    /// How many sizes a move chooses freely: one for each heap that it leaves, and one for a repeated digit. The
    /// proof of a period looks at e + p so many times.
    pub(crate) fn laps(&self) -> usize {
        self.most_heaps().max(1) + usize::from(self.repeats())
    }

    /// Whether any move leaves this many heaps.
    pub(super) fn leaves(&self, heaps: usize) -> bool {
        !self.takes(heaps).is_empty() || self.any_from(heaps).is_some()
    }

    pub(super) fn most_heaps(&self) -> usize {
        (0..4).rfind(|&heaps| self.leaves(heaps)).unwrap_or(0)
    }

    pub(super) fn repeats(&self) -> bool {
        self.0.any_from.iter().any(Option::is_some)
    }

    /// Whether it has a finite code with no digit above 7, as a subtraction game does.
    pub(crate) fn is_octal(&self) -> bool {
        !self.repeats() && !self.leaves(3)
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

    /// The most that is taken, or where the repeated digit starts.
    pub(super) fn most_taken(&self) -> usize {
        let listed = self.0.takes.iter().filter_map(|takes| takes.last());
        listed.chain(self.0.any_from.iter().flatten()).copied().max().unwrap_or(0)
    }

    /// About how many heaps so many units of fuel work out. A unit looks at a hundred splits, or ten takes.
    pub(crate) fn heaps_within(&self, units: u64) -> u32 {
        if !self.is_octal() {
            let within = |heaps: &u64| {
                heaps.pow(2) * (100 + if self.leaves(3) { *heaps } else { 0 }) / 20_000 <= units
            };
            return (0..=CUBIC_BOUND.ilog2()).map(|bits| 1 << bits).rfind(within).unwrap_or(0) as u32;
        }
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

    /// The ruleset's name, the argument that comes before the heap if it has one, and any that comes after.
    pub(crate) fn call(&self) -> (&'static str, [Option<String>; 2]) {
        let list = |set: &[usize]| Some(format!("[{}]", join(set, ", ")));
        match &self.0.kind {
            Kind::Named(name) => (name, [None, None]),
            Kind::Grundy => ("GrundysGame", [None, None]),
            Kind::Coded(code) => {
                (if self.is_octal() { "Octal" } else { "TakeAndBreak" }, [Some(format!("\"{code}\"")), None])
            }
            Kind::Subtraction => ("Subtraction", [list(self.takes(1)), None]),
            Kind::AllBut(set) => ("Subtraction", [list(set), Some("allbut => true".to_owned())]),
        }
    }

    fn named(name: &str) -> Result<Rule> {
        if name.contains('(') {
            return Err(Error::new(format!(
                "'{}' is a call, but a rule is written as a code (0.137), a subtraction set (1,3,4 or allbut 1,4) or a \
                 name (Kayles)",
                excerpt(name)
            )));
        }
        let letters: String = name.chars().filter(|letter| letter.is_alphanumeric()).collect();
        match CODES.iter().find(|entry| entry.0.eq_ignore_ascii_case(&letters)) {
            Some((name, _)) if name.ends_with("Kayles") => Ok(Rule::called(name)),
            // The others are shown by their codes.
            Some((_, code)) => Rule::octal(code),
            None if ["grundysgame", "grundy"].contains(&&*letters.to_ascii_lowercase()) => {
                Ok(Rule::grundys_game())
            }
            None => Err(Error::new(format!(
                "'{}' is not an octal code (0.137), a subtraction set (1,3,4 or allbut 1,4) or one of {} and \
                 GrundysGame",
                excerpt(name),
                join(CODES.map(|entry| entry.0), ", ")
            ))),
        }
    }
}

/// The amounts in a text such as `1,3,4` or `[1, 3, 4]`.
pub fn read_set(text: &str) -> Result<Vec<usize>> {
    let is_gap = |letter: char| letter.is_whitespace() || ",;[]{}".contains(letter);
    let amount = |word: &str| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        // It is likelier to be an octal code that has lost its point.
        if let Some(code) =
            word.strip_prefix('0').filter(|code| code.starts_with(|it: char| it.is_ascii_digit()))
        {
            let code = excerpt(code);
            let message = format!(
                "this is ambiguous: write 0.{code} for an octal code, or {code} for an amount to take"
            );
            return Err(Error::new(message).at(start..start + word.len()));
        }
        word.parse().map_err(|_| {
            let message = format!("expected a number of counters to take, but this is '{}'", excerpt(word));
            Error::new(message).at(start..start + word.len())
        })
    };
    amounts(text.split(is_gap).filter(|word| !word.is_empty()).map(amount).collect::<Result<Vec<_>>>()?)
}

/// A subtraction set, in increasing order.
pub(crate) fn amounts(set: impl IntoIterator<Item = usize>) -> Result<Vec<usize>> {
    let mut set: Vec<usize> = set.into_iter().collect();
    set.sort();
    set.dedup();
    match set.first() {
        Some(0) => Err(Error::new("a move must take at least 1 counter, or play would never end")),
        _ => Ok(set),
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Rule> {
        let lower = text.to_ascii_lowercase();
        let after = |word: &str| lower.trim_start().strip_prefix(word).map(|rest| text.len() - rest.len());
        if let Some(start) = ["allbut", "all but", "all-but"].into_iter().find_map(after) {
            Rule::all_but(read_set(&(" ".repeat(start) + &text[start..]))?)
        } else if text.trim_start().chars().next().is_none_or(char::is_alphabetic)
            && after("c.").or(after("c·")).is_none()
        {
            Rule::named(text.trim())
        } else if text.contains(['.', '·']) && !text.contains(',') {
            Rule::octal(text)
        } else {
            Rule::subtraction(read_set(text)?)
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.call() {
            (name, [None, _]) => f.write_str(name),
            (name, arguments) => write!(f, "{name}({})", join(arguments.iter().flatten(), ", ")),
        }
    }
}

crate::text::debug_as_display!(Rule);
