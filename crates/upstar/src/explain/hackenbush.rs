//! The splits, branch values and fusions that give a picture its value, from the top down to the ground.

use super::{Step, Theorem};
use crate::Game;
use crate::board::Colour;
use crate::rules::hackenbush::Picture;
use crate::rules::hackenbush::block::Adjacency;
use crate::rules::hackenbush::structure::{Load, Settled, analyse};

/// Only the steps for this many blocks, the last to be settled, are kept.
const MOST_BLOCKS: usize = 500;

/// What stands on a vertex.
#[derive(Clone)]
struct Branch {
    value: Load,
    /// Its edges from the top, if it is a bare blue-red stalk. That is told in one step, once it is whole.
    stalk: Vec<u32>,
}

struct StepWriter<'a> {
    picture: &'a Picture,
    branches: Vec<Vec<Branch>>,
    blocks_left: usize,
    steps: Vec<Step>,
    omitted: usize,
}

pub(super) fn steps(picture: &Picture) -> Vec<Step> {
    let mut blocks_left = 0;
    Adjacency::new(picture.names.len(), &picture.edges).blocks(|_, _| blocks_left += 1);
    let branches = vec![Vec::new(); picture.names.len()];
    let mut writer = StepWriter { picture, branches, blocks_left, steps: Vec::new(), omitted: 0 };
    analyse(picture, |block| writer.settle(block));
    writer.load(0);
    let omitted = (writer.omitted > 0).then_some(Step::Omitted { count: writer.omitted });
    omitted.into_iter().chain(writer.steps).collect()
}

impl StepWriter<'_> {
    fn tell(&mut self, step: impl FnOnce() -> Step) {
        if self.blocks_left < MOST_BLOCKS { self.steps.push(step()) } else { self.omitted += 1 }
    }

    fn settle(&mut self, Settled { root, edges, theorem, value }: Settled) {
        self.blocks_left -= 1;
        let vertices = self.picture.vertices_above(root, edges);
        let is_blue_red = |edge: u32| self.picture.edges[edge as usize].colour() != Colour::Green;
        let below_stalk = match (edges, &vertices[..]) {
            (&[edge], &[top]) if is_blue_red(edge) => match &mut self.branches[top][..] {
                [] => Some(Vec::new()),
                [only] if !only.stalk.is_empty() => self.branches[top].pop().map(|only| only.stalk),
                _ => None,
            },
            _ => None,
        };
        let stalk = match below_stalk {
            Some(mut stalk) => {
                stalk.extend(edges);
                stalk
            }
            None => {
                let loads =
                    vertices.into_iter().filter_map(|vertex| Some((vertex, self.load(vertex)?))).collect();
                self.tell_branch(root, edges, loads, theorem, value);
                Vec::new()
            }
        };
        self.branches[root].push(Branch { value: value.clone(), stalk });
    }

    fn tell_branch(
        &mut self,
        root: usize,
        edges: &[u32],
        loads: Vec<(usize, Load)>,
        theorem: Theorem,
        value: &Load,
    ) {
        let picture = self.picture;
        let name = |vertex: usize| picture.names[vertex].clone();
        let edge = |&edge: &u32| picture.edges[edge as usize];
        self.tell(|| Step::Branch {
            root: name(root),
            edges: edges.iter().map(edge).map(|edge| (edge.ends().map(name), edge.colour())).collect(),
            loads: loads.iter().map(|(vertex, load)| (name(*vertex), load.game())).collect(),
            theorem,
            value: value.game(),
        });
    }

    /// Adds up all that stands on a vertex, if anything does.
    fn load(&mut self, vertex: usize) -> Option<Load> {
        let mut branches = std::mem::take(&mut self.branches[vertex]);
        for Branch { value, stalk } in branches.iter_mut().filter(|branch| !branch.stalk.is_empty()) {
            stalk.reverse();
            self.tell_branch(vertex, stalk, Vec::new(), Theorem::SignRule, value);
        }
        let total =
            branches.iter().map(|branch| branch.value.clone()).reduce(|sum, value| sum.plus(&value))?;
        if branches.len() > 1 {
            let vertex = (vertex != 0).then(|| self.picture.names[vertex].clone());
            let values = || branches.iter().map(|branch| branch.value.game()).collect::<Vec<Game>>();
            self.tell(|| Step::Split { vertex, branches: values(), total: total.game() });
        }
        Some(total)
    }
}
