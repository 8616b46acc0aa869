//! Bitboards: the positions that the search of a grid game works on.

use std::hash::{Hash, Hasher};
use std::ops::ControlFlow;

use super::{Bits, Letter, Symmetry};
use crate::search::{Patterns, mix};
use crate::{ByPlayer, Part, Player};

/// The rules of a game on a grid with `N` planes. Plane 0 holds every cell that is still in play, and
/// the others say what stands on them.
pub(crate) trait GridRules<const N: usize>:
    Copy + Default + Ord + Hash + Send + Sync + 'static
{
    const NAME: &str;
    /// How cells are written.
    const LETTERS: &[Letter];
    const SYMMETRY: Symmetry;
    /// The word that a move's name starts with.
    const VERB: &str = "move";
    /// Whether a move names the two cells of a domino, which may be given in either order.
    const PLACES_DOMINO: bool = false;
    const IMPARTIAL: bool = false;
    /// Whether a player who has no move never has one again.
    const DEAD_ENDING: bool = false;
    /// Whether both players always run out of moves at once.
    const DICOT: bool = false;
    /// Whether a move can pass between cells that touch only at a corner.
    const DIAGONAL: bool = false;
    /// Whether the search for the winner should leave a part where it lies. Otherwise it is pushed into the corner.
    const STAYS: bool = true;

    fn moves<B: Bits>(
        region: &Region<Self, B, N>,
        player: Player,
    ) -> impl Iterator<Item = (Step, Region<Self, B, N>)>;

    /// The boards after those moves, for a ruleset that has a quicker way to them.
    #[inline]
    fn each_move<B: Bits>(
        region: &Region<Self, B, N>,
        player: Player,
        mut each: impl FnMut(Region<Self, B, N>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        Self::moves(region, player).try_for_each(|(_, after)| each(after))
    }

    /// About how many moves each player has. Only a player with no move gets 0.
    #[inline]
    fn mobility<B: Bits>(region: &Region<Self, B, N>) -> ByPlayer<u32> {
        ByPlayer::from_fn(|player| Self::moves(region, player).count() as u32)
    }

    /// Calls `part` with each independent part. One in which nobody can ever move may be left out.
    fn parts<B: Bits>(region: Region<Self, B, N>, mut part: impl FnMut(Region<Self, B, N>)) {
        region.components(region.planes[0].clone(), Self::DIAGONAL, |cells| part(region.restricted(&cells)));
    }

    /// A simpler part with the very same game tree. Only the search sees it, so its cells may move.
    #[inline]
    fn contracted<B: Bits>(part: Region<Self, B, N>) -> Region<Self, B, N> {
        part
    }

    /// One representative for a part and all its images.
    #[inline(always)]
    fn canonical<B: Bits>(part: Region<Self, B, N>) -> Part<Region<Self, B, N>> {
        part.canonical()
    }

    #[inline]
    fn is_impartial(self) -> bool {
        Self::IMPARTIAL
    }

    /// The position with the colours exchanged, if that is its negative.
    fn recoloured<B: Bits>(_region: &Region<Self, B, N>) -> Option<Region<Self, B, N>> {
        None
    }

    /// Its word in a checkpoint.
    fn name(self) -> &'static str {
        Self::NAME
    }

    /// The arguments that the expression has after the board.
    fn parameters(self) -> Vec<String> {
        Vec::new()
    }

    /// The ruleset's parameters in 16 bits, if they fit. They still do after any move.
    #[inline]
    fn packed(self) -> Option<u16> {
        Some(0)
    }

    #[inline]
    fn unpacked(_parameters: u16) -> Self {
        Self::default()
    }
}

/// The cells of a move, in the order in which its name lists them, and any last word of the name.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub cells: [usize; 3],
    pub len: usize,
    pub how: &'static str,
}

impl Step {
    #[inline]
    pub(crate) fn new<const K: usize>(cells: [usize; K]) -> Step {
        Step { cells: std::array::from_fn(|index| cells[index.min(K - 1)]), len: K, how: "" }
    }
}

/// Rows down and columns to the right, each -1, 0 or 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Direction(pub isize, pub isize);

