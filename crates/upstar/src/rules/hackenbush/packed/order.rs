//! The order in which moves are tried. An urge to make one is in sixteenths of a level above the root.
//!
//! The weights gave the fewest positions on random pictures of 30 to 37 edges.

use smallvec::SmallVec;

use super::fixed::{Fixed, ONE, left_option, view};
use super::frame::{Frame, Remnant, members};
use crate::Player;
use crate::platform::processor::count_ones;

/// The urge to make a move that has won whenever it could be made.
const PROVEN: u32 = 300;
/// A record is halved at this many chances, so that it follows the search.
const MEMORY: u32 = 1000;

#[derive(Clone, Copy)]
pub(super) enum Change {
    Cut(usize),
    Load(usize, Fixed),
}

#[derive(Clone, Copy, Default)]
struct Record {
    wins: u32,
    chances: u32,
}

/// How often each move has won. An edge that is cheap to cut in one remnant mostly is in the next.
pub(super) struct History([Record; 128]);

impl Default for History {
    fn default() -> History {
        History([Record::default(); _])
    }
}

/// The urge that comes from how far an option's floors pass what each player needs.
#[inline]
pub(super) fn margin(own: Fixed, others: Fixed) -> i64 {
    own / (ONE / 80) - others / (ONE / 48)
}

impl History {
    #[inline]
    fn of(&mut self, player: Player, change: Change) -> &mut Record {
        &mut self.0[match change {
            Change::Cut(edge) => edge,
            Change::Load(vertex, _) => 64 + 2 * vertex + player as usize,
        }]
    }

    /// Notes that one of some moves has won.
    pub(super) fn learn(&mut self, player: Player, winner: Change, among: impl Iterator<Item = Change>) {
        self.of(player, winner).wins += 1;
        for change in among {
            let record = self.of(player, change);
            let halving = u32::from(record.chances >= MEMORY);
            *record = Record { wins: record.wins >> halving, chances: (record.chances + 1) >> halving };
        }
    }

    /// A player's moves, each with the urge to make it.
    pub(super) fn likeliest_first(
        &mut self,
        frame: &Frame,
        remnant: &Remnant,
        player: Player,
    ) -> SmallVec<[(i64, Change); 32]> {
        let own = remnant.edges & frame.owned[player];
        let (depths, safe) = (frame.depths(remnant), frame.flood(remnant.root, own).0);
        // An edge is better cut early when it is high up, when the opponent can make it fall, when few others meet
        // it, above all of the player's own, and when its load is good.
        let risk = |vertex: usize| {
            let meeting = |edges| i64::from(count_ones(frame.at(vertex) & edges));
            let load = view(player, remnant.load(vertex)).clamp(-2 * ONE, 2 * ONE) / (ONE / 16);
            let exposed = if safe >> vertex & 1 == 1 { 0 } else { 8 };
            16 * i64::from(depths[vertex]) + exposed + load - 12 * (meeting(own) + meeting(remnant.edges))
        };
        let cuts = members(own).map(|edge| (members(frame.ends(edge)).map(risk).sum(), Change::Cut(edge)));
        let loads = remnant.loads(!0, player).filter_map(|(vertex, load)| {
            Some((2 * risk(vertex) + 24, Change::Load(vertex, view(player, left_option(load)?))))
        });
        let mut changes: SmallVec<[(i64, Change); 32]> = cuts.chain(loads).collect();
        for (urge, change) in &mut changes {
            let Record { wins, chances } = *self.of(player, *change);
            *urge += i64::from(PROVEN * wins / (chances + 1));
        }
        changes.sort_by_key(|change| -change.0);
        changes
    }
}
