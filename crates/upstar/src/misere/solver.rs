//! The questions of misère play, and which method answers each.

use std::sync::Arc;

use foldhash::HashMap;

use super::genus::{Genus, Tame};
use super::plain::Plain;
use super::quotient::{Builder, Quotient};
use super::reversal::Forms;
use super::sums::{Sum, Sums, tidy};
use super::terms::{SEARCHED, Term, Terms, searched, terms};
use super::winner::Winners;
use super::{MisereValue, remember};
use crate::heaps::Rule;
use crate::number::Natural;
use crate::{Error, Form, Outcome, Player, Result, budget};

/// A Nim heap, or a count, from this size on is left to theory rather than to the search for the winner.
const LARGE: u8 = 64;
/// The heaps of a game that may stand for Nim heaps beside it.
const STAND_INS: u8 = 12;

/// Answers questions of misère play. What one question finds out serves the next, until it is dropped.
///
/// Every game must be short. All but the outcome and the moves need an impartial one, and are refused under a
/// [plain](crate::Budget::plain) budget.
#[derive(Default)]
pub struct Solver {
    sums: Sums,
    winners: Winners,
    plain: Plain,
    builders: HashMap<Rule, Builder>,
    values: HashMap<Sum, MisereValue>,
}

/// So many copies of each heap of one game.
pub(super) type Heaps = Vec<(Natural, Natural)>;

impl Solver {
    /// One that knows nothing yet.
    pub fn new() -> Solver {
        Solver::default()
    }

    /// Who wins. The game with no moves is an N-position.
    pub fn outcome(&mut self, game: &Form) -> Result<Outcome> {
        game.check_short("misère play")?;
        Ok(Outcome::from_first_wins(|player| self.wins(game, player)))
    }

    /// Whether `player` wins, moving first.
    pub fn wins_first(&mut self, game: &Form, player: Player) -> Result<bool> {
        game.check_short("misère play").map(|()| self.wins(game, player))
    }

    /// The genus of an impartial game.
    pub fn genus(&mut self, game: &Form) -> Result<Genus> {
        self.impartial(game).map(|terms| self.genus_of(&terms))
    }

    /// Its canonical form in misère play.
    pub fn value(&mut self, game: &Form) -> Result<MisereValue> {
        let mut terms = self.impartial(game)?;
        if let Some(size) = take_large_heap(&mut terms) {
            let rest = self.sum(&terms);
            if let Some(ones @ 0..=1) = self.sums.heap_size(&rest) {
                return Ok(MisereValue::heap(size ^ ones));
            }
            terms.push((Natural::ONE, Term::Nim(size)));
        }
        let sum = self.sum(&terms);
        Ok(self.value_of(&sum))
    }

    /// Whether its canonical form is tame.
    pub fn is_tame(&mut self, game: &Form) -> Result<bool> {
        let terms = self.impartial(game)?;
        if self.tame(&terms, true).is_some() {
            return Ok(true);
        }
        // The genus is far cheaper than the form, and mostly gives a wild game away.
        let genus = self.genus_of(&terms);
        let tame = Tame::of(genus.nim_value().clone(), genus.misere_nim_value().clone());
        Ok(tame.is_some_and(|tame| Genus::from(tame) == genus) && self.value(game)?.is_tame())
    }

    fn impartial(&mut self, game: &Form) -> Result<Terms> {
        game.check_short("misère play")?;
        if budget::is_plain() {
            return Err(Error::new(
                "a plain search of misère play finds only outcomes and moves; a genus or a canonical form needs theory",
            ));
        }
        let (terms, parts) = (terms(game), &mut self.sums.parts);
        for (_, term) in &terms {
            if let Term::Other(sign, form) = term
                && !form.is_impartial()
                && !parts.of_term(term).into_iter().all(|id| parts.is_impartial(id))
            {
                return Err(Error::new(format!(
                    "this needs an impartial game, in which both players have the same options all through, and {} \
                     is not one",
                    sign.view(form.clone()).abridged(60)
                )));
            }
        }
        Ok(terms)
    }

    pub(super) fn wins(&mut self, game: &Form, player: Player) -> bool {
        if budget::is_plain() {
            return self.plain.wins_first(game, player);
        } else if game.is_impartial()
            && let Some(is_p) = self.is_p(terms(game))
        {
            return !is_p;
        }
        let sum = self.sums.parts.of_form(game);
        self.winners.wins_first(&mut self.sums, sum, player, game.is_impartial())
    }

    /// Whether whoever starts loses an impartial sum, unless it has a large board that must be played.
    fn is_p(&mut self, mut terms: Terms) -> Option<bool> {
        if let Some((rule, heaps)) = self.heaps_of_one_game(&terms) {
            return Some(self.heaps_are_p(&rule, &heaps, &terms));
        }
        if let Some(size) = take_large_heap(&mut terms) {
            return Some(*self.genus_of(&terms).misere_nim_value() == size);
        }
        if let Some(tame) = self.tame(&terms, terms.iter().any(|(count, _)| *count >= LARGE.into())) {
            return Some(tame.misere_value().is_zero());
        }
        terms.iter().try_for_each(|(_, term)| self.term(term, false).map(drop))?;
        let sum = self.sum(&terms);
        self.sums.is_p(&sum, u64::MAX)
    }

