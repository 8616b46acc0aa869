//! The moves that a student may mean: by a name, in a sentence, or by the position or the value that is left.

use upstar::internal::explain::cheap;
use upstar::internal::{Diagram, FormExt, excerpt};
use upstar::{Form, Format, Move, Player};

use super::piles::{self, PileMove};
use super::value::Given;
use super::{after_any, squeezed, tidied, words};
use crate::document::phrase::Markup;
use crate::play::{Convention, Play};
use crate::teach::mark::simplest;
use crate::teach::wording::moves::{Tense, in_words, option};
use crate::{Error, Result};

/// No more moves than this are looked through for one that is described, and no more terms for one that is named.
const MOST_MOVES: usize = 500;
const MOST_TERMS: usize = 24;

/// One player's turn in a game.
pub(crate) struct Turn<'a> {
    pub play: Play,
    pub game: &'a Form,
    pub player: Player,
}

/// The moves that a text fits.
#[derive(Default)]
pub(crate) struct Readings {
    /// It says what is done.
    pub named: Vec<Move>,
    /// It says what is left.
    pub described: Vec<Move>,
}

impl Readings {
    pub fn all(self) -> Vec<Move> {
        let mut all = Vec::<Move>::new();
        for step in self.named.into_iter().chain(self.described) {
            if all.iter().all(|other| other.to_string() != step.to_string()) {
                all.push(step);
            }
        }
        all
    }
}

/// The error for a text that fits both these moves.
pub(crate) fn ask_which(text: &str, one: &Move, other: &Move) -> Error {
    Error::invalid(format!("\"{}\" could mean \"{one}\" or \"{other}\"; say which", excerpt(text.trim())))
}

/// The number of the game that a text names, as `game 2:` or `in the second game`, and the rest of the text.
fn in_which_game(text: &str) -> (Option<usize>, String) {
    let spaced = Vec::from_iter(text.split_whitespace());
    let bare = |at: usize| {
        spaced.get(at).map_or(String::new(), |word| word.trim_end_matches([':', ',']).to_lowercase())
    };
    let Some(at) = (0..spaced.len()).find(|&at| ["game", "part", "component"].contains(&bare(at).as_str()))
    else {
        return (None, text.to_owned());
    };
    let (number, mut start, end) =
        match (at.checked_sub(1).and_then(|at| piles::ordinal(&bare(at))), bare(at + 1).parse()) {
            (Some(number), _) => (number, at - 1, at + 1),
            (None, Ok(number)) => (number, at, at + 2),
            _ => return (None, text.to_owned()),
        };
    while start > 0 && ["in", "the", "of"].contains(&bare(start - 1).as_str()) {
        start -= 1;
    }
    (Some(number), [&spaced[..start], &spaced[end..]].concat().join(" ").trim_end_matches(',').to_owned())
}

/// The words of a sentence that a move's name could have, with cells such as `a1a2` parted.
fn telling_words(text: &str) -> String {
    const ASIDE: &str = "i a an the my on at in to from and between of with it domino stone cell cells square squares \
        edge vertex vertices piece play plays playing put puts putting place places placing cut cuts cutting remove \
        removes removing delete chop move moves moving cover covering into";
    let parted = |word: String| match *word.as_bytes() {
        [a, b @ b'1'..=b'9', c, d @ b'1'..=b'9'] if a.is_ascii_lowercase() && c.is_ascii_lowercase() => {
            String::from_iter([a, b, b' ', c, d].map(char::from))
        }
        _ => word,
    };
    // A vertex may be named `a` or `i`, and then it is joined to another by a dash.
    let is_joined = |word: &str| [format!("-{word}"), format!("{word}-")].iter().any(|it| text.contains(it));
    let is_aside = |word: &String| {
        ASIDE.split_whitespace().any(|it| it == word) && !(word.len() == 1 && is_joined(word))
    };
    Vec::from_iter(words(&text.replace('×', "x")).into_iter().filter(|it| !is_aside(it)).map(parted))
        .join(" ")
}

