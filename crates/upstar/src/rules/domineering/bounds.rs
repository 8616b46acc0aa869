//! Bounds on a Domineering position. Forbidding some of a player's moves can only hurt that player.
//!
//! The plain bound is the count of safe moves less the opponent's still-possible ones (Breuker,
//! Uiterwijk and van den Herik; Bullock). On a small board there is a much closer one: forbid Left to
//! cross the lines between some rows, so that the board falls into bands of one or two rows, and add
//! up their exact values. Their means and temperatures settle most positions, and the sum itself the close ones.

use super::bands::{Band, LONGEST, Worth};
use super::{Board, along, places};
use crate::board::{Bits, Bits64, transpose_bytes};
use crate::normal::{Floor, Outlook, Tiles};
use crate::{ByPlayer, Player};

/// The most rows or columns that are cut into bands.
pub(super) const LINES: usize = 40;

/// From this many short lines on, a board always has wide bands.
const LONG: usize = 12;

/// How many of that player's dominoes fit in `cells` at once, and the cells that they cover.
#[inline(always)]
fn packing<B: Bits>(board: &Board<B>, cells: &B, player: Player) -> (i64, B) {
    let (mut covered, mut open) = (B::default(), places(board, cells, player));
    loop {
        // Two rounds to a test, because the test is the branch that cannot be predicted.
        for _ in 0..2 {
            let firsts = open.minus(&board.shift(&open, along(player)));
            let dominoes = firsts.or(&board.shift(&firsts, along(player)));
            (covered, open) = (covered.or(&dominoes), open.minus(&dominoes));
        }
        if open.is_empty() {
            return (covered.count() as i64 / 2, covered);
        }
    }
}

/// How many dominoes that player has where the opponent cannot interfere, and the cells that they leave.
#[inline(always)]
pub(super) fn safe_moves<B: Bits>(board: &Board<B>, player: Player) -> (i64, B) {
    let empty = &board.planes[0];
    let (safe, reserved) =
        packing(board, &empty.minus(&board.beside(empty, along(player.opponent()))), player);
    (safe, empty.minus(&reserved))
}

/// A floor that counts moves alone.
#[inline]
pub(super) fn counted<B: Bits>(board: &Board<B>, player: Player) -> Floor {
    let (safe, rest) = safe_moves(board, player);
    Floor::moves(safe - packing(board, &rest, player.opponent()).0)
}

#[inline]
pub(super) fn outlook<B: Bits>(board: &Board<B>) -> Outlook {
    let side = |player: Player| {
        let (safe, rest) = safe_moves(board, player);
        let banded = with_lines(board, &rest, player, |lines| Floor::moves(safe) + lines.usual_cut().floor);
        let floor = banded.unwrap_or_else(|| counted(board, player));
        // Of two moves that are as good, the one that leaves safe moves, or more moves, is sooner proved to win.
        let moves = places(board, &board.planes[0], player).count() as i64;
        (floor, (floor.mean + (4 * safe + moves) * i64::from(Outlook::MOVE / 4)) / 2)
    };
    let (left, right) = (side(Player::Left), side(Player::Right));
    let guess = (left.1 - right.1).clamp(i32::MIN.into(), i32::MAX.into());
    Outlook::guess(guess as i32).above(ByPlayer { left: left.0, right: right.0 })
}

/// The values of the bands that give that player's floor.
#[inline]
pub(super) fn tiles<B: Bits>(board: &Board<B>, player: Player, tiles: &mut Tiles) -> bool {
    let rest = safe_moves(board, player).1;
    with_lines(board, &rest, player, |lines| lines.tiles(lines.usual_cut(), tiles)).is_some()
}

/// Calls `job` with the lines of `cells` that lie across that player's dominoes, unless they are too long or many.
#[inline(always)]
fn with_lines<B: Bits, T>(
    board: &Board<B>,
    cells: &B,
    player: Player,
    job: impl FnOnce(Lines<B>) -> T,
) -> Option<T> {
    let stride = board.stride();
    if B::CAPACITY == 64 && stride == 8 {
        let word = if player == Player::Left { cells.low_word() } else { transpose_bytes(cells.low_word()) };
        return Some(job(Lines {
            cells: B::from_word(word),
            length: 8,
            count: 8 - word.leading_zeros() as usize / 8,
        }));
    }
    let rows = (cells.end() as u32).div_ceil(board.stride).max(1) as usize;
    let [count, length] = if player == Player::Left { [rows, stride] } else { [stride, rows] };
    (length <= LONGEST && count <= LINES && count * length <= B::CAPACITY).then(|| {
        let cells = if player == Player::Left { cells.clone() } else { transposed(cells, rows, stride) };
        job(Lines { cells, length, count })
    })
}