    /// A quotient may be infinite, and a search may be vast. They take turns, each twice as long as its last.
    fn heaps_are_p(&mut self, rule: &Rule, heaps: &Heaps, terms: &Terms) -> bool {
        let (largest, listing) = (largest(heaps), listing_cost(rule, heaps));
        let mut steps = 1 << 14;
        loop {
            if let Some(quotient) = self.quotient(rule, &largest, steps) {
                return quotient.is_p(quotient.of_sum(heaps));
            }
            if listing.is_some_and(|listing| listing <= steps) {
                let sum = self.sum(terms);
                if let Some(is_p) = self.sums.is_p(&sum, self.sums.work.saturating_add(steps)) {
                    return is_p;
                }
            }
            steps = steps.saturating_mul(2);
        }
    }

    pub(super) fn quotient(&mut self, rule: &Rule, heap: &Natural, steps: u64) -> Option<Arc<Quotient>> {
        self.builders.entry(rule.clone()).or_insert_with(|| Builder::new(rule.clone())).reaching(heap, steps)
    }

    /// The terms as heaps of one game other than Nim, if they are, or equal such heaps.
    pub(super) fn heaps_of_one_game(&mut self, terms: &Terms) -> Option<(Rule, Heaps)> {
        let rule = terms
            .iter()
            .find_map(|term| if let Term::Heap(rule, _) = &term.1 { Some(rule) } else { None })?;
        let mut heaps = Vec::new();
        for (count, term) in terms {
            let size = match term {
                Term::Heap(own, size) if own == rule => size.clone(),
                Term::Nim(size) if *size < STAND_INS.into() => {
                    let wanted = self.term(term, true);
                    let mut sizes = (1..=STAND_INS).map(Natural::from);
                    sizes.find(|size| self.term(&Term::Heap(rule.clone(), size.clone()), true) == wanted)?
                }
                _ => return None,
            };
            heaps.push((count.clone(), size));
        }
        Some((rule.clone(), heaps))
    }

    /// The simplest form of a term. One with a large board has none, unless it is to be simplified `wholly`.
    fn term(&mut self, term: &Term, wholly: bool) -> Option<Sum> {
        let parts = self.sums.parts.of_term(term);
        if wholly { Some(self.sums.of_parts(&parts)) } else { self.sums.if_small(&parts) }
    }

    fn sum(&mut self, terms: &Terms) -> Sum {
        let mut sum = Sum::new();
        for (count, term) in terms {
            let unit = self.term(term, true).unwrap_or_default();
            let count = if unit.iter().all(|&atom| atom == 1) { count % 2u32 } else { searched(count) };
            budget::reserve(count as usize, 2 * size_of_val(&unit[..]));
            (0..count).for_each(|_| sum.extend_from_slice(&unit));
        }
        tidy(sum)
    }

    /// What the sum plays like, if every term is seen to be tame. Nim heaps and counts may be of any size.
    pub(super) fn tame(&mut self, terms: &[(Natural, Term)], wholly: bool) -> Option<Tame<Natural>> {
        terms.iter().try_fold(Tame::heap(Natural::ZERO), |all, (count, term)| {
            let unit = match term {
                Term::Nim(size) => Tame::heap(size.clone()),
                _ => {
                    let sum = self.term(term, wholly)?;
                    let Tame { nim_value, is_fickle } = self.sums.tame(&sum)?;
                    Tame { nim_value: nim_value.into(), is_fickle }
                }
            };
            Some(all.plus(if count % 2u8 == 1 { unit } else { unit.clone().plus(unit) }))
        })
    }

    pub(super) fn genus_of(&mut self, terms: &Terms) -> Genus {
        self.tame(terms, true).map(Genus::from).unwrap_or_else(|| {
            let sum = self.sum(terms);
            self.sums.genus(&sum)
        })
    }

    fn value_of(&mut self, sum: &Sum) -> MisereValue {
        if let Some(known) = self.sums.heap_size(sum).map(MisereValue::heap).or(self.values.get(sum).copied())
        {
            return known;
        }
        let options = self.sums.options(sum);
        let value = budget::descend(|| MisereValue::new(options.iter().map(|option| self.value_of(option))));
        remember(&mut self.values, sum.clone(), value);
        value
    }
}

pub(super) fn largest(heaps: &Heaps) -> Natural {
    heaps.iter().map(|heap| &heap.1).max().cloned().unwrap_or_default()
}

/// About how many steps it takes to list the options of every heap that a search meets, if it can take them.
fn listing_cost(rule: &Rule, heaps: &Heaps) -> Option<u64> {
    let small = |size: &Natural| u32::try_from(size).ok().filter(|&size| size <= SEARCHED).map(u64::from);
    let copies = heaps.iter().try_fold(0, |all, heap| Some(all + small(&heap.0)?))?;
    Some(small(&largest(heaps))?.saturating_pow(rule.laps() as u32).saturating_add(copies))
}

/// Takes out one copy of a Nim heap of this size, and says whether there was one.
pub(super) fn take_heap(terms: &mut Terms, size: &Natural) -> bool {
    let found = terms.iter().position(|term| matches!(&term.1, Term::Nim(own) if own == size));
    found.inspect(|&place| terms[place].0 -= 1u8);
    terms.retain(|term| !term.0.is_zero());
    found.is_some()
}

/// Takes out the largest Nim heap, if that is large.
fn take_large_heap(terms: &mut Terms) -> Option<Natural> {
    let heaps = terms.iter().filter_map(|term| if let Term::Nim(size) = &term.1 { Some(size) } else { None });
    heaps.max().cloned().filter(|size| *size >= LARGE.into() && take_heap(terms, size))
}
