//! One representative for all the placements, reflections and colourings of a region.
//!
//! A region is pushed into the top left corner, laid with its long side across, and given a stride of
//! its width or 8, whichever is more. Of its images the least is kept.

use std::hint::select_unpredictable;

use super::{Bits, GridRules, Region};
use crate::{Part, Player};

/// Which reflections leave a game as it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Symmetry {
    /// All eight of the square.
    Square,
    /// The four symmetries that keep rows as rows. The other four give the negative.
    Crosswise,
    /// One row, which may be reversed.
    Strip,
    /// One row, whose reverse is the negative once its colours are exchanged.
    Opposed,
    /// One row, which stays as it is.
    Directed,
    /// A grid that stays as it is.
    Fixed,
}

impl Symmetry {
    pub(crate) const fn is_strip(self) -> bool {
        matches!(self, Symmetry::Strip | Symmetry::Opposed | Symmetry::Directed)
    }
}

/// One of the eight symmetries of the square: perhaps a transposition, and then one of a frame's four images.
#[derive(Clone, Copy)]
pub(crate) struct Isometry(usize);

impl Isometry {
    /// The first does nothing, and the first four keep rows as rows.
    pub(crate) const ALL: [Isometry; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    pub(crate) fn transposes(self) -> bool {
        self.0 >= 4
    }

    /// Whether it reverses what were the rows, and what were the columns.
    pub(crate) fn flips(self) -> [bool; 2] {
        let (down, across) = ([1, 2].contains(&(self.0 % 4)), self.0 % 4 >= 2);
        if self.transposes() { [across, down] } else { [down, across] }
    }

    /// The image of so many rows down and columns to the right.
    pub(crate) fn of(self, way: [isize; 2]) -> [isize; 2] {
        let [down, right] = [0, 1].map(|axis| if self.flips()[axis] { -way[axis] } else { way[axis] });
        if self.transposes() { [right, down] } else { [down, right] }
    }
}

/// The transpose of an 8x8 board whose rows are the bytes of a word.
#[inline(always)]
pub(crate) fn transpose_bytes(word: u64) -> u64 {
    // Exchange the corners of each 2x2 block of cells, then of 2x2 blocks, then of 4x4 blocks.
    let swap = |word: u64, (shift, mask): (u32, u64)| {
        let moved = (word ^ word >> shift) & mask;
        word ^ moved ^ moved << shift
    };
    [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0xf0f0_f0f0)].into_iter().fold(word, swap)
}

/// Its mirror image.
#[inline(always)]
fn mirror_bytes(word: u64) -> u64 {
    word.swap_bytes().reverse_bits()
}

/// Whether one signed image of a region is less than another, with no branch on the planes.
#[inline(always)]
fn precedes<R: GridRules<N>, B: Bits, const N: usize>(
    (a, a_sign): &(Region<R, B, N>, Player),
    (b, b_sign): &(Region<R, B, N>, Player),
) -> bool {
    let planes = a.planes.iter().zip(&b.planes).rev();
    planes.fold((a.rules, a_sign) < (b.rules, b_sign), |later, (a, b)| (a < b) | (a == b) & later)
}

/// The bounding box of a region that is in the corner.
#[derive(Clone, Copy)]
struct Frame {
    rows: usize,
    columns: usize,
    stride: usize,
}

impl Frame {
    /// Whether the rows are the bytes of one word.
    #[inline]
    fn is_bytes<B: Bits>(self) -> bool {
        B::CAPACITY == 64 && self.stride == 8
    }

    #[inline]
    fn restrided<B: Bits>(self, plane: &B, stride: usize, row_of: impl Fn(usize) -> usize) -> B {
        if B::CAPACITY > 128 && self.rows > 8 {
            return plane.remap(|cell| row_of(cell / self.stride) * stride + cell % self.stride);
        }
        let mask = B::first(self.columns);
        (0..self.rows).fold(B::default(), |image, row| {
            image.or(&plane.shr(row * self.stride).and(&mask).shl(row_of(row) * stride))
        })
    }

    #[inline]
    fn upside_down<B: Bits>(self, plane: &B) -> B {
        if self.is_bytes::<B>() {
            return B::from_word(plane.low_word().swap_bytes() >> (64 - 8 * self.rows));
        }
        self.restrided(plane, self.stride, |row| self.rows - 1 - row)
    }

    #[inline]
    fn half_turn<B: Bits>(self, plane: &B) -> B {
        plane.reversed((self.rows - 1) * self.stride + self.columns)
    }

    #[inline]
    fn transposed<B: Bits>(self, plane: &B) -> B {
        if !self.is_bytes::<B>() {
            return plane.remap(|cell| cell % self.stride * self.rows.max(8) + cell / self.stride);
        }
        B::from_word(transpose_bytes(plane.low_word()))
    }

