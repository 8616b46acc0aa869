//! Bounds on a Domineering position. Forbidding some of a player's moves can only hurt that player.
//!
//! The plain bound is the count of safe moves less the opponent's still-possible ones (Breuker,
//! Uiterwijk and van den Herik; Bullock). On a small board there is a much closer one: forbid Left to
//! cross the lines between some rows, so that the board falls into bands of one or two rows, and add
//! up their exact values.

use std::cell::Cell;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use super::{Board, Rules, along, places};
use crate::board::{Bits, Bits64, Region};
use crate::budget::cache::Shedder;
use crate::normal::grid::Widths;
use crate::normal::{Floor, Outlook, Theory};
use crate::platform::memory;
use crate::theory::Thermometer;
use crate::{ByPlayer, Player};

/// The longest band.
const BAND: usize = 11;
/// The most rows or columns that are cut into bands.
const LINES: usize = 64;

/// How many of that player's dominoes fit in `cells` at once, and the cells that they cover.
#[inline]
fn packing<B: Bits>(board: &Board<B>, cells: &B, player: Player) -> (i64, B) {
    let (mut covered, mut open) = (B::default(), places(board, cells, player));
    while !open.is_empty() {
        let firsts = open.minus(&board.shift(&open, along(player)));
        let seconds = board.shift(&firsts, along(player));
        covered = covered.or(&firsts).or(&seconds);
        open = open.minus(&firsts).minus(&seconds);
    }
    (covered.count() as i64 / 2, covered)
}

#[inline]
pub(super) fn outlook<B: Bits>(board: &Board<B>) -> Outlook {
    let empty = &board.planes[0];
    let floors = ByPlayer::from_fn(|player| {
        let private = empty.minus(&board.beside(empty, along(player.opponent())));
        let (safe, reserved) = packing(board, &private, player);
        let rest = empty.minus(&reserved);
        Floor::moves(safe)
            + in_bands(board, &rest, player)
                .unwrap_or_else(|| Floor::moves(-packing(board, &rest, player.opponent()).0))
    });
    Outlook::guess(((floors.left.mean - floors.right.mean) / 2) as i32).above(floors)
}

/// The best way to cut the board into bands across that player's dominoes.
#[inline]
fn in_bands<B: Bits>(board: &Board<B>, cells: &B, player: Player) -> Option<Floor> {
    let stride = board.stride();
    let (length, count) = if player == Player::Left { (stride, LINES * stride) } else { (0, BAND * stride) };
    if length > BAND || stride > LINES || cells.end() > count {
        return None;
    }
    let mut lines = [0u16; LINES];
    let count = if player == Player::Left {
        let rows = cells.end().div_ceil(stride);
        (0..rows)
            .for_each(|row| lines[row] = cells.shr(row * stride).low_word() as u16 & ((1 << stride) - 1));
        rows
    } else if B::CAPACITY == 64 && stride == 8 {
        let columns = crate::board::transpose_bytes(cells.low_word()).to_le_bytes();
        (0..8).for_each(|column| lines[column] = columns[column].into());
        8
    } else {
        cells.clone().cells().for_each(|cell| lines[cell % stride] |= 1 << (cell / stride));
        stride
    };
    let (mut before, mut best, mut above) = (Floor::default(), Floor::default(), 0);
    for line in lines[..count].iter().map(|&line| usize::from(line)) {
        let (apart, together) = (best + band(line, 0), before + band(above, line));
        (before, best, above) = (best, if together.mean > apart.mean { together } else { apart }, line);
    }
    Some(best)
}

/// Each is worked out when it is first needed. The system backs only the pages that are touched.
static BANDS: [AtomicU32; 1 << (2 * BAND)] = [const { AtomicU32::new(0) }; 1 << (2 * BAND)];

thread_local!(static THERMOMETER: Cell<Thermometer> = Cell::default());

/// The mean and temperature of two rows.
#[inline]
fn band(upper: usize, lower: usize) -> Floor {
    // Bands of up to eight cells lie together.
    let index = (upper & 0xff) | (lower & 0xff) << 8 | (upper >> 8) << 16 | (lower >> 8) << (8 + BAND);
    let packed = match BANDS[index].load(Relaxed) {
        0 => {
            let packed = evaluate(upper, lower);
            BANDS[index].store(packed, Relaxed);
            packed
        }
        packed => packed,
    };
    Floor { mean: (packed as i32 >> 16).into(), heat: i64::from(packed as u16 >> 1) }
}

#[cold]
fn evaluate(upper: usize, lower: usize) -> u32 {
    static SHEDDER: Shedder = Shedder::new(|| {
        memory::discard(&BANDS);
        THERMOMETER.take();
    });
    SHEDDER.enlist();
    let planes = [Bits64::from_word((upper | lower << BAND) as u64)];
    let value = Rules::key(Region { planes, stride: BAND as u32, rules: Rules }).value();
    let mut thermometer = THERMOMETER.take();
    let floor = Floor::of(value, &mut thermometer).expect("a band is small");
    THERMOMETER.set(thermometer);
    (floor.mean as u32) << 16 | (floor.heat as u32) << 1 | 1
}