impl Direction {
    pub(crate) const UP: Direction = Direction(-1, 0);
    pub(crate) const DOWN: Direction = Direction(1, 0);
    pub(crate) const LEFT: Direction = Direction(0, -1);
    pub(crate) const RIGHT: Direction = Direction(0, 1);
    pub(crate) const ROOK: [Direction; 4] = [Self::UP, Self::LEFT, Self::RIGHT, Self::DOWN];

    #[inline]
    pub(crate) fn opposite(self) -> Direction {
        Direction(-self.0, -self.1)
    }
}

/// Cells run row by row from the top left, `stride` to a row.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Region<R, B, const N: usize> {
    pub planes: [B; N],
    pub stride: u32,
    pub rules: R,
}

/// The planes nearly always tell two regions of one game apart.
impl<R: Hash, B: Hash, const N: usize> Hash for Region<R, B, N> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.planes.iter().for_each(|plane| plane.hash(state));
        self.rules.hash(state);
    }
}

impl<R: GridRules<N>, B: Bits, const N: usize> Region<R, B, N> {
    /// Whether a component, once it is turned to lie across, has at most two rows.
    #[inline]
    pub(crate) fn is_thin(&self) -> bool {
        self.planes[0].end() <= 2 * self.stride()
    }

    #[inline]
    pub(crate) fn stride(&self) -> usize {
        self.stride as usize
    }

    #[inline]
    pub(crate) fn with(&self, planes: [B; N]) -> Self {
        Region { planes, stride: self.stride, rules: self.rules }
    }

    #[inline]
    pub(crate) fn restricted(&self, cells: &B) -> Self {
        self.with(self.planes.each_ref().map(|plane| plane.and(cells)))
    }

    /// The cell one step from `cell`, which must be on the board.
    #[inline]
    pub(crate) fn next(&self, cell: usize, Direction(down, right): Direction) -> usize {
        cell.wrapping_add_signed(down * self.stride() as isize + right)
    }

    /// Every cell moved one step. Some may land outside the board, so intersect the result with a plane.
    #[inline(always)]
    pub(crate) fn shift(&self, cells: &B, Direction(down, right): Direction) -> B {
        let edge = || B::column(self.stride(), cells.end());
        let across = match right {
            1 => cells.shl(1).minus(&edge()),
            -1 => cells.minus(&edge()).shr(1),
            _ => cells.clone(),
        };
        match down {
            1 => across.shl(self.stride()),
            -1 => across.shr(self.stride()),
            _ => across,
        }
    }

    /// The cells one step from `cells` in a direction or against it.
    #[inline(always)]
    pub(crate) fn beside(&self, cells: &B, direction: Direction) -> B {
        self.shift(cells, direction).or(&self.shift(cells, direction.opposite()))
    }

    /// The cells that share an edge with one of `cells`.
    #[inline(always)]
    pub(crate) fn neighbours(&self, cells: &B) -> B {
        self.beside(cells, Direction::RIGHT).or(&self.beside(cells, Direction::DOWN))
    }

    /// The cells in play that share an edge with three others or more.
    #[inline(always)]
    pub(crate) fn forks(&self) -> B {
        let cells = &self.planes[0];
        let [up, left, right, down] = Direction::ROOK.map(|way| self.shift(cells, way));
        up.and(&down).and(&left.or(&right)).or(&left.and(&right).and(&up.or(&down))).and(cells)
    }

    /// `cells` and those that touch them, at a corner too if `diagonal`.
    #[inline(always)]
    pub(crate) fn grown(&self, cells: &B, diagonal: bool) -> B {
        let across = cells.or(&self.beside(cells, Direction::RIGHT));
        across.or(&self.beside(if diagonal { &across } else { cells }, Direction::DOWN))
    }

    /// The cells of `within` that are joined to `seed`.
    #[inline]
    pub(crate) fn flood(&self, mut seed: B, within: &B, diagonal: bool) -> B {
        loop {
            // Two steps to a test, because the test is the branch that cannot be predicted.
            let once = self.grown(&seed, diagonal).and(within);
            let mut next = self.grown(&once, diagonal).and(within);
            if (next == once) | (next == *within) {
                return next;
            }
            if B::CAPACITY > 128 {
                next = self.slid(self.slid(next, within, Direction::RIGHT), within, Direction::DOWN);
            }
            seed = next;
        }
    }