    /// The plane, upside down, turned by half, and mirrored.
    #[inline(always)]
    fn images<B: Bits>(self, plane: &B) -> [B; 4] {
        let flipped = self.upside_down(plane);
        let mirrored = self.half_turn(&flipped);
        [plane.clone(), flipped, self.upside_down(&mirrored), mirrored]
    }

    #[inline]
    fn image<B: Bits>(self, plane: &B, index: usize) -> B {
        let flipped = if index % 2 == 1 { self.upside_down(plane) } else { plane.clone() };
        if index >= 2 { self.half_turn(&flipped) } else { flipped }
    }
}

impl<R: GridRules<N>, B: Bits, const N: usize> Region<R, B, N> {
    /// Pushes the region into the corner. It must not be empty.
    #[inline]
    fn crop(&mut self) -> Frame {
        let (cells, stride) = (&self.planes[0], self.stride());
        let (first, last) = (cells.lowest().unwrap_or(0), cells.end().saturating_sub(1));
        let (top, bottom) = match stride {
            _ if R::SYMMETRY.is_strip() => (0, 0),
            8 => (first / 8, last / 8),
            _ => ((first as u32 / self.stride) as usize, (last as u32 / self.stride) as usize),
        };
        let (mut shadow, mut folded) = (cells.shr(top * stride), 1);
        while folded <= bottom - top {
            (shadow, folded) = (shadow.or(&shadow.shr(folded * stride)), folded * 2);
        }
        shadow = shadow.and(&B::first(stride));
        let left = shadow.lowest().unwrap_or(0);
        let frame = Frame { rows: bottom - top + 1, columns: (shadow.end() - left).max(1), stride };
        self.planes = self.planes.each_ref().map(|plane| plane.shr(top * stride + left));
        frame
    }

    #[inline(always)]
    pub(crate) fn canonical(self) -> Part<Self> {
        let may_turn = B::CAPACITY == 64 && matches!(R::SYMMETRY, Symmetry::Square | Symmetry::Crosswise);
        if may_turn && self.stride == 8 {
            self.least_of_bytes()
        } else if may_turn && N == 1 && self.is_ribbon() {
            self.least_of_ribbon()
        } else {
            self.least_of_any()
        }
    }

    /// A ribbon of one plane. One reversal mirrors both its rows.
    fn least_of_ribbon(self) -> Part<Self> {
        let [upper, lower] = self.rows_of(&self.planes[0]);
        let shadow = (upper | lower) as u32;
        let (left, right) = (shadow.trailing_zeros() % 32, shadow.leading_zeros() % 32);
        let stride = (32 - left - right).max(8);
        let joined = |upper: u64, lower: u64| Region {
            planes: [(); N].map(|()| B::from_word(upper | lower << stride)),
            stride,
            ..self
        };
        let [upper, lower] = [upper >> left, lower >> left];
        if stride == 8 {
            return joined(upper, lower).least_of_bytes();
        }
        let mirrored = (upper | lower << 32).reverse_bits() >> (left + right);
        let images = [(upper, lower), (mirrored >> 32, mirrored & u64::from(u32::MAX))];
        let least = images.map(|(a, b)| (a.min(b), a.max(b))).into_iter().min().expect("there are two");
        let (least, sign) = joined(least.1, least.0).least_colouring();
        Part::new(sign, least)
    }

    /// Where the rows are the bytes of a word, all eight images cost less than the branches that would spare some.
    /// The least has the fewest rows, so it lies across.
    #[inline(always)]
    fn least_of_bytes(self) -> Part<Self> {
        let outline = self.planes[0].low_word();
        let shadow = [32, 16, 8].into_iter().fold(outline, |shadow, rows| shadow | shadow >> rows) as u8;
        let (top, left) = (outline.trailing_zeros() & 56, shadow.trailing_zeros() % 8);
        // How many rows and columns the region leaves free, once it is in the corner.
        let free = [(outline.leading_zeros() + top) / 8, shadow.leading_zeros() + left];
        // As it is, mirrored, transposed, and both. Each may be upside down too.
        let upright = |plane: usize| {
            let word = self.planes[plane].low_word() >> (top + left);
            let turned = transpose_bytes(word);
            [
                word,
                mirror_bytes(word).wrapping_shr(free[1]),
                turned,
                mirror_bytes(turned).wrapping_shr(free[0]),
            ]
        };
        let planes: [[u64; 4]; N] = std::array::from_fn(upright);
        let image = |plane: usize, index: usize| {
            let word = planes[plane][index % 4];
            select_unpredictable(index < 4, word, word.swap_bytes().wrapping_shr(8 * free[index / 2 % 2]))
        };
        let least_of = |indices: [usize; 4]| {
            indices.into_iter().fold(u64::MAX, |least, index| least.min(image(0, index)))
        };
        let (across, turned) = (least_of([0, 1, 4, 5]), least_of([2, 3, 6, 7]));
        let (least, is_crosswise) = (across.min(turned), R::SYMMETRY == Symmetry::Crosswise);
        let signed = |planes: [u64; N], is_turned: bool| {
            let (region, sign) = self.with(planes.map(B::from_word)).least_colouring();
            (region, select_unpredictable(is_crosswise && is_turned, sign.opponent(), sign))
        };
        if N == 1 {
            let (least, sign) = signed([least; N], turned < across);
            return Part::new(sign, least);
        }
        // The outline decides between the images; what stands on it only breaks ties.
        let mut ties = (0..8).fold(0u32, |ties, index| ties | u32::from(image(0, index) == least) << index);
        let dressed = |ties: u32| {
            let index = ties.trailing_zeros() as usize;
            signed(
                std::array::from_fn(|plane| if plane == 0 { least } else { image(plane, index) }),
                index & 2 != 0,
            )
        };
        let mut least = dressed(ties);
        while ties & (ties - 1) != 0 {
            ties &= ties - 1;
            let other = dressed(ties);
            least = select_unpredictable(precedes(&other, &least), other, least);
        }
        Part::new(least.1, least.0)
    }

