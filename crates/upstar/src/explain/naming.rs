//! Finding the move that a person means.

use crate::error::excerpt;
use crate::game::{MOVE_TO, Shorthand};
use crate::text::join;
use crate::{Error, Form, Move, Player, Result, budget};

/// The runs of letters and digits. The `x` of a size such as 3x8 parts two of them.
pub(super) fn words(text: &str) -> Vec<&str> {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let parts = |word| match str::split_once(word, 'x') {
        Some((rows, columns)) if is_number(rows) && is_number(columns) => vec![rows, columns],
        _ => vec![word],
    };
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty())
        .flat_map(parts)
        .collect()
}

fn squeezed(text: &str) -> String {
    text.replace(char::is_whitespace, "").replace('→', "->")
}

/// Whether `typed`, which is in lower case, is a short way to write the name of a move. Its `game 2:` may be left out.
fn is_short_for(typed: &str, step: &Move) -> bool {
    let start = if typed.starts_with("game") { 0 } else { step.prefix };
    let unread = if let Shorthand::Numbered { unread } = step.shorthand { unread } else { 0 };
    let name = step.name[start..step.name.len() - unread].to_lowercase();
    match step.shorthand {
        Shorthand::Ordinal => false,
        Shorthand::Value => {
            let plain = |text: &str| squeezed(&text.replace(MOVE_TO.trim_end(), "").replace("move", ""));
            plain(typed) == plain(&name)
        }
        shorthand => has_the_words(&words(typed), words(&name), shorthand == Shorthand::EitherEnd),
    }
}

/// Whether `typed` is `named` with only words of letters left out. With `either_end`, the last two may be exchanged.
fn has_the_words(typed: &[&str], mut named: Vec<&str>, either_end: bool) -> bool {
    let fits = |named: &[&str]| {
        let mut rest = typed.iter().peekable();
        let is_plain = |word: &str| word.chars().all(char::is_alphabetic);
        named.iter().all(|word| rest.next_if_eq(&word).is_some() || is_plain(word)) && rest.next().is_none()
    };
    let has_two_ends = either_end && named.len() > 2;
    !typed.is_empty()
        && (fits(&named)
            || has_two_ends && {
                let last = named.len() - 1;
                named.swap(last - 1, last);
                fits(&named)
            })
}

/// The one of `player`'s moves that `typed` names. `moves` gives each player's, few enough to look through.
pub(super) fn find(typed: &str, player: Player, moves: impl Fn(Player) -> Vec<Move>) -> Result<Move> {
    let typed = typed.trim();
    let lower = typed.to_lowercase();
    let matching = |player| {
        let mut moves = moves(player);
        budget::spend(moves.len());
        let examples = join(moves.iter().take(3).map(|step| format!("\"{step}\"")), " or ");
        match moves.iter().position(|step| squeezed(&step.name) == squeezed(typed)) {
            Some(exact) => moves = vec![moves.swap_remove(exact)],
            None => moves.retain(|step| is_short_for(&lower, step)),
        }
        moves.dedup_by(|a, b| a.name == b.name);
        (moves, examples)
    };
    let ((mut found, examples), typed, opponent) = (matching(player), excerpt(typed), player.opponent());
    Err(Error::new(match &found[..] {
        [_] => return Ok(found.remove(0)),
        [one, other, ..] => format!("\"{typed}\" could mean \"{one}\" or \"{other}\""),
        [] if examples.is_empty() => format!("{player} has no move"),
        [] if matching(opponent).0.is_empty() => {
            format!("\"{typed}\" is not a legal move here; {player} could play {examples}")
        }
        [] => format!("\"{typed}\" is a move for {opponent}; {player} could play {examples}"),
    }))
}

impl Form {
    /// The move of `player` that has this name. Plain words may be left out: `a1 a2` is `place a1-a2`.
    pub fn find_move(&self, player: Player, name: &str) -> Result<Move> {
        let lower = name.to_lowercase();
        find(name, player, |player| self.moves_named(player, &words(&lower)).collect())
    }
}
