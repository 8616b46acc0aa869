//! Blue-red blocks. Every value here is a number, so the search never lists options: it asks whether a
//! block exceeds a given number, and keeps the bounds that the answers prove. This is the search for any size;
//! [`Packed`] is the one for most blocks.

use std::hash::{Hash, Hasher};
use std::ops::ControlFlow::Continue;
use std::sync::Arc;

use parking_lot::Mutex;

use super::block::{Adjacency, Block, Change};
use super::packed::Packed;
use super::structure::without_search;
use crate::normal::saved;
use crate::number::{Dyadic, Integer};
use crate::search::{self, Batch, Expansion, Team, TranspositionTable, Tree, hash, mix};
use crate::{ByPlayer, Game, Player};

/// As one player sees it, the value is at least `number`, or more than it if `strict`.
#[derive(Clone, Copy)]
struct Floor {
    number: Game,
    strict: bool,
}

impl Floor {
    /// What it is worth even if every load is rounded against `player`, and none of the opponent's edges falls.
    fn of(block: &Block, player: Player) -> Floor {
        let own = |colour| colour == player.into();
        let safe = Adjacency::new(block.loads.len(), &block.edges).depths(|edge| own(edge.colour()));
        let moves = block
            .edges
            .iter()
            .map(|edge| if own(edge.colour()) { i64::from(safe[edge.ends()[0]].is_some()) } else { -1 });
        let mut total = Integer::from(moves.sum::<i64>());
        for (load, safe) in block.loads.iter().zip(&safe).filter(|(load, _)| **load != Game::ZERO) {
            let whole = player.view(*load).stop(Player::Left).floor();
            total += if safe.is_some() { whole } else { whole.min(Integer::ZERO) };
        }
        // A player who has every edge on the ground can always make the last move.
        let holds_ground =
            block.edges.iter().take_while(|edge| edge.ends()[0] == 0).all(|edge| own(edge.colour()));
        match holds_ground && total <= Integer::ZERO {
            true => Floor { number: Game::ZERO, strict: true },
            false => Floor { number: total.into(), strict: false },
        }
    }

    fn is_at_least(self, other: Floor) -> bool {
        self.number > other.number || self.number == other.number && self.strict >= other.strict
    }

    fn bound(&self, player: Player) -> std::ops::Bound<Dyadic> {
        let number = player.view(self.number).stop(Player::Left);
        if self.strict { std::ops::Bound::Excluded(number) } else { std::ops::Bound::Included(number) }
    }
}

/// A block, and its floors. They are too wide for a table's entry, so they rise in place.
struct Proved {
    block: Block,
    hash: u64,
    floors: Mutex<ByPlayer<Floor>>,
}

impl PartialEq for Proved {
    fn eq(&self, other: &Proved) -> bool {
        self.block == other.block
    }
}

impl Eq for Proved {}

impl Hash for Proved {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.block.hash(state);
    }
}

/// The blocks that have been met.
#[derive(Clone)]
struct Blocks(TranspositionTable<Arc<Proved>, u32>);

impl Blocks {
    fn entry(&mut self, block: Block) -> Arc<Proved> {
        let hash = hash(&block);
        if let Some((proved, _)) = self.0.find(hash, |proved| proved.hash == hash && proved.block == block) {
            return proved.clone();
        }
        let floors = match without_search(&block) {
            Some((_, value)) => {
                ByPlayer::from_fn(|player| Floor { number: player.view(value), strict: false })
            }
            None => ByPlayer::from_fn(|player| Floor::of(&block, player)),
        };
        let proved = Arc::new(Proved { block, hash, floors: Mutex::new(floors) });
        self.0.record(hash, &proved, 0);
        proved
    }
}

/// Finds the values of blocks, and keeps the bounds that it has proved.
#[derive(Default)]
pub(super) struct Solver {
    blocks: Option<Blocks>,
    /// The last block that had a search of its own.
    packed: Option<(Block, Box<Packed>)>,
}

pub(super) fn value(block: &Block) -> Game {
    Solver::default().value(block)
}

impl Solver {
    /// The best bound proved on a block: from below for Left, and from above for Right.
    pub(super) fn bound(&self, block: &Block, player: Player) -> Game {
        if let Some((_, packed)) = self.packed.as_ref().filter(|(last, _)| last == block) {
            return packed.bound(player);
        }
        let known = self.blocks.clone().map(|mut blocks| blocks.entry(block.clone()).floors.lock()[player]);
        player.view(known.unwrap_or_else(|| Floor::of(block, player)).number)
    }

    pub(super) fn value(&mut self, block: &Block) -> Game {
        match Packed::new(block).filter(|_| !is_furniture(block)) {
            Some(packed) => self.packed.insert((block.clone(), Box::new(packed))).1.value(),
            None => self.narrow(block),
        }
    }

    /// The value of a block, by the search for any size.
    pub(super) fn narrow(&mut self, block: &Block) -> Game {
        let blocks = &*self.blocks.get_or_insert_with(|| Blocks(TranspositionTable::new()));
        let value = Team::run(|member| search::Solver::new(blocks.clone(), member).narrow(block.clone()));
        value.expect("nothing lies above the root")
    }
}

/// Whether a block is worth more than a number as `player` sees them: whether they win their difference, moving first.
/// With no block it asks that of 0.
struct Test {
    proved: Option<Arc<Proved>>,
    player: Player,
    number: Game,
}

