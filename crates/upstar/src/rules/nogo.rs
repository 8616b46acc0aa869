//! NoGo. Put a stone of your colour on an empty cell. Afterwards every group of either colour must still
//! have a liberty: an empty cell that shares an edge with it.

use crate::board::{Bits, Grid, GridRules, Letter, Region, Step, Symmetry, Wide, grid_ruleset};
use crate::{ByPlayer, Error, Player, Result};

grid_ruleset! {
    /// A board of Left's stones `x`, Right's stones `o`, empty cells `.` and blocked ones `#`.
    NoGo, Rules, 3, read
}

impl NoGo {
    /// An empty board, unless it has more than 2^24 cells.
    pub fn new(rows: usize, columns: usize) -> Result<NoGo> {
        Grid::empty(rows, columns).map(NoGo)
    }
}

fn read(text: &str) -> Result<Grid<Rules, 3>> {
    let grid = Grid::<Rules, 3>::read(text)?;
    let board: &Board<Wide> = &grid.region;
    let beside_liberty = board.neighbours(&board.vacant());
    let captured = Player::BOTH.into_iter().find_map(|player| {
        let stones = board.pieces(player);
        stones.minus(&board.flood(stones.and(&beside_liberty), stones, false)).lowest()
    });
    match captured.map(|cell| grid.cell_name(cell)) {
        Some(cell) => Err(Error::new(format!("the group at {cell} has no liberty, which NoGo never allows"))),
        None => Ok(grid),
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Rules;

type Board<B> = Region<Rules, B, 3>;

/// Where each player may play.
#[inline]
fn legal<B: Bits>(board: &Board<B>) -> ByPlayer<B> {
    let vacant = board.vacant();
    let mut breathing = ByPlayer::from_fn(|_| board.neighbours(&vacant).and(&vacant));
    let mut capturing = ByPlayer::<B>::default();
    for owner in Player::BOTH {
        board.components(board.pieces(owner).clone(), false, |group| {
            let liberties = board.neighbours(&group).and(&vacant);
            let cells =
                if liberties.count() == 1 { &mut capturing[owner.opponent()] } else { &mut breathing[owner] };
            *cells = cells.or(&liberties);
        });
    }
    ByPlayer::from_fn(|player| breathing[player].minus(&capturing[player]))
}

impl GridRules<3> for Rules {
    const NAME: &str = "NoGo";
    const LETTERS: &[Letter] = Letter::STONES;
    const SYMMETRY: Symmetry = Symmetry::Square;
    const VERB: &str = "place";

    #[inline]
    fn moves<B: Bits>(board: &Board<B>, player: Player) -> impl Iterator<Item = (Step, Board<B>)> {
        legal(board)[player].clone().cells().map(move |cell| board.placed(player, cell))
    }

    /// Touching stones of opposite colours are nothing to each other, so the board parts between them.
    #[inline]
    fn parts<B: Bits>(board: Board<B>, mut part: impl FnMut(Board<B>)) {
        let vacant = board.vacant();
        let [left, right] = Player::BOTH.map(|player| vacant.or(board.pieces(player)));
        let mut rest = vacant.clone();
        while let Some(first) = rest.lowest() {
            let mut cells = B::one(first);
            loop {
                let joined = |within: &B| board.grown(&cells.and(within), false).and(within);
                let next = joined(&left).or(&joined(&right));
                if next == cells {
                    break;
                }
                cells = next;
            }
            rest = rest.minus(&cells);
            // The last empty cell can never be filled.
            if cells.and(&vacant).count() > 1 {
                part(board.restricted(&cells));
            }
        }
    }

    #[inline]
    fn recoloured<B: Bits>(board: &Board<B>) -> Option<Board<B>> {
        Some(board.colours_exchanged())
    }
}
