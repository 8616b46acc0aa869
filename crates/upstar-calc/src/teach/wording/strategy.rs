//! Words for who wins, and how.

use upstar::explain::{Ending, Strategy, Stroke};
use upstar::{Form, Move, Player};

use super::Said;
use super::moves::by;
use crate::document::phrase::{Phrase, joined, math, position, say};

/// In an impartial game the mover is not Left or Right, but anyone.
fn mover(player: Option<Player>) -> Phrase {
    player.map_or(say!["The first player"], |player| say!["Moving first, ", player])
}

fn named(game: &Form, player: Player) -> Option<Player> {
    (!game.is_impartial()).then_some(player)
}

pub(crate) fn winning_moves(player: Option<Player>, moves: &[Move]) -> Said {
    const SHOWN: usize = 3;
    let ways = joined(moves.iter().take(SHOWN).map(by), "or");
    let more = match moves.len().saturating_sub(SHOWN) {
        0 => say![],
        1 => say![" There is one other winning move."],
        more => say![" There are ", more, " other winning moves."],
    };
    Said::new("move", say![mover(player), " wins ", ways, ".", more])
}

/// Why the player to move loses what a winning move leaves.
fn ending(stroke: &Stroke, loser: Option<Player>) -> Phrase {
    let who = loser.map_or(say!["the opponent"], Phrase::from);
    match stroke.ending {
        Ending::NoMove => say![who, " has no move"],
        Ending::Mirror => say!["copy every move"],
        Ending::Total(total) => say!["it is worth ", total],
        Ending::Open => say![who, " loses in turn"],
    }
}

pub(super) fn start(game: &Form, player: Player, stroke: &Stroke) -> Said {
    let row = [position(&stroke.rest), ending(stroke, named(game, player.opponent()))];
    winning_moves(named(game, player), std::slice::from_ref(&stroke.step)).with(["leaves", "then"], [row])
}

/// The words that `lead` to it, and its table.
pub(super) fn answers(rule: &'static str, lead: Phrase, strategy: &Strategy) -> Said {
    let Strategy { game, loser, answers, .. } = strategy;
    let row = |(step, answer): &(Move, Stroke)| {
        [step.into(), (&answer.step).into(), position(&answer.rest), ending(answer, named(game, *loser))]
    };
    let said = Said::new(rule, lead);
    if answers.is_empty() {
        said
    } else {
        said.with(["move", "reply", "leaves", "then"], answers.iter().map(row))
    }
}

/// What follows "loses", before the table.
pub(super) fn because(strategy: &Strategy) -> Phrase {
    say![match (strategy.answers.is_empty(), strategy.all) {
        (true, true) => ", having no move.",
        (true, false) => ": a search finds an answer to every move.",
        (false, true) => ", because every move has a winning reply:",
        (false, false) => ", because every move has a winning reply. For example:",
    }]
}

pub(super) fn loss(strategy: &Strategy) -> Said {
    answers("move", say![mover(named(&strategy.game, strategy.loser)), " loses", because(strategy)], strategy)
}

pub(super) fn copying(loser: Player, rest: Option<&Form>) -> Said {
    let pairs = say![
        "Some parts come in pairs ",
        math("X"),
        " and ",
        math("-X"),
        ". When ",
        loser,
        " moves in one, ",
        loser.opponent(),
        " makes the same move in the other"
    ];
    let end = match rest {
        Some(rest) => {
            say![". So only the rest matters, and ", loser, ", moving first, loses ", position(rest), "."]
        }
        None => say![". There is nothing else, so ", loser.opponent(), " always has a reply, and wins."],
    };
    Said::new("copying", say![pairs, end])
}
