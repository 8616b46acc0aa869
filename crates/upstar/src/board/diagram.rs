//! What a position looks like, apart from any way of drawing it.

use std::fmt;

use super::Pile;
use crate::Player;
use crate::number::{Natural, SignExpansion};

/// Whose a piece or an edge is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// Left's colour.
    Blue,
    /// Right's colour.
    Red,
    /// The colour of what either player may use.
    Green,
}

impl Colour {
    /// Whether `player` may take it.
    pub fn is_for(self, player: Player) -> bool {
        self == Colour::Green || self == Colour::from(player)
    }
}

impl From<Player> for Colour {
    fn from(player: Player) -> Colour {
        if player == Player::Left { Colour::Blue } else { Colour::Red }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["blue", "red", "green"][*self as usize])
    }
}

/// A square of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell {
    /// A free cell.
    Empty,
    /// A cell that is out of play.
    Blocked,
    /// A piece, and how it is written.
    Piece(Colour, String),
}

/// A vertex of a graph.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Vertex {
    /// What the user calls it.
    pub name: String,
    /// Its tint, in a game that is played on vertices. Green is a token.
    pub colour: Option<Colour>,
}

/// What the moves on a graph are made on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Played {
    /// The vertices, which are the items.
    OnVertices,
    /// The edges, which are the items.
    OnEdges,
    /// Each edge leads from its first end to its second. The items are the vertices that a token goes to.
    AlongArrows,
}

/// A picture of a position. Its items, which moves refer to, are numbered in the order given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Diagram {
    /// Cells, row by row from the top.
    Grid {
        /// The length of a row.
        columns: usize,
        /// The cells row by row, which are the items.
        cells: Vec<Cell>,
        /// Whether it is one row whose cells go by number.
        strip: bool,
        /// Whether each row is shifted half a cell from the one above, as hexagons are.
        hexagonal: bool,
    },
    /// Finite stacks, whose items are their checkers from the bottom.
    Stacks(Vec<SignExpansion>),
    /// Heaps of counters.
    Heaps(Vec<Natural>),
    /// Stacks or heaps, of which some are infinite. Each has [`Pile::MOST_ROWS`] items, which start with its rows.
    Infinite {
        /// The piles.
        piles: Vec<Pile>,
        /// Whether they are heaps.
        are_heaps: bool,
    },
    /// Pieces of cake: how many copies, of how many rows and columns.
    Cakes(Vec<(Natural, [Natural; 2])>),
    /// A graph. In Hackenbush, vertex 0 is the ground.
    Graph {
        /// The vertices.
        vertices: Vec<Vertex>,
        /// The ends of each edge, and any colour.
        edges: Vec<([usize; 2], Option<Colour>)>,
        /// Whether it is Hackenbush.
        grounded: bool,
        /// What its items are.
        played: Played,
    },
}
