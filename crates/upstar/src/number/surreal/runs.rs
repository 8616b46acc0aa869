//! Sign expansions of any ordinal length, held as runs of like signs.

use std::collections::VecDeque;
use std::fmt;
use std::ops::Neg;
use std::str::FromStr;

use super::{Ordinal, Surreal};
use crate::number::signs::{MAX_SIGNS, checker, letter};
use crate::number::{Natural, SignExpansion};
use crate::{Error, Player, Result, budget};

/// At least one sign.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Run {
    pub sign: Player,
    pub length: Ordinal,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Piece {
    Run(Run),
    /// Runs of both signs, repeated ω times.
    Cycle(VecDeque<Run>),
}

/// The signs of an expansion, run by run. No two runs that are pieces side by side have the same sign.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Runs(pub(super) VecDeque<Piece>);

impl Piece {
    pub(crate) fn length(&self) -> Ordinal {
        match self {
            Piece::Run(run) => run.length.clone(),
            Piece::Cycle(runs) => {
                runs.iter().map(|run| &run.length).max().expect("a cycle has runs").times(&Ordinal::omega())
            }
        }
    }

    fn runs(&self) -> impl Iterator<Item = &Run> {
        let (run, cycle) = match self {
            Piece::Run(run) => (Some(run), None),
            Piece::Cycle(runs) => (None, Some(runs)),
        };
        run.into_iter().chain(cycle.into_iter().flatten())
    }
}

pub(super) fn infinite_series() -> Error {
    Error::new("this stack is worth a series with infinitely many terms, which is out of reach")
}

/// The runs of finitely many signs.
pub(super) fn runs_of(signs: &[Player], each: &Ordinal) -> VecDeque<Run> {
    // Runs of one length share it.
    let mut lengths = foldhash::HashMap::default();
    let run = |signs: &[Player]| {
        budget::poll();
        let length = lengths.entry(signs.len()).or_insert_with(|| each.times(&signs.len().into()));
        Run { sign: signs[0], length: length.clone() }
    };
    signs.chunk_by(|a, b| a == b).map(run).collect()
}

impl Runs {
    pub(crate) fn run(sign: Player, length: Ordinal) -> Runs {
        let mut signs = Runs::default();
        signs.push(Run { sign, length });
        signs
    }

    pub(crate) fn pieces(&self) -> impl Iterator<Item = &Piece> {
        self.0.iter()
    }

