//! The store of sides that are not short. Like that of short games it only grows, and is read without a lock.

use std::ops::Range;

use foldhash::HashMap;
use parking_lot::Mutex;
use smallvec::SmallVec;

use super::Graph;
use super::sections::{LoopySection, Sections};
use crate::value::Arena;
use crate::{ByPlayer, Game, Limit, Player, budget};

/// A short game, a stored position, or a position of the graph in hand. Its order must not reach the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Side(u32);

pub(crate) type Sides = SmallVec<[Side; 8]>;

const STORED: u32 = 2 << 30;
const LOCAL: u32 = 3 << 30;
/// The most positions of the store, and of one graph.
const MOST: usize = 1 << 29;

pub(super) struct StoredSide {
    options: ByPlayer<&'static [Side]>,
    pub sections: Sections,
    /// The positions that it can reach and be reached from, itself included. They are stored in a row.
    pub component: Range<u32>,
    /// Who gets endless play, unless it is a stopper.
    pub favoured: Option<Player>,
}

static FIRST: [&StoredSide; 2] = [
    &StoredSide {
        options: ByPlayer { left: &[Side::ON], right: &[] },
        sections: ByPlayer { left: LoopySection::Top, right: LoopySection::Top },
        component: STORED..STORED + 1,
        favoured: None,
    },
    &StoredSide {
        options: ByPlayer { left: &[], right: &[Side::OFF] },
        sections: ByPlayer { left: LoopySection::Bottom, right: LoopySection::Bottom },
        component: STORED + 1..STORED + 2,
        favoured: None,
    },
];
static NODES: Arena<&StoredSide> = Arena::new(&FIRST);
static INDEX: Mutex<Option<Index>> = Mutex::new(None);

#[derive(Default)]
struct Index {
    /// The first position of each component; and each position, as a graph of itself alone.
    known: HashMap<(Graph, Option<Player>), Side>,
    added: usize,
}

impl Side {
    pub const ON: Side = Side(STORED);
    pub const OFF: Side = Side(STORED + 1);

    /// The best game for `player`.
    pub fn best(player: Player) -> Side {
        Side(STORED + player as u32)
    }

    #[inline]
    pub fn local(index: usize) -> Side {
        if index >= MOST {
            too_many();
        }
        Side(LOCAL | index as u32)
    }

    /// Its place in the graph in hand, if it is one of that graph's own.
    #[inline]
    pub fn index(self) -> Option<usize> {
        self.0.checked_sub(LOCAL).map(|index| index as usize)
    }

    #[inline]
    pub fn short(self) -> Option<Game> {
        // SAFETY: a side below the stored ones was made from a game's bits.
        (self.0 < STORED).then(|| unsafe { Game::from_bits(self.0) })
    }

    #[inline]
    pub(super) fn node(self) -> Option<&'static StoredSide> {
        // SAFETY: a stored side is given out under the lock, after its node is written.
        (STORED..LOCAL).contains(&self.0).then(|| unsafe { *NODES.read((self.0 - STORED) as usize) })
    }

    pub fn bits(self) -> u32 {
        self.0
    }

    pub fn is_stopper(self) -> bool {
        self.node().is_none_or(|node| node.favoured.is_none())
    }

    /// The options of a side that is not local, in an order that must not reach the user.
    #[inline]
    pub fn options(self, player: Player) -> Sides {
        match self.short() {
            Some(game) => game.unordered(player).map(Side::from).collect(),
            None => Sides::from_slice(self.node().expect("it is not local").options[player]),
        }
    }

    /// The positions that it can reach and be reached from, itself included.
    pub fn component(self) -> impl ExactSizeIterator<Item = Side> + Clone {
        self.node().map_or(self.0..self.0 + 1, |node| node.component.clone()).map(Side)
    }

    /// The place of `other` in its component, if it is there.
    #[inline]
    pub fn place_of(self, other: Side) -> Option<usize> {
        let Range { start, end } = self.node().map_or(self.0..self.0 + 1, |node| node.component.clone());
        (start..end).contains(&other.0).then(|| (other.0 - start) as usize)
    }
}

impl From<Game> for Side {
    #[inline]
    fn from(game: Game) -> Side {
        Side(game.to_bits())
    }
}

#[cold]
fn too_many() -> ! {
    budget::exceed(Limit::Size(format!("a loopy game passes the limit of {MOST} positions")))
}

/// Stores a component that is in its canonical order, unless it is there. It gives the first position.
pub(super) fn insert(component: Graph, sections: &[Sections], favoured: Option<Player>) -> Side {
    budget::reserve(component.arrows() + 16 * component.len(), 16);
    let mut index = INDEX.lock();
    let (index, key) = (index.get_or_insert_default(), (component, favoured));
    if let Some(&first) = index.known.get(&key) {
        return first;
    }
    let (start, count) = (FIRST.len() + index.added, key.0.len());
    if start + count > MOST {
        too_many();
    }
    let first = STORED + start as u32;
    for (place, &sections) in sections.iter().enumerate() {
        let mut alone = Graph::default();
        let options = ByPlayer::from_fn(|player| {
            let stored = |&option: &Side| option.index().map_or(option, |at| Side(first + at as u32));
            let mut options = Vec::from_iter(key.0.options(place, player).iter().map(stored));
            options.sort_unstable();
            alone.push(options.iter().copied());
            &*options.leak()
        });
        let node = StoredSide { options, sections, component: first..first + count as u32, favoured };
        // SAFETY: the index is new, and the lock is held.
        unsafe { NODES.write(start + place, Box::leak(Box::new(node))) };
        if alone != key.0 {
            index.known.insert((alone, favoured), Side(first + place as u32));
        }
    }
    index.added += count;
    index.known.insert(key, Side(first));
    Side(first)
}
