//! Who wins, and how two games compare, in a student's words. Every clause must say the same.

use upstar::Outcome;

use super::{tidied, unread, words};
use crate::Result;

type Words = [(Outcome, &'static [&'static str]); 4];

/// The one meaning that all of these have.
fn agreed(mut meanings: impl Iterator<Item = Option<Outcome>>) -> Option<Outcome> {
    let first = meanings.next()??;
    meanings.all(|meaning| meaning == Some(first)).then_some(first)
}

fn meaning(table: &Words, word: &str) -> Option<Outcome> {
    table.iter().find(|entry| entry.1.contains(&word)).map(|entry| entry.0)
}

fn clauses(text: &str) -> impl Iterator<Item = &str> {
    text.split(['(', ')', ',', ':', ';', '.']).map(str::trim).filter(|clause| !clause.is_empty())
}

fn exchanged(outcome: Outcome) -> Outcome {
    Outcome::from_first_wins(|player| outcome.wins_first(player.opponent()))
}

/// `Left wins`, `Blue`, `second player`, `N-position` or `Whoever starts loses (P)`.
pub(in crate::teach) fn winner(answer: &str) -> Result<Outcome> {
    const WINNERS: Words = [
        (Outcome::Left, &["l", "left", "blue", "vertical", "positive"]),
        (Outcome::Right, &["r", "right", "red", "horizontal", "negative"]),
        (Outcome::Next, &["n", "next", "first", "1st", "starts", "starter", "starting", "begins", "fuzzy"]),
        (Outcome::Previous, &["p", "previous", "second", "2nd", "zero"]),
    ];
    const ASIDE: &str = "the a an it is s this game player position outcome class win wins winner winning for by who \
        whoever goes moves plays to move mover will always can so";
    const EITHER_WAY: [&str; 9] = [
        "no matter who starts",
        "no matter who goes first",
        "no matter who moves first",
        "regardless of who starts",
        "regardless of who goes first",
        "either way",
        "whoever starts",
        "whoever goes first",
        "whoever moves first",
    ];
    let mut text = tidied(answer).to_lowercase();
    let is_side = |word: &String| matches!(meaning(&WINNERS, word), Some(Outcome::Left | Outcome::Right));
    // Beside a side these only say that it does not matter who starts; but `whoever starts wins` is a claim of its own.
    if words(&text).iter().any(is_side) {
        let is_aside = |phrase: &&str| {
            !text.contains(&format!("{phrase} wins")) && !text.contains(&format!("{phrase} loses"))
        };
        let asides = Vec::from_iter(EITHER_WAY.into_iter().filter(is_aside));
        text = asides.into_iter().fold(text, |text, phrase| text.replace(phrase, ""));
    }
    let claim = |clause: &str| {
        let mut words = words(clause);
        words.retain(|word| !ASIDE.split_whitespace().any(|it| it == word));
        let losses = words.extract_if(.., |word| word == "loses" || word == "lose").count();
        let named = agreed(words.iter().map(|word| meaning(&WINNERS, word)))?;
        [Some(named), Some(Outcome::from_first_wins(|player| !named.wins_first(player)))]
            .get(losses)
            .copied()?
    };
    let has_sign = text.contains(['<', '>', '≠', '!', '¬', '≤', '≥']);
    (agreed(clauses(&text).map(claim)).filter(|_| !has_sign))
        .ok_or_else(|| unread(answer, "a winner; write L, R, N (whoever starts) or P (whoever goes second)"))
}

/// `G > H`, `H < G`, `greater` or `confused`, as the outcome of G - H.
pub(in crate::teach) fn comparison(answer: &str) -> Result<Outcome> {
    const RELATIONS: Words = [
        (Outcome::Left, &["greater", "bigger", "larger", "more"]),
        (Outcome::Right, &["less", "smaller", "lesser"]),
        (Outcome::Next, &["confused", "fuzzy", "incomparable", "parallel"]),
        (Outcome::Previous, &["equal", "equals", "same", "equivalent"]),
    ];
    const SIGNS: [(&[&str], &str); 4] = [
        (&["<>", "><", "||", "‖", "∥"], " confused "),
        (&["<"], " less "),
        (&[">"], " greater "),
        (&["="], " equal "),
    ];
    const ASIDE: &str = "is are they the two games than to with and strictly so it";
    let in_words = |text: String, (signs, word): (&[&str], &str)| {
        signs.iter().fold(text, |text, sign| text.replace(sign, word))
    };
    let text = SIGNS.into_iter().fold(tidied(answer).to_lowercase(), in_words);
    let claim = |clause: &str| {
        let mut words = words(clause);
        words.retain(|word| !ASIDE.split_whitespace().any(|it| it == word));
        let is_name = |word: &String| word == "g" || word == "h";
        let place = words.iter().position(|word| !is_name(word))?;
        let is_from_h = match (
            &words[..place].concat()[..],
            &words[place..].iter().filter(|it| is_name(it)).cloned().collect::<String>()[..],
        ) {
            ("" | "g", "" | "h") => Some(false),
            ("" | "h", "" | "g") => Some(true),
            ("gh" | "hg", "") => None,
            _ => return None,
        };
        let relation = agreed(words.iter().filter(|it| !is_name(it)).map(|word| meaning(&RELATIONS, word)))?;
        match is_from_h {
            Some(is_from_h) => Some(if is_from_h { exchanged(relation) } else { relation }),
            None => (exchanged(relation) == relation).then_some(relation),
        }
    };
    let is_plain = text.chars().all(|it| it.is_alphanumeric() || " (),:;.\\".contains(it));
    (agreed(clauses(&text).map(claim)).filter(|_| is_plain))
        .ok_or_else(|| unread(answer, "a comparison; write G < H, G = H, G > H or confused"))
}