    /// Whether it has no sign.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn is_finite(&self) -> bool {
        self.pieces().all(|piece| matches!(piece, Piece::Run(run) if run.length.to_natural().is_some()))
    }

    /// How many signs it has.
    pub fn length(&self) -> Ordinal {
        self.pieces().fold(Ordinal::ZERO, |length, piece| length.then(&piece.length()))
    }

    /// Adds a run, which may be empty.
    pub(crate) fn push(&mut self, run: Run) {
        budget::poll();
        match self.0.back_mut() {
            _ if run.length.is_zero() => {}
            Some(Piece::Run(last)) if last.sign == run.sign => last.length = last.length.then(&run.length),
            _ => self.0.push_back(Piece::Run(run)),
        }
    }

    /// Adds runs that repeat ω times, if there are any. No two side by side have the same sign.
    pub(super) fn repeat(&mut self, mut runs: VecDeque<Run>) {
        if runs.len() > 1 {
            self.0.push_back(Piece::Cycle(runs));
        } else if let Some(Run { sign, length }) = runs.pop_front() {
            self.push(Run { sign, length: length.times(&Ordinal::omega()) });
        }
    }

    /// The lowest sign.
    pub(crate) fn first(&self) -> Option<Player> {
        Some(self.0.front()?.runs().next()?.sign)
    }

    /// Takes away the lowest signs, as far as they are alike.
    pub(super) fn pop(&mut self) -> Option<Run> {
        let (sign, mut length) = (self.first()?, Ordinal::ZERO);
        while self.first() == Some(sign) {
            budget::poll();
            length = length.then(&match self.0.pop_front()? {
                Piece::Run(run) => run.length,
                Piece::Cycle(mut runs) => {
                    let length = runs[0].length.clone();
                    runs.rotate_left(1);
                    self.0.push_front(Piece::Cycle(runs));
                    length
                }
            });
        }
        Some(Run { sign, length })
    }

    /// Puts back what is left of a run after its first `taken` signs.
    fn unpop(&mut self, run: &Run, taken: &Ordinal) {
        let length = run.length.after(taken);
        if !length.is_zero() {
            self.0.push_front(Piece::Run(Run { sign: run.sign, length }));
        }
    }

    /// Takes away the lowest sign.
    pub(super) fn skip(&mut self) {
        if let Some(run) = self.pop() {
            self.unpop(&run, &Ordinal::one());
        }
    }

    /// The number of runs in the cycle that it starts with.
    pub(super) fn period(&self) -> Option<usize> {
        if let Piece::Cycle(runs) = self.0.front()? { Some(runs.len()) } else { None }
    }

    /// The signs below a height, and the one at that height, if there is one.
    pub(crate) fn cut(&self, height: &Ordinal) -> Option<(Runs, Player)> {
        let (mut below, mut left) = (Runs::default(), height.clone());
        for piece in self.pieces() {
            let length = piece.length();
            if length <= left {
                left = left.after(&length);
                below.0.push_back(piece.clone());
                continue;
            }
            for run in std::iter::repeat_with(|| piece.runs()).flatten() {
                if run.length > left {
                    below.push(Run { sign: run.sign, length: left });
                    return Some((below, run.sign));
                }
                left = left.after(&run.length);
                below.push(run.clone());
            }
        }
        None
    }

    /// Takes from both the signs that they start with alike, and gives those.
    pub(crate) fn part_from(&mut self, other: &mut Runs) -> Runs {
        let (mut common, mut in_step) = (Runs::default(), 0);
        while self.first().is_some() && self.first() == other.first() {
            let periods = self.period().zip(other.period());
            // Fine and Wilf: two cycles that agree for as long as their periods together agree for ever.
            if periods.is_some_and(|(ours, theirs)| in_step > ours + theirs) {
                common.0.extend(self.0.pop_front());
                other.0.pop_front();
                in_step = 0;
                continue;
            }
            in_step = if periods.is_some() { in_step + 1 } else { 0 };
            let (Some(ours), Some(theirs)) = (self.pop(), other.pop()) else { break };
            let length = ours.length.clone().min(theirs.length.clone());
            self.unpop(&ours, &length);
            other.unpop(&theirs, &length);
            common.push(Run { length, ..ours });
        }
        common
    }

    /// The signs one by one, if there are at most ω. They must be [writable](Self::check_writable).
    pub(crate) fn to_expansion(&self) -> Option<SignExpansion> {
        let mut expansion = SignExpansion::default();
        for piece in self.pieces() {
            if !expansion.is_finite() {
                return None;
            }
            let signs = match piece {
                Piece::Run(run) if run.length == Ordinal::omega() => {
                    expansion.cycle.push(run.sign);
                    continue;
                }
                Piece::Run(_) => &mut expansion.head,
                Piece::Cycle(_) => &mut expansion.cycle,
            };
            for run in piece.runs() {
                signs.extend(std::iter::repeat_n(run.sign, run.length.to_natural()?.try_into().ok()?));
            }
        }
        Some(expansion)
    }

    /// The number that the signs lead to, unless they cannot be written. The longest cycles fit the limit on bits only
    /// when they are summed as a geometric series, so that is tried first.
    pub(crate) fn checked_value(&self) -> Result<Surreal> {
        self.check_writable()?;
        self.to_expansion().map_or_else(|| self.value(), |expansion| Ok(expansion.value()))
    }

    /// Refuses signs that cannot be written.
    pub(crate) fn check_writable(&self) -> Result<()> {
        let mut letters = Natural::ZERO;
        for (exponent, count) in self.pieces().flat_map(Piece::runs).flat_map(|run| run.length.terms()) {
            let Some(depth) = exponent.to_natural() else {
                return Err(Error::new("a run of omega^omega signs or more cannot be written with groups"));
            };
            letters += (depth * 2u8 + 1u8) * count;
        }
        if letters > MAX_SIGNS.into() {
            return Err(Error::too_large(format!(
                "a sign expansion has more than {MAX_SIGNS} signs and brackets"
            )));
        }
        Ok(())
    }
}

