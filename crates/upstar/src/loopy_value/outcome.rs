//! Who wins when play need not end.

use std::fmt;

use crate::{ByPlayer, Outcome, Player};

/// What best play comes to for one player. It prints as `loss`, `draw` or `win`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Verdict {
    /// The opponent can leave the player without a move.
    Loss,
    /// Both can go on for ever.
    Draw,
    /// The player can leave the opponent without a move.
    Win,
}

impl Verdict {
    /// For a player who wins if draws go to them, and if draws go against them.
    pub(crate) fn of(with_draws: bool, without_draws: bool) -> Verdict {
        [Verdict::Loss, Verdict::Draw, Verdict::Win][usize::from(with_draws) + usize::from(without_draws)]
    }

    /// The opponent's verdict: a win for a loss, a loss for a win, and a draw for a draw.
    #[must_use]
    pub fn reversed(self) -> Verdict {
        [Verdict::Win, Verdict::Draw, Verdict::Loss][self as usize]
    }
}

impl From<bool> for Verdict {
    fn from(wins: bool) -> Verdict {
        Verdict::of(wins, wins)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["loss", "draw", "win"][*self as usize])
    }
}

/// One of the nine outcomes. It prints as `L`, `R`, `N`, `P`, `D`, `NHat`, `NCheck`, `PHat` or `PCheck`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LoopyOutcome(ByPlayer<Verdict>);

impl LoopyOutcome {
    /// The outcome, given what each player gets by moving first.
    pub fn new(first: impl FnMut(Player) -> Verdict) -> LoopyOutcome {
        LoopyOutcome(ByPlayer::from_fn(first))
    }

    /// The outcome that prints as `name`.
    pub fn named(name: &str) -> Option<LoopyOutcome> {
        let verdicts = [Verdict::Loss, Verdict::Draw, Verdict::Win];
        let mut all = verdicts.iter().flat_map(|&left| verdicts.map(|right| ByPlayer { left, right }));
        all.find(|&first| LoopyOutcome(first).name() == name).map(LoopyOutcome)
    }

    /// What `player` gets by moving first.
    pub fn first(self, player: Player) -> Verdict {
        self.0[player]
    }

    /// The outcome class that it is among short games, unless either player draws.
    pub fn decided(self) -> Option<Outcome> {
        (self.0.left != Verdict::Draw && self.0.right != Verdict::Draw)
            .then(|| Outcome::from_first_wins(|player| self.0[player] == Verdict::Win))
    }

    /// The outcome as a sentence, without its full stop.
    pub fn in_words(self) -> &'static str {
        match (self.decided(), self.0.left, self.0.right) {
            (Some(outcome), ..) => outcome.in_words(),
            (_, Verdict::Win, _) => "Left wins by starting, and it is a draw if Right starts",
            (_, Verdict::Loss, _) => "Right wins if Left starts, and it is a draw if Right starts",
            (_, _, Verdict::Win) => "Right wins by starting, and it is a draw if Left starts",
            (_, _, Verdict::Loss) => "Left wins if Right starts, and it is a draw if Left starts",
            _ => "It is a draw, whoever starts",
        }
    }

    fn name(self) -> &'static str {
        const NAMES: [[&str; 3]; 3] = [["P", "PCheck", "R"], ["PHat", "D", "NCheck"], ["L", "NHat", "N"]];
        NAMES[self.0.left as usize][self.0.right as usize]
    }
}

impl From<Outcome> for LoopyOutcome {
    fn from(outcome: Outcome) -> LoopyOutcome {
        LoopyOutcome::new(|player| outcome.wins_first(player).into())
    }
}

impl fmt::Display for LoopyOutcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