    #[inline]
    fn least_of_any(mut self) -> Part<Self> {
        let mut frame = self.crop();
        let turned = if R::SYMMETRY == Symmetry::Crosswise { Player::Right } else { Player::Left };
        let mut sign = Player::Left;
        if frame.stride != frame.columns.max(8) {
            let stride = frame.columns.max(8);
            self.planes = self.planes.each_ref().map(|plane| frame.restrided(plane, stride, |row| row));
            frame.stride = stride;
        }
        if frame.rows > frame.columns && R::SYMMETRY != Symmetry::Fixed {
            self.planes = self.planes.each_ref().map(|plane| frame.transposed(plane));
            (frame, sign) =
                (Frame { rows: frame.columns, columns: frame.rows, stride: frame.rows.max(8) }, turned);
        }
        self.stride = frame.stride as u32;
        let (least, inner) = match R::SYMMETRY {
            Symmetry::Square | Symmetry::Crosswise if frame.rows == frame.columns => {
                let (other, inner) =
                    self.with(self.planes.each_ref().map(|plane| frame.transposed(plane))).least_image(frame);
                self.least_image(frame)
                    .min((other, if inner == turned { Player::Left } else { Player::Right }))
            }
            Symmetry::Square | Symmetry::Crosswise => self.least_image(frame),
            Symmetry::Strip => self.reversed(frame).least_colouring().min(self.least_colouring()),
            Symmetry::Opposed => match R::recoloured(&self.reversed(frame)) {
                Some(negative) if negative < self => (negative, Player::Right),
                _ => (self, Player::Left),
            },
            Symmetry::Directed | Symmetry::Fixed => self.least_colouring(),
        };
        sign.view(Part::new(inner, least))
    }

    /// The least image of a board, where an isometry is a symmetry only together with one of its `extras`, which `dressed` applies.
    #[inline(always)]
    pub(crate) fn least_turned<T>(
        mut self,
        extras: &[Vec<T>; 8],
        dressed: impl Fn(&Self, &T) -> (Self, Player),
    ) -> Part<Self> {
        let mut frame = self.crop();
        // One that cannot be laid across may be too tall for rows of 8.
        let stride = if frame.rows <= 8 { frame.columns.max(8) } else { frame.columns };
        if frame.stride != stride {
            self.planes = self.planes.each_ref().map(|plane| frame.restrided(plane, stride, |row| row));
            (frame.stride, self.stride) = (stride, stride as u32);
        }
        let transposes = frame.rows >= frame.columns && extras[4..].iter().any(|it| !it.is_empty());
        let mut least: Option<(Self, Player)> = None;
        for first in [0, 4] {
            if first == 4 {
                if !transposes {
                    break;
                }
                self.planes = self.planes.each_ref().map(|plane| frame.transposed(plane));
                frame = Frame { rows: frame.columns, columns: frame.rows, stride: frame.rows.max(8) };
                self.stride = frame.stride as u32;
            } else if transposes && frame.rows > frame.columns {
                continue;
            }
            let outlines = frame.images(&self.planes[0]);
            let allowed = || (0..4).filter(|index| !extras[first + index].is_empty());
            let outline = allowed().map(|index| &outlines[index]).min().expect("some isometry is allowed");
            for index in allowed().filter(|&index| outlines[index] == *outline) {
                let plane = |at| if at == 0 { outline.clone() } else { frame.image(&self.planes[at], index) };
                let image = self.with(std::array::from_fn(plane));
                for extra in &extras[first + index] {
                    let image = dressed(&image, extra);
                    if least.as_ref().is_none_or(|least| image.0.planes < least.0.planes) {
                        least = Some(image);
                    }
                }
            }
        }
        let (least, sign) = least.expect("one is the least");
        Part::new(sign, least)
    }

