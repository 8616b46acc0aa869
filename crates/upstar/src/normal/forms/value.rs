//! The value of a form.

use dashu_base::BitTest;
use foldhash::HashMap;

use super::impartial::impartial_key;
use crate::game::{Erased, Shape, Terms};
use crate::normal::search::plain;
use crate::normal::{Fuel, Theory};
use crate::number::{Dyadic, Integer, Natural};
use crate::value::ordinal_sum;
use crate::{ByPlayer, Form, Game, Player, budget};

impl Form {
    /// Its exact value.
    ///
    /// # Panics
    ///
    /// If it is not [short](Self::is_short) and [`short_value`](Self::short_value) would return an error. Inside a
    /// [`Budget`](crate::Budget) the run stops with [`Limit::Size`](crate::Limit::Size) instead. Every method that
    /// needs the value does the same.
    pub fn value(&self) -> Game {
        if let Shape::Value(value) = self.shape() {
            return *value;
        }
        if plain::applies(self) {
            return plain::value(self);
        }
        self.value_slot().get().copied().unwrap_or_else(|| Fuel::at_any_cost(|fuel| fuel.value(self)))
    }

    /// The mean of a short form. Means add, so the value of a sum is not needed.
    pub(crate) fn mean(&self) -> Dyadic {
        #[expect(clippy::mutable_key_type, reason = "the value that a form remembers is no part of its hash")]
        fn mean(form: &Form, known: &mut HashMap<Form, Dyadic>) -> Dyadic {
            known.get(form).cloned().unwrap_or_else(|| {
                let mut of = |part: &Form| budget::descend(|| mean(part, known));
                let found = match form.shape() {
                    Shape::Sum(terms) => terms.iter().fold(Dyadic::ZERO, |sum, term| sum + of(term)),
                    Shape::Multiple(count, unit) => of(unit) * Dyadic::from(Integer::from(count.clone())),
                    Shape::Negative(form) => -of(form),
                    _ => form.value().mean(),
                };
                known.entry(form.clone()).or_insert(found).clone()
            })
        }
        mean(self, &mut HashMap::default())
    }

    /// The n for which it equals \*n, if it is a nimber.
    pub fn nim_value(&self) -> Option<Natural> {
        self.value().to_nimber()
    }
}

impl Fuel {
    /// The value of a form, unless the fuel runs out.
    pub fn value(&mut self, form: &Form) -> Option<Game> {
        // A move's sum is met once, and is as slow to look up as to add.
        let is_kept = self.left().is_some() && !matches!(form.shape(), Shape::Sum(Terms::Changed { .. }));
        if let Some(value) = (is_kept || self.left().is_none()).then(|| self.known(form)).flatten() {
            return Some(value);
        }
        let value = budget::descend(|| self.evaluate(form))?;
        if is_kept {
            self.forms.insert(form.clone(), value);
        }
        Some(*form.value_slot().get_or_init(|| value))
    }

    fn known(&self, form: &Form) -> Option<Game> {
        match form.shape() {
            Shape::Value(value) => Some(*value),
            _ if self.left().is_none() => form.value_slot().get().copied(),
            _ => self.forms.get(form).copied(),
        }
    }

    fn evaluate(&mut self, form: &Form) -> Option<Game> {
        /// In a sum of more terms than this, replacing one is quicker than adding them all again.
        const FEW: usize = 16;
        self.spend(1)?;
        if !form.is_short() {
            return Some(form.short_value().unwrap_or_else(|why| budget::unanswerable(why)));
        }
        match form.shape() {
            Shape::Value(value) => Some(*value),
            Shape::Number(_) | Shape::Loop(_) => unreachable!("it is not short"),
            Shape::Position(_) => self.position(&form.erased()?),
            Shape::Sum(terms @ Terms::Changed { before, index, term })
                if before.width() > FEW
                    && before.is_short()
                    && let Some(total) = self.known(before) =>
            {
                let (old, new) = (self.value(&terms.listed()[*index])?, self.value(term)?);
                let others = self.add(total, -old)?;
                self.add(others, new)
            }
            Shape::Sum(terms) => self.sum(terms.iter(), Fuel::value),
            Shape::Multiple(count, unit) => {
                let unit = self.value(unit)?;
                self.times(unit, count)
            }
            Shape::Negative(form) => self.value(form).map(|value| -value),
            Shape::Options(options) => {
                let (left, right) = (self.values(&options.left)?, self.values(&options.right)?);
                Some(Game::new(left, right))
            }
            Shape::Ordinal([base, branch]) => {
                let branch = self.value(branch)?;
                self.under(base, branch)
            }
            Shape::Impartial(form) => self.impartial(form),
            Shape::Compound(how, forms) => self.compound(*how, forms),
        }
    }

