//! The search of a blue-red block whose edges and values each fit a word.
//!
//! It tests what is left against numbers, as [`blue_red`](super::blue_red) does. But it leaves large blocks where
//! they hang, since the test is far cheaper than their values, and it bounds every option before it tries any.

mod fixed;
mod floor;
mod frame;
mod order;

use std::hash::{Hash, Hasher};
use std::ops::ControlFlow::{Break, Continue};
use std::ops::Range;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use super::block::Block;
use crate::ledger::{self, Claim, Spelling};
use crate::normal::saved;
use crate::platform::processor::count_ones;
use crate::search::{Batch, Expansion, Solver, Team, TranspositionTable, Tree, hash, mix};
use crate::{ByPlayer, Game, Player, budget};
use fixed::{Fixed, left_option, view};
use floor::floor;
use frame::{Frame, Key, Remnant, Set, members};
use order::{Change, History};

/// A block of at most this many edges becomes a load. Such blocks recur so often that their values are known.
const SMALL: u32 = 4;

/// What a remnant is worth at least, as each player sees it.
type Floors = ByPlayer<Fixed>;

/// A remnant's key, and its floors. They are too wide for a table's entry, so they rise in place.
struct Proved(Key, ByPlayer<AtomicI64>);

impl Proved {
    fn floors(&self) -> Floors {
        ByPlayer::from_fn(|player| self.1[player].load(Relaxed))
    }
}

impl Clone for Proved {
    fn clone(&self) -> Proved {
        Proved(self.0, self.floors().map(AtomicI64::new))
    }
}

impl PartialEq for Proved {
    fn eq(&self, other: &Proved) -> bool {
        self.0 == other.0
    }
}

impl Eq for Proved {}

impl Hash for Proved {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

/// The entry is the logarithm of the work that the first of its tests took.
type Table = TranspositionTable<Proved, u32>;

/// A block, and what its threads share.
pub(super) struct Packed {
    frame: Frame,
    whole: Remnant,
    proved: Table,
}

impl Packed {
    pub(super) fn new(block: &Block) -> Option<Packed> {
        let (frame, whole) = Frame::of(block)?;
        Some(Packed { frame, whole, proved: Table::new().within(budget::memory_limit() / 2) })
    }

    fn search(&self) -> Search<'_> {
        Search { frame: &self.frame, proved: self.proved.clone(), history: History::default() }
    }

    pub(super) fn value(&self) -> Game {
        let value = Team::run(|member| Solver::new(self.search(), member).narrow(&self.whole));
        fixed::to_dyadic(value.expect("nothing lies above the root")).into()
    }

    /// The best bound proved so far: from below for Left, and from above for Right.
    pub(super) fn bound(&self, player: Player) -> Game {
        let floor = self.search().floors(&self.whole, &self.whole.key())[player];
        // The last place says only that a bound is strict.
        fixed::to_dyadic(view(player, floor & !3)).into()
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

    /// Whether the remnant exceeds the number, if these floors of it say.
    #[inline]
    fn outcome(&self, floors: Floors) -> Option<bool> {
        let wins = floors[self.player] > self.number;
        (wins || -floors[self.player.opponent()] <= self.number).then_some(wins)
    }

    /// Its floors, once it is known whether the player to move wins.
    #[inline]
    fn after_verdict(&self, wins: bool) -> Floors {
        let (player, floor) =
            if wins { (self.player, self.number + 1) } else { (self.player.opponent(), -self.number) };
        let mut floors = self.floors;
        floors[player] = floors[player].max(floor);
        floors
    }
}

struct Search<'a> {
    frame: &'a Frame,
    proved: Table,
    history: History,
}

impl Search<'_> {
    #[inline]
    fn proved(&mut self, key: &Key) -> Option<&Proved> {
        self.proved.find(hash(key), |proved| proved.0 == *key).map(|found| found.0)
    }

    #[inline]
    fn floors(&mut self, remnant: &Remnant, key: &Key) -> Floors {
        let known = self.proved(key).map(Proved::floors);
        known.unwrap_or_else(|| ByPlayer::from_fn(|player| floor(self.frame, remnant, player)))
    }

    /// The floors of a test, raised by what has been proved since it was made.
    #[inline]
    fn raised(&mut self, test: &Test) -> Floors {
        let known = self.proved(&test.key).map_or(test.floors, Proved::floors);
        ByPlayer::from_fn(|player| known[player].max(test.floors[player]))
    }
}

