//! The value of a picture from its structure, and the theorems that settle a block without search.

use foldhash::HashMap;

use super::Picture;
use super::block::{Adjacency, Block, stalk};
use super::blue_red::Solver;
use crate::board::Colour;
use crate::budget::cache::cache;
use crate::normal::Theory;
use crate::number::{Dyadic, Natural, sign_rule};
use crate::{Game, Player, budget};

/// What settles the value of a branch in Hackenbush.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theorem {
    /// It is a bare blue-red stalk.
    SignRule,
    /// It is one edge under a load, which makes an ordinal sum.
    Colon,
    /// It is green, so the vertices of its cycles may be merged.
    Fusion,
    /// It is all one player's.
    OneColour,
    /// It is a bare blue-red cycle.
    Arch,
    /// None: its cuts are searched.
    Search,
}

/// The value of a branch. A number stays out of the store, where a tall tree would leave a long one for
/// each of its edges.
#[derive(Clone)]
pub(crate) enum Load {
    Number(Dyadic),
    Other(Game),
}

impl Load {
    pub(crate) const NONE: Load = Load::Number(Dyadic::ZERO);

    pub(crate) fn game(&self) -> Game {
        match self {
            Load::Number(number) => number.clone().into(),
            Load::Other(game) => *game,
        }
    }

    pub(crate) fn of(game: Game) -> Load {
        game.to_number().map_or(Load::Other(game), Load::Number)
    }

    pub(crate) fn plus(&self, other: &Load) -> Load {
        match (self, other) {
            (Load::Number(a), Load::Number(b)) => Load::Number(a + b),
            _ => Load::of(self.game() + other.game()),
        }
    }

    pub(crate) fn is_as_good_as(&self, other: &Load, player: Player) -> bool {
        let (high, low) = if player == Player::Left { (self, other) } else { (other, self) };
        match (high, low) {
            (Load::Number(high), Load::Number(low)) => high >= low,
            _ => high.game() >= low.game(),
        }
    }

    /// This load on top of one edge.
    pub(crate) fn on(&self, colour: Colour) -> Load {
        match (self, colour) {
            (Load::Number(load), Colour::Blue) => Load::Number(Dyadic::ONE.ordinal_sum(load)),
            (Load::Number(load), Colour::Red) => Load::Number((-Dyadic::ONE).ordinal_sum(load)),
            _ => Load::of(stalk(colour, self.game())),
        }
    }
}

/// A block of a picture, once it is evaluated.
pub(crate) struct Settled<'a> {
    pub root: usize,
    pub edges: &'a [u32],
    pub theorem: Theorem,
    pub value: &'a Load,
}

/// The value of a picture. `search` evaluates the blocks that no theorem settles, and `settled` sees them all.
fn evaluate(
    picture: &Picture,
    mut search: impl FnMut(&Block) -> Game,
    mut settled: impl FnMut(Settled),
) -> Load {
    let mut loads = vec![Load::NONE; picture.names.len()];
    Adjacency::new(loads.len(), &picture.edges).blocks(|root, edges| {
        budget::spend(edges.len());
        let mut take = |vertex: usize| std::mem::replace(&mut loads[vertex], Load::NONE);
        let (theorem, value) = if let [only] = *edges {
            let edge = picture.edges[only as usize];
            (
                Theorem::Colon,
                edge.ends().into_iter().find(|&end| end != root).map_or(Load::NONE, take).on(edge.colour()),
            )
        } else {
            let block = Block::extract(&picture.edges, edges, root, |vertex| take(vertex).game());
            let (theorem, value) =
                without_search(&block).unwrap_or_else(|| (Theorem::Search, search(&block)));
            (theorem, Load::of(value))
        };
        settled(Settled { root, edges, theorem, value: &value });
        loads[root] = loads[root].plus(&value);
    });
    loads.swap_remove(0)
}

cache! {
    /// The blue-red blocks that were searched lately. A cut leaves most blocks of a picture as they were.
    static SEARCHED: HashMap<Block, Game>;
}

