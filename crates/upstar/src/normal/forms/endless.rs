//! What a form with infinitely many positions comes to. Here alone is one refused for having no value.

use std::cmp::Ordering;

use crate::game::{Shape, Worth};
use crate::normal::{Fuel, Theory};
use crate::number::{Dyadic, Integer, Ordinal, Rational, Surreal};
use crate::{ByPlayer, Error, Form, Format, Game, Outcome, Player, Result, budget};

impl Worth {
    /// The value of a Nim heap.
    pub fn nimber(heap: Ordinal) -> Worth {
        heap.to_natural().map_or(Worth::Nimber(heap), |heap| Worth::Game(Game::nimber(heap)))
    }

    /// The number that it is.
    pub fn to_number(&self) -> Option<Surreal> {
        match self {
            Worth::Number(number) => Some(number.clone()),
            Worth::Nimber(_) => None,
            Worth::Game(value) => value.to_number().map(Surreal::from),
        }
    }

    /// The size of the Nim heap that it equals.
    pub fn to_heap(&self) -> Option<Ordinal> {
        match self {
            Worth::Nimber(heap) => Some(heap.clone()),
            _ => self.to_game().ok()?.to_nimber().map(Ordinal::from),
        }
    }

    /// The short game that it equals.
    pub fn to_game(&self) -> Result<Game> {
        match self {
            Worth::Number(number) => Dyadic::try_from(number).map(Game::from),
            Worth::Nimber(_) => Err(Error::new("an infinite nimber is not a short game")),
            Worth::Game(value) => Ok(*value),
        }
    }

    /// Who wins it.
    pub fn outcome(&self) -> Outcome {
        match self {
            Worth::Number(number) => number.outcome(),
            Worth::Nimber(_) => Outcome::Next,
            Worth::Game(value) => value.outcome(),
        }
    }
}

impl Form {
    /// The short game, the number or the infinite nimber that it equals. It is refused if it is none of these, as
    /// 1/3 + \* is. A loopy form is refused too, unless its [`loopy_value`](Self::loopy_value) has been found to be short.
    pub fn worth(&self) -> Result<Worth> {
        if self.is_short() {
            return Ok(Worth::Game(self.value()));
        } else if self.is_loopy() {
            // The loopy engine leaves its value here, if that is short.
            let refusal = || self.check_short("this").expect_err("it is not short");
            return self.value_slot().get().copied().map(Worth::Game).ok_or_else(refusal);
        }
        if let Some(worth) = self.worth_slot().get() {
            return Ok((**worth).clone());
        }
        let worth = budget::descend(|| self.endless_worth())?;
        Ok((**self.worth_slot().get_or_init(|| Box::new(worth))).clone())
    }

    /// The short game that it equals. Where [`value`](Self::value) would panic, this returns an error.
    pub fn short_value(&self) -> Result<Game> {
        self.worth()?.to_game()
    }

    fn endless_worth(&self) -> Result<Worth> {
        let times = |form: &Form, n: Integer| {
            Ok(match form.worth()? {
                Worth::Number(number) => Worth::Number(number * Rational::from(n).into()),
                Worth::Nimber(heap) => Worth::nimber(if n % 2 == 0 { Ordinal::ZERO } else { heap }),
                Worth::Game(value) => Worth::Game(value.times(n)),
            })
        };
        Ok(match self.shape() {
            Shape::Value(_) | Shape::Compound(..) | Shape::Loop(_) => {
                unreachable!("these are short or loopy")
            }
            Shape::Number(number) => Worth::Number((**number).clone()),
            Shape::Position(_) => {
                self.erased().and_then(|it| it.worth()).expect("a position that is not short knows its worth")
            }
            Shape::Sum(terms) => sum(terms.iter())?,
            Shape::Multiple(count, unit) => return times(unit, count.clone().into()),
            Shape::Negative(form) => return times(form, -Integer::ONE),
            Shape::Options(options) if has_omega(options)? => simplest_between(options)?,
            Shape::Options(options) => {
                let values = |forms: &[Form]| forms.iter().map(Form::short_value).collect::<Result<Vec<_>>>();
                Worth::Game(Game::new(values(&options.left)?, values(&options.right)?))
            }
            // Only the values of the base's options matter, and braces have finitely many.
            Shape::Ordinal([base, branch]) => {
                match base.shape() {
                    Shape::Options(_) => {
                        base.shape().parts().iter().try_for_each(|it| it.short_value().map(drop))?
                    }
                    _ => base.check_short("the base of an ordinal sum")?,
                }
                let branch = branch.short_value()?;
                Worth::Game(Fuel::at_any_cost(|fuel| fuel.under(base, branch)))
            }
            Shape::Impartial(form) => {
                return Err(form.check_short("Impartial").expect_err("it is not short"));
            }
        })
    }
}

