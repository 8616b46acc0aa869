//! Impartial sums. Each component is simplified alone, into a sum of *atoms*, so the tree of a sum is never built.

use std::sync::Arc;

use foldhash::HashMap;
use smallvec::{SmallVec, smallvec};

use super::genus::{Digits, Tame};
use super::parts::{Id, Parts};
use super::remember;
use super::reversal::Forms;
use super::terms::SEARCHED;
use crate::search::tuning::MISERE_SMALL;
use crate::{Player, budget};

/// Below [`LISTED`], a Nim heap of that size: 1, or an even one, since \*1 + \*n is \*(n xor 1).
pub(super) type Atom = u32;
const LISTED: Atom = 2 * SEARCHED;

/// In order, and with \*1 at most once.
pub(super) type Sum = SmallVec<[Atom; 4]>;

struct Listed {
    options: Arc<[Sum]>,
    height: u64,
    tame: Option<Tame<u32>>,
}

#[derive(Default)]
pub(super) struct Sums {
    pub parts: Parts,
    listed: Vec<Listed>,
    by_options: HashMap<Arc<[Sum]>, Atom>,
    /// By the index of a component.
    simplified: Vec<Option<Sum>>,
    is_p: HashMap<Sum, bool>,
    pub genera: HashMap<Sum, Digits>,
    /// The options that the search for the winner has looked at.
    pub work: u64,
}

pub(super) fn tidy(mut sum: Sum) -> Sum {
    sum.sort_unstable();
    let pairs = sum.iter().take_while(|&&atom| atom == 1).count() / 2;
    if pairs > 0 {
        sum.drain(..2 * pairs);
    }
    sum
}

fn heap(size: u32) -> Sum {
    [size & 1, size & !1].into_iter().filter(|&atom| atom != 0).collect()
}

impl Forms for Sums {
    type Form = Sum;

    fn heap(&self, size: u64) -> Sum {
        heap(size as u32)
    }

    fn heap_size(&self, sum: &Sum) -> Option<u64> {
        match sum[..] {
            [] | [..LISTED] | [1, ..LISTED] => Some(sum.iter().sum::<u32>().into()),
            _ => None,
        }
    }

    fn height(&self, sum: &Sum) -> u64 {
        sum.iter().map(|&atom| self.listed(atom).map_or(atom.into(), |it| it.height)).sum()
    }

    fn any_option(&self, sum: &Sum, test: &mut dyn FnMut(&Sum) -> bool) -> bool {
        // The moves in the largest atoms are the likeliest to end a test early.
        (0..sum.len()).rev().filter(|&index| index == 0 || sum[index - 1] != sum[index]).any(|index| {
            let mut test = |option: &Sum| {
                budget::spend(1 + sum.len() / 8);
                if sum.len() == 1 {
                    return test(option);
                }
                let mut after = Sum::from_slice(&sum[..index]);
                after.extend(sum[index + 1..].iter().chain(option).copied());
                test(&tidy(after))
            };
            match self.listed(sum[index]) {
                Some(listed) => listed.options.iter().any(test),
                None => (0..sum[index]).any(|size| test(&heap(size))),
            }
        })
    }
}

impl Sums {
    fn listed(&self, atom: Atom) -> Option<&Listed> {
        Some(&self.listed[atom.checked_sub(LISTED)? as usize])
    }

    fn list(&mut self, listed: Listed) -> Atom {
        self.listed.push(listed);
        LISTED + (self.listed.len() - 1) as Atom
    }

    pub fn options(&self, sum: &Sum) -> Vec<Sum> {
        let mut options = Vec::new();
        self.any_option(sum, &mut |option| {
            options.push(option.clone());
            false
        });
        options
    }

    /// What it plays like, if each of its atoms is known to be tame.
    pub fn tame(&self, sum: &[Atom]) -> Option<Tame<u32>> {
        let of_atom = |&atom: &Atom| self.listed(atom).map_or(Some(Tame::heap(atom)), |it| it.tame.clone());
        sum.iter().try_fold(Tame::heap(0), |all, atom| Some(all.plus(of_atom(atom)?)))
    }