impl search::Solver<'_, Blocks> {
    /// Tests the simplest number within the bounds, again and again, until it is the value. Each test tightens them.
    fn narrow(&mut self, block: Block) -> Option<Game> {
        let proved = self.tree.entry(block);
        loop {
            let floors = *proved.floors.lock();
            if floors.left.number == -floors.right.number {
                return Some(floors.left.number);
            }
            let [low, high] = Player::BOTH.map(|player| floors[player].bound(player));
            let guess =
                Dyadic::simplest(low.as_ref(), high.as_ref()).expect("the value lies within its bounds");
            for player in Player::BOTH {
                if self.wins(&Test {
                    proved: Some(proved.clone()),
                    player,
                    number: player.view(guess.clone()).into(),
                })? {
                    break;
                }
            }
        }
    }
}

impl Tree for Blocks {
    type Node = Test;
    type Move = Step;
    /// Making a move may take a search of its own.
    type Batch = Batch<Test, 1>;

    const KEEPS_VERDICTS: bool = false;

    fn hash(test: &Test) -> u64 {
        let number = u64::from(test.number.to_bits()) << 1 | test.player as u64;
        mix(test.proved.as_ref().map_or(0, |proved| proved.hash), number)
    }

    fn recall(&mut self, &Test { ref proved, player, number }: &Test) -> Option<bool> {
        let Some(proved) = proved else { return Some(number < Game::ZERO) };
        let floors = *proved.floors.lock();
        let wins = floors[player].is_at_least(Floor { number, strict: true });
        (wins || -floors[player.opponent()].number <= number).then_some(wins)
    }

    fn record(&mut self, &Test { ref proved, player, number }: &Test, wins: bool, _: u64) {
        let (side, number) = if wins { (player, number) } else { (player.opponent(), -number) };
        if let Some(proved) = proved {
            // The search of the same block against a simpler number may already have proved more.
            let (floor, mut floors) = (Floor { number, strict: wins }, proved.floors.lock());
            if floor.is_at_least(floors[side]) {
                floors[side] = floor;
            }
        }
    }

    /// The moves that seem to give up least come first.
    fn expand(solver: &mut search::Solver<Self>, &Test { ref proved, player, number }: &Test) -> Expansion {
        let block = &proved.as_ref().expect("0 needs no search").block;
        let adjacency = Adjacency::new(block.loads.len(), &block.edges);
        let (depths, safe) =
            (adjacency.depths(|_| true), adjacency.depths(|edge| edge.colour() == player.into()));
        // An edge is worth little when it is high up, or when the opponent can make it fall.
        let risk =
            |vertex: usize| depths[vertex].unwrap_or(0) as usize + if safe[vertex].is_some() { 0 } else { 8 };
        let fineness = |number: Game| number.stop(Player::Left).exponent();
        for step in block
            .changes(player)
            .map(Step::InBlock)
            .chain((-number).lefts().iter().copied().map(Step::InNumber))
        {
            let rank = match step {
                Step::InBlock(Change::Cut(edge)) => block.edges[edge].ends().map(risk).iter().sum(),
                Step::InBlock(Change::Load(vertex, _)) => {
                    2 * risk(vertex) + 6 + 2 * fineness(block.loads[vertex])
                }
                Step::InNumber(_) => 8 * fineness(number),
            };
            solver.offer_ranked(step, rank.try_into().unwrap_or(i32::MAX));
        }
        Continue(())
    }

    /// Only the largest block on the ground is tested. The others are evaluated.
    fn after(solver: &mut search::Solver<Self>, test: &Test, step: usize) -> Option<Test> {
        let (player, change) = match *solver.offered(step) {
            Step::InBlock(change) => (test.player.opponent(), change),
            Step::InNumber(number) => {
                return Some(Test { proved: test.proved.clone(), player: test.player.opponent(), number });
            }
        };
        let (mut largest, mut is_whole) = (None::<Block>, true);
        let rest = test.proved.as_ref()?.block.changed(change).fold(|block, on_ground| {
            let other = match largest.as_mut() {
                Some(largest) if on_ground && largest.edges.len() < block.edges.len() => {
                    std::mem::replace(largest, block)
                }
                None if on_ground => {
                    largest = Some(block);
                    return Game::ZERO;
                }
                _ => block,
            };
            let value = is_whole.then(|| solver.narrow(other)).flatten();
            is_whole = value.is_some();
            value.unwrap_or_default()
        });
        let proved = largest.filter(|_| is_whole).map(|block| solver.tree.entry(block));
        is_whole.then(|| Test { proved, player, number: test.player.view(rest) - test.number })
    }

    fn visit<'s>(
        solver: &mut search::Solver<'s, Self>,
        test: &Test,
        search: impl FnOnce(&mut search::Solver<'s, Self>) -> Option<bool>,
    ) -> Option<bool> {
        let blocks = test.proved.iter().map(|proved| (test.player, &proved.block));
        saved::left_wins(blocks, -test.number, || search(solver))
    }
}

/// Whether it is redwood furniture or its negative: one colour on the ground, and the other above. Counting edges
/// says next to nothing of its value, so bounding every option would only cost time.
fn is_furniture(block: &Block) -> bool {
    let feet = block.edges[0].colour();
    block.edges.iter().all(|edge| (edge.ends()[0] == 0) == (edge.colour() == feet))
}

/// A move in a block less a number.
#[derive(Clone, Copy)]
enum Step {
    InBlock(Change),
    /// To this number, as the player sees it.
    InNumber(Game),
}
