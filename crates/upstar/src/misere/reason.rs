//! Why an impartial sum has its outcome, where there is a shorter reason than a search.

use super::genus::{Genus, Tame};
use super::quotient::Builder;
use super::solver::{Solver, largest};
use super::terms::{Term, terms};
use crate::number::Natural;
use crate::{Form, Game, budget};

/// Heaps from this size on are explained by their quotient, if so many steps find it.
const LARGE: u8 = 13;
const STEPS: u64 = 1 << 22;

/// So many copies of a part, by its name, and what one of them comes to.
pub struct Piece<T> {
    /// How many copies of it the sum has.
    pub count: Natural,
    /// The part, for a reader.
    pub name: String,
    /// What one comes to.
    pub worth: T,
}

/// A theory that decides a sum.
#[allow(missing_docs, reason = "each variant's line says it")]
pub enum Reason {
    /// Bouton's rule, for Nim heaps with this nim-sum. They are fickle if none has two counters.
    Bouton { heaps: Vec<Piece<Natural>>, nim_sum: Natural, is_fickle: bool },
    /// Every part is tame. The sum is fickle if every part is.
    Tame { parts: Vec<Piece<Genus>>, sum: Genus, is_fickle: bool },
    /// The heaps' elements in a quotient of this order, and their product.
    Quotient { heaps: Vec<Piece<String>>, order: usize, product: String, is_p: bool },
}

impl Solver {
    /// The theory that decides a short game, if one does. It depends on nothing that was asked before.
    pub(crate) fn reason(game: &Form) -> Option<Reason> {
        if budget::is_plain() {
            return None;
        }
        let (mut solver, terms) = (Solver::new(), game.is_impartial().then(|| terms(game))?);
        let nim_heap = |(count, term): &(Natural, Term)| match term {
            Term::Nim(size) => Some(piece(count, term, size.clone())),
            _ => None,
        };
        if let Some(heaps) = terms.iter().map(nim_heap).collect() {
            let Tame { nim_value, is_fickle } = solver.tame(&terms, false)?;
            return Some(Reason::Bouton { heaps, nim_sum: nim_value, is_fickle });
        }
        let is_small = |term: &Term| !matches!(term, Term::Heap(_, size) if *size > 200u8.into());
        if terms.iter().all(|term| is_small(&term.1))
            && let Some(tame) = solver.tame(&terms, false)
        {
            let part = |(count, term): &(Natural, Term)| {
                piece(count, term, solver.genus_of(&vec![(Natural::ONE, term.clone())]))
            };
            return Some(Reason::Tame {
                parts: terms.iter().map(part).collect(),
                is_fickle: tame.is_fickle,
                sum: tame.into(),
            });
        }
        let (rule, heaps) = solver.heaps_of_one_game(&terms)?;
        let (mut builder, largest) =
            (Builder::new(rule), Some(largest(&heaps)).filter(|it| *it >= LARGE.into())?);
        builder.extend((&largest).try_into().ok(), STEPS);
        let quotient = Some(builder.finished()).filter(|quotient| quotient.covers(&largest))?;
        let product = quotient.of_sum(&heaps);
        let heaps = terms
            .iter()
            .zip(heaps)
            .map(|((count, term), (_, size))| Some(piece(count, term, quotient.pretending(size)?)));
        Some(Reason::Quotient {
            heaps: heaps.collect::<Option<_>>()?,
            order: quotient.order(),
            product: quotient.word(product),
            is_p: quotient.is_p(product),
        })
    }
}

fn piece<T>(count: &Natural, term: &Term, worth: T) -> Piece<T> {
    const LONGEST: usize = 60;
    let name = match term {
        Term::Nim(size) => Form::from(Game::nimber(size.clone())).brief(LONGEST),
        Term::Heap(rule, size) => format!("{rule}({size})"),
        Term::Other(_, form) => form.abridged(LONGEST),
    };
    Piece { count: count.clone(), name, worth }
}
