//! What the small positions of a ruleset are. `find` and sweeps list them from this alone.
//!
//! A listed position is built from the ruleset's leading arguments, followed by its text or its numbers.

use crate::board::{Colour, GridRules, Letter, Symmetry};

/// The connected positions of a ruleset, and what their size is.
#[derive(Clone)]
pub enum Listing {
    /// Letters on a grid, on a strip or in a stack. The size is the cells in play.
    Boards(Boards),
    /// One heap. The size is its counters.
    Heaps,
    /// One heap, and the amount last taken, twice which may be taken next. The size is the heap.
    LimitedHeaps,
    /// Two heaps that may change places. The size is their counters.
    Pairs,
    /// Rows and columns, whose exchange negates the game. The size is their product.
    Cakes,
    /// Squares `.` in rows that start at the left, none longer than the one below, which may be transposed.
    /// The size is the squares.
    Staircases,
    /// Simple graphs, as edge lists. The size is the vertices.
    Graphs(Marks),
    /// Hackenbush pictures that do not part at the ground, with loops and parallel edges. Exchanging blue and
    /// red negates the game. The size is the edges.
    Pictures,
}

/// What a graph has besides vertices and edges. Exchanging Left's marks with Right's negates the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marks {
    /// The graph has no marks.
    Plain,
    /// A vertex may be `L` or `R`.
    Tints,
    /// Each edge is blue, red or green.
    Colours,
    /// Edges are arrows, and the first starts at the token.
    Arrows,
}

/// The boards of a game that is the same wherever its board is put down.
#[derive(Clone)]
pub struct Boards {
    /// The letters of cells that are in play. An empty cell is one, unless it is as good as a wall.
    pub letters: Vec<char>,
    /// The letter of a cell that is as good as lying beyond the edge, if there is one.
    pub outside: Option<char>,
    /// Rows down and columns right from a cell to each that it is joined to; the opposite offsets are implied.
    /// Two places are joined if one move depends on both, even if it only wants a wall at one of them.
    pub joins: Vec<[isize; 2]>,
    /// Every turn that gives the same game or its negative, starting with [`Turn::NONE`]. They form a group.
    pub symmetries: Vec<Turn>,
}

/// A reflection or rotation of a board, with a permutation of its letters.
#[derive(Clone, PartialEq, Eq)]
pub struct Turn {
    /// Whether the board is flipped from top to bottom, and whether from left to right.
    pub flips: [bool; 2],
    /// Whether it is then transposed.
    pub transposes: bool,
    /// Each letter in play that changes, and what it becomes.
    pub letters: Vec<[char; 2]>,
    /// Whether the image is the negative of the game.
    pub negates: bool,
}

impl Turn {
    /// The identity.
    pub const NONE: Turn = Turn { flips: [false; 2], transposes: false, letters: Vec::new(), negates: false };

    /// Where a row and a column go, on a board of this size.
    pub fn place(&self, place: [usize; 2], size: [usize; 2]) -> [usize; 2] {
        let [row, column] =
            [0, 1].map(|axis| if self.flips[axis] { size[axis] - 1 - place[axis] } else { place[axis] });
        if self.transposes { [column, row] } else { [row, column] }
    }

    /// What a letter becomes.
    pub fn letter(&self, letter: char) -> char {
        self.letters.iter().find(|[from, _]| *from == letter).map_or(letter, |&[_, to]| to)
    }
}

impl Boards {
    /// The boards of a built-in game on a grid or a strip.
    pub(crate) fn of<R: GridRules<N>, const N: usize>() -> Boards {
        Boards::new(R::LETTERS, R::SYMMETRY, R::DIAGONAL)
    }

    /// Cells are joined along their sides, and perhaps at their corners. Exchanging colours negates the game.
    pub(crate) fn new(letters: &[Letter], symmetry: Symmetry, diagonal: bool) -> Boards {
        let symbols = |wanted: &dyn Fn(&Letter) -> bool| -> Vec<char> {
            letters.iter().filter(|it| wanted(it)).flat_map(|it| it.symbol().chars()).collect()
        };
        let [left, right] =
            [Colour::Blue, Colour::Red].map(|colour| symbols(&|it| it.colour == Some(colour)));
        let exchange: Vec<_> = left.into_iter().zip(right).flat_map(|(a, b)| [[a, b], [b, a]]).collect();
        let turns = match symmetry {
            Symmetry::Square | Symmetry::Crosswise => 8,
            Symmetry::Strip | Symmetry::Opposed => 2,
            Symmetry::Directed | Symmetry::Fixed => 1,
        };
        let turn = |bits: u8, exchanges: bool| Turn {
            flips: [bits & 2 != 0, bits & 1 != 0],
            transposes: bits & 4 != 0,
            letters: if exchanges { exchange.clone() } else { Vec::new() },
            negates: exchanges != (symmetry == Symmetry::Crosswise && bits & 4 != 0),
        };
        let symmetries = [false, true]
            .into_iter()
            .filter(|&exchanges| !exchanges || !exchange.is_empty())
            .flat_map(|exchanges| (0..turns).map(move |bits| turn(bits, exchanges)))
            .filter(|turn| symmetry != Symmetry::Opposed || turn.flips[1] == turn.negates);
        let joins = match diagonal {
            _ if symmetry.is_strip() => vec![[0, 1]],
            false => vec![[0, 1], [1, 0]],
            true => vec![[0, 1], [1, -1], [1, 0], [1, 1]],
        };
        Boards {
            letters: symbols(&|letter| letter.planes != 0),
            outside: symbols(&|letter| letter.planes == 0).first().copied(),
            joins,
            symmetries: symmetries.collect(),
        }
    }

    /// Whether a connected board is one row.
    pub fn is_strip(&self) -> bool {
        self.joins.iter().all(|[down, _]| *down == 0)
    }
}