impl From<&SignExpansion> for Runs {
    fn from(expansion: &SignExpansion) -> Runs {
        let mut signs = Runs(runs_of(&expansion.head, &Ordinal::one()).into_iter().map(Piece::Run).collect());
        signs.repeat(runs_of(&expansion.cycle, &Ordinal::one()));
        signs
    }
}

impl From<Piece> for Runs {
    fn from(piece: Piece) -> Runs {
        Runs([piece].into())
    }
}

impl Neg for Runs {
    type Output = Runs;

    fn neg(mut self) -> Runs {
        for piece in &mut self.0 {
            match piece {
                Piece::Run(run) => run.sign = run.sign.opponent(),
                Piece::Cycle(runs) => runs.iter_mut().for_each(|run| run.sign = run.sign.opponent()),
            }
        }
        self
    }
}

impl FromStr for Runs {
    type Err = Error;

    fn from_str(text: &str) -> Result<Runs> {
        // The signs of the innermost group, and its last letters; and each group around it, with its bracket.
        let (mut signs, mut letters, mut outer) = (Runs::default(), Vec::new(), Vec::new());
        let flush = |signs: &mut Runs, letters: &mut Vec<Player>| {
            runs_of(&std::mem::take(letters), &Ordinal::one()).into_iter().for_each(|run| signs.push(run));
        };
        for (at, letter) in text.char_indices().filter(|(_, letter)| !letter.is_whitespace()) {
            if letter == '(' {
                flush(&mut signs, &mut letters);
                budget::poll();
                outer.push((at, std::mem::take(&mut signs)));
            } else if letter == ')'
                && let Some((start, before)) = outer.pop()
            {
                flush(&mut signs, &mut letters);
                let run = |piece| if let Piece::Run(run) = piece { Some(run) } else { None };
                let runs: Option<VecDeque<Run>> =
                    std::mem::replace(&mut signs, before).0.into_iter().map(run).collect();
                match runs.ok_or_else(|| infinite_series().at(start..at + 1))? {
                    runs if runs.is_empty() => {
                        return Err(Error::new("the repeating group is empty").at(at..at + 1));
                    }
                    runs => signs.repeat(runs),
                }
            } else {
                letters.push(checker(letter, at)?);
            }
        }
        flush(&mut signs, &mut letters);
        outer.last().map_or(Ok(signs), |&(at, _)| {
            Err(Error::new("the repeating group needs its closing ')'").at(at..at + 1))
        })
    }
}

/// Writes the signs with a group for each infinite run. They must be writable.
impl fmt::Display for Runs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let small = |n: Option<Natural>| n.and_then(|n| usize::try_from(n).ok()).expect("it is writable");
        for piece in self.pieces() {
            let [open, close] = if let Piece::Cycle(_) = piece { ["(", ")"] } else { ["", ""] };
            f.write_str(open)?;
            for run in piece.runs() {
                for (exponent, count) in run.length.terms() {
                    let depth = small(exponent.to_natural());
                    let group = format!("{}{}{}", "(".repeat(depth), letter(run.sign), ")".repeat(depth));
                    f.write_str(&group.repeat(small(Some(count))))?;
                }
            }
            f.write_str(close)?;
        }
        Ok(())
    }
}
