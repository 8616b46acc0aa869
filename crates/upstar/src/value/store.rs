//! The process-wide store. It holds each canonical form once, and only one of G and -G.
//!
//! A handle is made only here, after its entries are written, and reaches another thread only
//! through a lock or a release store. That is what makes reading without a lock sound.

pub(super) mod counts;

use std::hash::{BuildHasher, Hash};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use hashbrown::HashTable;
use parking_lot::Mutex;

use super::Game;
use super::arena::{Arena, CAPACITY};
use super::leaf::{self, StoredLeaf};
use super::marks::Marks;
use super::section::{self, Key};
use crate::budget::{self, Limit};

#[derive(Clone, Copy)]
pub(super) enum StoredGame {
    Leaf(&'static StoredLeaf),
    Branch {
        /// Left's options of G, then Left's options of -G, each sorted by handle.
        options: &'static [Game],
        lefts: u32,
        /// For G and for -G, a leaf whose number is Left's stop.
        stops: [Game; 2],
    },
}

static FIRST_NODES: [StoredGame; 3] =
    [StoredGame::Leaf(&leaf::FIRST[0]), StoredGame::Leaf(&leaf::FIRST[1]), StoredGame::Leaf(&leaf::FIRST[2])];
static NODES: Arena<StoredGame> = Arena::new(&FIRST_NODES);
/// The left sections and the marks of G and -G. They are kept apart because most comparisons read nothing else.
static KEYS: Arena<([Key; 2], [Marks; 2])> = Arena::new(&[
    (section::FIRST_KEYS[0], Marks::of_ups(0, 0)),
    (section::FIRST_KEYS[1], Marks::of_ups(0, 1)),
    (section::FIRST_KEYS[2], Marks::of_ups(1, 0)),
]);
static COUNT: AtomicUsize = AtomicUsize::new(FIRST_NODES.len());

const SHARDS: usize = 256;
static INDEX: [Padded; SHARDS] =
    [const { Padded(Mutex::new(Shard { games: HashTable::new(), spare: &mut [], pages: 0 })) }; SHARDS];

#[repr(align(64))]
struct Padded(Mutex<Shard>);

struct Shard {
    /// Each game with its hash, so that growing the table reads no node.
    games: HashTable<(u32, Game)>,
    /// Room for lists of options.
    spare: &'static mut [Game],
    pages: usize,
}

impl Shard {
    fn keep(&mut self, [left, right]: [&[Game]; 2]) -> &'static [Game] {
        let len = left.len() + right.len();
        if self.spare.len() < len {
            self.spare = vec![Game::ZERO; len.max(64 << self.pages.min(7))].leak();
            self.pages += 1;
        }
        let (kept, spare) = std::mem::take(&mut self.spare).split_at_mut(len);
        self.spare = spare;
        kept[..left.len()].copy_from_slice(left);
        kept[left.len()..].copy_from_slice(right);
        kept
    }
}

/// Where in the index something with this content belongs.
struct Place {
    shard: &'static Mutex<Shard>,
    hash: u32,
}

impl Place {
    fn of(content: impl Hash) -> Place {
        let hash = foldhash::fast::FixedState::default().hash_one(content);
        Place { shard: &INDEX[(hash >> 40) as usize % SHARDS].0, hash: hash as u32 }
    }

    fn find(&self, shard: &Shard, matches: impl Fn(Game) -> bool) -> Option<Game> {
        shard
            .games
            .find(spread(self.hash), |&(hash, game)| hash == self.hash && matches(game))
            .map(|entry| entry.1)
    }

    fn intern(
        &self,
        matches: impl Fn(Game) -> bool,
        has_negative: bool,
        keys: impl FnOnce() -> ([Key; 2], [Marks; 2]),
        node: impl FnOnce(&mut Shard) -> StoredGame,
    ) -> Game {
        let mut shard = self.shard.lock();
        if let Some(game) = self.find(&shard, matches) {
            return game;
        }
        let game = append(|| node(&mut shard), has_negative, keys());
        shard.games.insert_unique(spread(self.hash), (self.hash, game), |entry| spread(entry.0));
        game
    }
}

