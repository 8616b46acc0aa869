//! Heaps, stacks and cakes in a student's words: a move on one, and the piles that a move leaves.

use upstar::internal::{Diagram, FormExt};
use upstar::number::{Natural, SignExpansion};
use upstar::{Form, Player};

use super::words;
use crate::teach::wording::moves::ORDINALS;

/// The number that `third` or `3rd` stands for.
pub(super) fn ordinal(word: &str) -> Option<usize> {
    let digits = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending)?.parse().ok());
    digits.or_else(|| Some(ORDINALS.iter().position(|it| *it == word)? + 1))
}

/// What some words say of a move on a heap or a stack.
#[derive(Default)]
pub(super) struct PileMove {
    /// The number after `heap` or `stack`.
    pile: Option<Natural>,
    /// The size of the heap.
    from: Option<Natural>,
    /// The heaps that take its place.
    to: Vec<Natural>,
    /// How many counters are taken.
    taken: Option<Natural>,
    /// The height of the checker that is taken.
    checker: Option<Natural>,
    takes_all: bool,
    takes_top: bool,
}

/// Gives a fact its value, unless it has another.
fn settle(fact: &mut Option<Natural>, value: Natural) -> Option<()> {
    (*fact.get_or_insert(value.clone()) == value).then_some(())
}

impl PileMove {
    /// `6 -> 3`, `take 3 from heap 3`, `empty the second pile` or `take the top checker of stack 1`.
    pub fn read(text: &str) -> Option<PileMove> {
        const ASIDE: &str = "the a an in on of off away down it and counter counters stone stones token tokens \
            coin coins chip chips reduce reduces reducing change changes changing move make split into number no";
        let signs = [("->", " to "), ("=>", " to "), ("=", " to "), ("-", " minus "), ("+", " plus ")];
        let text = signs.into_iter().fold(text.to_owned(), |text, (sign, word)| text.replace(sign, word));
        if !text.chars().all(|it| it.is_alphanumeric() || " :,#".contains(it)) {
            return None;
        }
        let text = text.to_lowercase().replace("heap of ", "size ").replace("pile of ", "size ");
        let mut words = words(&text.replace("size size ", "size "));
        words.retain(|word| !ASIDE.split_whitespace().any(|it| it == word));
        let words = Vec::from_iter(words.iter().map(|word| match word.as_str() {
            "heap" | "pile" | "row" | "stack" => "pile",
            "take" | "takes" | "taking" | "remove" | "removes" | "removing" | "subtract" | "minus" | "by" => {
                "take"
            }
            "to" | "leave" | "leaves" | "leaving" | "becomes" => "to",
            "all" | "whole" | "entire" | "empty" | "everything" => "all",
            "top" | "topmost" => "top",
            word => word,
        }));
        let (mut said, mut rest) = (PileMove::default(), &words[..]);
        let number = |word: &str| {
            word.bytes().all(|it| it.is_ascii_digit()).then(|| word.parse::<Natural>().ok()).flatten()
        };
        while !rest.is_empty() {
            let (used, done) = match *rest {
                [place, "pile", ..] if let Some(place) = ordinal(place) => {
                    (2, settle(&mut said.pile, place.into()))
                }
                [place, "checker", ..] if let Some(place) = ordinal(place) => {
                    (2, settle(&mut said.checker, place.into()))
                }
                ["pile", n, ..] if let Some(n) = number(n) => (2, settle(&mut said.pile, n)),
                ["checker", n, ..] if let Some(n) = number(n) => (2, settle(&mut said.checker, n)),
                ["from" | "size", n, ..] if let Some(n) = number(n) => (2, settle(&mut said.from, n)),
                ["take", n, ..] if let Some(n) = number(n) => (2, settle(&mut said.taken, n)),
                [link @ ("to" | "plus"), n, ..] if let Some(n) = number(n) => {
                    let is_in_order = said.to.is_empty() == (link == "to");
                    said.to.push(n);
                    (2, is_in_order.then_some(()))
                }
                [n, "to" | "take", ..] if let Some(n) = number(n) => (1, settle(&mut said.from, n)),
                [word @ ("all" | "top"), ..] => {
                    *(if word == "all" { &mut said.takes_all } else { &mut said.takes_top }) = true;
                    (1, Some(()))
                }
                ["take" | "from" | "pile" | "checker", ..] => (1, Some(())),
                _ => return None,
            };
            done?;
            rest = &rest[used..];
        }
        Some(said)
    }

