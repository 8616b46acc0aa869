//! The fuel that a picture's value takes, block by block.

use super::Picture;
use super::block::{Adjacency, Block};
use super::structure::without_search;
use crate::Game;
use crate::board::Colour;
use crate::normal::{Fuel, Theory};

/// Spends what the picture takes, unless that is more than there is.
pub(super) fn pay(picture: &Picture, fuel: &mut Fuel) -> Option<()> {
    let green = picture.edges.iter().filter(|edge| edge.colour() == Colour::Green).count();
    fuel.spend(picture.len() as u64)?;
    // Fusion leaves nothing to search.
    if green == picture.len() {
        return Some(());
    }
    // Without green every load is a number, and a number is as cheap as 0.
    let (mut loads, mut paid) = (vec![Game::ZERO; picture.names.len()], Some(()));
    Adjacency::new(loads.len(), &picture.edges).blocks(|root, edges| {
        paid = paid.and_then(|()| {
            let block = Block::extract(&picture.edges, edges, root, |vertex| loads[vertex]);
            pay_for_block(&block, fuel)?;
            if green > 0 {
                loads[root] = fuel.add(loads[root], block.fold(|block, _| block.value()))?;
            }
            Some(())
        });
    });
    paid
}

fn pay_for_block(block: &Block, fuel: &mut Fuel) -> Option<()> {
    if let [edge] = block.edges[..] {
        let load = *block.loads.last()?;
        let has_formula =
            if edge.colour() == Colour::Green { load.to_nimber().is_some() } else { load.is_number() };
        return if has_formula { Some(()) } else { fuel.stack(2, load) };
    }
    if without_search(block).is_some() {
        return Some(());
    }
    // A search meets subsets of the edges. Against numbers it needs about the 0.7th power of them.
    if block.is_blue_red() {
        return fuel.afford(1 << (block.edges.len() * 7 / 10).min(63));
    }
    let positions = |all: u64, &load: &Game| {
        Some(all.saturating_mul(fuel.weight(load)?.saturating_add((load != Game::ZERO).into())))
    };
    let positions = block.loads.iter().try_fold(1 << block.edges.len().min(63), positions)?;
    fuel.afford(positions)
}
