//! The one order in which options are shown. It depends on their structure alone, never on handles.

use std::cmp::Ordering;
use std::rc::Rc;

use foldhash::HashMap;

use super::Game;
use crate::{Player, budget};

/// Sorts games: numbers, then the other leaves, then the rest by their stops and their options.
#[derive(Default)]
pub(crate) struct Listing {
    sorted: HashMap<(Game, Player), Rc<[Game]>>,
}

impl Listing {
    pub(crate) fn options(&mut self, game: Game, player: Player) -> Rc<[Game]> {
        if let Some(sorted) = self.sorted.get(&(game, player)) {
            return sorted.clone();
        }
        let mut options: Vec<Game> = game.unordered(player).collect();
        self.sort(&mut options);
        self.sorted.entry((game, player)).or_insert(options.into()).clone()
    }

    pub(crate) fn sort(&mut self, games: &mut [Game]) {
        games.sort_by(|&g, &h| self.compare(g, h));
    }

    pub(crate) fn compare(&mut self, g: Game, h: Game) -> Ordering {
        if g == h {
            return Ordering::Equal;
        }
        budget::descend(|| match (g.leaf(), h.leaf()) {
            (Some(a), Some(b)) => (!g.is_number(), a).cmp(&(!h.is_number(), b)),
            (None, None) => {
                let by_stops =
                    Player::BOTH.map(|player| g.stop(player)).cmp(&Player::BOTH.map(|player| h.stop(player)));
                Player::BOTH
                    .into_iter()
                    .fold(by_stops, |order, player| order.then_with(|| self.compare_options(g, h, player)))
            }
            (a, b) => a.is_none().cmp(&b.is_none()),
        })
    }

    fn compare_options(&mut self, g: Game, h: Game, player: Player) -> Ordering {
        let (ours, theirs) = (self.options(g, player), self.options(h, player));
        match ours.iter().zip(theirs.iter()).find(|(a, b)| a != b) {
            Some((&a, &b)) => self.compare(a, b),
            None => ours.len().cmp(&theirs.len()),
        }
    }
}