    /// With the cells of `within` that a straight line of such cells joins to one of `cells`, going that way.
    #[inline(always)]
    pub(crate) fn slid(&self, cells: B, within: &B, direction: Direction) -> B {
        let distance = direction.0 * self.stride() as isize + direction.1;
        cells.run_through(self.shift(within, direction).and(within), distance)
    }

    #[inline]
    pub(crate) fn components(&self, mut cells: B, diagonal: bool, mut component: impl FnMut(B)) {
        let is_ribbon = !diagonal && self.is_ribbon();
        while let Some(first) = cells.lowest() {
            let found = if is_ribbon {
                self.first_columns(&cells)
            } else {
                self.flood(B::one(first), &cells, diagonal)
            };
            cells = cells.minus(&found);
            component(found);
        }
    }

    /// Whether it is at most two rows of one word, too long to be flooded or turned cell by cell.
    #[inline(always)]
    pub(crate) fn is_ribbon(&self) -> bool {
        B::CAPACITY == 64 && (9..=32).contains(&self.stride) && self.is_thin()
    }

    /// Some cells of a ribbon as its upper row and its lower.
    #[inline(always)]
    pub(crate) fn rows_of(&self, cells: &B) -> [u64; 2] {
        [cells.and(&B::first(self.stride())), cells.shr(self.stride())].map(|row| row.low_word())
    }

    /// The cells of a ribbon that lie in these columns.
    #[inline(always)]
    pub(crate) fn in_columns(&self, cells: &B, columns: u64) -> B {
        cells.and(&B::from_word(columns | columns << self.stride))
    }

    /// The leftmost component of some cells of a ribbon.
    #[inline(always)]
    fn first_columns(&self, cells: &B) -> B {
        let [upper, lower] = self.rows_of(cells);
        let (joined, first) =
            (upper & upper >> 1 | lower & lower >> 1, 1 << (upper | lower).trailing_zeros());
        // The carry runs as far as the columns are joined.
        self.in_columns(cells, (joined + first) ^ joined)
    }

    /// The patterns of a move: how many cells of each kind lie around those that it changes, which cells those are, and
    /// where on the board it is.
    #[inline(always)]
    pub(crate) fn patterns(&self, player: Player, after: &Self) -> Patterns {
        if B::CAPACITY > 128 {
            return Patterns::default();
        }
        let changes: [B; N] = std::array::from_fn(|plane| self.planes[plane].xor(&after.planes[plane]));
        let changed = changes.iter().fold(B::default(), |all, plane| all.or(plane));
        let (near, window) = (self.grown(&changed, R::DIAGONAL), self.grown(&changed, true));
        let corner = window.lowest().unwrap_or(0);
        let mut hashes = [1, 2, 3].map(|kind| mix(kind, player as u64));
        for (plane, change) in self.planes.iter().zip(&changes) {
            let counts = plane.and(&near).count() << 8 | change.count();
            let shape =
                plane.and(&window).shr(corner).low_word() ^ change.shr(corner).low_word().rotate_left(32);
            let place = change.low_word() ^ change.shr(64).low_word().rotate_left(32);
            hashes = [mix(hashes[0], counts as u64), mix(hashes[1], shape), mix(hashes[2], place)];
        }
        let cut_off = if self.is_thin() { self.shorter_side(changed.lowest().unwrap_or(0)) } else { 0 };
        Patterns { cut_off: cut_off as u16, ..Patterns::new(hashes) }
    }

    /// How many cells of a thin board lie before the column of this one, or after it if those are fewer.
    #[inline(always)]
    fn shorter_side(&self, cell: usize) -> usize {
        let before = B::first(if cell < self.stride() { cell } else { cell - self.stride() });
        let count = self.planes[0].and(&before.or(&before.shl(self.stride()))).count();
        count.min(self.planes[0].count() - count)
    }

    /// The cells that its rows take up.
    pub(crate) fn extent(&self) -> usize {
        self.planes[0].end().next_multiple_of(self.stride()).max(self.stride())
    }

    pub(crate) fn narrowed<C: Bits>(&self) -> Region<R, C, N> {
        let narrow =
            |plane: &B| C::from_word(plane.low_word()).or(&C::from_word(plane.shr(64).low_word()).shl(64));
        Region { planes: self.planes.each_ref().map(narrow), stride: self.stride, rules: self.rules }
    }
}