/// Gives a new game its handle. The caller holds a lock that keeps any other thread from adding the same one.
#[inline]
fn append(node: impl FnOnce() -> StoredGame, has_negative: bool, keys: ([Key; 2], [Marks; 2])) -> Game {
    let index = COUNT.fetch_add(1, Relaxed);
    if index >= CAPACITY - 1 {
        budget::exceed(Limit::Size(format!("the store holds at most {CAPACITY} values")));
    }
    // SAFETY: the counter hands out each index once.
    unsafe {
        NODES.write(index, node());
        KEYS.write(index, keys);
    }
    Game::from_index(index as u32, has_negative)
}

/// The table takes its buckets from the low bits and its tags from the high ones.
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

/// The handle of a leaf whose first term is not negative, and that has no slot among the [`counts`].
pub(super) fn intern_leaf(leaf: &leaf::Leaf, has_negative: bool, keys: [Key; 2]) -> Game {
    let matches = |game: Game| matches!(game.node(), StoredGame::Leaf(stored) if stored.leaf == *leaf);
    let first = [Game::ZERO, Game::STAR, Game::UP].into_iter().find(|&game| matches(game));
    first.unwrap_or_else(|| {
        let node = |_: &mut Shard| StoredGame::Leaf(Box::leak(Box::new(StoredLeaf::new(leaf.clone()))));
        Place::of(leaf).intern(matches, has_negative, || (keys, Marks::of_leaf(leaf)), node)
    })
}

/// Sorted lists of Left's options of G and of -G, turned the way that the store keeps them.
pub(super) struct Branch<'a> {
    sides: [&'a [Game]; 2],
    negated: bool,
    place: Place,
}

impl<'a> Branch<'a> {
    pub(super) fn new([left, right]: [&'a [Game]; 2]) -> Branch<'a> {
        let negated = left.iter().map(|g| g.0).gt(right.iter().map(|g| g.0));
        let sides = if negated { [right, left] } else { [left, right] };
        Branch { sides, negated, place: Place::of(sides) }
    }

    fn matches(&self, game: Game) -> bool {
        matches!(*game.node(), StoredGame::Branch { options, lefts, .. }
            if <[&[Game]; 2]>::from(options.split_at(lefts as usize)) == self.sides)
    }

    fn turn(&self, game: Game) -> Game {
        if self.negated { -game } else { game }
    }

    /// The game with these options, if they are known to be a canonical form.
    pub(super) fn find(&self) -> Option<Game> {
        self.place.find(&self.place.shard.lock(), |game| self.matches(game)).map(|game| self.turn(game))
    }

    /// The game with these options, which must be a canonical form and no leaf's.
    pub(super) fn intern(&self) -> Game {
        let sections = self.sides.map(|side| section::best(side).expect("only a number has an empty side"));
        let node = |shard: &mut Shard| StoredGame::Branch {
            options: shard.keep(self.sides),
            lefts: self.sides[0].len() as u32,
            stops: sections.map(|section| section.stop_leaf()),
        };
        let has_negative = self.sides[0] != self.sides[1];
        let keys = || (sections.map(|section| section.key()), Marks::of_options(self.sides));
        self.turn(self.place.intern(|game| self.matches(game), has_negative, keys, node))
    }
}

impl Game {
    /// What the store holds for this game, or for its negative if `side` is 1.
    #[inline]
    pub(super) fn node(self) -> &'static StoredGame {
        // SAFETY: see the module's header.
        unsafe { NODES.read(self.index()) }
    }

    /// The keys of the left sections of this game and of its negative.
    #[inline]
    pub(super) fn keys(self) -> [Key; 2] {
        // SAFETY: see the module's header.
        let (keys, _) = unsafe { KEYS.read(self.index()) };
        [keys[self.side()], keys[self.side() ^ 1]]
    }

    /// The marks of this game and of its negative.
    #[inline]
    pub(super) fn marks(self) -> [Marks; 2] {
        // SAFETY: see the module's header.
        let (_, marks) = unsafe { KEYS.read(self.index()) };
        [marks[self.side()], marks[self.side() ^ 1]]
    }

    /// Left's options in the canonical form, sorted by handle.
    #[inline]
    pub(crate) fn lefts(self) -> &'static [Game] {
        match *self.node() {
            StoredGame::Branch { options, lefts, .. } if self.side() == 0 => &options[..lefts as usize],
            StoredGame::Branch { options, lefts, .. } => &options[lefts as usize..],
            StoredGame::Leaf(stored) => stored.lefts(self),
        }
    }

    /// Whether it is a number plus ups plus a nimber.
    #[inline]
    pub(crate) fn is_leaf(self) -> bool {
        matches!(self.node(), StoredGame::Leaf(_))
    }
}
