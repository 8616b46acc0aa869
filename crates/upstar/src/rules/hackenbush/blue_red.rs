//! Blue-red blocks. Every value here is a number, so the search never lists options: it asks whether a
//! block exceeds a given number, and keeps the bounds that the answers prove. This is the search for any size;
//! [`Packed`] is the one for most blocks.

use foldhash::HashMap;
use smallvec::SmallVec;

use super::block::{Adjacency, Block, Change};
use super::packed::Packed;
use super::structure::without_search;
use crate::normal::saved;
use crate::number::{Dyadic, Integer};
use crate::platform::processor;
use crate::{ByPlayer, Game, Player, budget};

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

    fn bound(&self, player: Player) -> std::ops::Bound<Dyadic> {
        let number = player.view(self.number).stop(Player::Left);
        if self.strict { std::ops::Bound::Excluded(number) } else { std::ops::Bound::Included(number) }
    }
}

#[derive(Default)]
pub(super) struct Solver {
    index: HashMap<Block, u32>,
    floors: Vec<ByPlayer<Floor>>,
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
        let known = self.index.get(block).map(|&entry| self.floors[entry as usize][player]);
        player.view(known.unwrap_or_else(|| Floor::of(block, player)).number)
    }

    fn entry(&mut self, block: &Block) -> usize {
        if let Some(&entry) = self.index.get(block) {
            return entry as usize;
        }
        self.floors.push(match without_search(block) {
            Some((_, value)) => {
                ByPlayer::from_fn(|player| Floor { number: player.view(value), strict: false })
            }
            None => ByPlayer::from_fn(|player| Floor::of(block, player)),
        });
        if self.index.len() == self.index.capacity() {
            budget::reserve(2 * self.index.len(), size_of::<(Block, u32)>());
        }
        self.index.insert(block.clone(), self.floors.len() as u32 - 1);
        self.floors.len() - 1
    }

    pub(super) fn value(&mut self, block: &Block) -> Game {
        match Packed::new(block).filter(|_| !is_furniture(block)) {
            Some(packed) => self.packed.insert((block.clone(), Box::new(packed))).1.value(),
            None => self.narrow(block),
        }
    }

    /// Tests the simplest number within the bounds, again and again, until it is the value. Each test tightens them.
    pub(super) fn narrow(&mut self, block: &Block) -> Game {
        processor::detect();
        let entry = self.entry(block);
        loop {
            let floors = self.floors[entry];
            if floors.left.number == -floors.right.number {
                return floors.left.number;
            }
            let [low, high] = Player::BOTH.map(|player| floors[player].bound(player));
            let guess = Game::from(
                Dyadic::simplest(low.as_ref(), high.as_ref()).expect("the value lies within its bounds"),
            );
            Player::BOTH.into_iter().any(|player| self.exceeds(block, entry, player, player.view(guess)));
        }
    }

    /// Whether the block is worth more than `x` as `player` sees it: whether they win block - x, moving first.
    fn exceeds(&mut self, block: &Block, entry: usize, player: Player, x: Game) -> bool {
        let (own, other) = (self.floors[entry][player], self.floors[entry][player.opponent()]);
        if own.number > x || (own.number == x && own.strict) {
            return true;
        }
        if -other.number <= x {
            return false;
        }
        let search = || {
            likeliest_first(block, player, x).into_iter().any(|step| match step {
                Step::InBlock(change) => self.reaches(block.changed(change), player, x),
                Step::InNumber(after) => !self.exceeds(block, entry, player.opponent(), after),
            })
        };
        let wins = saved::left_wins([(player, block)].into_iter(), -x, || Some(budget::descend(search)))
            == Some(true);
        // The search of the same block against a simpler number may already have proved more.
        let (side, floor) = if wins { (player, x) } else { (player.opponent(), -x) };
        let known = &mut self.floors[entry][side];
        if floor > known.number || (floor == known.number && wins) {
            *known = Floor { number: floor, strict: wins };
        }
        wins
    }

    /// Whether what a move leaves is worth at least `x` as `player` sees it.
    fn reaches(&mut self, after: Block, player: Player, x: Game) -> bool {
        // Only the largest block on the ground is tested. The others are evaluated.
        let mut largest: Option<Block> = None;
        let rest = after.fold(|block, on_ground| match largest.as_mut() {
            _ if !on_ground => self.narrow(&block),
            Some(largest) if largest.edges.len() < block.edges.len() => {
                self.narrow(&std::mem::replace(largest, block))
            }
            Some(_) => self.narrow(&block),
            None => {
                largest = Some(block);
                Game::ZERO
            }
        });
        let needed = x - player.view(rest);
        match largest {
            Some(block) => {
                let entry = self.entry(&block);
                !self.exceeds(&block, entry, player.opponent(), -needed)
            }
            None => needed <= Game::ZERO,
        }
    }
}

/// Whether it is redwood furniture or its negative: one colour on the ground, and the other above. Counting edges
/// says next to nothing of its value, so bounding every option would only cost time.
fn is_furniture(block: &Block) -> bool {
    let feet = block.edges[0].colour();
    block.edges.iter().all(|edge| (edge.ends()[0] == 0) == (edge.colour() == feet))
}

/// A move in a block less a number.
enum Step {
    InBlock(Change),
    /// To this number, as the player sees it.
    InNumber(Game),
}

/// A player's moves in block - x, from the one that seems to give up least.
fn likeliest_first(block: &Block, player: Player, x: Game) -> SmallVec<[Step; 24]> {
    let adjacency = Adjacency::new(block.loads.len(), &block.edges);
    let (depths, safe) =
        (adjacency.depths(|_| true), adjacency.depths(|edge| edge.colour() == player.into()));
    // An edge is worth little when it is high up, or when the opponent can make it fall.
    let risk =
        |vertex: usize| depths[vertex].unwrap_or(0) as usize + if safe[vertex].is_some() { 0 } else { 8 };
    let fineness = |number: Game| number.stop(Player::Left).exponent();
    let score = |step: &Step| match *step {
        Step::InBlock(Change::Cut(edge)) => block.edges[edge].ends().map(risk).iter().sum(),
        Step::InBlock(Change::Load(vertex, _)) => 2 * risk(vertex) + 6 + 2 * fineness(block.loads[vertex]),
        Step::InNumber(_) => 8 * fineness(x),
    };
    let steps =
        block.changes(player).map(Step::InBlock).chain((-x).lefts().iter().copied().map(Step::InNumber));
    let mut scored: SmallVec<[(usize, Step); 24]> = steps.map(|step| (score(&step), step)).collect();
    scored.sort_by_key(|step| std::cmp::Reverse(step.0));
    scored.into_iter().map(|step| step.1).collect()
}