    /// How many options an atom has.
    pub fn mobility(&self, atom: Atom) -> usize {
        self.listed(atom).map_or(atom as usize, |listed| listed.options.len())
    }

    /// The simplest form of a sum of impartial components.
    pub fn of_parts(&mut self, parts: &[Id]) -> Sum {
        let mut sum = Sum::new();
        for &id in parts {
            match (self.simplified.get(id.index()), self.parts.as_atom(id)) {
                (_, Some(atom)) => sum.push(atom),
                (Some(Some(known)), _) => sum.extend_from_slice(known),
                _ => sum.extend(budget::descend(|| self.simplify(id))),
            }
        }
        tidy(sum)
    }

    /// That form, unless some component is large and has not been simplified yet.
    pub fn if_small(&mut self, parts: &[Id]) -> Option<Sum> {
        let is_known = |id: Id| matches!(self.simplified.get(id.index()), Some(Some(_)));
        parts
            .iter()
            .all(|&id| is_known(id) || self.parts.size(id) <= MISERE_SMALL[0])
            .then(|| self.of_parts(parts))
    }

    fn options_of_part(&mut self, id: Id) -> Vec<Sum> {
        let options = self.parts.options(id, Player::Left);
        let mut options: Vec<Sum> = options.iter().map(|option| self.of_parts(option)).collect();
        options.sort_unstable();
        options.dedup();
        options
    }

    fn simplify(&mut self, id: Id) -> Sum {
        let sum = self.parts.nim_heap(id).map(heap).unwrap_or_else(|| {
            let options = self.options_of_part(id);
            self.with_options(options)
        });
        self.simplified.resize(self.simplified.len().max(id.index() + 1), None);
        self.simplified[id.index()].insert(sum).clone()
    }

    fn with_options(&mut self, options: Vec<Sum>) -> Sum {
        if let Some(&atom) = self.by_options.get(&options[..]) {
            return smallvec![atom];
        }
        let simpler = match self.simpler(&options, true) {
            Some(zero)
                if zero.is_empty() && !options.iter().any(|it| self.is_p(it, u64::MAX) == Some(true)) =>
            {
                self.simpler(&options, false)
            }
            simpler => simpler,
        };
        simpler.unwrap_or_else(|| {
            let height = 1 + options.iter().map(|option| self.height(option)).max().unwrap_or(0);
            let tame = options.iter().map(|option| self.tame(option)).collect::<Option<Vec<_>>>();
            let (options, tame) =
                (Arc::<[Sum]>::from(options), tame.and_then(|tame| Tame::with_options(&tame)));
            let atom = self.list(Listed { options: options.clone(), height, tame });
            remember(&mut self.by_options, options, atom);
            smallvec![atom]
        })
    }

    fn known(&self, sum: &Sum) -> Option<bool> {
        self.tame(sum).map(|tame| tame.misere_value() == 0).or_else(|| self.is_p.get(sum).copied())
    }

    /// Whether whoever starts loses, unless the work passes `most`.
    pub fn is_p(&mut self, sum: &Sum, most: u64) -> Option<bool> {
        if let Some(known) = self.known(sum) {
            return Some(known);
        } else if self.work > most {
            return None;
        }
        let (mut open, mut looked) = (Vec::new(), 0);
        let mut wins = self.any_option(sum, &mut |option| {
            looked += 1;
            let known = self.known(option);
            open.extend(known.is_none().then(|| (self.height(option), option.clone())));
            known == Some(true)
        });
        self.work += looked * (1 + sum.len() as u64 / 4);
        // With no move at all it is a win.
        wins |= looked == 0;
        open.sort_by_key(|option| option.0);
        for (_, option) in open {
            wins = wins || budget::descend(|| self.is_p(&option, most))?;
        }
        remember(&mut self.is_p, sum.clone(), !wins);
        Some(!wins)
    }
}
