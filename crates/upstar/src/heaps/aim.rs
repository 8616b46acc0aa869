//! A move to a chosen value, in a game that is not octal. Its moves are too many to look through.

use super::{Period, Sequence};
use crate::budget;
use crate::number::Natural;

impl Sequence {
    /// The heaps, smallest first, that some move from `size` leaves with this nim sum. It must be below the
    /// heap's own value, and the values must not be periodic without a saltus.
    ///
    /// As in the proof of a saltus, one heap gives nearly all of the sum, and any others a small remainder.
    pub(crate) fn move_to(&self, size: &Natural, value: &Natural) -> Vec<Natural> {
        if value.is_zero() && self.rule.allows_taking(size, 0) {
            return Vec::new();
        }
        let with_remainder = |remainder: usize| {
            self.heaps_worth(value ^ remainder).find_map(|heap| {
                let spare = (heap <= *size).then(|| size - &heap)?;
                Some([self.others(&spare, &remainder.into())?, vec![heap]].concat())
            })
        };
        let found = self.pair(size, value, 2).or_else(|| (0..).find_map(with_remainder));
        let mut heaps = found.expect("a heap reaches every smaller value");
        heaps.sort();
        heaps
    }

    fn heaps_worth(&self, value: Natural) -> impl Iterator<Item = Natural> {
        let Period { length, preperiod, saltus } =
            self.period.unwrap_or(Period { length: 0, preperiod: self.values.len(), saltus: 1 });
        budget::spend(1 + (preperiod + length) / 16);
        (1..preperiod.max(1) + length).filter_map(move |heap| {
            let first = Natural::from(self.values[heap]);
            let gain = (first <= value).then(|| &value - first)?;
            let is_reached = gain.is_zero() || (heap >= preperiod && &gain % saltus == 0);
            is_reached.then(|| gain / saltus * length + heap)
        })
    }

    /// Up to two heaps with this nim sum, which a move may leave beside one more by taking the rest of `spare`.
    fn others(&self, spare: &Natural, sum: &Natural) -> Option<Vec<Natural>> {
        if sum.is_zero() && self.rule.allows_taking(spare, 1) {
            return Some(Vec::new());
        }
        let fits = |heap: &Natural| heap <= spare && self.rule.allows_taking(&(spare - heap), 2);
        self.heaps_worth(sum.clone()).find(fits).map(|heap| vec![heap]).or_else(|| self.pair(spare, sum, 3))
    }

    /// Two heaps with a small nim sum, which a move that leaves so many in all can make of `spare`.
    fn pair(&self, spare: &Natural, sum: &Natural, heaps_left: usize) -> Option<Vec<Natural>> {
        // Heaps whose values are close are close themselves: no further apart than the proof looked.
        let reach = 2 * self.values.len();
        let value = |heap: &Natural| self.value(heap).expect("it is below a heap that is known");
        self.rule.remainders(spare, heaps_left, reach).find_map(|total| {
            let half = &total >> 1;
            let smaller = (0..reach).map_while(|less| (half > Natural::from(less)).then(|| &half - less));
            let mut pairs = smaller.inspect(|_| budget::poll()).map(|heap| vec![&total - &heap, heap]);
            pairs.find(|pair| value(&pair[0]) ^ value(&pair[1]) == *sum)
        })
    }
}
