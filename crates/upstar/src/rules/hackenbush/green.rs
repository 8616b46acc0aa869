//! In a green picture, the cut that leaves a given smaller nimber, found without trying any other.

use std::hash::BuildHasher;

use foldhash::HashMap;

use super::Picture;
use super::block::{Adjacency, Edge};
use crate::budget;

/// The blocks of a green picture, with their nim values.
pub(super) struct Green<'a> {
    picture: &'a Picture,
    /// The blocks that stand on each vertex, and the nim sum of their values.
    blocks: Vec<Vec<(usize, Vec<u32>)>>,
    loads: Vec<usize>,
}

impl<'a> Green<'a> {
    pub(super) fn new(picture: &'a Picture) -> Green<'a> {
        let vertices = picture.names.len();
        let (mut blocks, mut loads) = (vec![Vec::new(); vertices], vec![0; vertices]);
        Adjacency::new(vertices, &picture.edges).blocks(|root, edges| {
            budget::spend(edges.len());
            let load =
                picture.vertices_above(root, edges).into_iter().fold(0, |sum, vertex| sum ^ loads[vertex]);
            let value = if edges.len() == 1 { load + 1 } else { load ^ (edges.len() % 2) };
            loads[root] ^= value;
            blocks[root].push((value, edges.to_vec()));
        });
        Green { picture, blocks, loads }
    }

    pub(super) fn nim_value(&self) -> usize {
        self.loads[0]
    }

    /// An edge whose cut leaves `target`, which is less than the nim value.
    pub(super) fn cut_to(&self, mut target: usize) -> usize {
        let mut vertex = 0;
        loop {
            budget::poll();
            // As in Nim, play where the highest bit that must change is set.
            let change = self.loads[vertex] ^ target;
            let can_change = |value: usize| value ^ change < value;
            let block = self.blocks[vertex].iter().find(|block| can_change(block.0));
            let (value, edges) = block.expect("a smaller nimber is an option");
            let above = self.picture.vertices_above(vertex, edges);
            (vertex, target) = match edges[..] {
                [only] if *value == change => return only as usize,
                [_] => (above[0], (value ^ change) - 1),
                _ => match above.into_iter().find(|&vertex| can_change(self.loads[vertex])) {
                    Some(vertex) => (vertex, self.loads[vertex] ^ change),
                    None => return self.parity_cut(vertex, edges),
                },
            };
        }
    }

    /// In a block with an odd number of edges, one whose cut changes only the last bit of its value.
    fn parity_cut(&self, root: usize, members: &[u32]) -> usize {
        let above = self.picture.vertices_above(root, members);
        let number = |vertex: usize| above.binary_search(&vertex).map_or(0, |index| index + 1);
        let renumbered = |edge: Edge| Edge::new(edge.ends().map(number), edge.colour());
        let edges: Vec<Edge> =
            members.iter().map(|&edge| renumbered(self.picture.edges[edge as usize])).collect();
        let loads: Vec<usize> =
            [0].into_iter().chain(above.iter().map(|&vertex| self.loads[vertex])).collect();
        let adjacency = Adjacency::new(loads.len(), &edges);

        // The edges of a ring join beads, each of which fuses into one load.
        let in_ring = odd_ring(&adjacency, loads.len(), edges.len());
        let (mut spans, mut seen, mut pending) = (Vec::new(), vec![false; loads.len()], vec![0]);
        let mut came_by = None;
        loop {
            let (mut load, mut ends, mut onward) = (0, 0, None);
            seen[pending[0]] = true;
            while let Some(vertex) = pending.pop() {
                load ^= loads[vertex];
                for (edge, other) in adjacency.around(vertex) {
                    ends += usize::from(!in_ring[edge]);
                    if in_ring[edge] && Some(edge) != came_by {
                        onward = Some((edge, other));
                    } else if !in_ring[edge] && !std::mem::replace(&mut seen[other], true) {
                        pending.push(other);
                    }
                }
            }
            // A ring of one edge has both its ends in one bead.
            let (edge, next) = onward.expect("a ring has no end");
            spans.push((load ^ (ends / 2 % 2), edge));
            if seen[next] {
                return members[winning_span(spans)] as usize;
            }
            came_by = Some(edge);
            pending.push(next);
        }
    }
}

/// The edges of a block fall into rings, in each of which cutting any two edges breaks the block.
/// This marks the edges of one ring that has an odd number of them.
fn odd_ring(adjacency: &Adjacency, vertices: usize, edges: usize) -> Vec<bool> {
    // Two edges are in one ring when they lie on the same cycles, so each is labelled with a sum of
    // 128-bit fingerprints: one for each cycle that an edge outside a spanning tree closes through it.
    let fingerprint = |edge: usize| {
        let half = |seed| u128::from(foldhash::quality::FixedState::with_seed(seed).hash_one(edge));
        half(1) << 64 | half(2)
    };
    let (mut order, mut parents) = (vec![0], vec![None; vertices]);
    let (mut labels, mut sums) = (vec![0; edges], vec![0u128; vertices]);
    for index in 0..vertices {
        let vertex = order[index];
        for (edge, other) in adjacency.around(vertex) {
            if other != 0 && parents[other].is_none() {
                parents[other] = Some((edge, vertex));
                order.push(other);
            } else if parents[vertex] != Some((edge, other)) {
                labels[edge] = fingerprint(edge);
                sums[vertex] ^= labels[edge];
            }
        }
    }
    for &vertex in order.iter().rev() {
        if let Some((edge, parent)) = parents[vertex] {
            labels[edge] = sums[vertex];
            sums[parent] ^= sums[vertex];
        }
    }
    let mut sizes = HashMap::<u128, usize>::default();
    labels.iter().for_each(|&label| *sizes.entry(label).or_default() += 1);
    let odd =
        *labels.iter().find(|label| sizes[label] % 2 == 1).expect("an odd number is not a sum of even ones");
    labels.into_iter().map(|label| label == odd).collect()
}

/// The halving from the proof of fusion in Winning Ways. Of an odd ring's edges, each given with the load
/// before it, it finds one whose cut leaves the nim sum of the loads.
fn winning_span(mut spans: Vec<(usize, usize)>) -> usize {
    while spans.len() > 1 {
        // Neighbours get the same label when the load between them is odd.
        let mut label = false;
        let next_label = |(load, _): &(usize, usize)| {
            label ^= load % 2 == 0;
            label
        };
        let labels: Vec<bool> = spans.iter().map(next_label).collect();
        let kept = labels.iter().filter(|&&label| label).count() % 2 == 1;
        // The other edges shrink to points, and the loads are halved.
        let mut gathered = 0;
        let shrink = |((load, edge), label): ((usize, usize), bool)| {
            gathered ^= load / 2;
            (label == kept).then(|| (std::mem::take(&mut gathered), edge))
        };
        spans = spans.into_iter().zip(labels).filter_map(shrink).collect();
    }
    spans[0].1
}
