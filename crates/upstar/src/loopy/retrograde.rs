//! Who wins each position of a graph, worked backwards from the ends. It is linear in the arrows.

use crate::loopy_value::{Graph, Verdict};
use crate::{Player, budget};

/// For each position, those from which one player can move to it.
pub(super) struct Sources {
    starts: Vec<u32>,
    sources: Vec<u32>,
}

impl Sources {
    pub fn of(graph: &Graph, player: Player) -> Sources {
        budget::reserve(graph.len() + graph.arrows(), 4);
        let arrows = || (0..graph.len()).flat_map(|from| graph.inner(from, player).map(move |to| (from, to)));
        let mut starts = vec![0; graph.len() + 1];
        for (_, to) in arrows().inspect(|_| budget::poll()) {
            starts[to] += 1;
        }
        (1..starts.len()).for_each(|at| starts[at] += starts[at - 1]);
        let mut sources = vec![0; starts[graph.len()] as usize];
        for (from, to) in arrows().inspect(|_| budget::poll()) {
            starts[to] -= 1;
            sources[starts[to] as usize] = from as u32;
        }
        Sources { starts, sources }
    }

    pub fn to(&self, position: usize) -> impl Iterator<Item = usize> {
        let sources = &self.sources[self.starts[position] as usize..self.starts[position + 1] as usize];
        budget::spend(1 + sources.len() / 8);
        sources.iter().map(|&source| source as usize)
    }
}

/// For each position and player to move, how many moves are left if the winner hurries and the loser delays.
pub(super) struct Remoteness(Vec<[u32; 2]>);

const ENDLESS: u32 = u32::MAX;

impl Remoteness {
    pub fn of(graph: &Graph) -> Remoteness {
        budget::reserve(graph.len(), 32);
        let sources = Player::BOTH.map(|player| Sources::of(graph, player));
        let counts = |position| Player::BOTH.map(|player| graph.options(position, player).len() as u32);
        let mut unrefuted = Vec::from_iter((0..graph.len()).map(counts));
        let mut left =
            Vec::from_iter(unrefuted.iter().map(|it| it.map(|n| if n == 0 { 0 } else { ENDLESS })));
        let states = (0..graph.len() as u32).flat_map(|position| [0, 1].map(|mover| (position, mover)));
        let mut queue: std::collections::VecDeque<(u32, u8)> =
            states.filter(|&(position, mover)| left[position as usize][mover as usize] == 0).collect();
        while let Some((position, mover)) = queue.pop_front() {
            let (moves, other) = (left[position as usize][mover as usize], 1 - mover as usize);
            for source in sources[other].to(position as usize) {
                unrefuted[source][other] -= 1;
                // Who has an even number of moves left loses.
                if left[source][other] == ENDLESS && (moves % 2 == 0 || unrefuted[source][other] == 0) {
                    left[source][other] = moves + 1;
                    queue.push_back((source as u32, other as u8));
                }
            }
        }
        Remoteness(left)
    }

    /// What `mover` gets, and unless it is a draw after how many moves.
    pub fn at(&self, position: usize, mover: Player) -> (Verdict, Option<usize>) {
        match self.0[position][mover as usize] {
            ENDLESS => (Verdict::Draw, None),
            moves => ((moves % 2 == 1).into(), Some(moves as usize)),
        }
    }
}
