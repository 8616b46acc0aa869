//! Tidy trees, after Reingold and Tilford: subtrees are pushed together until their outlines touch.

use crate::budget;

/// How far across each node of a tree is. The root is node 0, and a parent comes before its children.
///
/// `pivot` says where a node goes, given where its children are.
pub(in crate::draw) fn tidy(
    children: &[Vec<usize>],
    width: impl Fn(usize) -> f64,
    pivot: impl Fn(usize, &[f64]) -> f64,
) -> Vec<f64> {
    // For each subtree, how far it reaches each way from its root at each depth.
    let mut outlines: Vec<Vec<[f64; 2]>> = vec![Vec::new(); children.len()];
    let mut across = vec![0.0; children.len()];
    for (node, children) in children.iter().enumerate().rev() {
        let (mut joint, mut places) = (Vec::<[f64; 2]>::new(), Vec::new());
        for &child in children {
            let outline = std::mem::take(&mut outlines[child]);
            budget::spend(1 + outline.len() / 16);
            let place =
                joint.iter().zip(&outline).map(|(left, right)| left[1] - right[0]).fold(0.0, f64::max);
            for (depth, [low, high]) in outline.into_iter().enumerate() {
                match joint.get_mut(depth) {
                    Some(level) => level[1] = place + high,
                    None => joint.push([place + low, place + high]),
                }
            }
            places.push(place);
        }
        let centre = if places.is_empty() { 0.0 } else { pivot(node, &places) };
        children.iter().zip(places).for_each(|(&child, place)| across[child] = place - centre);
        let below = joint.into_iter().map(|level| level.map(|reach| reach - centre));
        outlines[node] = [[-width(node) / 2.0, width(node) / 2.0]].into_iter().chain(below).collect();
    }
    for (node, children) in children.iter().enumerate() {
        children.iter().for_each(|&child| across[child] += across[node]);
    }
    across
}
