//! NoGo. Put a stone of your colour on an empty cell. Afterwards every group of either colour must still
//! have a liberty: an empty cell that shares an edge with it.

use super::grid::grid_ruleset;
use crate::board::{Bits, Direction, GridRules, Letter, Region, Step, Symmetry, Wide};
use crate::game::{Grid, Parameter, Ruleset, Written};
use crate::normal::Theory;
use crate::{ByPlayer, Error, Outlook, Player, Result};

pub(crate) static NOGO: Ruleset = Ruleset {
    about: "Place a stone as in Go, but never capture or commit suicide. Every group must keep an empty cell \
        beside it. Rows are parted by | or line breaks; x is Left's, o is Right's, . is empty and # is \
        blocked.",
    example: r#"NoGo("x..|..o")"#,
    title: Some("NoGo"),
    signatures: Parameter::SIZES_OR_GRID,
    build: |arguments| arguments.board(NoGo::new).map(Written::form),
    ..Ruleset::on_grid::<Rules, 3>()
};

grid_ruleset! {
    /// A board of Left's stones `x`, Right's stones `o`, empty cells `.` and blocked ones `#`.
    NoGo, Rules, 3, NOGO, read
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
    // The cells with more than one empty cell beside them.
    let [up, left, right, down] = Direction::ROOK.map(|way| board.shift(&vacant, way));
    let roomy = up.and(&down).or(&left.and(&right)).or(&up.or(&down).and(&left.or(&right)));
    for owner in Player::BOTH {
        // Stones that stand alone are settled all at once.
        let stones = board.pieces(owner);
        let joined = stones.and(&board.neighbours(stones));
        let liberties = |stones: B| board.neighbours(&stones.minus(&joined)).and(&vacant);
        breathing[owner] = breathing[owner].or(&liberties(stones.and(&roomy)));
        capturing[owner.opponent()] = liberties(stones.minus(&roomy));
        board.components(joined, false, |group| {
            let liberties = board.neighbours(&group).and(&vacant);
            let cells =
                if liberties.count() == 1 { &mut capturing[owner.opponent()] } else { &mut breathing[owner] };
            *cells = cells.or(&liberties);
        });
    }
    ByPlayer::from_fn(|player| breathing[player].minus(&capturing[player]))
}

/// The board without the stones that have no liberty of their own, and that their groups do not need to stay joined.
#[inline]
fn without_buried<B: Bits>(mut board: Board<B>) -> Board<B> {
    let buried = board.occupied().minus(&board.neighbours(&board.vacant()));
    for owner in Player::BOTH {
        while !board.pieces(owner).and(&buried).is_empty() {
            let stones = board.pieces(owner).clone();
            // The cells that have one of the stones on each side.
            let [below, right, left, above] = Direction::ROOK.map(|way| board.shift(&stones, way));
            let (upright, across) = (above.or(&below), left.or(&right));
            let straight = above.and(&below).or(&left.and(&right));
            let mut spare = stones.and(&buried).minus(&straight).minus(&upright.and(&across));
            if spare.is_empty() {
                // One corner of a square of stones may go. Two might cut it.
                let corner = |(one, other): (&B, &B), way| one.and(other).and(&board.shift(one, way));
                let corners = corner((&below, &right), Direction::LEFT)
                    .or(&corner((&below, &left), Direction::RIGHT))
                    .or(&corner((&above, &right), Direction::LEFT))
                    .or(&corner((&above, &left), Direction::RIGHT));
                let Some(first) = corners.and(&stones).and(&buried).minus(&straight).lowest() else { break };
                spare = B::one(first);
            }
            board = board.restricted(&board.planes[0].minus(&spare));
        }
    }
    board
}

impl GridRules<3> for Rules {
    const NAME: &str = "NoGo";
    const LETTERS: &[Letter] = Letter::STONES;
    const SYMMETRY: Symmetry = Symmetry::Square;
    const VERB: &str = "place";
    const DEAD_ENDING: bool = true;

    #[inline]
    fn moves<B: Bits>(board: &Board<B>, player: Player) -> impl Iterator<Item = (Step, Board<B>)> {
        legal(board)[player].clone().cells().map(move |cell| board.placed(player, cell))
    }

    #[inline]
    fn mobility<B: Bits>(board: &Board<B>) -> ByPlayer<u32> {
        legal(board).map(|cells| cells.count() as u32)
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
    fn contracted<B: Bits>(board: Board<B>) -> Board<B> {
        let mut board = without_buried(board);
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

    #[inline]
    fn recoloured<B: Bits>(board: &Board<B>) -> Option<Board<B>> {
        Some(board.colours_exchanged())
    }
}

impl<B: Bits> Theory for Board<B> {
    const SMALL: usize = 2;

    /// A row has few parts, and its search meets them again and again.
    fn is_small(&self) -> bool {
        self.work() <= if self.planes[0].end() <= self.stride() { 6 } else { Self::SMALL }
    }

    fn work(&self) -> usize {
        self.vacant().count()
    }

    #[inline]
    fn outlook(&self) -> Outlook {
        self.appraisal().0
    }

    /// A cell that a player may not play on now is closed to them for good. One beside their stones is
    /// on its way to being theirs alone.
    #[inline]
    fn appraisal(&self) -> (Outlook, Option<ByPlayer<u32>>) {
        let moves = Rules::mobility(self);
        let most = moves.map(|count| count as i32);
        let near = |player| self.neighbours(self.pieces(player)).and(&self.vacant()).count() as i32;
        let lead = (most.left - most.right).saturating_mul(4) + near(Player::Left) - near(Player::Right);
        (Outlook::guess(lead.saturating_mul(Outlook::MOVE / 8)).between(-most.right, most.left), Some(moves))
    }
}
