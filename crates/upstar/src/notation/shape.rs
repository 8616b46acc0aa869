//! Which of the printing rules a value falls under.

use std::rc::Rc;

use crate::number::Dyadic;
use crate::theory::{ThermographCache, Uptimal, UptimalTerm};
use crate::value::{Leaf, Listing};
use crate::{ByPlayer, Game, Player, budget};

/// An option that needs this many bars keeps its braces.
pub(super) const TOO_MANY_BARS: usize = 4;

pub(super) enum Shape {
    Leaf(Leaf),
    Uptimal(UptimalTerm),
    /// A game equal to its negative, by its Left options.
    Switch(Rc<[Game]>),
    /// `number` plus Tiny(`of`) for Left, or Miny(`of`) for Right.
    Tiny {
        number: Dyadic,
        sign: Player,
        of: Game,
    },
    Options {
        options: ByPlayer<Rc<[Game]>>,
        /// Whether that side's only option drops its braces.
        bare: ByPlayer<bool>,
        bars: usize,
    },
}

#[derive(Default)]
pub(super) struct Shapes {
    known: foldhash::HashMap<Game, Rc<Shape>>,
    listing: Listing,
    uptimal: Uptimal,
    thermograph_cache: ThermographCache,
}

impl Game {
    /// Whether it is a number, alone or with one tiny or miny.
    pub fn is_number_tiny(self) -> bool {
        let is_tiny = |sign| Shapes::default().tiny(self, sign).is_some();
        self.is_number() || (!self.is_leaf() && Player::BOTH.into_iter().any(is_tiny))
    }
}

impl Shapes {
    pub(super) fn of(&mut self, game: Game) -> Rc<Shape> {
        // Filling the table is a waste for a long list of these, each of which is written alone.
        if self.known.is_empty() && game.is_leaf() {
            budget::poll();
            return Rc::new(self.classify(game));
        }
        if let Some(known) = self.known.get(&game) {
            return known.clone();
        }
        let shape = Rc::new(budget::descend(|| self.classify(game)));
        self.known.insert(game, shape.clone());
        shape
    }

    fn classify(&mut self, game: Game) -> Shape {
        if let Some(leaf) = game.leaf() {
            Shape::Leaf(leaf)
        } else if let Some(term) = self.uptimal.term(game) {
            Shape::Uptimal(term)
        } else if game == -game {
            Shape::Switch(self.listing.options(game, Player::Left))
        } else {
            Player::BOTH
                .into_iter()
                .find_map(|sign| self.tiny(game, sign))
                .unwrap_or_else(|| self.options(game))
        }
    }

    /// x + Tiny(G) is {x || x | x - G}.
    fn tiny(&mut self, game: Game, sign: Player) -> Option<Shape> {
        let only = |game: Game| match (game.lefts(), (-game).lefts()) {
            (&[left], &[right]) => Some((left, -right)),
            _ => None,
        };
        let (x, reply) = only(sign.view(game))?;
        let number = x.to_number()?;
        let (_, threat) =
            Some(reply).filter(|reply| !reply.is_leaf()).and_then(only).filter(|&(left, _)| left == x)?;
        (self.thermograph_cache.mean(threat) < number).then(|| Shape::Tiny {
            number: sign.view(number),
            sign,
            of: x - threat,
        })
    }

    fn options(&mut self, game: Game) -> Shape {
        let options = ByPlayer::from_fn(|player| self.listing.options(game, player));
        let inner = ByPlayer::from_fn(|player| match *options[player] {
            [only] => match *self.of(only) {
                Shape::Options { bars, .. } if bars < TOO_MANY_BARS => bars,
                _ => 0,
            },
            _ => 0,
        });
        Shape::Options { options, bare: inner.map(|bars| bars > 0), bars: inner.left.max(inner.right) + 1 }
    }
}