impl Tree for Search<'_> {
    type Node = Test;
    /// A move in the number has no change.
    type Move = (Test, Option<Change>);
    /// Every option was looked up when its node was expanded.
    type Batch = Batch<Test, 1>;

    const KEEPS_VERDICTS: bool = true;

    #[inline]
    fn hash(test: &Test) -> u64 {
        mix(hash(&test.key), test.number as u64 ^ test.player as u64)
    }

    #[inline]
    fn recall(&mut self, test: &Test) -> Option<bool> {
        test.outcome(self.raised(test))
    }

    fn record(&mut self, test: &Test, wins: bool, work: u64) {
        let floors = test.after_verdict(wins);
        match self.proved(&test.key) {
            Some(known) => {
                Player::BOTH.into_iter().for_each(|it| _ = known.1[it].fetch_max(floors[it], Relaxed))
            }
            None => self.proved.record(
                hash(&test.key),
                &Proved(test.key, floors.map(AtomicI64::new)),
                (work + 1).ilog2(),
            ),
        }
    }

    fn expand(solver: &mut Solver<Self>, test: &Test) -> Expansion {
        let &Test { ref remnant, player, number, .. } = test;
        budget::spend(4);
        let changes = solver.tree.history.likeliest_first(solver.tree.frame, remnant, player);
        for &(urge, change) in &changes {
            let mut after = remnant.clone();
            let needed = match change {
                Change::Cut(edge) => match solver.cut(&mut after, edge, player) {
                    None => return Break(None),
                    Some(None) => continue,
                    Some(Some(settled)) => number - view(player, settled),
                },
                Change::Load(vertex, load) => {
                    after.set_load(vertex, load);
                    number
                }
            };
            let key = after.key();
            let floors = solver.tree.floors(&after, &key);
            let reply = Test { remnant: after, key, floors, player: player.opponent(), number: -needed };
            match reply.outcome(floors) {
                Some(false) => {
                    solver.tree.history.learn(player, change, changes.iter().map(|other| other.1));
                    return Break(Some(true));
                }
                Some(true) => {}
                None => {
                    let margin = order::margin(floors[player] - needed, floors[player.opponent()] + needed);
                    solver.offer_ranked((reply, Some(change)), (urge + margin) as i32);
                }
            }
        }
        // A move in the number is seldom the best.
        if let Some(number) = left_option(-number) {
            solver.offer_ranked((Test { player: player.opponent(), number, ..test.clone() }, None), i32::MIN);
        }
        Continue(())
    }

    #[inline]
    fn after(solver: &mut Solver<Self>, _: &Test, step: usize) -> Option<Test> {
        Some(solver.offered(step).0.clone())
    }

    fn has_won(solver: &mut Solver<Self>, winner: usize, among: Range<usize>) {
        let (search, moves) = solver.tree_and_moves();
        if let (reply, Some(change)) = &moves[winner] {
            search.history.learn(
                reply.player.opponent(),
                *change,
                moves[among].iter().filter_map(|step| step.1),
            );
        }
    }

    #[inline]
    fn visit<'s>(
        solver: &mut Solver<'s, Self>,
        test: &Test,
        search: impl FnOnce(&mut Solver<'s, Self>) -> Option<bool>,
    ) -> Option<bool> {
        let frame = solver.tree.frame;
        let question = || Some(test.question(frame));
        ledger::recall(
            question,
            |answer| Some(answer == Game::STAR),
            |wins| wins.map(saved::answer),
            || search(solver),
        )
    }
}

impl Solver<'_, Search<'_>> {
    /// Tests the simplest number within the bounds, again and again, until it is the value.
    fn narrow(&mut self, remnant: &Remnant) -> Option<Fixed> {
        let key = remnant.key();
        let mut floors = self.tree.floors(remnant, &key);
        while floors.left != -floors.right {
            let guess = fixed::simplest(floors.left, -floors.right);
            // The value is likelier to lie on the side with more room.
            let player = match guess - floors.left > -floors.right - guess {
                true => Player::Right,
                false => Player::Left,
            };
            let mut test =
                Test { remnant: remnant.clone(), key, floors, player, number: view(player, guess) };
            test.floors = test.after_verdict(self.wins(&test)?);
            floors = self.tree.raised(&test);
        }
        Some(floors.left)
    }

    /// Cuts an edge, and turns the small blocks at the top into loads. It gives the value of those on the root,
    /// unless `player` had a move in what falls: making that first would be better. Like all that
    /// may search, it gives nothing at all if it is cut short.
    fn cut(&mut self, remnant: &mut Remnant, edge: usize, player: Player) -> Option<Option<Fixed>> {
        let (root, mut unseen) = (remnant.root, remnant.edges ^ 1 << edge);
        let mut seen = 0;
        remnant.edges = self.fold(remnant, root, 0, &mut unseen, &mut seen)?.0;
        let can_move = |(_, load)| left_option(load).is_some();
        let is_wasteful =
            unseen & self.tree.frame.owned[player] != 0 || remnant.loads(!seen, player).any(can_move);
        let settled = remnant.load(root);
        remnant.loaded &= seen & !(1 << root);
        Some((!is_wasteful).then_some(settled))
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
    ) -> Option<(Set, Set)> {
        let (frame, here) = (self.tree.frame, 1 << vertex);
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
            let (above, touches) = self.fold(remnant, top, path | here, unseen, seen)?;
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
                self.narrow(&block)?
            };
            remnant.loaded &= !carried;
            remnant.set_load(vertex, remnant.load(vertex) + value);
        }
        Some((staying, touched))
    }
}
