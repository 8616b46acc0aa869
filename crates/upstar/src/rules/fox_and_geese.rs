//! Fox and Geese. Left's geese step diagonally down, and Right's fox diagonally any way.
//!
//! The board has no top edge, so a fox that is level with the last goose can never be caught. Such a position is
//! `off`, and is played as that: the fox passes, and the geese have given up.

use std::fmt;
use std::str::FromStr;

use smallvec::SmallVec;

use super::loopy::loopy_ruleset;
use crate::board::{Colour, Diagram, GridMove, Letter, MAX_CELLS, read_letters, rows_of, too_many_cells};
use crate::game::{Arguments, Kind, Look, Parameter, Rules, Ruleset, Written};
use crate::loopy_value::Graph;
use crate::text::join;
use crate::{Error, Form, Player, Result, budget};

const LETTERS: &[Letter] =
    &[Letter::piece("x", 0b011, Colour::Blue), Letter::piece("o", 0b101, Colour::Red), Letter::EMPTY];
/// The width of a board whose pieces are listed.
const CHESSBOARD: usize = 8;

pub(crate) static FOX_AND_GEESE: Ruleset = Ruleset {
    name: "FoxAndGeese",
    about: "Left steps a goose x diagonally down, and Right the fox o diagonally any way, onto an empty cell. The \
        board has no top edge, so a fox that gets past the geese is free. Give a grid, or the (row, column) of \
        each goose and of the fox on a board 8 wide whose row 1 is the bottom.",
    example: "FoxAndGeese([(3,1),(3,3),(3,5),(3,7)], (1,5))",
    signatures: &[
        &[Parameter::GRID],
        &[Parameter::new("geese", Kind::Squares), Parameter::new("fox", Kind::Squares)],
    ],
    build: |arguments| build(arguments, false),
    look: Look { letters: LETTERS, grows_up: true, ..Look::PLAIN },
    ..Ruleset::PLAIN
};

pub(crate) static CEYLONESE_FOX_AND_GEESE: Ruleset = Ruleset {
    name: "CeyloneseFoxAndGeese",
    about: "As in Fox and Geese, but the fox may also go two empty cells in a straight line.",
    example: r#"CeyloneseFoxAndGeese(".x.x.x|......|.o....")"#,
    build: |arguments| build(arguments, true),
    ..FOX_AND_GEESE
};

fn build(arguments: &Arguments, is_ceylonese: bool) -> Result<Form> {
    let position = match arguments.len() {
        1 => arguments.parse(0)?,
        _ => {
            let geese = Vec::from_iter(arguments.amounts(0).chunks(2).map(|pair| (pair[0], pair[1])));
            let [row, column] = arguments.amounts(1)[..] else {
                return Err(Error::new("the fox needs a row and a column, such as (1,5)"));
            };
            FoxAndGeese::new(&geese, (row, column))?
        }
    };
    Ok(if is_ceylonese { position.ceylonese() } else { position }.form())
}

/// A row from the bottom and a column, both from 0.
type Square = [u16; 2];

/// The fox, and then the geese from the lowest.
type Pieces = SmallVec<[Square; 6]>;

/// Geese and a fox. It is [loopy](crate::loopy), and is asked about as a [`Form`].
///
/// ```
/// use upstar::{Form, rules::FoxAndGeese};
///
/// let game = FoxAndGeese::new(&[(2, 2), (3, 1), (3, 5), (3, 7)], (1, 7))?;
/// assert_eq!(Form::from(game).loopy_value().to_string(), "{3over|off}");
/// # Ok::<(), upstar::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct FoxAndGeese {
    pieces: Pieces,
    /// The rows that are shown, unless the fox is above them.
    rows: usize,
    columns: usize,
    /// The most cells that the fox goes in a move.
    reach: i16,
}

