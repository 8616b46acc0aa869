//! Marking what a student builds: a stack with a given value, or the Nim heap that brings a game to 0.

use upstar::internal::{Diagram, FormExt};
use upstar::number::{Dyadic, Natural, SignExpansion};
use upstar::{Form, Game, Player};

use super::{Judgement, slips};
use crate::document::phrase::{code, math, say};
use crate::teach::answer::value::{Given, conclusion};
use crate::teach::answer::{after_any, piles, tidied, unread, words};
use crate::teach::wording::{addition, numbers};
use crate::{Error, Result};

/// The most checkers of a stack that is asked for.
const TALLEST: usize = 200;

/// What is to be built.
pub(in crate::teach) enum Built {
    Heap(Natural),
    Stack(Vec<Player>),
}

pub(in crate::teach) fn solution(game: &Form) -> Result<Built> {
    let value = game.value();
    if let Some(size) = value
        .to_nimber()
        .filter(|size| !size.is_zero() || (game.is_impartial() && *game != Game::ZERO.into()))
    {
        return Ok(Built::Heap(size));
    }
    let number = value.to_number().ok_or_else(|| {
        Error::invalid(format!(
            "only a number has a stack and only a nimber has a heap, but this game is worth {value}"
        ))
    })?;
    if value.birthday() > TALLEST.into() {
        return Err(Error::invalid(format!("the stack for {value} has more than {TALLEST} checkers")));
    }
    Ok(Built::Stack(SignExpansion::of(&number.into())?.signs().collect()))
}

pub(super) fn judge(game: &Form, answer: &str) -> Result<Judgement> {
    let is_copy = Given::as_typed(&tidied(answer))
        .is_ok_and(|given| given.value.as_short().is_some_and(|it| piles::parts(it) == piles::parts(game)));
    let judged = match solution(game)? {
        Built::Heap(size) => read_heap(answer).map(|heap| judge_heap(game, &size, &heap)),
        Built::Stack(checkers) => {
            read_stack(answer).map(|stack| judge_stack(game.value(), &checkers, &stack))
        }
    };
    judged.or_else(|error| if is_copy { Ok(Judgement::wrong(Some(slips::copied()), [])) } else { Err(error) })
}

/// `5`, `*5`, `Nim(5)` or `a heap of 5 counters`.
fn read_heap(answer: &str) -> Result<Natural> {
    let text = conclusion(answer)?;
    let leads: [&[&str]; 5] =
        [&["add "], &["a ", "one "], &["nim heap", "heap", "pile"], &["of ", "with "], &["size "]];
    let text = leads.iter().fold(text.as_str(), |text, leads| after_any(text, leads));
    let size = |given: Given| match given.value.as_short()? {
        form if form.holds_position() => match form.diagram() {
            Some(Diagram::Heaps(heaps)) if heaps.len() == 1 => form.nim_value(),
            _ => None,
        },
        _ if given.examine(super::simplest::undone).ok()?.is_some() => None,
        form => form.value().to_nimber().or_else(|| form.value().to_integer()?.try_into().ok()),
    };
    let given = Given::game(text.trim_end_matches("counters").trim_end_matches("counter"));
    given.ok().and_then(size).ok_or_else(|| unread(answer, "the size of one heap"))
}

fn judge_heap(game: &Form, size: &Natural, heap: &Natural) -> Judgement {
    let sum = say![numbers::xor_worked(&[size.clone(), heap.clone()], &(size ^ heap))];
    let worked = say!["The game has nim value ", size, ", and ", sum];
    if heap == size {
        return Judgement::correct(say![worked, ", so the sum is worth ", math("0"), "."]);
    }
    let slip = slips::slip(Some(game), game.value(), None, &Game::nimber(heap.clone()).into());
    Judgement::wrong(slip, [say![worked, ", so whoever starts the sum wins."]])
}

/// `LRL`, `blue, red, blue`, `+-+` or `CheckerStacks("LRL")`.
fn read_stack(answer: &str) -> Result<Vec<Player>> {
    let text = tidied(answer);
    let written = Given::as_typed(&text).ok().and_then(|given| given.value.as_short()?.diagram());
    if let Some(Diagram::Stacks(stacks)) = written
        && let [stack] = &stacks[..]
    {
        return Ok(stack.signs().collect());
    }
    let is_signs = text.chars().all(|it| "+- ,".contains(it));
    let text = if is_signs { text.replace('+', "l ").replace('-', "r ") } else { text };
    let mut words = words(&text);
    words.retain(|word| !["the", "stack", "then"].contains(&word.as_str()));
    if words == ["empty"] {
        return Ok(Vec::new());
    }
    // Groups of several checkers could be several stacks.
    let groups = words.iter().map(|word| piles::stack(word)).collect::<Option<Vec<_>>>();
    let is_one = |groups: &Vec<Vec<Player>>| {
        groups.len() == 1 || (groups.len() > 1 && groups.iter().all(|it| it.len() == 1))
    };
    let is_finite = !text.contains(['(', '.']);
    let stack = groups.filter(|groups| is_one(groups) && is_finite).map(|groups| groups.concat());
    stack.ok_or_else(|| unread(answer, "one stack, written from the bottom as in LLR"))
}

fn judge_stack(value: Game, wanted: &[Player], stack: &[Player]) -> Judgement {
    let terms = upstar::internal::explain::sign_terms(stack.iter().copied());
    let worth: Dyadic = terms.iter().cloned().sum();
    let name = if stack.is_empty() {
        say!["The empty stack"]
    } else {
        say!["The stack ", code(piles::letters(stack))]
    };
    let worked = say![name, " is worth ", addition(&terms, &worth)];
    if stack == wanted {
        return Judgement::correct(say![worked, "."]);
    }
    Judgement::wrong(slips::in_stack(value, wanted, stack), [say![worked, ", not ", value, "."]])
}