    pub(in crate::normal) fn values<'a>(
        &mut self,
        forms: impl IntoIterator<Item = &'a Form>,
    ) -> Option<Vec<Game>> {
        forms.into_iter().map(|form| self.value(form)).collect()
    }

    fn sum<'a>(
        &mut self,
        terms: impl Iterator<Item = &'a Form>,
        value: fn(&mut Fuel, &Form) -> Option<Game>,
    ) -> Option<Game> {
        // Leaves add in closed form, so they are gathered first.
        let mut sums = [Game::ZERO; 2];
        for term in terms {
            let value = value(self, term)?;
            let sum = &mut sums[usize::from(value.is_leaf())];
            *sum = self.add(*sum, value)?;
        }
        self.add(sums[0], sums[1])
    }

    fn times(&mut self, unit: Game, count: &Natural) -> Option<Game> {
        if unit.is_leaf() {
            return Some(unit.times(count.clone()));
        }
        (0..count.bit_len()).rev().try_fold(Game::ZERO, |sum, bit| {
            let twice = self.add(sum, sum)?;
            self.add(twice, if count.bit(bit) { unit } else { Game::ZERO })
        })
    }

    /// The value of the ordinal sum with this base.
    pub(in crate::normal) fn under(&mut self, base: &Form, branch: Game) -> Option<Game> {
        budget::descend(|| match base.shape() {
            Shape::Value(base) => {
                let has_formula =
                    base.is_leaf() && branch.is_leaf() && base.is_number() == branch.is_number();
                if !has_formula {
                    let options = self.weight(*base)?;
                    self.stack(options.try_into().unwrap_or(usize::MAX - 1), branch)?;
                }
                Some(base.ordinal_sum(branch))
            }
            Shape::Negative(base) => self.under(base, -branch).map(|value| -value),
            Shape::Ordinal([base, middle]) => {
                let above = self.under(middle, branch)?;
                self.under(base, above)
            }
            _ => {
                let mut options = ByPlayer::<Vec<Game>>::default();
                for player in Player::BOTH {
                    let toll = self.toll(base)?;
                    for step in base.moves(player) {
                        self.spend(toll)?;
                        options[player].push(self.value(&step.after)?);
                    }
                }
                self.stack(options.left.len() + options.right.len(), branch)?;
                Some(ordinal_sum(&options, branch))
            }
        })
    }

    /// The value of the impartial version of a form.
    fn impartial(&mut self, form: &Form) -> Option<Game> {
        let mut keys = Vec::new();
        budget::descend(|| {
            match form.shape() {
                _ if matches!(form.shape(), Shape::Value(_) | Shape::Position(_)) && form.is_impartial() => {
                    return self.value(form);
                }
                Shape::Sum(terms) => return self.sum(terms.iter(), Fuel::impartial),
                Shape::Multiple(count, _) if count % 2u8 == 0 => {}
                Shape::Multiple(_, form) | Shape::Negative(form) | Shape::Impartial(form) => {
                    return self.impartial(form);
                }
                // An integer is a line of forced moves.
                Shape::Value(value) if let Some(n) = value.to_integer() => return Some(Game::STAR.times(n)),
                Shape::Position(_) => form.erased()?.keys(&mut |key| keys.push(key.into_signed().1)),
                _ => keys.push(Erased::new(form.clone())),
            }
            keys.drain(..).map(|key| self.position(&impartial_key(key))).sum()
        })
    }
}