impl FoxAndGeese {
    /// The position on a board 8 wide. A square is a row from the bottom and a column, both from 1, with an even sum.
    pub fn new(geese: &[(usize, usize)], fox: (usize, usize)) -> Result<FoxAndGeese> {
        let square = |&(row, column): &(usize, usize)| match row > 0 && (1..=CHESSBOARD).contains(&column) {
            true if row % 2 == column % 2 => Ok([row - 1, column - 1]),
            true => Err(Error::new(format!(
                "({row},{column}) is not played on: its row and column need an even sum"
            ))),
            false => Err(Error::new(format!(
                "({row},{column}) is off the board: rows are from 1, and columns 1 to 8"
            ))),
        };
        let squares = [&fox].into_iter().chain(geese).map(square).collect::<Result<Vec<_>>>()?;
        FoxAndGeese::on(squares.iter().map(|square| square[0] + 1).max().unwrap_or(1), CHESSBOARD, &squares)
    }

    /// This position under the Ceylonese rule, by which the fox may also go two empty cells in a straight line.
    #[must_use]
    pub fn ceylonese(self) -> FoxAndGeese {
        FoxAndGeese { reach: 2, ..self }
    }

    /// The first of `squares` is the fox's.
    fn on(rows: usize, columns: usize, squares: &[[usize; 2]]) -> Result<FoxAndGeese> {
        const LONGEST: usize = 1 << 15;
        if rows.max(columns) > LONGEST {
            return Err(Error::too_large(format!(
                "this board passes the limit of {LONGEST} rows or columns"
            )));
        } else if rows * columns > MAX_CELLS {
            return Err(too_many_cells());
        }
        let mut pieces: Pieces = squares.iter().map(|square| square.map(|it| it as u16)).collect();
        pieces[1..].sort();
        if pieces[1..].contains(&pieces[0]) || pieces[1..].windows(2).any(|pair| pair[0] == pair[1]) {
            return Err(Error::new("two pieces stand on one square"));
        } else if squares.iter().any(|[row, column]| (row + column + squares[0][0] + squares[0][1]) % 2 == 1)
        {
            return Err(Error::new("the fox and the geese must all stand on cells of one colour"));
        }
        Ok(FoxAndGeese { pieces, rows, columns, reach: 1 })
    }

    fn is_free(&self, pieces: &Pieces) -> bool {
        self.columns > 1 && pieces[pieces.len() - 1][0] <= pieces[0][0]
    }

    /// Calls `step` with each piece that `player` can move, and where to.
    fn steps(&self, pieces: &Pieces, player: Player, mut step: impl FnMut(usize, Square)) {
        let (movers, ways, reach) = match player {
            Player::Right if self.is_free(pieces) => return step(0, pieces[0]),
            Player::Left if self.is_free(pieces) => return,
            Player::Left => (1..pieces.len(), 2, 1),
            Player::Right => (0..1, 4, self.reach),
        };
        budget::spend(pieces.len() * pieces.len() / 64);
        for piece in movers {
            for [up, right] in &[[-1, -1], [-1, 1], [1, -1], [1, 1]][..ways] {
                let [row, column] = pieces[piece];
                let line = (1..=reach).map_while(|cells| {
                    let to = [row.checked_add_signed(cells * up)?, column.checked_add_signed(cells * right)?];
                    (usize::from(to[1]) < self.columns && !pieces.contains(&to)).then_some(to)
                });
                line.for_each(|to| step(piece, to));
            }
        }
    }

    fn height(&self) -> usize {
        self.rows.max(usize::from(self.pieces[0][0]) + 1)
    }

    /// Its place in the picture, which starts at the top.
    fn cell(&self, [row, column]: Square) -> Option<usize> {
        Some(self.height().checked_sub(usize::from(row) + 1)? * self.columns + usize::from(column))
    }

