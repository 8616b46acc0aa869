//! The connected positions of a ruleset by size, one for each class of symmetric ones.
//!
//! Those of one size are the leaves of a tree: a shape grows a cell, a vertex or an edge at a time, and then its
//! letters are chosen. A [`Branch`] of that tree is work for one thread. Sweep files number their chunks by
//! the order of the branches, so that must never change.

mod animal;
mod canonical;
mod graph;
mod outline;
mod sizes;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow::{self, Continue};
use std::sync::Arc;

use animal::Animal;
use graph::{Class, Graph};
use outline::Outline;
pub use outline::board_text;
use upstar::Form;
use upstar::internal::{Argument, Arguments, FormExt, Listing, Ruleset, descend, reserve};

use crate::language::builtin::{self, Builtin, Variant};
use crate::{Error, ErrorKind, Result};

/// The tree of one size is cut into about two to this power branches, or fewer if the size is small.
const BRANCH_BITS: usize = 12;

type Flow = ControlFlow<()>;

/// A ruleset whose positions can be listed.
pub struct Positions {
    /// The ruleset as an expression.
    pub name: String,
    /// What its positions are.
    pub listing: Listing,
    ruleset: &'static Ruleset,
    leading: Vec<Argument>,
    /// The most that the shorter and the longer side of a pair, a cake or a staircase may be.
    sides: [usize; 2],
    /// Whether those have their longer side first.
    is_tall: bool,
}

/// Some of the positions of one size.
#[derive(Clone)]
pub struct Branch {
    /// That size.
    pub size: usize,
    node: Node,
}

#[derive(Clone)]
enum Node {
    Animal(Animal),
    Graph(Graph),
    /// A finished shape, and its first letters.
    Outline(Arc<Outline>, Vec<char>),
    /// A heap, two sizes, or the lowest rows of a staircase.
    Sizes(Vec<usize>),
}

/// A position that stands for its class.
pub struct Listed<'a> {
    positions: &'a Positions,
    node: &'a Node,
}

impl Listed<'_> {
    /// It, unless its ruleset does not allow it.
    pub fn position(&self) -> Result<Option<Form>> {
        self.spelled(false)
    }

    /// A position of the class that is its negative, if a symmetry gives one.
    pub fn negative(&self) -> Result<Option<Form>> {
        self.spelled(true)
    }

    fn spelled(&self, negated: bool) -> Result<Option<Form>> {
        let arguments = match self.node {
            Node::Outline(outline, letters) => outline.text(letters, negated).map(text),
            Node::Sizes(sizes) => {
                sizes::arguments(&self.positions.listing, sizes, self.positions.is_tall, negated)
            }
            Node::Animal(_) | Node::Graph(_) => unreachable!("a shape is no leaf"),
        };
        arguments.map_or(Ok(None), |arguments| self.positions.build(arguments))
    }
}

fn text(text: String) -> Vec<Argument> {
    vec![Argument::Text(text.into())]
}

impl Positions {
    /// Those of a ruleset, such as `Domineering` or `Subtraction([1, 3])`.
    pub fn new(Variant { ruleset, leading, rest, value }: Variant) -> Result<Positions> {
        let Some(listing) = ruleset.listing else {
            return Err(Error::invalid(format!(
                "the positions of {} cannot be listed by size; use a table, or in Python sweep a list of them",
                ruleset.name
            )));
        };
        let name = value.to_string();
        // A curried ruleset takes its position last, as one argument.
        if ruleset.curried && rest.iter().all(|parameters| parameters.len() > 1) {
            let usage = builtin::find(ruleset.name).map(Builtin::usage).unwrap_or_default();
            return Err(Error::invalid(format!("{name} needs all its arguments but the position: {usage}")));
        }
        let (listing, leading) = (listing(&leading)?, leading.into_values());
        Ok(Positions { name, listing, ruleset, leading, sides: [usize::MAX; 2], is_tall: false })
    }

    /// Only the pairs, cakes or staircases that fit in a box.
    #[must_use]
    pub fn within(self, [rows, columns]: [usize; 2]) -> Positions {
        Positions { sides: [rows.min(columns), rows.max(columns)], is_tall: rows > columns, ..self }
    }

    /// The position that a board or a graph spells, unless the ruleset does not allow it.
    pub fn read(&self, board: String) -> Result<Option<Form>> {
        self.build(text(board))
    }

    pub(crate) fn build(&self, rest: Vec<Argument>) -> Result<Option<Form>> {
        let arguments = Arguments::new(self.leading.iter().cloned().chain(rest).collect());
        match (self.ruleset.build)(&arguments) {
            Ok(form) if form.is_loopy() => Err(Error::invalid(format!(
                "a position of {} can come round again, and only short games are listed",
                form.abridged(80)
            ))),
            Ok(form) => Ok(Some(form)),
            // A NoGo board, say, may have a group with no liberty.
            Err(error)
                if matches!(self.listing, Listing::Boards(_))
                    && !error.is_too_large()
                    && arguments.unread().is_some() =>
            {
                Ok(None)
            }
            Err(error) => Err(error.into()),
        }
    }

