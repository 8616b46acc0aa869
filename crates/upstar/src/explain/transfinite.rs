//! Why a sum with infinite piles in it has its value.

use super::Step;
use super::endless::{Total, total};
use crate::number::{Ordinal, Piece, Runs, Surreal};
use crate::rules::infinite::Piles;
use crate::rules::{CheckerStacks, Nim};
use crate::{Form, Result};

/// A step about a stack of more than ω checkers, or about infinite heaps.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Reason {
    /// A `stack` of more than ω checkers has this `value`. These are its lowest `stages`, or `all` of them.
    Runs { stack: String, stages: Vec<Stage>, all: bool, value: Surreal },
    /// Nim `heaps` are together worth one heap of size `sum`.
    Xor { heaps: Vec<Ordinal>, sum: Ordinal },
}

/// A run of a stack, or a group of both colours that repeats.
#[derive(Clone, Debug)]
pub struct Stage {
    /// How it is written.
    pub signs: String,
    /// How many checkers it has.
    pub length: Ordinal,
    /// What the stack would be worth if it ended there.
    pub value: Surreal,
}

fn stack_step(signs: &Runs, value: Surreal) -> Result<Step> {
    const SHOWN: usize = 24;
    if let Some(expansion) = signs.to_expansion() {
        return Ok(Step::sign_rule(&expansion));
    }
    let mut height = Ordinal::ZERO;
    let stage = |piece: &Piece| {
        height = height.then(&piece.length());
        let value = signs.cut(&height).map_or_else(|| Ok(value.clone()), |(below, _)| below.value())?;
        Ok(Stage { signs: Runs::from(piece.clone()).to_string(), length: piece.length(), value })
    };
    let stages = signs.pieces().take(SHOWN).map(stage).collect::<Result<_>>()?;
    let all = signs.pieces().nth(SHOWN).is_none();
    Ok(Step::Transfinite(Reason::Runs { stack: signs.to_string(), stages, all, value }))
}

fn number_steps(game: &Form, total: Surreal) -> Result<Vec<Step>> {
    let (mut steps, mut terms) = (Vec::new(), Vec::new());
    for (sign, term) in game.signed_terms() {
        if let Some(Piles::Stacks(stacks)) = term.downcast() {
            for stack in stacks {
                terms.push(sign.view(stack.value.clone()));
                steps.push(stack_step(&sign.view(stack.signs.clone()), sign.view(stack.value.clone()))?);
            }
        } else if let Some(CheckerStacks { stacks }) = term.as_position() {
            for stack in stacks.iter().map(|stack| sign.view(stack.clone())) {
                terms.push(stack.value());
                steps.push(Step::sign_rule(&stack));
            }
        } else {
            terms.extend(term.worth()?.to_number().map(|number| sign.view(number)));
        }
    }
    // The terms that are no numbers add up to one.
    let rest = &total - &terms.iter().cloned().sum();
    terms.extend(rest.outcome().sign().is_some_and(|sign| sign.is_ne()).then_some(rest));
    steps.extend(Step::total(terms));
    Ok(steps)
}

/// Why a spelled game has its value.
pub fn steps(game: &Form) -> Result<Vec<Step>> {
    let sum = match total(game)? {
        Total::Number(total) => return number_steps(game, total),
        Total::Heap(sum) => sum,
    };
    let mut heaps = Vec::new();
    for (_, term) in game.signed_terms() {
        match (term.downcast(), term.as_position::<Nim>()) {
            (Some(Piles::Heaps(own)), _) => heaps.extend_from_slice(own),
            (_, Some(nim)) => heaps.extend(nim.heaps.iter().cloned().map(Ordinal::from)),
            _ => heaps.extend(term.worth()?.to_heap()),
        }
    }
    Ok(vec![Step::Transfinite(Reason::Xor { heaps, sum })])
}