    fn letters(&self) -> Vec<&'static Letter> {
        budget::reserve(self.height() * self.columns, 64);
        let mut letters = vec![&LETTERS[2]; self.height() * self.columns];
        for (piece, cell) in self.pieces.iter().filter_map(|&square| self.cell(square)).enumerate() {
            letters[cell] = &LETTERS[usize::from(piece == 0)];
        }
        letters
    }
}

fn moved(pieces: &Pieces, piece: usize, to: Square) -> Pieces {
    let mut after = Pieces::from_slice(pieces);
    after[piece] = to;
    after[1..piece + 1].sort();
    after
}

impl Rules for FoxAndGeese {
    type Move = GridMove;

    fn moves(&self, player: Player) -> impl Iterator<Item = (GridMove, Self)> {
        let mut moves = Vec::new();
        self.steps(&self.pieces, player, |piece, to| {
            let from = self.pieces[piece];
            let (verb, ends, how) = match self.cell(to) {
                _ if to == from => ("run", 1, "free"),
                Some(_) => ("move", 2, ""),
                None => ("move", 1, if to[1] < from[1] { "out to the left" } else { "out to the right" }),
            };
            let cells = [from, to].into_iter().take(ends).filter_map(|square| self.cell(square)).collect();
            let step = GridMove { verb, cells, columns: Some(self.columns), how: how.to_owned() };
            moves.push((step, FoxAndGeese { pieces: moved(&self.pieces, piece, to), ..*self }));
        });
        moves.into_iter()
    }

    fn size(&self) -> usize {
        self.pieces.len()
    }
}

impl Written for FoxAndGeese {
    fn ruleset(&self) -> Option<&'static Ruleset> {
        Some(if self.reach == 1 { &FOX_AND_GEESE } else { &CEYLONESE_FOX_AND_GEESE })
    }

    fn is_loopy(&self) -> bool {
        true
    }

    fn graph(&self) -> Option<Graph> {
        let (graph, _) = Graph::explore(self.pieces.clone(), |pieces, player, explorer| {
            self.steps(pieces, player, |piece, to| {
                let mut after = moved(pieces, piece, to);
                // Wherever the fox is free, the game is that of a fox alone.
                if self.is_free(&after) {
                    after = Pieces::from_slice(&[[0, 0]]);
                }
                explorer.to(after);
            });
        });
        Some(graph)
    }

    fn diagram(&self) -> Option<Diagram> {
        let cells = self.letters().into_iter().map(Letter::cell).collect();
        Some(Diagram::Grid { columns: self.columns, cells, strip: false, hexagonal: false })
    }

    fn spots(&self, step: &GridMove) -> Vec<usize> {
        step.cells().to_vec()
    }
}

/// Reads a grid of geese `x` and one fox `o`, from its top row.
impl FromStr for FoxAndGeese {
    type Err = Error;

    fn from_str(text: &str) -> Result<FoxAndGeese> {
        let rows = rows_of(text, |row, start| read_letters(row, start, LETTERS))?;
        let squares_of = |colour| {
            rows.iter().rev().enumerate().flat_map(move |(row, cells)| {
                cells
                    .iter()
                    .enumerate()
                    .filter(move |it| it.1.colour == Some(colour))
                    .map(move |it| [row, it.0])
            })
        };
        match squares_of(Colour::Red).count() {
            1 => {}
            foxes => return Err(Error::new(format!("the board needs one fox o, but has {foxes}"))),
        }
        let squares = Vec::from_iter(squares_of(Colour::Red).chain(squares_of(Colour::Blue)));
        FoxAndGeese::on(rows.len(), rows[0].len(), &squares)
    }
}

impl fmt::Display for FoxAndGeese {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |cells: &[&Letter]| String::from_iter(cells.iter().map(|cell| cell.symbol()));
        let name = self.ruleset().map_or("", |ruleset| ruleset.name);
        write!(f, "{name}(\"{}\")", join(self.letters().chunks(self.columns).map(row), "|"))
    }
}

loopy_ruleset!(FoxAndGeese);