/// The columns of so many rows, as rows.
#[inline]
pub(super) fn transposed<B: Bits>(cells: &B, rows: usize, columns: usize) -> B {
    let mut image = B::default();
    for (top, left) in
        (0..rows).step_by(8).flat_map(|top| (0..columns).step_by(8).map(move |left| (top, left)))
    {
        let width = (columns - left).min(8);
        let part = |row: usize| cells.shr(row * columns + left).low_word() & ((1 << width) - 1);
        let square = (top..rows.min(top + 8)).fold(0, |word, row| word | part(row) << (8 * (row - top)));
        for (column, byte) in (left..left + width).zip(transpose_bytes(square).to_le_bytes()) {
            image = image.or(&B::from_word(byte.into()).shl(column * rows + top));
        }
    }
    image
}

/// Rows that are short enough for bands.
pub(super) struct Lines<B> {
    pub cells: B,
    pub length: usize,
    pub count: usize,
}

/// A way to cut lines into bands.
#[derive(Clone, Copy, Default)]
pub(super) struct Cut {
    pub floor: Floor,
    /// Bit i says that lines i and i + 1 are in one band.
    pairs: u64,
}

impl<B: Bits> Lines<B> {
    /// The cut for a search that keeps no count of its time. That of a long board is long enough to pay for wider bands.
    #[inline(always)]
    fn usual_cut(&self) -> Cut {
        if self.length <= 4 && self.count >= LONG { self.best_wide_cut::<4>() } else { self.best_cut() }
    }

    /// The best cut into bands of one line or two. Its heat is that of the hottest two lines, whether or not they are a band.
    #[inline(always)]
    pub(super) fn best_cut(&self) -> Cut {
        self.cut_by(Worth::known(self.length, 2)).unwrap_or_else(|| self.first_cut())
    }

    #[cold]
    fn first_cut(&self) -> Cut {
        self.cut_by(|cells| Some(Band::of(cells, self.length, 2).worth())).expect("each band is measured")
    }

    #[inline(always)]
    fn cut_by(&self, worth: impl Fn(u64) -> Option<Worth>) -> Option<Cut> {
        // A cut is its gain above its pairs, so that one comparison chooses both.
        let (mut before, mut best, mut pair, mut sum, mut hottest) = (0, 0, 1, 0u32, 0);
        let mut cells = self.cells.clone();
        while pair != 1 << self.count {
            let worth = worth(cells.low_word())?;
            (before, best) = (best, u64::max(best, before + ((worth.gain().mean as u64) << LINES) + pair));
            (sum, hottest) = (sum.wrapping_add(worth.0), hottest.max(worth.0));
            (cells, pair) = (cells.shr(self.length % 16), pair << 1);
        }
        let gain = Floor { mean: (best >> LINES) as i64, ..Worth(hottest).gain() };
        let floor = gain + Floor::moves(-Worth(sum).upper_moves(self.count));
        Some(Cut { floor, pairs: best & ((pair - 1) >> 1) })
    }

    /// The best cut into bands of up to `ROWS` lines.
    #[inline(never)]
    pub(super) fn best_wide_cut<const ROWS: usize>(&self) -> Cut {
        // The best cuts of the lines before each of the next few, each as its gain above its pairs.
        let (mut best, mut sum, mut cells) = ([0i64; ROWS], 0u32, self.cells.clone());
        for line in 0..self.count {
            let (word, before) = (cells.low_word(), best[0]);
            sum = sum.wrapping_add(Band::of(word, self.length, 2).worth().0);
            best = std::array::from_fn(|extra| {
                let gain =
                    if extra == 0 { 0 } else { Band::of(word, self.length, extra + 1).worth().gain().mean };
                // Of two cuts that gain as much, the one with narrower bands is quicker to play.
                let band =
                    ((gain - extra as i64) << LINES) + (((1 << extra) - 1) << line & ((1 << LINES) - 1));
                best.get(extra + 1).map_or(before + band, |&other| other.max(before + band))
            });
            cells = cells.shr(self.length % 16);
        }
        let pairs = best.into_iter().fold(0, i64::max) as u64 & ((1 << (self.count - 1)) - 1);
        let mut floor = Floor::moves(-Worth(sum).upper_moves(self.count));
        self.each_band(pairs, |band| floor = floor + band.worth().gain());
        Cut { floor, pairs }
    }

    /// Calls `each` with the bands of more than one line. One line is a number.
    #[inline(always)]
    fn each_band(&self, pairs: u64, mut each: impl FnMut(Band)) {
        for upper in Bits64::from_word(pairs & !(pairs << 1)).cells() {
            let rows = 1 + (pairs >> upper).trailing_ones() as usize;
            each(Band::of(self.cells.shr(upper * self.length).low_word(), self.length, rows));
        }
    }

    /// Adds the values of the bands.
    #[inline(always)]
    pub(super) fn tiles(&self, cut: Cut, tiles: &mut Tiles) {
        self.each_band(cut.pairs, |band| tiles.push(band.value()));
    }
}
