//! The undominated cuts of a large picture, in one pass from the top.
//!
//! By the colon principle a branch that is better for a player makes the whole picture better. So a cut
//! that is dominated within its own branch is dropped there, and in blue and red only one cut survives.

use super::Picture;
use super::block::Block;
use super::structure::{Load, Settled, Theorem, analyse};
use crate::normal::Theory;
use crate::{Player, budget};

/// A value, and the undominated values that the player's cuts leave in its place, each with its edge.
#[derive(Clone)]
struct Branch {
    value: Load,
    cuts: Vec<(Load, usize)>,
}

impl Branch {
    const NONE: Branch = Branch { value: Load::NONE, cuts: Vec::new() };

    fn offer(&mut self, player: Player, after: Load, edge: usize) {
        budget::spend(1 + self.cuts.len());
        if !self.cuts.iter().any(|(other, _)| other.is_as_good_as(&after, player)) {
            self.cuts.retain(|(other, _)| !after.is_as_good_as(other, player));
            self.cuts.push((after, edge));
        }
    }
}

pub(super) fn best_cuts(picture: &Picture, player: Player) -> Vec<usize> {
    let mut loads = vec![Branch::NONE; picture.names.len()];
    analyse(picture, |block| {
        let cuts = cuts_of_block(picture, &block, &loads, player);
        picture
            .vertices_above(block.root, block.edges)
            .into_iter()
            .for_each(|vertex| loads[vertex] = Branch::NONE);
        let beside = &mut loads[block.root];
        beside.cuts.iter_mut().for_each(|(after, _)| *after = after.plus(block.value));
        for (after, edge) in cuts {
            beside.offer(player, after.plus(&beside.value), edge);
        }
        beside.value = beside.value.plus(block.value);
    });
    let mut edges: Vec<usize> = loads[0].cuts.iter().map(|cut| cut.1).collect();
    edges.sort();
    edges
}

/// What a block and its loads are worth after each cut in them that may be best.
fn cuts_of_block(picture: &Picture, block: &Settled, loads: &[Branch], player: Player) -> Vec<(Load, usize)> {
    let &Settled { root, edges, theorem, .. } = block;
    let colour = |edge: u32| picture.edges[edge as usize].colour();
    let value = |edges: &[u32], load: &dyn Fn(usize) -> Load| {
        let block = Block::extract(&picture.edges, edges, root, |vertex| load(vertex).game());
        Load::of(block.fold(|block, _| block.value()))
    };
    let without = |cut: u32| match edges.iter().copied().filter(|&edge| edge != cut).collect::<Vec<_>>() {
        rest if rest.is_empty() => Load::NONE,
        rest => value(&rest, &|vertex| loads[vertex].value.clone()),
    };
    let with_load = |changed: usize, load: &Load| match *edges {
        [only] => load.on(colour(only)),
        _ => value(edges, &|vertex| if vertex == changed { load } else { &loads[vertex].value }.clone()),
    };
    // On cycles of one colour, every cut costs its owner exactly one move.
    let tried = if theorem == Theorem::OneColour { 1 } else { edges.len() };
    let own = edges.iter().filter(|&&edge| colour(edge).is_for(player)).take(tried);
    let above = picture.vertices_above(root, edges).into_iter().flat_map(|vertex| {
        loads[vertex].cuts.iter().map(move |(after, edge)| (with_load(vertex, after), *edge))
    });
    own.map(|&edge| (without(edge), edge as usize)).chain(above).collect()
}