fn recall(block: &Block) -> Option<Game> {
    SEARCHED.with(|searched| searched.get(block).copied())
}

fn record(block: &Block, value: Game) -> Game {
    const MOST: usize = 4096;
    SEARCHED.with(|searched| {
        if searched.len() >= MOST {
            searched.clear();
        }
        searched.insert(block.clone(), value);
    });
    value
}

/// The value of a picture. `settled` sees each of its blocks, after all those that stand on it.
pub(crate) fn analyse(picture: &Picture, settled: impl FnMut(Settled)) -> Load {
    let solver = std::cell::RefCell::new(Solver::default());
    let search = |block: &Block| match block.is_blue_red() {
        true => recall(block).unwrap_or_else(|| record(block, solver.borrow_mut().value(block))),
        false => block.value(),
    };
    // A value rises with each load, so bounds on the blocks give bounds on the whole.
    let bounds = || {
        let of_block =
            |block: &Block, player| recall(block).unwrap_or_else(|| solver.borrow().bound(block, player));
        let bound = |player| evaluate(picture, |block| of_block(block, player), |_| ()).game();
        let small =
            picture.len() <= 10_000 && picture.edges.iter().all(|edge| edge.colour() != Colour::Green);
        small.then(|| {
            format!(
                "so far the picture is proved to be worth between {} and {}",
                bound(Player::Left),
                bound(Player::Right)
            )
        })
    };
    budget::reporting(|| evaluate(picture, search, settled), bounds)
}

/// The value of a block with a cycle, when a theorem gives it.
pub(crate) fn without_search(block: &Block) -> Option<(Theorem, Game)> {
    let colour = block.edges[0].colour();
    if block.edges.iter().any(|edge| edge.colour() != colour) {
        return arch(block).map(|value| (Theorem::Arch, value));
    }
    let Some(owner) = Player::BOTH.into_iter().find(|&player| colour == player.into()) else {
        // Fusion: the vertices of a cycle may be merged, which turns each edge into a loop worth *.
        let nimber = block
            .loads
            .iter()
            .try_fold(Natural::from(block.edges.len() % 2), |sum, load| Some(sum ^ load.to_nimber()?));
        return nimber.map(|nimber| (Theorem::Fusion, Game::nimber(nimber)));
    };
    // With no edge of the opponent's, the owner can cut every edge without dropping another.
    let spare = |load: &Game| load.to_integer().is_some() && owner.view(*load) >= Game::ZERO;
    let count = || owner.view(Game::from(block.edges.len() as i64));
    block
        .loads
        .iter()
        .all(spare)
        .then(|| (Theorem::OneColour, block.loads.iter().copied().sum::<Game>() + count()))
}

/// A bare blue-red cycle is worth the two stalks left by breaking it midway between the changes of
/// colour nearest the ground; an edge that is broken in the middle counts whole on both sides.
fn arch(block: &Block) -> Option<Game> {
    let is_cycle =
        block.edges.len() == block.loads.len() && block.loads.iter().all(|&load| load == Game::ZERO);
    if !is_cycle || !block.is_blue_red() {
        return None;
    }
    let adjacency = Adjacency::new(block.loads.len(), &block.edges);
    let onward = |&(edge, vertex): &(usize, usize)| adjacency.around(vertex).find(|next| next.0 != edge);
    let round = std::iter::successors(adjacency.around(0).next(), onward).take(block.edges.len());
    let mut signs: Vec<Player> =
        round.map(|(edge, _)| Player::BOTH[block.edges[edge].colour() as usize]).collect();
    let changes = || (1..signs.len()).filter(|&vertex| signs[vertex - 1] != signs[vertex]);
    let twice_midway = changes().next()? + changes().next_back()?;
    let first = sign_rule(&signs[..twice_midway.div_ceil(2)]);
    signs[twice_midway / 2..].reverse();
    Some((first + sign_rule(&signs[twice_midway / 2..])).into())
}
