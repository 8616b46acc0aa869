//! Conway's sections of a side. They settle every comparison with a number, and most others.

use std::ops::Neg;

use super::{Graph, Side};
use crate::number::Dyadic;
use crate::value::{Section, simplest_number};
use crate::{ByPlayer, Game, Player, budget};

/// A place between the numbers, or beyond them all.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum LoopySection {
    Bottom,
    At(Section),
    Top,
}

/// A number is at least the game just when it lies above Left's, and at most the game just when below Right's.
pub(super) type Sections = ByPlayer<LoopySection>;

impl LoopySection {
    fn best(player: Player) -> LoopySection {
        player.view(LoopySection::Top)
    }

    fn section(self) -> Option<Section> {
        if let LoopySection::At(section) = self { Some(section) } else { None }
    }

    /// The number that it lies beside.
    pub fn stop(self) -> Option<Dyadic> {
        self.section().map(Section::stop)
    }
}

impl Neg for LoopySection {
    type Output = LoopySection;

    fn neg(self) -> LoopySection {
        match self {
            LoopySection::Bottom => LoopySection::Top,
            LoopySection::At(section) => LoopySection::At(-section),
            LoopySection::Top => LoopySection::Bottom,
        }
    }
}

impl Side {
    /// The sections of a side that is not local.
    #[inline]
    pub(super) fn sections(self) -> Sections {
        match self.short() {
            Some(game) => ByPlayer::from_fn(|player| LoopySection::At(game.section(player))),
            None => self.node().expect("it is not local").sections,
        }
    }

    /// Whether `player`, moving first, wins it, or gets endless play that goes to them.
    pub(super) fn survives_first(self, player: Player) -> bool {
        player.view(self.sections()[player]) > Side::from(Game::ZERO).sections().left
    }
}

/// The sections of each position. One that equals a number, `on` or `off` gets that in `values`.
///
/// A move in a number is needed only against a game that equals a simpler number. So if play simply alternates to
/// the exits, the simplest number that fits between the sections of some position is that position's value. It then
/// becomes an exit itself.
pub(super) fn of(graph: &Graph, favoured: Player, values: &mut [Side]) -> Vec<Sections> {
    loop {
        let sections = alternate(graph, favoured, values);
        let between = |(position, sections): (usize, &Sections)| {
            (values[position].index().is_some() && sections.left < sections.right)
                .then(|| (position, simplest_number(sections.left.section(), sections.right.section())))
        };
        let mut numbers = Vec::from_iter(sections.iter().enumerate().filter_map(between));
        let Some(&(_, first)) = numbers.first() else {
            for (value, sections) in values.iter_mut().zip(&sections) {
                let player =
                    Player::BOTH.into_iter().find(|&it| sections[it.opponent()] == LoopySection::best(it));
                *value = player.map_or(*value, Side::best);
            }
            return sections;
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
fn alternate(graph: &Graph, favoured: Player, values: &[Side]) -> Vec<Sections> {
    let endless = ByPlayer::from_fn(|_| LoopySection::best(favoured));
    let mut sections =
        Vec::from_iter(values.iter().map(|it| if it.index().is_some() { endless } else { it.sections() }));
    loop {
        budget::spend(1 + graph.arrows() / 8);
        let mut is_settled = true;
        for position in values.iter().filter_map(|value| value.index()) {
            let found = ByPlayer::from_fn(|player| {
                let options = graph.options(position, player).iter();
                let replies = options
                    .map(|it| it.index().map_or_else(|| it.sections(), |at| sections[at])[player.opponent()]);
                if player == Player::Left { replies.max() } else { replies.min() }
                    .unwrap_or(LoopySection::best(player.opponent()))
            });
            is_settled &= std::mem::replace(&mut sections[position], found) == found;
        }
        if is_settled {
            return sections;
        }
    }
}
