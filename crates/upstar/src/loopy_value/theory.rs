//! What is asked of stoppers: options, stops, degrees and thermographs.

use foldhash::HashMap;

use super::{Engine, Graph, LoopyGame, Side};
use crate::number::Dyadic;
use crate::theory::{Thermograph, ThermographCache};
use crate::value::Listing;
use crate::{ByPlayer, Error, Game, Player, Result, budget};

impl Side {
    /// The number that it is infinitesimally close to, if any.
    pub(crate) fn near(self) -> Option<Dyadic> {
        let ByPlayer { left, right } = self.sections().map(|cut| cut.stop());
        left.filter(|left| Some(left) == right.as_ref())
    }

    /// The number and the sign, if it is a number plus `over` or `under`.
    pub(crate) fn beside(self) -> Option<(Game, Player)> {
        Player::BOTH.into_iter().find_map(|sign| {
            match (&self.options(sign)[..], &self.options(sign.opponent())[..]) {
                (&[only], &[pass]) if pass == self => Some((only.short().filter(|it| it.is_number())?, sign)),
                _ => None,
            }
        })
    }

    fn is_pseudonumber(self) -> bool {
        self.short()
            .map_or_else(|| self == Side::ON || self == Side::OFF || self.beside().is_some(), Game::is_number)
    }

    /// The positions that are not short, nearest first, with the short ones as exits.
    fn followers(self) -> (Graph, Vec<Side>) {
        Graph::of(self, |option| option.short().is_some())
    }

    /// A key for each position that sorts options for the user: short games first, and the rest by their structure.
    pub(crate) fn ranks(self) -> HashMap<Side, usize> {
        let (graph, positions) = self.followers();
        let mut shorts = Vec::from_iter(graph.all_options().iter().filter_map(|option| option.short()));
        Listing::default().sort(&mut shorts);
        shorts.dedup();
        let mut ranks =
            HashMap::from_iter(shorts.iter().enumerate().map(|(rank, &game)| (game.into(), rank)));
        let colours = graph.colours(&|exit| ranks[&exit] as u32);
        ranks.extend(positions.into_iter().zip(colours.into_iter().map(|colour| shorts.len() + colour)));
        ranks
    }
}

impl LoopyGame {
    fn stopper(self) -> Result<Side> {
        let refusal = || Error::new("this needs a stopper: a game in which alternating play always ends");
        self.is_stopper().then_some(self.sides.left).ok_or_else(refusal)
    }

    /// A player's options in the canonical form of a stopper.
    pub fn options(self, player: Player) -> Result<Vec<LoopyGame>> {
        let stopper = self.stopper()?;
        if let Some(game) = stopper.short() {
            return Ok(game.options(player).into_iter().map(LoopyGame::from).collect());
        }
        let (mut options, ranks) = (stopper.options(player), stopper.ranks());
        options.sort_by_key(|option| ranks[option]);
        Ok(options.into_iter().map(LoopyGame::of).collect())
    }

    /// The options of a game with this value, if its sides are stoppers.
    ///
    /// A player's moves in their own side count only while draws go to them, so those get the worst other side.
    pub(crate) fn sided_options(self, player: Player) -> Option<Vec<LoopyGame>> {
        let [own, other] = [player, player.opponent()].map(|it| self.side(it)?.options(player).ok());
        if self.is_stopper() {
            return own;
        }
        let (mut own, other) = (own?, other?);
        own.retain(|option| !other.contains(option));
        own.iter_mut().for_each(|option| option.sides[player.opponent()] = Side::best(player.opponent()));
        Some(other.into_iter().chain(own).collect())
    }

    /// Whether it is a number, a number plus `over` or `under`, `on` or `off`.
    pub fn is_pseudonumber(self) -> bool {
        self.stopper().is_ok_and(Side::is_pseudonumber)
    }

    /// Whether it is a stopper whose only cycles are passes.
    pub fn is_plumtree(self) -> bool {
        let has_only_passes = |it: Side| it.followers().1.iter().all(|it| it.component().len() == 1);
        self.to_game().is_some() || self.stopper().is_ok_and(has_only_passes)
    }

    /// The number that it is infinitesimally close to, if any.
    pub fn near(self) -> Option<Dyadic> {
        self.sides.left.near().filter(|number| self.sides.right.near().as_ref() == Some(number))
    }

    /// The pseudonumber that a stopper comes to when `player` starts.
    pub fn stop(self, player: Player) -> Result<LoopyGame> {
        fn stop(
            engine: &mut Engine,
            side: Side,
            player: Player,
            known: &mut HashMap<(Side, Player), Side>,
        ) -> Side {
            if let Some(game) = side.short() {
                return Game::from(game.stop(player)).into();
            } else if side.is_pseudonumber() {
                return side;
            } else if let Some(&stop) = known.get(&(side, player)) {
                return stop;
            }
            let mut best = Side::best(player.opponent());
            for option in side.options(player) {
                let reached = budget::descend(|| stop(engine, option, player.opponent(), known));
                best = if engine.is_as_good(reached, best, player) { reached } else { best };
            }
            *known.entry((side, player)).or_insert(best)
        }
        let stopper = self.stopper()?;
        Ok(LoopyGame::of(Engine::with(|engine| stop(engine, stopper, player, &mut HashMap::default()))))
    }

