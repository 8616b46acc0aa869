//! Which coins may be turned together: a code such as `1-3`, `1+C` or `2,4SF`. Places count from 1.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::error::excerpt;
use crate::text::join;
use crate::{Error, Result, budget};

/// A move may follow any one of its clauses.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Code(Vec<Clause>);

#[derive(Clone, PartialEq, Eq, Hash)]
struct Clause {
    /// How many coins are turned.
    counts: RangeInclusive<usize>,
    /// Within how many places they lie.
    within: usize,
    is_consecutive: bool,
    is_even: bool,
    is_symmetric: bool,
    has_first: bool,
}

/// Some moves with the same rightmost coin. Each turns a run of evenly spaced coins that ends there, and some items.
pub(super) struct Family {
    pub last: usize,
    pub step: usize,
    pub run: usize,
    /// Each is one coin, or with a mirror that coin and the one at the mirror less its place.
    pub items: std::ops::Range<usize>,
    pub mirror: Option<usize>,
    /// How many items are turned.
    pub counts: RangeInclusive<usize>,
}

impl Family {
    pub fn coins_of(&self, item: usize) -> impl Iterator<Item = usize> + use<> {
        [item].into_iter().chain(self.mirror.map(|mirror| mirror - item))
    }

    /// The coins of the move with these items, in order.
    pub fn turned(&self, items: &[usize]) -> Vec<usize> {
        budget::reserve(self.run, size_of::<usize>());
        let run = (0..self.run).map(|back| self.last - back * self.step);
        let mut coins: Vec<usize> = run.chain(items.iter().flat_map(|&item| self.coins_of(item))).collect();
        budget::spend(1 + coins.len() / 16);
        coins.sort();
        coins
    }

    fn moves(self) -> impl Iterator<Item = Vec<usize>> {
        let (items, most) = (self.items.clone(), self.items.len().min(*self.counts.end()));
        let first =
            move |count: usize| (count <= most).then(|| Vec::from_iter(items.start..items.start + count));
        // The last item that can move up does, and those after it close up behind it.
        let next = move |chosen: &Vec<usize>| {
            let room = |at: &usize| chosen[*at] + (chosen.len() - at) < items.end;
            let Some(at) = (0..chosen.len()).rfind(room) else { return first(chosen.len() + 1) };
            Some(chosen[..at].iter().copied().chain(chosen[at] + 1..).take(chosen.len()).collect())
        };
        std::iter::successors(first(*self.counts.start()), next).map(move |chosen| self.turned(&chosen))
    }
}

impl Clause {
    /// Whether these coins, in order, may be turned.
    fn allows(&self, coins: &[usize]) -> bool {
        let (&[first, ..], &[.., last]) = (coins, coins) else { return false };
        let mut gaps = coins.windows(2).map(|pair| pair[1] - pair[0]);
        let is_mirrored = || coins.iter().zip(coins.iter().rev()).all(|(a, b)| a - first == last - b);
        self.counts.contains(&coins.len())
            && last - first < self.within
            && (!self.is_consecutive || last - first < coins.len())
            && (!self.is_even || gaps.all(|gap| gap == coins[1] - first))
            && (!self.is_symmetric || is_mirrored())
            && (!self.has_first || first == 1)
    }

