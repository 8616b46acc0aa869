//! Smith's extension of nim values to impartial games in which play need not end.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::BitXor;

use super::plain;
use super::retrograde::Sources;
use crate::game::Shape;
use crate::loopy_value::Graph;
use crate::number::Natural;
use crate::text::join;
use crate::{Form, Player, budget};

/// A nim value that may be infinite. It prints as `3` or as `inf(0,2)`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Smith {
    /// The game equals this nimber.
    Finite(Natural),
    /// The finite values of its options. Beside \*n the first player wins if n is one, and otherwise it is a draw.
    Infinite(BTreeSet<Natural>),
}

impl BitXor for Smith {
    type Output = Smith;

    fn bitxor(self, other: Smith) -> Smith {
        match (self, other) {
            (Smith::Finite(a), Smith::Finite(b)) => Smith::Finite(a ^ b),
            (Smith::Finite(n), Smith::Infinite(tags)) | (Smith::Infinite(tags), Smith::Finite(n)) => {
                Smith::Infinite(tags.into_iter().map(|tag| tag ^ &n).collect())
            }
            _ => Smith::Infinite(BTreeSet::new()),
        }
    }
}

impl fmt::Display for Smith {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Smith::Finite(n) => n.fmt(f),
            Smith::Infinite(tags) => write!(f, "inf({})", join(tags, ",")),
        }
    }
}

impl Form {
    /// Its nim value by Smith's rule, if it is written with the same moves for both players or equals a nimber.
    pub fn smith_value(&self) -> Option<Smith> {
        if !self.is_loopy() || !self.is_impartial() {
            return self.loopy_value().to_game()?.to_nimber().map(Smith::Finite);
        } else if plain::applies(self) {
            return Some(first_value(&plain::graph(self), &[]));
        }
        budget::descend(|| match self.shape() {
            Shape::Sum(terms) => {
                terms.iter().try_fold(Smith::Finite(Natural::ZERO), |sum, it| Some(sum ^ it.smith_value()?))
            }
            Shape::Negative(form) => form.smith_value(),
            Shape::Multiple(count, unit) => {
                let unit = unit.smith_value()?;
                let pair = unit.clone() ^ unit.clone();
                Some(if count % 2u8 == 0 { pair } else { pair ^ unit })
            }
            _ => {
                let (graph, outside) = self.positions();
                let given = outside.into_iter().map(|(position, form)| Some((position, form.smith_value()?)));
                Some(first_value(&graph, &given.collect::<Option<Vec<_>>>()?))
            }
        })
    }
}

/// The values are given out from 0 up. A position gets m if it has options of all smaller values, and each of its
/// other options has a move to m: which is the search for the losers, with the smaller values taken away.
fn first_value(graph: &Graph, given: &[(usize, Smith)]) -> Smith {
    let (sources, options) =
        (Sources::of(graph, Player::Left), |position| graph.inner(position, Player::Left));
    let mut values: Vec<Option<u32>> = vec![None; graph.len()];
    // Those that have no value yet, and options of all the values so far.
    let mut is_candidate = vec![true; graph.len()];
    given.iter().for_each(|&(position, _)| is_candidate[position] = false);
    let mut next = 0;
    while values[0].is_none() && (is_candidate[0] || options(0).any(|option| is_candidate[option])) {
        budget::spend(graph.arrows());
        let unvalued = |position| options(position).filter(|&option| values[option].is_none()).count();
        let mut open = Vec::from_iter((0..graph.len()).map(unvalued));
        let mut reaches = vec![false; graph.len()];
        // Each is a position that gets the value, or else one that has a move to it.
        let mut pending = Vec::from_iter(
            (0..graph.len()).filter(|&it| is_candidate[it] && open[it] == 0).map(|it| (it, true)),
        );
        let m = Natural::from(next);
        pending.extend(given.iter().filter_map(|(position, value)| match value {
            Smith::Finite(n) => (*n >= m).then_some((*position, *n == m)),
            Smith::Infinite(tags) => tags.contains(&m).then_some((*position, false)),
        }));
        while let Some((position, gets_it)) = pending.pop() {
            values[position] = gets_it.then_some(next);
            for source in sources.to(position).filter(|&source| values[source].is_none()) {
                open[source] -= usize::from(!gets_it);
                if gets_it && !std::mem::replace(&mut reaches[source], true) {
                    pending.push((source, false));
                } else if !gets_it && open[source] == 0 && is_candidate[source] {
                    pending.push((source, true));
                }
            }
        }
        is_candidate.iter_mut().zip(reaches).for_each(|(is_candidate, reaches)| *is_candidate &= reaches);
        next += 1;
    }
    values[0].map(|value| Smith::Finite(value.into())).unwrap_or_else(|| {
        let finite =
            |option: usize| match given.binary_search_by_key(&option, |it| it.0).map(|at| &given[at].1) {
                Ok(Smith::Finite(n)) => Some(n.clone()),
                _ => values[option].map(Natural::from),
            };
        Smith::Infinite(options(0).filter_map(finite).collect())
    })
}
