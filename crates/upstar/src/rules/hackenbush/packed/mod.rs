//! The search of a blue-red block whose edges and values each fit a word.
//!
//! It tests what is left against numbers, as [`blue_red`](super::blue_red) does. But it leaves large blocks where
//! they hang, since the test is far cheaper than their values, and it bounds every option before it tries any.

mod fixed;
mod floor;
mod frame;
mod order;

use std::hash::BuildHasher;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use foldhash::HashMap;
use parking_lot::Mutex;
use smallvec::SmallVec;

use super::block::Block;
use crate::budget::{self, Recruit};
use crate::ledger::{self, Claim, Spelling};
use crate::normal::saved;
use crate::platform::processor::{self, count_ones};
use crate::{ByPlayer, Game, Player};
use fixed::{Fixed, left_option, view};
use floor::floor;
use frame::{Frame, Key, Remnant, Set, members};
use order::{Change, History};

/// A block of at most this many edges becomes a load. Such blocks recur so often that their values are known.
const SMALL: u32 = 4;
/// Nodes that take about as long as starting the other threads.
const SOLO: u64 = 200;
const SHARDS: usize = 64;
const MARKS: usize = 1 << 12;

/// What a remnant is worth at least, as each player sees it.
type Floors = ByPlayer<Fixed>;

/// A block, and what its threads share.
pub(super) struct Packed {
    frame: Frame,
    whole: Remnant,
    proved: [Mutex<HashMap<Key, Floors>>; SHARDS],
    /// Hashes of the remnants that some thread is in. They only change the order of the work.
    marks: OnceLock<Box<[AtomicU64]>>,
}

#[inline]
fn hash(key: &Key) -> u64 {
    foldhash::quality::FixedState::default().hash_one(key)
}

impl Packed {
    pub(super) fn new(block: &Block) -> Option<Packed> {
        processor::detect();
        let (frame, whole) = Frame::of(block)?;
        Some(Packed {
            frame,
            whole,
            proved: std::array::from_fn(|_| Mutex::default()),
            marks: OnceLock::new(),
        })
    }

    pub(super) fn value(&self) -> Game {
        let value = budget::with_helpers(|_, recruit| {
            Search { shared: self, recruit, nodes: 0, options: Vec::new(), history: History::default() }
                .value(&self.whole)
        });
        fixed::to_dyadic(value).into()
    }

    /// The best bound proved so far: from below for Left, and from above for Right.
    pub(super) fn bound(&self, player: Player) -> Game {
        let floor = self.floors(&self.whole, &self.whole.key())[player];
        // The last place says only that a bound is strict.
        fixed::to_dyadic(view(player, floor & !3)).into()
    }

    #[inline]
    fn recall(&self, key: &Key) -> Option<Floors> {
        self.proved[hash(key) as usize % SHARDS].lock().get(key).copied()
    }

    #[inline]
    fn floors(&self, remnant: &Remnant, key: &Key) -> Floors {
        self.recall(key).unwrap_or_else(|| ByPlayer::from_fn(|player| floor(&self.frame, remnant, player)))
    }

    fn record(&self, key: &Key, floors: Floors) {
        let mut shard = self.proved[hash(key) as usize % SHARDS].lock();
        let known = shard.entry(*key).or_insert(floors);
        *known = ByPlayer::from_fn(|player| known[player].max(floors[player]));
        if let full = shard.len()
            && full == shard.capacity()
        {
            drop(shard);
            budget::reserve(2 * full, size_of::<(Key, Floors)>());
        }
    }

    #[inline]
    fn mark(&self, key: &Key) -> Option<(&AtomicU64, u64)> {
        self.marks.get().map(|marks| (&marks[(hash(key) >> 32) as usize % MARKS], hash(key)))
    }
}

/// A remnant less a number, with one player to move.
#[derive(Clone)]
struct Test {
    remnant: Remnant,
    key: Key,
    floors: Floors,
    player: Player,
    /// As that player sees it.
    number: Fixed,
}

