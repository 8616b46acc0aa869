//! NoGo. Put a stone of your colour on an empty cell. Afterwards every group of either colour must still
//! have a liberty: an empty cell that shares an edge with it.

use crate::board::{Bits, Direction, Grid, GridRules, Letter, Region, Step, Symmetry, Wide, grid_ruleset};
use crate::{ByPlayer, Error, Outlook, Player, Result};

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

    /// In a single row, a group is as good as one stone.
    #[inline]
    fn contracted<B: Bits>(mut board: Board<B>) -> Board<B> {
        if !board.shift(&board.planes[0], Direction::DOWN).and(&board.planes[0]).is_empty() {
            return board;
        }
        let doubled = |board: &Board<B>, player| board.pieces(player).and(&board.pieces(player).shr(1));
        while let Some(cell) = doubled(&board, Player::Left).or(&doubled(&board, Player::Right)).lowest() {
            let before = B::first(cell);
            board.planes = board.planes.map(|plane| plane.and(&before).or(&plane.shr(1).minus(&before)));
        }
        board
    }

    const SMALL: usize = 3;

    fn size<B: Bits>(board: &Board<B>) -> usize {
        board.vacant().count()
    }

    /// A cell that a player may not play on now is closed to them for good. One beside their stones is
    /// on its way to being theirs alone.
    #[inline]
    fn outlook<B: Bits>(board: &Board<B>) -> Outlook {
        let most = legal(board).map(|cells| cells.count() as i32);
        let near = |player| board.neighbours(board.pieces(player)).and(&board.vacant()).count() as i32;
        let lead = (most.left - most.right).saturating_mul(4) + near(Player::Left) - near(Player::Right);
        Outlook::guess(lead.saturating_mul(Outlook::MOVE / 8)).between(-most.right, most.left)
    }

    #[inline]
    fn recoloured<B: Bits>(board: &Board<B>) -> Option<Board<B>> {
        Some(board.colours_exchanged())
    }
}