impl Turn<'_> {
    fn convention(&self) -> &'static dyn Convention {
        self.play.convention(Some(self.game))
    }

    fn find(&self, name: &str) -> Result<Move> {
        self.convention().find_move(self.game, self.player, name)
    }

    /// The moves to look through. An infinite game has too many.
    fn moves(&self) -> Vec<Move> {
        let can_list = self.game.is_short() || self.game.is_loopy();
        if can_list { self.game.moves(self.player).take(MOST_MOVES).collect() } else { Vec::new() }
    }

    /// The moves that a text fits, or why there is none.
    pub fn read(&self, typed: &str) -> Result<Readings> {
        let found = self.find(typed);
        if let Some(step) = found.as_ref().ok().filter(|step| squeezed(&step.to_string()) == squeezed(typed))
        {
            return Ok(Readings { named: vec![step.clone()], described: Vec::new() });
        }
        let text = tidied(typed);
        let text = after_any(
            after_any(&text, &[&format!("{}:", self.player), &format!("{} ", self.player)]),
            &["should ", "wins by ", "by "],
        );
        let (moves, (game, own)) = (self.moves(), in_which_game(text));
        let is_sentence = |step: &&Move| {
            let said = |tense| in_words(step, tense).write(Markup::Plain(Format::Text));
            [Tense::You, Tense::Player, Tense::By]
                .map(said)
                .iter()
                .any(|it| squeezed(it).eq_ignore_ascii_case(&squeezed(text)))
        };
        let has_verb = text.starts_with(char::is_alphabetic) && text.contains(' ');
        let mut readings = Readings::default();
        if let Some(step) = moves.iter().filter(|_| has_verb).find(is_sentence) {
            readings.named.push(step.clone());
            return Ok(readings);
        }
        let left = after_any(
            &own,
            &["move to ", "moves to ", "moving to ", "go to ", "play to ", "to ", "->", "leave ", "leaving "],
        );
        let left = left
            .split_once("->")
            .filter(|(before, _)| self.is_the_game(before))
            .map_or(left, |it| it.1.trim());
        let value = self.as_value(left);
        let is_in_game = |step: &&Move| game.is_none_or(|game| step.term() + 1 == game);
        // The signs of a value, and the brackets of a list of heaps, are not punctuation that a name may have.
        let has_heaps = self.game.terms().iter().any(|it| matches!(it.diagram(), Some(Diagram::Heaps(_))));
        let is_no_name = (value.is_some()
            && !left.bytes().all(|it| it.is_ascii_alphanumeric() || it == b','))
            || (has_heaps && left.starts_with(['(', '[', '{']));
        if !is_no_name {
            readings.named = self.named(game, &own, found.as_ref().ok());
        }
        if let Some(value) = &value {
            let is_option = |step: &&Move| {
                let option = option(&step.to_string()).and_then(|option| self.as_value(option));
                option.is_some_and(|option| option.value() == value.value())
            };
            readings.named.extend(moves.iter().filter(is_in_game).filter(is_option).cloned());
        }
        readings.named.extend(found.iter().filter(|step| option(&step.to_string()).is_some()).cloned());
        if game.is_none() || readings.named.is_empty() {
            readings.described = self.described(moves.iter().filter(is_in_game), left, value);
        }
        if readings.named.is_empty() && readings.described.is_empty() {
            let illegal =
                || Error::invalid(format!("\"{}\" is not a legal move here", excerpt(typed.trim())));
            return Err(found.err().unwrap_or_else(illegal));
        }
        Ok(readings)
    }

    /// The moves whose names a text gives in other words. If it does not say in which `game`, each is tried.
    fn named(&self, game: Option<usize>, text: &str, found: Option<&Move>) -> Vec<Move> {
        let (terms, on_pile, telling) = (self.game.terms(), PileMove::read(text), telling_words(text));
        let mut named = Vec::new();
        for (index, term) in
            terms.iter().enumerate().filter(|it| game.map_or(it.0 < MOST_TERMS, |game| game == it.0 + 1))
        {
            let mut names = on_pile.as_ref().map_or(Vec::new(), |said| said.names(term));
            if names.is_empty() {
                // The shorthand of a pile's move is read only as it was typed, since there every word tells.
                let is_piles = matches!(term.diagram(), None | Some(Diagram::Heaps(_) | Diagram::Stacks(_)));
                names.push(if is_piles { text.to_owned() } else { telling.clone() });
            }
            if let (Some(Diagram::Cakes(cakes)), Some(sizes)) = (term.diagram(), piles::listed(&telling)) {
                let orders = [sizes.join(" "), Vec::from_iter(sizes.iter().rev().cloned()).join(" ")];
                let pieces =
                    (1..=cakes.len().min(MOST_TERMS)).filter(|_| sizes.iter().all(|it| it.contains('x')));
                names.extend(
                    pieces.flat_map(|piece| orders.iter().map(move |sizes| format!("{piece} {sizes}"))),
                );
            }
            let place = if terms.len() > 1 { format!("game {}: ", index + 1) } else { String::new() };
            named.extend(names.iter().filter_map(|name| self.find(&format!("{place}{name}")).ok()));
        }
        if named.is_empty() { Vec::from_iter(found.cloned()) } else { named }
    }

    /// The value that a text gives in its simplest form. Anything else, such as the edge `1-2`, is not arithmetic.
    fn as_value(&self, text: &str) -> Option<Form> {
        let given = Given::game(text).ok().filter(|_| self.play == Play::Normal && !text.contains('='))?;
        let form = given.value.as_short().filter(|form| !form.holds_position())?.clone();
        given.examine(simplest::undone).ok()?.is_none().then_some(form)
    }

    /// Whether a text describes a game, as an expression or as a list of its piles.
    fn describes(text: &str) -> impl Fn(&Form) -> bool + use<> {
        let written = Given::as_typed(text).ok().and_then(|given| given.value.as_written().ok());
        let (written, listed) = (written.as_ref().map(piles::parts), piles::listed(text));
        move |game| {
            let parts = piles::parts(game);
            let is_listed = |piles: &Vec<String>| {
                parts.iter().all(|it| !it.1.is_empty()) && parts.iter().map(|it| &it.0).eq(piles)
            };
            written.as_ref() == Some(&parts) || listed.as_ref().is_some_and(is_listed)
        }
    }

    /// Whether a text is only the game itself.
    pub fn is_the_game(&self, text: &str) -> bool {
        Turn::describes(text.trim())(self.game)
    }

    /// Those of these moves that leave the position in a text, or its `value`.
    fn described<'a>(
        &self,
        moves: impl Iterator<Item = &'a Move>,
        text: &str,
        value: Option<Form>,
    ) -> Vec<Move> {
        let (is_described, mut fuel) = (Turn::describes(text), cheap());
        let value = value.filter(|_| self.game.is_short()).map(|value| value.value());
        let mut fits = |step: &&Move| {
            is_described(step.after()) || (value.is_some() && fuel.value(step.after()) == value)
        };
        moves.filter(|step| fits(step)).cloned().collect()
    }

    /// The one move that a player means. A number is a row of the ranking, unless it is a move's name and the ranking
    /// has not been `listed`.
    pub fn choose(&self, typed: &str, listed: bool) -> Result<Move> {
        let (text, read) = (tidied(typed), self.read(typed));
        let number = after_any(&text, &["row ", "#"]);
        if let Ok(row) = number.parse::<usize>() {
            let named = read.as_ref().ok().and_then(|it| it.named.first()).filter(|_| number == text);
            if named.is_none() || listed {
                let ranking = self.convention().ranking(self.game, self.player)?.moves;
                match (ranking.get(row.wrapping_sub(1)), named) {
                    (Some(ranked), Some(named)) if ranked.step.to_string() != named.to_string() => {
                        return Err(Error::invalid(format!(
                            "{row} could mean \"row {row}\" or \"{named}\"; say which"
                        )));
                    }
                    (Some(ranked), _) => return Ok(ranked.step.clone()),
                    (None, _) => {}
                }
            }
        }
        let mut readings = read?;
        if !readings.named.is_empty() {
            readings.described.clear();
        }
        let mut moves = readings.all();
        let parts = piles::parts(moves[0].after());
        match moves[1..].iter().find(|other| piles::parts(other.after()) != parts) {
            Some(other) => Err(ask_which(typed, &moves[0], other)),
            None => Ok(moves.swap_remove(0)),
        }
    }
}
