//! Game trees. Left's moves go down to the left, and Right's down to the right.

use super::layout::tidy;
use super::position::{sum, written};
use super::scene::{FONT, Ink, Paint, SMALL, Scene, at};
use super::{Label, Term};
use crate::board::Colour;
use crate::game::Shape;
use crate::{Error, Form, Player, Result};

/// A tree with no depth given stops at the last level that keeps it within this many positions.
const COMFORTABLE: usize = 40;
/// Nor is it deeper than this.
const DEEPEST: usize = 10;
/// The most positions of any tree.
const MOST: usize = 1000;
/// The most cells, counters and so on in all its positions.
const MOST_MARKS: usize = 100_000;

pub(super) struct TreeNode {
    pub form: Form,
    pub depth: usize,
    /// Whose move leads here, and its name.
    pub step: Option<(Colour, String)>,
    pub children: Vec<usize>,
    /// Whether it has moves that are not shown.
    pub is_cut: bool,
}

/// The first levels of the moves of a form.
pub struct Tree {
    /// Its positions, level by level.
    pub(super) nodes: Vec<TreeNode>,
}

impl Tree {
    /// The tree to a depth. With none, it goes as deep as is easy to read, and stops at values that are
    /// numbers unless it starts from one.
    pub fn new(root: &Form, depth: Option<usize>) -> Result<Tree> {
        root.check_short("a game tree")?;
        let is_number =
            |form: &Form| matches!(form.shape(), Shape::Value(value) if value.to_number().is_some());
        let ends = |form: &Form| depth.is_none() && is_number(form) && !is_number(root);
        // An impartial game has each move once, for both players.
        let movers = match root.is_impartial() && !matches!(root.shape(), Shape::Value(_)) {
            true => vec![(Player::Left, Colour::Green)],
            false => Player::BOTH.map(|player| (player, player.into())).to_vec(),
        };
        let node = |form: Form, depth, step| {
            let is_cut = !ends(&form) && has_moves(&form);
            TreeNode { form, depth, step, children: Vec::new(), is_cut }
        };
        let (mut nodes, mut level) = (vec![node(root.clone(), 0, None)], 0..1);
        while !level.is_empty() && nodes[level.start].depth < depth.unwrap_or(DEEPEST) {
            let below = nodes[level.start].depth + 1;
            let is_optional = depth.is_none() && below > 1;
            let room = if is_optional { COMFORTABLE } else { MOST }.saturating_sub(nodes.len());
            let moves = level.clone().filter(|&parent| nodes[parent].is_cut).flat_map(|parent| {
                let form = &nodes[parent].form;
                movers
                    .iter()
                    .flat_map(move |&(player, colour)| form.moves(player).map(move |m| (parent, colour, m)))
            });
            let moves: Vec<_> = moves.take(room + 1).collect();
            if moves.len() > room && is_optional {
                break;
            } else if moves.len() > room {
                return Err(Error::too_large(format!(
                    "by depth {below} this game tree has more than {MOST} positions, which is too many to draw"
                )));
            }
            level = nodes.len()..nodes.len() + moves.len();
            for (parent, colour, step) in moves {
                let child = nodes.len();
                nodes[parent].children.push(child);
                nodes[parent].is_cut = false;
                nodes.push(node(step.after().clone(), below, Some((colour, step.to_string()))));
            }
        }
        Ok(Tree { nodes })
    }

    /// Leaves out its last level, unless that is the first of moves. It says whether it did.
    pub fn prune(&mut self) -> bool {
        let depth = self.nodes.last().map_or(0, |node| node.depth);
        if depth > 1 {
            self.nodes.retain(|node| node.depth < depth);
            for node in self.nodes.iter_mut().filter(|node| node.depth + 1 == depth) {
                node.is_cut |= !std::mem::take(&mut node.children).is_empty();
            }
        }
        depth > 1
    }

    /// Its picture. A position is drawn small, over the value that `value` gives it.
    pub fn scene(&self, mut value: impl FnMut(&Form) -> Option<Label>) -> Result<Scene> {
        let (mut looks, mut marks) = (Vec::new(), 0);
        for node in &self.nodes {
            let look = look(node, &mut value)?;
            marks += look.marks.len();
            if marks > MOST_MARKS {
                return Err(Error::too_large("the positions of this game tree are too large to draw".into()));
            }
            looks.push(look);
        }
        let sizes: Vec<_> = looks.iter().map(|look| look.bounds().size()).collect();
        let children: Vec<Vec<usize>> = self.nodes.iter().map(|node| node.children.clone()).collect();
        let mover = |node: usize| self.nodes[node].step.as_ref().map_or(Colour::Green, |step| step.0);
        let pivot = |node: usize, places: &[f64]| {
            let (first, last) = (places[0], places[places.len() - 1]);
            match children[node].partition_point(|&child| mover(child) == Colour::Blue) {
                _ if mover(children[node][0]) == Colour::Green => (first + last) / 2.0,
                0 => first - 24.0,
                lefts if lefts == places.len() => last + 24.0,
                lefts => (places[lefts - 1] + places[lefts]) / 2.0,
            }
        };
        let across = tidy(&children, |node| sizes[node].x.max(22.0) + 16.0, pivot);

        let (mut tops, mut top) = (Vec::new(), 0.0);
        for level in self.nodes.chunk_by(|a, b| a.depth == b.depth) {
            let level = tops.len()..tops.len() + level.len();
            let reach = |node: usize| {
                children[node].iter().map(|&c| (across[c] - across[node]).abs()).fold(0.0, f64::max)
            };
            tops.resize(level.end, top);
            top += level.clone().map(|node| sizes[node].y).fold(0.0, f64::max)
                + (0.25 * level.map(reach).fold(0.0, f64::max)).clamp(40.0, 200.0);
        }
        let mut scene = Scene::default();
        for (node, look) in looks.into_iter().enumerate() {
            let foot = at(across[node], tops[node] + sizes[node].y + 4.0);
            for &child in &children[node] {
                scene.line([foot, at(across[child], tops[child] - 5.0)], Paint::path_of(mover(child), 1.6));
            }
            let bounds = look.bounds();
            scene.place(look, at(across[node] - bounds.centre().x, tops[node] - bounds.low.y));
            if self.nodes[node].is_cut {
                scene.dots(foot + at(0.0, 8.0), at(0.0, 4.5));
            }
        }
        Ok(scene)
    }
}

fn has_moves(form: &Form) -> bool {
    match form.shape() {
        Shape::Value(value) => *value != crate::Game::ZERO,
        _ => Player::BOTH.into_iter().any(|player| form.moves(player).next().is_some()),
    }
}

fn look(node: &TreeNode, mut value: impl FnMut(&Form) -> Option<Label>) -> Result<Scene> {
    let terms: Vec<Term> = node.form.terms().iter().map(Term::from).collect();
    let mut scene = Scene::default();
    let value = if matches!(node.form.shape(), Shape::Value(_)) { None } else { value(&node.form) };
    if terms.iter().any(|term| term.look.is_ok()) {
        scene = sum(terms.into_iter(), None, false)?.scaled(0.55);
        value.into_iter().for_each(|value| scene.caption(value, SMALL + 1.0, Ink::BLACK));
    } else {
        let label = match (node.form.shape(), value) {
            // The branches already show what is between the braces.
            (Shape::Options(_), Some(value)) => value,
            (_, Some(value)) => written(&node.form).and(" = ").then(value),
            (_, None) => written(&node.form),
        };
        scene.text(at(0.0, 0.0), label, FONT, Ink::BLACK);
    }
    Ok(scene)
}