    #[inline]
    fn reversed(&self, frame: Frame) -> Self {
        self.with(self.planes.each_ref().map(|plane| frame.half_turn(plane)))
    }

    #[inline(always)]
    fn least_colouring(self) -> (Self, Player) {
        let Some(negative) = R::recoloured(&self) else { return (self, Player::Left) };
        let (negative, own) = ((negative, Player::Right), (self, Player::Left));
        select_unpredictable(precedes(&negative, &own), negative, own)
    }

    /// The outline decides between the images; what stands on it only breaks ties.
    #[inline]
    fn least_image(&self, frame: Frame) -> (Self, Player) {
        let outlines = frame.images(&self.planes[0]);
        let least = (&outlines[0]).min(&outlines[1]).min((&outlines[2]).min(&outlines[3]));
        if N == 1 {
            return self.with(std::array::from_fn(|_| least.clone())).least_colouring();
        }
        // Which outline is the least cannot be predicted, so no branch asks.
        let mut ties = (0..4).fold(0u32, |ties, index| ties | u32::from(outlines[index] == *least) << index);
        let stones: [[B; 4]; N] = std::array::from_fn(|plane| {
            if plane == 0 { outlines.clone() } else { frame.images(&self.planes[plane]) }
        });
        let mut next = || {
            let index = ties.trailing_zeros() as usize % 4;
            ties &= ties - 1;
            (
                self.with(std::array::from_fn(|plane| stones[plane][index].clone())).least_colouring(),
                ties != 0,
            )
        };
        let (mut least, mut has_more) = next();
        while has_more {
            let image;
            (image, has_more) = next();
            least = select_unpredictable(precedes(&image, &least), image, least);
        }
        least
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Bits64, Letter, Step};

    #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
    struct Still<const CROSSWISE: bool>;

    impl<const CROSSWISE: bool, const N: usize> GridRules<N> for Still<CROSSWISE> {
        const NAME: &str = "Still";
        const LETTERS: &[Letter] = &[];
        const SYMMETRY: Symmetry = if CROSSWISE { Symmetry::Crosswise } else { Symmetry::Square };

        fn moves<B: Bits>(
            _: &Region<Self, B, N>,
            _: Player,
        ) -> impl Iterator<Item = (Step, Region<Self, B, N>)> {
            std::iter::empty()
        }

        fn recoloured<B: Bits>(region: &Region<Self, B, N>) -> Option<Region<Self, B, N>> {
            let mut planes = region.planes.clone();
            planes[1..].reverse();
            (N == 3).then(|| region.with(planes))
        }
    }

    fn assert_same_image<const CROSSWISE: bool, const N: usize>() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..5000 {
            // Small and nearly full outlines are often symmetric.
            let (rows, columns) = (rng.usize(1..=8), rng.usize(1..=8));
            let (rows, columns) = (rng.usize(1..=rows), rng.usize(1..=columns));
            let frame = (0..rows).fold(0, |frame, _| frame << 8 | ((1u64 << columns) - 1));
            let outline = frame & (rng.u64(..) | rng.u64(..) | rng.u64(..) | 1);
            let outline = outline << (8 * rng.usize(..=8 - rows) + rng.usize(..=8 - columns));
            let plane = |at| Bits64::from_word(if at == 0 { outline } else { outline & rng.u64(..) });
            let region = Region {
                planes: std::array::from_fn::<_, N, _>(plane),
                stride: 8,
                rules: Still::<CROSSWISE>,
            };
            assert!(region.clone().least_of_bytes() == region.least_of_any(), "{outline:#x}");
        }
    }

    #[test]
    fn a_board_of_bytes_has_the_image_that_any_board_has() {
        assert_same_image::<true, 1>();
        assert_same_image::<false, 1>();
        assert_same_image::<false, 2>();
        assert_same_image::<false, 3>();
    }

    #[test]
    fn a_ribbon_has_the_components_and_images_that_any_board_has() {
        let mut rng = fastrand::Rng::with_seed(2);
        for _ in 0..2000 {
            let stride = rng.u32(9..=32);
            let mut cells = Bits64::from_word((rng.u64(..) | rng.u64(..) | rng.u64(..)) >> (64 - 2 * stride));
            let ribbon = Region { planes: [cells], stride, rules: Still::<true> };
            ribbon.components(cells, false, |part| {
                assert!(part == ribbon.flood(Bits64::one(part.lowest().unwrap()), &cells, false));
                assert!(ribbon.with([part]).least_of_ribbon() == ribbon.with([part]).least_of_any());
                cells = cells.minus(&part);
            });
            assert!(cells.is_empty());
        }
    }
}