impl Test {
    /// Its name in a checkpoint.
    fn question(&self, frame: &Frame) -> Spelling {
        let (mut out, remnant) = (Spelling::asking(Claim::Exceeds), &self.remnant);
        fixed::spell(self.number, out.number(usize::from(self.player == Player::Right)));
        out.number(remnant.root).number(count_ones(remnant.edges) as usize);
        for edge in members(remnant.edges) {
            out.number(frame.ends(edge) as usize).number((frame.owned.right >> edge & 1) as usize);
        }
        remnant.loads(!0, Player::Left).for_each(|(vertex, load)| fixed::spell(load, out.number(vertex)));
        out
    }

    /// Whether the remnant exceeds the number, if its floors say.
    #[inline]
    fn outcome(&self) -> Option<bool> {
        let wins = self.floors[self.player] > self.number;
        (wins || -self.floors[self.player.opponent()] <= self.number).then_some(wins)
    }
}

struct Search<'a> {
    shared: &'a Packed,
    recruit: Recruit<'a>,
    nodes: u64,
    /// The open options of every test that this thread is in.
    options: Vec<Test>,
    history: History,
}

impl Search<'_> {
    /// Tests the simplest number within the bounds, again and again, until it is the value.
    fn value(&mut self, remnant: &Remnant) -> Fixed {
        let key = remnant.key();
        let mut floors = self.shared.floors(remnant, &key);
        while floors.left != -floors.right {
            let guess = fixed::simplest(floors.left, -floors.right);
            // The value is likelier to lie on the side with more room.
            let player = match guess - floors.left > -floors.right - guess {
                true => Player::Right,
                false => Player::Left,
            };
            let mut test =
                Test { remnant: remnant.clone(), key, floors, player, number: view(player, guess) };
            self.exceeds(&mut test);
            floors = test.floors;
        }
        floors.left
    }

    /// Whether the player to move wins. The floors of the test then show it.
    fn exceeds(&mut self, test: &mut Test) -> bool {
        let shared = self.shared;
        test.floors = shared
            .recall(&test.key)
            .map_or(test.floors, |known| ByPlayer::from_fn(|player| known[player].max(test.floors[player])));
        if let Some(wins) = test.outcome() {
            return wins;
        }
        self.nodes += 1;
        if let Some(recruit) = self.recruit.take_if(|_| self.nodes >= SOLO) {
            shared.marks.get_or_init(|| (0..MARKS).map(|_| AtomicU64::new(0)).collect());
            recruit();
        }
        let (mark, base) = (shared.mark(&test.key), self.options.len());
        mark.inspect(|(mark, hash)| mark.store(*hash, Relaxed));
        budget::spend(4);
        let question = || Some(test.question(&shared.frame));
        let search = || budget::descend(|| self.has_good_move(test));
        let wins = ledger::recall(
            question,
            |answer| answer == Game::STAR,
            |&wins| Some(saved::answer(wins)),
            search,
        );
        self.options.truncate(base);
        mark.inspect(|(mark, _)| mark.store(0, Relaxed));
        match wins {
            true => test.floors[test.player] = test.number + 1,
            false => test.floors[test.player.opponent()] = -test.number,
        }
        shared.record(&test.key, test.floors);
        wins
    }

    fn has_good_move(&mut self, test: &Test) -> bool {
        let (shared, &Test { ref remnant, player, number, .. }) = (self.shared, test);
        let mut open = SmallVec::<[(i64, usize, Change); 32]>::new();
        let changes = self.history.likeliest_first(&shared.frame, remnant, player);
        for &(urge, change) in &changes {
            let mut after = remnant.clone();
            let needed = match change {
                Change::Cut(edge) => match self.cut(&mut after, edge, player) {
                    Some(settled) => number - view(player, settled),
                    None => continue,
                },
                Change::Load(vertex, load) => {
                    after.set_load(vertex, load);
                    number
                }
            };
            let key = after.key();
            let floors = shared.floors(&after, &key);
            let reply = Test { remnant: after, key, floors, player: player.opponent(), number: -needed };
            match reply.outcome() {
                Some(false) => {
                    self.history.learn(player, change, changes.iter().map(|other| other.1));
                    return true;
                }
                Some(true) => {}
                None => {
                    let urge =
                        urge + order::margin(floors[player] - needed, floors[player.opponent()] + needed);
                    open.push((urge, self.options.len(), change));
                    self.options.push(reply);
                }
            }
        }
        open.sort_by_key(|option| -option.0);
        let (mut next, mut first_round) = (0, open.len());
        while let Some(&(_, index, change)) = open.get(next) {
            let is_busy = |(mark, hash): (&AtomicU64, u64)| mark.load(Relaxed) == hash;
            if next > 0
                && next + 1 < first_round
                && shared.mark(&self.options[index].key).is_some_and(is_busy)
            {
                open[next..].rotate_left(1);
                first_round -= 1;
            } else if self.exceeds(&mut self.options[index].clone()) {
                next += 1;
            } else {
                self.history.learn(player, change, open.iter().map(|other| other.2));
                return true;
            }
        }
        // A move in the number is seldom the best.
        left_option(-number).is_some_and(|number| {
            !self.exceeds(&mut Test { player: player.opponent(), number, ..test.clone() })
        })
    }

    /// Cuts an edge, and turns the small blocks at the top into loads. It gives the value of those on the root,
    /// unless `player` had a move in what falls: making that first would be better.
    fn cut(&mut self, remnant: &mut Remnant, edge: usize, player: Player) -> Option<Fixed> {
        let (root, mut unseen) = (remnant.root, remnant.edges ^ 1 << edge);
        let mut seen = 0;
        remnant.edges = self.fold(remnant, root, 0, &mut unseen, &mut seen).0;
        let can_move = |(_, load)| left_option(load).is_some();
        let is_wasteful =
            unseen & self.shared.frame.owned[player] != 0 || remnant.loads(!seen, player).any(can_move);
        let settled = remnant.load(root);
        remnant.loaded &= seen & !(1 << root);
        (!is_wasteful).then_some(settled)
    }

    /// Tarjan's search from `vertex`, which `path` leads to. It gives the edges that stay, and the vertices of
    /// the path that they touch.
    fn fold(
        &mut self,
        remnant: &mut Remnant,
        vertex: usize,
        path: Set,
        unseen: &mut Set,
        seen: &mut Set,
    ) -> (Set, Set) {
        let (frame, here) = (&self.shared.frame, 1 << vertex);
        let (mut staying, mut touched) = (0, 0);
        *seen |= here;
        while let Some(edge) = members(*unseen & frame.at(vertex)).next() {
            *unseen ^= 1 << edge;
            let top = frame.ends(edge) ^ here;
            if top & path != 0 {
                (staying, touched) = (staying | 1 << edge, touched | top);
                continue;
            }
            let top = top.trailing_zeros() as usize;
            let (above, touches) = self.fold(remnant, top, path | here, unseen, seen);
            let branch = above | 1 << edge;
            if touches & path != 0 || count_ones(branch) > SMALL {
                (staying, touched) = (staying | branch, touched | touches);
                continue;
            }
            let carried = frame.span(branch) ^ here;
            let value = if above == 0 {
                let owner = if frame.owned.left & branch != 0 { Player::Left } else { Player::Right };
                view(owner, fixed::stalk(view(owner, remnant.load(top))))
            } else {
                let mut block = remnant.clone();
                (block.edges, block.root, block.loaded) = (branch, vertex, remnant.loaded & carried);
                self.value(&block)
            };
            remnant.loaded &= !carried;
            remnant.set_load(vertex, remnant.load(vertex) + value);
        }
        (staying, touched)
    }
}
