//! The values of loopy games. Each is a pair of sides: what the game is worth when endless play goes to Left, and
//! what when it goes to Right.
//!
//! A side is held as a canonical stopper wherever it equals one, and a stopper with no cycles is a [`Game`].

mod engine;
mod graph;
mod intern;
mod order;
mod outcome;
mod remote;
mod sections;
mod stopper;
mod store;
mod sum;
mod theory;

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::ops::{Add, Neg, Sub};

pub(crate) use engine::Engine;
pub(crate) use graph::GameGraph;
pub use graph::Graph;
pub use outcome::{LoopyOutcome, Verdict};
pub(crate) use store::Side;

use crate::number::Integer;
use crate::{ByPlayer, Error, Game, Player, Result};

/// The value of a game with finitely many positions, which may come round again. Endless play is a draw.
///
/// G >= H when G is as good for Left as H in every sum, so G - G need not be 0.
///
/// ```
/// use upstar::Game;
/// use upstar::loopy::LoopyGame;
///
/// let over = LoopyGame::over();
/// assert!(over > Game::UP.into() && over + over == over);
/// assert_eq!((over - over).to_string(), "over & under");
/// assert_eq!((LoopyGame::ON - LoopyGame::ON).outcome().to_string(), "D");
/// ```
#[derive(Clone, Copy)]
pub struct LoopyGame {
    /// The onside for Left, and the offside for Right.
    pub(crate) sides: ByPlayer<Side>,
}

impl LoopyGame {
    /// on = {pass|}. Its negative is off.
    pub const ON: LoopyGame = LoopyGame::of(Side::ON);
    /// dud = {pass|pass}, which draws any sum.
    pub const DUD: LoopyGame = LoopyGame { sides: ByPlayer { left: Side::ON, right: Side::OFF } };

    /// The game that is this stopper.
    pub(crate) const fn of(stopper: Side) -> LoopyGame {
        LoopyGame { sides: ByPlayer { left: stopper, right: stopper } }
    }

    /// over = {0|pass}. Its negative is under.
    pub fn over() -> LoopyGame {
        LoopyGame::with_pass(Player::Right, Game::ZERO)
    }

    /// upon = {pass|\*}. Its negative is downon.
    pub fn upon() -> LoopyGame {
        LoopyGame::with_pass(Player::Left, Game::STAR)
    }

    fn with_pass(passer: Player, other: Game) -> LoopyGame {
        let mut graph = Graph::default();
        for player in Player::BOTH {
            graph.push([if player == passer { Side::local(0) } else { other.into() }]);
        }
        LoopyGame::of(Engine::with(|engine| engine.settle(graph, passer)[0]))
    }

    /// The value of {left | right}.
    pub fn new(
        left: impl IntoIterator<Item = LoopyGame>,
        right: impl IntoIterator<Item = LoopyGame>,
    ) -> LoopyGame {
        let options = [Vec::from_iter(left), Vec::from_iter(right)];
        let side = |engine: &mut Engine, favoured| {
            let mut graph = Graph::default();
            options.iter().for_each(|list| graph.push(list.iter().map(|option| option.sides[favoured])));
            engine.settle(graph, favoured)[0]
        };
        LoopyGame { sides: Engine::with(|engine| ByPlayer::from_fn(|favoured| side(engine, favoured))) }
    }

    /// `onside & offside`, which plays as the first when draws go to Left and as the second when they go to Right.
    pub fn from_sides(onside: LoopyGame, offside: LoopyGame) -> Result<LoopyGame> {
        let sides = ByPlayer { left: onside.sides.left, right: offside.sides.right };
        if Engine::with(|engine| engine.leq(sides.right, sides.left)) {
            return Ok(LoopyGame { sides });
        }
        Err(Error::new("in S & T the onside S must be at least the offside T"))
    }

    /// The stopper that it plays as when draws go to `favoured`, if there is one: the onside for Left, and the
    /// offside for Right.
    pub fn side(self, favoured: Player) -> Option<LoopyGame> {
        Some(self.sides[favoured]).filter(|side| side.is_stopper()).map(LoopyGame::of)
    }

    /// Whether it equals a game in which alternating play always ends.
    pub fn is_stopper(self) -> bool {
        self.sides.left == self.sides.right
    }

    /// The short game that it equals, if any.
    pub fn to_game(self) -> Option<Game> {
        self.sides.left.short().filter(|_| self.is_stopper())
    }

    /// Who wins, and who can draw.
    pub fn outcome(self) -> LoopyOutcome {
        LoopyOutcome::new(|player| {
            let survives = |favoured: Player| self.sides[favoured].survives_first(player);
            Verdict::of(survives(player), survives(player.opponent()))
        })
    }

    /// The sum of `n` copies, or of -`n` copies of its negative.
    #[must_use]
    pub fn times(self, n: impl Into<Integer>) -> LoopyGame {
        use dashu_base::BitTest;
        let n = n.into();
        let unit = if n < Integer::ZERO { -self } else { self };
        let (_, count) = n.into_parts();
        (0..count.bit_len()).rev().fold(Game::ZERO.into(), |sum: LoopyGame, bit| {
            if count.bit(bit) { sum + sum + unit } else { sum + sum }
        })
    }
}

impl From<Game> for LoopyGame {
    fn from(game: Game) -> LoopyGame {
        LoopyGame::of(game.into())
    }
}

impl Neg for LoopyGame {
    type Output = LoopyGame;

    fn neg(self) -> LoopyGame {
        Engine::with(|engine| LoopyGame {
            sides: ByPlayer::from_fn(|favoured| engine.negative(self.sides[favoured.opponent()])),
        })
    }
}

impl Add for LoopyGame {
    type Output = LoopyGame;

    fn add(self, other: LoopyGame) -> LoopyGame {
        Engine::with(|engine| LoopyGame {
            sides: ByPlayer::from_fn(|it| engine.sum(self.sides[it], other.sides[it], it)),
        })
    }
}

impl Sub for LoopyGame {
    type Output = LoopyGame;

    fn sub(self, other: LoopyGame) -> LoopyGame {
        self + -other
    }
}

impl PartialEq for LoopyGame {
    fn eq(&self, other: &LoopyGame) -> bool {
        Player::BOTH.into_iter().all(|favoured| {
            let (ours, theirs) = (self.sides[favoured], other.sides[favoured]);
            // Only stoppers have a canonical form.
            ours == theirs
                || (!ours.is_stopper() && !theirs.is_stopper() && Engine::with(|it| it.equal(ours, theirs)))
        })
    }
}

impl Eq for LoopyGame {}

impl Hash for LoopyGame {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.sides.map(|side| side.is_stopper().then_some(side)).hash(state);
    }
}

impl PartialOrd for LoopyGame {
    fn partial_cmp(&self, other: &LoopyGame) -> Option<Ordering> {
        match (self.le(other), other.le(self)) {
            (true, true) => Some(Ordering::Equal),
            (true, false) => Some(Ordering::Less),
            (false, true) => Some(Ordering::Greater),
            (false, false) => None,
        }
    }

    fn le(&self, other: &LoopyGame) -> bool {
        Engine::with(|engine| Player::BOTH.into_iter().all(|it| engine.leq(self.sides[it], other.sides[it])))
    }

    fn ge(&self, other: &LoopyGame) -> bool {
        other.le(self)
    }
}