/// Whether some option is a number that is not rational.
fn has_omega(options: &ByPlayer<Vec<Form>>) -> Result<bool> {
    let mut worths = options.left.iter().chain(&options.right).filter(|it| !it.is_short()).map(Form::worth);
    worths.try_fold(false, |found, worth| {
        Ok(found || matches!(worth?, Worth::Number(x) if x.to_rational().is_none()))
    })
}

/// The simplicity theorem: if some number is neither at most a Left option nor at least a Right one, the game
/// equals the simplest such number.
fn simplest_between(options: &ByPlayer<Vec<Form>>) -> Result<Worth> {
    // A number must lie beyond each option's stop, or at it if the option is confused with its stop or short of it.
    let bound = |player: Player| {
        let stop = |option: &Form| match option.worth()? {
            Worth::Number(number) => Ok((player.view(number), true)),
            worth => worth.to_game().map(|game| player.view(game)).map(|game| {
                let stop = game.stop(Player::Right);
                (stop.clone().into(), Game::from(stop) <= game)
            }),
        };
        let stops = options[player].iter().map(stop).collect::<Result<Vec<(Surreal, bool)>>>()?;
        Ok::<_, Error>(stops.into_iter().max().map(|(stop, is_strict)| (player.view(stop), is_strict)))
    };
    let ends = [bound(Player::Left)?, bound(Player::Right)?];
    let [low, high] = ends.each_ref().map(|end| end.as_ref().map(|end| &end.0));
    let mut fitting = Vec::from_iter(ends.iter().flatten().filter(|end| !end.1).map(|end| end.0.clone()));
    match low.zip(high).map(|(low, high)| low.cmp(high)) {
        None | Some(Ordering::Less) => fitting.push(Surreal::simplest([low, high])?),
        Some(Ordering::Equal) if fitting.len() == 2 => {}
        _ => {
            return Err(Error::new(
                "a game with an infinite number among its options must itself be a number",
            ));
        }
    }
    let born =
        fitting.into_iter().map(|number| Ok((number.birthday()?, number))).collect::<Result<Vec<_>>>()?;
    let (_, simplest) = born.into_iter().min().expect("some number fits");
    Ok(Dyadic::try_from(&simplest).map_or(Worth::Number(simplest), |dyadic| Worth::Game(dyadic.into())))
}

fn sum<'a>(terms: impl Iterator<Item = &'a Form>) -> Result<Worth> {
    let (mut values, mut numbers, mut heaps) = (Vec::new(), Vec::new(), Vec::new());
    for term in terms {
        match term.worth()? {
            Worth::Number(number) => numbers.push(number),
            Worth::Nimber(heap) => heaps.push(heap),
            Worth::Game(value) => values.push(value),
        }
    }
    let (long, heap) = (numbers.into_iter().sum::<Surreal>(), Ordinal::nim_sum(&heaps));
    let finite = heap.to_natural();
    let short: Game = values.into_iter().chain(finite.clone().map(Game::nimber)).sum();
    let rest = match (short.to_number(), Dyadic::try_from(&long)) {
        (Some(short), _) => Worth::Number(long + short.into()),
        (None, Ok(long)) => Worth::Game(short + long.into()),
        (None, Err(_)) => {
            return Err(Error::new(format!(
                "{} is not dyadic, so it can be added to numbers but not to other games",
                Form::number(long).brief(40)
            )));
        }
    };
    match (finite, rest.to_heap()) {
        (Some(_), _) => Ok(rest),
        (None, Some(rest)) => Ok(Worth::Nimber(Ordinal::nim_sum([&heap, &rest]))),
        (None, None) => Err(Error::new(format!(
            "{} is not a short game, so it can be added to nimbers but not to other games",
            crate::error::excerpt(&heap.written_as_nimber(Format::Text, 80))
        ))),
    }
}