    /// Its moves whose rightmost coin is `last`, each in one family.
    fn families(&self, last: usize) -> Box<dyn Iterator<Item = Family> + '_> {
        let (least, most) = (*self.counts.start(), *self.counts.end());
        // How far back the leftmost coin may be.
        let reach = self.within.min(last) - 1;
        let family = move |step, run: usize, items, mirror: Option<usize>| {
            let size = 1 + usize::from(mirror.is_some());
            let counts = least.saturating_sub(run).div_ceil(size)..=most.checked_sub(run)? / size;
            Some(Family { last, step, run, items, mirror, counts })
        };
        let alone = family(1, 1, 0..0, None).filter(|_| !self.has_first || last == 1);
        if self.has_first && reach < last - 1 {
            Box::new(std::iter::empty())
        } else if reach == 0 {
            Box::new(alone.into_iter())
        } else if self.is_consecutive || self.is_even {
            let widest = if self.is_consecutive { 1 } else { reach / (least.max(2) - 1) };
            let runs = (1..=widest).flat_map(move |step| {
                budget::poll();
                let runs = least.max(2)..=most.min(reach / step + 1);
                let runs = runs.filter(move |run| !self.has_first || (run - 1) * step == reach);
                runs.filter_map(move |run| family(step, run, 0..0, None))
            });
            Box::new(alone.into_iter().chain(runs))
        } else if self.is_symmetric {
            let spans = (if self.has_first { reach } else { 1 }..=reach).flat_map(move |span| {
                let (first, mirror) = (last - span, Some(2 * last - span));
                let pairs = first + 1..first + span.div_ceil(2);
                let centred = family(span / 2, 3, pairs.clone(), mirror).filter(|_| span % 2 == 0);
                family(span, 2, pairs, mirror).into_iter().chain(centred)
            });
            Box::new(alone.into_iter().chain(spans))
        } else if self.has_first {
            Box::new(family(reach, 2, 2..last, None).into_iter())
        } else {
            Box::new(family(1, 1, last - reach..last, None).into_iter())
        }
    }

    /// Reads one from the start of `rest`.
    fn read(rest: &mut &str) -> Option<Clause> {
        let eat = |rest: &mut &str, letters: &str| {
            let after = rest.trim_start().strip_prefix(|letter| letters.contains(letter));
            after.map(|after| *rest = after).is_some()
        };
        let number = |rest: &mut &str, least: usize| {
            *rest = rest.trim_start();
            let (digits, after) =
                rest.split_at(rest.find(|it: char| !it.is_ascii_digit()).unwrap_or(rest.len()));
            digits.parse().ok().filter(|&number| number >= least).inspect(|_| *rest = after)
        };
        let least = number(rest, 1)?;
        let most = match () {
            () if eat(rest, "+") => usize::MAX,
            () if eat(rest, "-–") => number(rest, least)?,
            () => least,
        };
        let (mut within, mut is_consecutive, mut flags) = (usize::MAX, false, [false; 3]);
        loop {
            if let Some(flag) = ["Ee", "Ss", "Ff"].into_iter().position(|letters| eat(rest, letters)) {
                flags[flag] = true;
            } else if !eat(rest, "Cc") {
                let [is_even, is_symmetric, has_first] = flags;
                return Some(Clause {
                    counts: least..=most,
                    within,
                    is_consecutive,
                    is_even,
                    is_symmetric,
                    has_first,
                });
            } else if eat(rest, "(") {
                within = within.min(number(rest, 1)?);
                eat(rest, ")").then_some(())?;
            } else {
                is_consecutive = true;
            }
        }
    }
}

impl Code {
    pub fn allows(&self, coins: &[usize]) -> bool {
        self.0.iter().any(|clause| clause.allows(coins))
    }

    /// All the moves whose rightmost coin is `last`. Two clauses may share one.
    pub fn families(&self, last: usize) -> impl Iterator<Item = Family> {
        self.0.iter().flat_map(move |clause| clause.families(last))
    }

    /// The moves whose rightmost coin is `last`, each listed once.
    pub fn moves(&self, last: usize) -> impl Iterator<Item = Vec<usize>> {
        self.0.iter().enumerate().flat_map(move |(index, clause)| {
            let is_new =
                move |coins: &Vec<usize>| !self.0[..index].iter().any(|earlier| earlier.allows(coins));
            clause.families(last).inspect(|_| budget::poll()).flat_map(Family::moves).filter(is_new)
        })
    }
}

impl FromStr for Code {
    type Err = Error;

    fn from_str(text: &str) -> Result<Code> {
        let (mut rest, mut clauses) = (text, Vec::new());
        while let Some(clause) = Clause::read(&mut rest) {
            budget::poll();
            clauses.push(clause);
            match rest.trim_start().strip_prefix(',') {
                Some(after) => rest = after,
                None if rest.trim_start().is_empty() => return Ok(Code(clauses)),
                None => break,
            }
        }
        let rest = rest.trim_start();
        let (at, found) = (text.len() - rest.len(), excerpt(rest));
        let fault =
            if rest.is_empty() { "ends too soon".to_owned() } else { format!("cannot go on with '{found}'") };
        let message = format!(
            "this code {fault}: it gives how many coins are turned, at least 1, as in 2, 1-3 or 1+; then any of C, \
             C(n), E, S and F; and commas join codes"
        );
        Err(Error::new(message).at(at..at + rest.chars().next().map_or(0, char::len_utf8)))
    }
}

impl fmt::Display for Clause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.counts.start(), *self.counts.end()) {
            (least, usize::MAX) => write!(f, "{least}+"),
            (&least, most) if least == most => write!(f, "{least}"),
            (least, most) => write!(f, "{least}-{most}"),
        }?;
        if self.within < usize::MAX {
            write!(f, "C({})", self.within)?;
        }
        let flags = [self.is_consecutive, self.is_even, self.is_symmetric, self.has_first];
        "CESF".chars().zip(flags).filter(|flag| flag.1).try_for_each(|(letter, _)| write!(f, "{letter}"))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&join(&self.0, ","))
    }
}