    /// The names of the moves in a `term` that it could be, whether or not they are legal.
    pub fn names(&self, term: &Form) -> Vec<String> {
        let is_pile = |index: usize| self.pile.as_ref().is_none_or(|pile| *pile == (index + 1).into());
        match term.diagram() {
            Some(Diagram::Heaps(heaps)) if self.checker.is_none() && !self.takes_top => {
                // `heap 6` goes by its size only where there is no sixth heap.
                let size = self.pile.as_ref().filter(|pile| **pile > heaps.len().into());
                let fits = |&(index, heap): &(usize, &Natural)| {
                    size.map_or(is_pile(index), |size| size == heap)
                        && self.from.as_ref().is_none_or(|it| it == heap)
                };
                let name =
                    |(index, heap)| Some(format!("heap {}: {heap} -> {}", index + 1, self.rest_of(heap)?));
                heaps.iter().enumerate().filter(fits).filter_map(name).collect()
            }
            Some(Diagram::Stacks(stacks))
                if self.from.is_none() && self.to.is_empty() && self.taken.is_none() =>
            {
                let name = |(index, stack): (usize, &SignExpansion)| {
                    let mut height = self.checker.clone();
                    let top = self.takes_top.then(|| stack.signs().count().into());
                    for named in top.into_iter().chain(self.takes_all.then_some(Natural::ONE)) {
                        settle(&mut height, named)?;
                    }
                    Some(format!("stack {}: take checker {}", index + 1, height?))
                };
                stacks.iter().enumerate().filter(|it| is_pile(it.0)).filter_map(name).collect()
            }
            _ => Vec::new(),
        }
    }

    /// What it leaves of a heap, as a move's name has that.
    fn rest_of(&self, heap: &Natural) -> Option<String> {
        let mut left = (!self.to.is_empty()).then(|| self.to.iter().sum());
        for taken in self.taken.iter().chain(self.takes_all.then_some(heap)) {
            settle(&mut left, (taken <= heap).then(|| heap - taken)?)?;
        }
        let mut parts = if self.to.is_empty() { vec![left?] } else { self.to.clone() };
        parts.sort();
        Some(Vec::from_iter(parts.iter().map(Natural::to_string)).join(" + "))
    }
}

/// The parts of a game, each with its ruleset, in no particular order and without those that are empty.
pub(in crate::teach) fn parts(game: &Form) -> Vec<(String, &'static str)> {
    let mut parts = Vec::new();
    for term in game.terms() {
        let (text, ruleset) = (term.to_string(), term.ruleset().map_or("", |ruleset| ruleset.name));
        let is_bare = !text.starts_with('-') && term.parameters()[1].is_empty();
        let piles = match term.diagram().filter(|_| is_bare) {
            Some(Diagram::Heaps(heaps)) => heaps.iter().map(Natural::to_string).collect(),
            Some(Diagram::Stacks(stacks)) => stacks.iter().map(SignExpansion::to_string).collect(),
            Some(Diagram::Cakes(cakes)) if cakes.iter().all(|cake| cake.0.is_one()) => {
                cakes.iter().map(|(_, [rows, columns])| format!("{rows}x{columns}")).collect()
            }
            _ => vec![text],
        };
        parts.extend(
            piles.into_iter().filter(|pile| !["", "0"].contains(&pile.as_str())).map(|it| (it, ruleset)),
        );
    }
    parts.sort();
    parts
}

/// The piles in a bare list, such as `(1,2,3)`, `LLR, RL` or `3x2 + 3x6`, spelled and ordered as in [`parts`].
pub(super) fn listed(text: &str) -> Option<Vec<String>> {
    let text = text.replace('×', "x").replace(" x ", "x").replace(" and ", ",");
    if !text.chars().all(|it| it.is_ascii_alphanumeric() || " ,+()[]{}\"".contains(it)) {
        return None;
    }
    let pile = |word: String| match stack(&word) {
        Some(signs) => Some(letters(&signs)),
        None => word.split('x').all(|side| side.parse::<usize>().is_ok()).then_some(word),
    };
    let mut piles =
        words(&text).into_iter().map(pile).collect::<Option<Vec<_>>>().filter(|it| !it.is_empty())?;
    piles.retain(|pile| pile != "0");
    piles.sort();
    Some(piles)
}

/// The checkers of a word such as `lrl`, `brb` or `blue`, from the bottom.
pub(in crate::teach) fn stack(word: &str) -> Option<Vec<Player>> {
    let checker =
        |letter| ["lb", "r"].iter().position(|it| it.contains(letter)).map(|side| Player::BOTH[side]);
    match word {
        "blue" | "left" => Some(vec![Player::Left]),
        "red" | "right" => Some(vec![Player::Right]),
        _ => word.chars().map(checker).collect(),
    }
}

pub(in crate::teach) fn letters(checkers: &[Player]) -> String {
    checkers.iter().map(|&player| ['L', 'R'][player as usize]).collect()
}
