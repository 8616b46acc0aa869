//! Conway's sections of a side. They settle every comparison with a number, and most others.

use std::ops::Neg;

use super::{Graph, Side};
use crate::number::Dyadic;
use crate::value::{Section, simplest_number};
use crate::{ByPlayer, Game, Player, budget};

/// A place between the numbers, or beyond them all.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cut {
    Bottom,
    At(Section),
    Top,
}

/// A number is at least the game just when it lies above Left's, and at most the game just when below Right's.
pub(super) type Cuts = ByPlayer<Cut>;

impl Cut {
    fn best(player: Player) -> Cut {
        player.view(Cut::Top)
    }

    fn section(self) -> Option<Section> {
        if let Cut::At(section) = self { Some(section) } else { None }
    }

    /// The number that it lies beside.
    pub fn stop(self) -> Option<Dyadic> {
        self.section().map(Section::stop)
    }
}

impl Neg for Cut {
    type Output = Cut;

    fn neg(self) -> Cut {
        match self {
            Cut::Bottom => Cut::Top,
            Cut::At(section) => Cut::At(-section),
            Cut::Top => Cut::Bottom,
        }
    }
}

impl Side {
    /// The sections of a side that is not local.
    #[inline]
    pub(super) fn cuts(self) -> Cuts {
        match self.short() {
            Some(game) => ByPlayer::from_fn(|player| Cut::At(game.section(player))),
            None => self.node().expect("it is not local").cuts,
        }
    }

    /// Whether `player`, moving first, wins it, or gets endless play that goes to them.
    pub(super) fn survives_first(self, player: Player) -> bool {
        player.view(self.cuts()[player]) > Side::from(Game::ZERO).cuts().left
    }
}

/// The cuts of each position. One that equals a number, `on` or `off` gets that in `values`.
///
/// A move in a number is needed only against a game that equals a simpler number. So if play simply alternates to
/// the exits, the simplest number that fits between the cuts of some position is that position's value. It then
/// becomes an exit itself.
pub(super) fn of(graph: &Graph, favoured: Player, values: &mut [Side]) -> Vec<Cuts> {
    loop {
        let cuts = alternate(graph, favoured, values);
        let between = |(position, cuts): (usize, &Cuts)| {
            (values[position].index().is_some() && cuts.left < cuts.right)
                .then(|| (position, simplest_number(cuts.left.section(), cuts.right.section())))
        };
        let mut numbers = Vec::from_iter(cuts.iter().enumerate().filter_map(between));
        let Some(&(_, first)) = numbers.first() else {
            for (value, cuts) in values.iter_mut().zip(&cuts) {
                let player = Player::BOTH.into_iter().find(|&it| cuts[it.opponent()] == Cut::best(it));
                *value = player.map_or(*value, Side::best);
            }
            return cuts;
        };
        if numbers.iter().any(|&(_, number)| number != first) {
            let birthday = |number: Game| number.stop(Player::Left).birthday();
            let least = numbers.iter().map(|&(_, number)| birthday(number)).min();
            numbers.retain(|&(_, number)| Some(birthday(number)) == least);
        }
        numbers.into_iter().for_each(|(position, number)| values[position] = number.into());
    }
}

/// The exit that alternating play reaches from each position. Where it reaches none, `favoured` gets all.
fn alternate(graph: &Graph, favoured: Player, values: &[Side]) -> Vec<Cuts> {
    let endless = ByPlayer::from_fn(|_| Cut::best(favoured));
    let mut cuts =
        Vec::from_iter(values.iter().map(|it| if it.index().is_some() { endless } else { it.cuts() }));
    loop {
        budget::spend(1 + graph.arrows() / 8);
        let mut is_settled = true;
        for position in values.iter().filter_map(|value| value.index()) {
            let found = ByPlayer::from_fn(|player| {
                let options = graph.options(position, player).iter();
                let replies =
                    options.map(|it| it.index().map_or_else(|| it.cuts(), |at| cuts[at])[player.opponent()]);
                if player == Player::Left { replies.max() } else { replies.min() }
                    .unwrap_or(Cut::best(player.opponent()))
            });
            is_settled &= std::mem::replace(&mut cuts[position], found) == found;
        }
        if is_settled {
            return cuts;
        }
    }
}