    /// Tiny G = {0 || 0 | -G}, for a stopper.
    pub fn tiny(self) -> Result<LoopyGame> {
        let zero = [Game::ZERO.into()];
        self.stopper().map(|_| LoopyGame::new(zero, [LoopyGame::new(zero, [-self])]))
    }

    /// The upsum of two stoppers for Left, and their downsum for Right.
    pub fn side_of_sum(self, other: LoopyGame, favoured: Player) -> Result<LoopyGame> {
        let (g, h) = (self.stopper()?, other.stopper()?);
        let sum = Some(Engine::with(|engine| engine.sum(g, h, favoured))).filter(|sum| sum.is_stopper());
        sum.map(LoopyGame::of).ok_or_else(|| Error::new("this side of the sum equals no stopper"))
    }

    /// The degree of loopiness of a stopper: the upsum of it and its negative.
    pub fn degree(self) -> Result<LoopyGame> {
        self.side_of_sum(-self, Player::Left)
    }

    /// The variety of a stopper, which tells apart the games that have the same [`degree`](Self::degree).
    pub fn variety(self) -> Result<LoopyGame> {
        let degree = self.degree()?;
        if degree + degree != degree {
            return Err(Error::new("this game has no variety, because its degree is not idempotent"));
        }
        let [upper, lower] = Player::BOTH.map(|favoured| {
            let other = favoured.opponent();
            self.side_of_sum((-self).side_of_sum(other.view(degree), other)?, favoured)
        });
        let (upper, lower) = (upper?, lower?);
        (upper == lower).then_some(upper).ok_or_else(|| Error::new("the two varieties of this game differ"))
    }

    /// The thermograph, from temperature 0 up, that a stopper whose only cycles are passes tends to as each pass may
    /// be used more often. It is an error if the mean or the temperature grows without bound.
    pub fn thermograph(self) -> Result<Thermograph> {
        Ok((*ThermographCache::default().thermograph(self.thermal_twin()?)).clone())
    }

    /// A short game with the thermograph, from 0 up, that a plumtree tends to as its passes may be used more often.
    pub(crate) fn thermal_twin(self) -> Result<Game> {
        if let Some(game) = self.to_game() {
            return Ok(game);
        } else if !self.is_plumtree() {
            return Err(Error::new(
                "of loopy games, only stoppers whose cycles are passes have a thermograph",
            ));
        }
        let (graph, _) = self.sides.left.followers();
        let exits = graph.all_options().iter().filter_map(|option| option.short());
        let size = |game: Game| game.mean().max(-game.mean()) + game.temperature();
        // Each level of the tree can at worst quarter the effect of `on`, and this outweighs all else even then.
        let bits = 2 * graph.len() + 8;
        budget::check_bits(bits);
        let far = (exits.map(size).fold(Dyadic::ZERO, Dyadic::max) + Dyadic::from(2)) << bits;
        let [twin, further] =
            [far.clone(), far << 1].map(|on| capped(self.sides.left, on.into(), &mut HashMap::default()));
        if (twin.mean(), twin.temperature()) != (further.mean(), further.temperature()) {
            return Err(Error::new("the mean or the temperature of this loopy game grows without bound"));
        }
        // The short games that tend to it are no numbers, so its temperature is not below 0.
        Ok(if twin.is_number() { twin + Game::STAR } else { twin })
    }
}

/// A plumtree without its passes, up to an infinitesimal. A pass matters only where the position would be cold without
/// it, and then it brings that up to the other player's stop.
fn capped(side: Side, on: Game, known: &mut HashMap<Side, Game>) -> Game {
    if let Some(game) = side.short().or_else(|| known.get(&side).copied()) {
        return game;
    } else if let Some(player) = Player::BOTH.into_iter().find(|&player| side == Side::best(player)) {
        return player.view(on);
    }
    let options = ByPlayer::from_fn(|player| {
        let others = side.options(player).into_iter().filter(|&option| option != side);
        Vec::from_iter(others.map(|option| budget::descend(|| capped(option, on, known))))
    });
    let stops = ByPlayer::from_fn(|player| {
        let replies = options[player].iter().map(|option| player.view(option.stop(player.opponent())));
        replies.max().map(|stop| player.view(stop))
    });
    let passer = Player::BOTH.into_iter().find(|&player| side.options(player).contains(&side));
    let is_hot = stops.left.is_some() && stops.right.is_some() && stops.left > stops.right;
    let game = match passer.and_then(|passer| stops[passer.opponent()].clone()) {
        Some(stop) if !is_hot => stop.into(),
        _ => Game::new(options.left, options.right),
    };
    *known.entry(side).or_insert(game)
}
