//! Domineering. Left places a domino on two empty cells vertically, and Right horizontally.

mod bands;
mod bounds;
mod bridges;
mod frame;
mod open;

use super::grid::grid_ruleset;
use crate::board::{Bits, Direction, GridRules, Letter, Region, Step, Symmetry};
use crate::game::{Grid, Look, Parameter, Ruleset, Style, Written};
use crate::normal::{Effort, Fuel, Method, Theory, Tiles, Values};
use crate::search::Weights;
use crate::{ByPlayer, Game, Outlook, Player, Result};

pub(crate) static DOMINEERING: Ruleset = Ruleset {
    about: "Place a domino on two empty cells, Left vertically and Right horizontally. A grid lists its rows \
        from the top, parted by | or line breaks; . is empty and # is blocked.",
    example: r#"Domineering("...|.##")"#,
    signatures: Parameter::SIZES_OR_GRID,
    build: |arguments| arguments.board(Domineering::new).map(Written::form),
    look: Look { style: Style::Dominoes, start: Some("Domineering(3, 3)"), ..Look::of::<Rules, 1>() },
    ..Ruleset::on_grid::<Rules, 1>()
};

grid_ruleset! {
    /// A board of empty cells `.` and blocked ones `#`.
    Domineering, Rules, 1, DOMINEERING
}

impl Domineering {
    /// An empty board, unless it has more than 2^24 cells.
    pub fn new(rows: usize, columns: usize) -> Result<Domineering> {
        Grid::empty(rows, columns).map(Domineering)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Rules;

type Board<B> = Region<Rules, B, 1>;

/// From the first cell of that player's domino to the second.
pub(super) fn along(player: Player) -> Direction {
    if player == Player::Left { Direction::DOWN } else { Direction::RIGHT }
}

/// The first cell of each domino that fits in `cells`.
#[inline]
pub(super) fn places<R: GridRules<1>, B: Bits>(board: &Region<R, B, 1>, cells: &B, player: Player) -> B {
    board.shift(cells, along(player).opposite()).and(cells)
}

/// The dominoes of a player that are worth trying. Of two that overlap, one is dominated if it alone uses up a cell
/// that the opponent cannot have, while it alone leaves a cell that the mover cannot use.
#[inline(always)]
fn undominated<B: Bits>(board: &Board<B>, player: Player) -> B {
    let (empty, onward, back) = (&board.planes[0], along(player), along(player).opposite());
    let (all, private) =
        (places(board, empty, player), empty.minus(&board.beside(empty, along(player.opponent()))));
    let (lowest, highest) = (all.minus(&board.shift(&all, back)), all.minus(&board.shift(&all, onward)));
    let kept = all.minus(&private.and(&board.shift(&lowest, back)));
    kept.minus(&board.shift(&private, back).and(&board.shift(&highest.and(&kept), onward)))
}

#[inline]
pub(super) fn place<R: GridRules<1>, B: Bits>(
    board: &Region<R, B, 1>,
    first: usize,
    player: Player,
) -> (Step, Region<R, B, 1>) {
    let second = board.next(first, along(player));
    (Step::new([first, second]), board.with([board.planes[0].xor(&B::one(first).or(&B::one(second)))]))
}

/// The groups of empty cells that have room for a domino.
#[inline]
pub(super) fn open_parts<R: GridRules<1>, B: Bits>(
    board: Region<R, B, 1>,
    mut part: impl FnMut(Region<R, B, 1>),
) {
    let empty = &board.planes[0];
    board.components(empty.and(&board.neighbours(empty)), false, |cells| part(board.with([cells])));
}

/// The searches of an open board take about twice as long for each square of four empty cells. A winding
/// one has few of those, and few positions.
pub(super) fn effort<R: GridRules<1>, B: Bits>(board: &Region<R, B, 1>) -> Effort {
    let cells = board.planes[0].count();
    let squares = places(board, &places(board, &board.planes[0], Player::Left), Player::Right).count();
    if cells <= 4 * squares { Effort::exponential(squares.max(cells / 2)) } else { Effort::of_options(cells) }
}

impl GridRules<1> for Rules {
    const NAME: &str = "Domineering";
    const LETTERS: &[Letter] = Letter::FILLED;
    const SYMMETRY: Symmetry = Symmetry::Crosswise;
    const VERB: &str = "place";
    const PLACES_DOMINO: bool = true;
    const DEAD_ENDING: bool = true;
    /// Its bounds are closer on a board that is cropped.
    const STAYS: bool = false;

    fn moves<B: Bits>(board: &Board<B>, player: Player) -> impl Iterator<Item = (Step, Board<B>)> {
        places(board, &board.planes[0], player).cells().map(move |first| place(board, first, player))
    }

    #[inline]
    fn mobility<B: Bits>(board: &Board<B>) -> ByPlayer<u32> {
        ByPlayer::from_fn(|player| places(board, &board.planes[0], player).count() as u32)
    }

    fn parts<B: Bits>(board: Board<B>, part: impl FnMut(Board<B>)) {
        open_parts(board, part);
    }
}

impl<B: Bits> Theory for Board<B> {
    const METHOD: Method = Method::Own;
    const SMALL: usize = 14;
    /// Its outlook counts the moves already, and is better than any order that is learned.
    const WEIGHTS: Weights = Weights { measures: [1.0, 0.0, 0.0, 0.0], rate: 0.0 };

    #[inline]
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        undominated(self, player).cells().map(move |first| place(self, first, player).1)
    }

    /// A single row is Right's alone.
    fn shortcut(&self) -> Option<Game> {
        let empty = &self.planes[0];
        (empty.end() <= self.stride()).then(|| -Game::from((empty.count() / 2) as i32))
    }

    fn reduce(&self, values: &mut dyn Values<Self>) -> Option<Game> {
        let cells = self.planes[0].count();
        let split = (cells > Self::SMALL).then(|| bridges::split_value(self, values)).flatten();
        split.or_else(|| {
            (cells > bridges::WORTH_A_CEILING && self.is_thin()).then(|| bridges::thin_value(self, values))
        })
    }

    /// On a thin board the solver's bounds are poor, and those of `thin_value` are good.
    fn is_large(&self) -> bool {
        self.planes[0].count() > Self::SMALL && !self.is_thin()
    }

    #[inline]
    fn outlook(&self) -> Outlook {
        bounds::outlook(self)
    }

    #[inline]
    fn appraisal(&self) -> (Outlook, Option<ByPlayer<u32>>) {
        (self.outlook(), None)
    }

    #[inline]
    fn has_tiles(&self) -> bool {
        true
    }

    #[inline]
    fn tiles(&self, player: Player, tiles: &mut Tiles) -> bool {
        bounds::tiles(self, player, tiles)
    }

    #[inline]
    fn wins_beside(&self, player: Player, rest: Game) -> Option<bool> {
        open::wins_beside(self, player, rest)
    }

    fn effort(&self, _: &mut Fuel) -> Effort {
        if self.shortcut().is_some() { Effort::Once(0) } else { effort(self) }
    }
}