    /// The largest size that any position has, if there is one.
    pub fn largest(&self) -> Option<usize> {
        let Listing::Boards(boards) = &self.listing else { return None };
        (boards.joins.is_empty() || boards.letters.is_empty()).then_some(1)
    }

    /// All the positions of a size, which is at least 1, in shares.
    pub fn branches(&self, size: usize) -> Result<Vec<Branch>> {
        let graphs = |class: Class| match size <= graph::LARGEST {
            true => Ok(class.seeds().into_iter().map(Node::Graph).collect()),
            false => {
                Err(Error::new(ErrorKind::Limit, format!("graphs are listed up to size {}", graph::LARGEST)))
            }
        };
        let mut nodes: Vec<Node> = match &self.listing {
            Listing::Boards(_) => vec![Node::Animal(Animal::new())],
            Listing::Graphs(marks) => graphs(Class::Graphs(*marks))?,
            Listing::Pictures => graphs(Class::Pictures)?,
            listing => sizes::seeds(listing, size, self.sides).into_iter().map(Node::Sizes).collect(),
        };
        let mut has_grown = true;
        while has_grown && nodes.len() < 1 << size.saturating_mul(2).min(BRANCH_BITS) {
            has_grown = false;
            for node in std::mem::take(&mut nodes) {
                if self.is_leaf(&node, size) {
                    nodes.push(node);
                    continue;
                }
                has_grown = true;
                _ = self.children(node, size, false, &mut |child| {
                    if nodes.len() == nodes.capacity() {
                        reserve(2 * nodes.len(), size_of::<Node>());
                    }
                    nodes.push(child);
                    Continue(())
                });
            }
        }
        Ok(nodes.into_iter().map(|node| Branch { size, node }).collect())
    }

    /// Calls `visit` with each position of a branch, always in the same order, until it breaks off.
    pub fn each<B>(&self, branch: &Branch, mut visit: impl FnMut(Listed) -> ControlFlow<B>) -> Option<B> {
        let mut reason = None;
        _ = self.walk(branch.node.clone(), branch.size, &mut |listed| {
            visit(listed).map_break(|it| reason = Some(it))
        });
        reason
    }

    fn walk(&self, node: Node, size: usize, visit: &mut dyn FnMut(Listed) -> Flow) -> Flow {
        descend(|| match &node {
            _ if !self.is_leaf(&node, size) => {
                self.children(node, size, true, &mut |child| self.walk(child, size, visit))
            }
            Node::Outline(outline, letters) if !outline.is_least(letters) => Continue(()),
            Node::Sizes(rows) if matches!(self.listing, Listing::Staircases) && !sizes::is_wide(rows) => {
                Continue(())
            }
            _ => visit(Listed { positions: self, node: &node }),
        })
    }

    fn is_leaf(&self, node: &Node, size: usize) -> bool {
        match node {
            Node::Animal(_) | Node::Graph(_) => false,
            Node::Outline(outline, letters) => letters.len() == outline.slots(),
            Node::Sizes(rows) => {
                !matches!(self.listing, Listing::Staircases) || rows.iter().sum::<usize>() == size
            }
        }
    }

    /// Calls `child` with the nodes just below one. With `leap`, it may pass over levels.
    fn children(&self, node: Node, size: usize, leap: bool, child: &mut dyn FnMut(Node) -> Flow) -> Flow {
        let lettered = |outline: Outline| {
            let start = outline.forced();
            Node::Outline(Arc::new(outline), start)
        };
        match (node, &self.listing) {
            (Node::Animal(mut animal), Listing::Boards(boards)) if leap || animal.len() == size => animal
                .grow(&boards.joins, size, &mut |grown| {
                    grown.outline(boards).map_or(Continue(()), |outline| child(lettered(outline)))
                }),
            (Node::Animal(mut animal), Listing::Boards(boards)) => {
                animal.grow(&boards.joins, animal.len() + 1, &mut |grown| child(Node::Animal(grown.clone())))
            }
            (Node::Animal(_), _) => unreachable!("only boards are animals"),
            (Node::Graph(graph), _) if graph.size() == size => child(lettered(graph.outline())),
            (Node::Graph(graph), _) => graph.children().try_for_each(|graph| child(Node::Graph(graph))),
            (Node::Outline(outline, start), _) => outline
                .letters
                .iter()
                .try_for_each(|&next| child(Node::Outline(outline.clone(), [&start[..], &[next]].concat()))),
            (Node::Sizes(rows), _) => sizes::next_rows(&rows, size, self.sides)
                .try_for_each(|next| child(Node::Sizes([&rows[..], &[next]].concat()))),
        }
    }
}
