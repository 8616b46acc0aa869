//! How a game compares with some fixed infinitesimals. That does for infinitesimals what sections do for the rest.
//!
//! The landmarks are the first nimbers and the first multiples of up, with and without a star. Their options are
//! landmarks too, so a game's marks come from those of its options with no comparison.

use super::{Game, Leaf};
use crate::number::Natural;
use crate::platform::processor::count_ones;

/// The landmarks that are at most a game. Bit 2k is the kth, and the next bit is its negative.
#[derive(Clone, Copy)]
pub(super) struct Marks(u32);

/// The ups and the nimber of the landmark with this bit: 0, \*, \*2, ↑, ↑\*, ⇑ and so on.
const fn landmark(bit: usize) -> (i32, u8) {
    let k = bit as i32 / 2;
    let (ups, nimber) = if k < 3 { (0, k) } else { ((k - 1) / 2, (k - 1) % 2) };
    (if bit.is_multiple_of(2) { ups } else { -ups }, nimber as u8)
}

/// For each landmark, its Left options.
const LEFTS: [u32; 32] = {
    let (mut lefts, mut pair) = ([0; 32], 0);
    while pair < 32 * 32 {
        let ((ups, nimber), (to_ups, to_nimber)) = (landmark(pair / 32), landmark(pair % 32));
        let is_option = match (ups, nimber) {
            (0, _) => to_ups == 0 && to_nimber < nimber,
            (1, 1) => to_ups == 0 && to_nimber < 2,
            (1.., _) => to_ups == 0 && to_nimber == 0,
            _ => to_ups == ups + 1 && to_nimber == nimber ^ 1,
        };
        lefts[pair / 32] |= (is_option as u32) << (pair % 32);
        pair += 1;
    }
    lefts
};

/// The negatives of a set of landmarks.
#[inline]
fn negatives(set: u32) -> u32 {
    (set & 0x5555_5555) << 1 | set >> 1 & 0x5555_5555
}

impl Marks {
    /// The marks of so many ups and a nimber, and of its negative.
    pub(super) const fn of_ups(ups: i32, nimber: u8) -> [Marks; 2] {
        let (mut below, mut above, mut bit) = (0, 0, 0);
        while bit < 32 {
            let (other_ups, other) = landmark(bit);
            // The fewest ups that make the difference of the nimbers at least 0.
            let needed = if nimber == other { 0 } else { 1 + (nimber ^ other == 1) as i32 };
            below |= ((ups - other_ups >= needed) as u32) << bit;
            above |= ((-ups - other_ups >= needed) as u32) << bit;
            bit += 1;
        }
        [Marks(below), Marks(above)]
    }

    /// The marks of a leaf whose first term is not negative, and of its negative.
    pub(super) fn of_leaf(leaf: &Leaf) -> [Marks; 2] {
        match u8::try_from(&leaf.ups) {
            Ok(ups) if leaf.number.sign().is_eq() => {
                let nimber = u8::try_from((&leaf.nimber).min(&Natural::from(u8::MAX)));
                Marks::of_ups(ups.into(), nimber.expect("it fits"))
            }
            _ => [Marks(!0), Marks(0)],
        }
    }

    /// The marks of G and -G, from Left's options of each. T <= G unless some G^R <= T or some T^L >= G.
    pub(super) fn of_options(sides: [&[Game]; 2]) -> [Marks; 2] {
        let reached = sides.map(|side| side.iter().fold(0, |all, option| all | option.marks()[0].0));
        let mut marks = [!negatives(reached[1]), !negatives(reached[0])];
        if marks[0] != 0 && marks[1] != 0 {
            // A landmark's options come before it.
            for (bit, lefts) in LEFTS.into_iter().enumerate() {
                let refuted = |other: u32| u32::from(other & negatives(lefts) != 0) << bit;
                marks = [marks[0] & !refuted(marks[1]), marks[1] & !refuted(marks[0])];
            }
        }
        marks.map(Marks)
    }

    /// Whether G <= H, if a landmark tells them apart or lies between them.
    #[inline]
    pub(super) fn settle([g, minus_g]: [Marks; 2], [h, minus_h]: [Marks; 2]) -> Option<bool> {
        if g.0 & !h.0 | minus_h.0 & !minus_g.0 != 0 {
            return Some(false);
        }
        (negatives(minus_g.0) & h.0 != 0).then_some(true)
    }

    /// It never falls as the game grows.
    #[inline]
    pub(super) fn rank([own, negative]: [Marks; 2]) -> i32 {
        count_ones(u64::from(own.0) << 32 | u64::from(!negative.0)) as i32
    }
}
