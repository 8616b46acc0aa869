//! Thermographs: the stops of a game as it cools.

use std::rc::Rc;

use super::Wall;
use crate::number::{Dyadic, Integer, Natural};
use crate::value::{Leaf, Memo};
use crate::{ByPlayer, Game, Player};

/// The two walls of a game from temperature -1 upwards.
///
/// ```
/// use upstar::{Game, Player};
///
/// let thermograph = "{3|1}".parse::<Game>()?.thermograph();
/// assert_eq!((thermograph.mean(), thermograph.temperature()), (2.into(), 1.into()));
/// assert_eq!(thermograph.wall(Player::Left).at(&0.into()), 3.into());
/// # Ok::<(), upstar::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Thermograph {
    walls: ByPlayer<Wall>,
    temperature: Dyadic,
}

impl Thermograph {
    /// A player's stop at each temperature.
    pub fn wall(&self, player: Player) -> &Wall {
        &self.walls[player]
    }

    /// Where the walls meet.
    pub fn temperature(&self) -> Dyadic {
        self.temperature.clone()
    }

    /// The value of the mast.
    pub fn mean(&self) -> Dyadic {
        self.walls.left.at(&self.temperature)
    }
}

/// Works out thermographs from a given temperature upwards, sharing them between subpositions.
pub(crate) struct ThermographCache {
    floor: Dyadic,
    memo: Memo<Rc<Thermograph>>,
}

impl Default for ThermographCache {
    /// From temperature 0, where every leaf is a bare mast. That is enough for means and temperatures.
    fn default() -> ThermographCache {
        ThermographCache { floor: Dyadic::ZERO, memo: Memo::default() }
    }
}

impl ThermographCache {
    /// From temperature -1.
    pub(crate) fn in_full() -> ThermographCache {
        ThermographCache { floor: -Dyadic::ONE, memo: Memo::default() }
    }

    pub(crate) fn temperature(&mut self, game: Game) -> Dyadic {
        match game.to_number() {
            Some(number) => Dyadic::new(-1, number.exponent()),
            None => thermograph(game, &self.floor, &mut self.memo).temperature(),
        }
    }

    pub(crate) fn mean(&mut self, game: Game) -> Dyadic {
        if game.is_numberish() { game.stop(Player::Left) } else { self.thermograph(game).mean() }
    }

    pub(crate) fn thermograph(&mut self, game: Game) -> Rc<Thermograph> {
        thermograph(game, &self.floor, &mut self.memo)
    }

    /// The best of that player's scaffolding at each temperature. The game is not an integer.
    pub(crate) fn scaffold(&mut self, game: Game, player: Player) -> Wall {
        scaffold(game, player, &self.floor, &mut self.memo)
    }

    /// The options that shape that player's wall, each with its own far wall after tax.
    pub(crate) fn scaffolding(&mut self, game: Game, player: Player) -> Vec<(Game, Wall)> {
        let options = if game.to_integer().is_some() { Vec::new() } else { stand_in(game).options(player) };
        let taxed = |option| player.view(taxed_wall(player.view(option), &self.floor, &mut self.memo));
        options.iter().copied().zip(options.iter().copied().map(taxed)).collect()
    }
}

/// A game with the same thermograph and few options: more ups or a larger nimber change no wall.
fn stand_in(game: Game) -> Game {
    game.leaf().map_or(game, |Leaf { number, ups, nimber }| {
        Leaf {
            number,
            ups: ups.clamp(Integer::from(-3), Integer::from(3)),
            nimber: nimber.min(Natural::from(3u8)),
        }
        .into()
    })
}

fn taxed_wall(left_option: Game, floor: &Dyadic, memo: &mut Memo<Rc<Thermograph>>) -> Wall {
    thermograph(left_option, floor, memo).walls.right.clone().taxed()
}

fn scaffold(game: Game, player: Player, floor: &Dyadic, memo: &mut Memo<Rc<Thermograph>>) -> Wall {
    let walls = player.view(stand_in(game)).lefts().iter().map(|&option| taxed_wall(option, floor, memo));
    player.view(walls.reduce(|a, b| a.max(&b)).expect("only an integer has an empty side"))
}

fn thermograph(game: Game, floor: &Dyadic, memo: &mut Memo<Rc<Thermograph>>) -> Rc<Thermograph> {
    memo.recall(game, |memo| {
        if game.is_leaf() && (*floor == Dyadic::ZERO || game.to_integer().is_some()) {
            let mast = Wall::mast(game.stop(Player::Left), floor.clone());
            return Rc::new(Thermograph {
                walls: ByPlayer::from_fn(|_| mast.clone()),
                temperature: floor.clone(),
            });
        }
        let scaffolds = ByPlayer::from_fn(|player| scaffold(game, player, floor, memo));
        let temperature = scaffolds.left.meeting(&scaffolds.right);
        Rc::new(Thermograph { walls: scaffolds.map(|scaffold| scaffold.frozen(&temperature)), temperature })
    })
}

impl Game {
    /// Its thermograph: the stops of the game as it is cooled by each temperature.
    pub fn thermograph(self) -> Thermograph {
        Rc::unwrap_or_clone(ThermographCache::in_full().thermograph(self))
    }

    /// How much it is worth to move first. An integer has temperature -1, and m/2^k has -1/2^k.
    pub fn temperature(self) -> Dyadic {
        ThermographCache::default().temperature(self)
    }

    /// What each copy is worth in a sum of many.
    pub fn mean(self) -> Dyadic {
        ThermographCache::default().mean(self)
    }
}
